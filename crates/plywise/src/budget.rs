//! Limits on a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How far a search may go. One that runs out says so; it never guesses.
///
/// ```
/// use plywise::{Budget, Cancel};
///
/// let cancel = Cancel::new();
/// let budget = Budget::nodes(1_000_000).with_cancel(&cancel);
/// cancel.cancel(); // from any thread
/// assert!(budget.is_cancelled());
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    nodes: u64,
    cancel: Option<Cancel>,
}

impl Budget {
    /// The search runs until it has the answer.
    pub const UNLIMITED: Self = Self::nodes(u64::MAX);

    /// The search gives up after about this many positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, cancel: None }
    }

    /// The search also gives up soon after `cancel` is triggered.
    #[must_use]
    pub fn with_cancel(mut self, cancel: &Cancel) -> Self {
        self.cancel = Some(cancel.clone());
        self
    }

    /// The same, with no more than `nodes`.
    pub(crate) fn at_most(&self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self.clone() }
    }

    /// The number of positions allowed.
    pub fn max_nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the search has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }
}

/// A switch that stops searches from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been triggered.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search whose budget holds this switch, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
