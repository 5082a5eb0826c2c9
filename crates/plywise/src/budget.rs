//! Limits on a search.

use std::fmt;
use std::panic::RefUnwindSafe;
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
#[derive(Clone, Default)]
pub struct Cancel(Arc<Switch>);

#[derive(Default)]
struct Switch {
    triggered: AtomicBool,
    condition: Option<Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Cancel {
    /// A switch that has not been triggered.
    pub fn new() -> Self {
        Self::default()
    }

    /// A switch that triggers itself once `condition` holds, which needs no other thread. Searches
    /// ask often, so it should be quick.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Arc::new(Switch { triggered: false.into(), condition: Some(Box::new(condition)) }))
    }

    /// A switch that triggers itself `time` from now. WebAssembly in a browser has no clock of its
    /// own, so there, use [`when`](Self::when).
    ///
    /// ```
    /// use std::time::Duration;
    /// use plywise::{Budget, Cancel};
    ///
    /// let budget = Budget::UNLIMITED.with_cancel(&Cancel::after(Duration::from_secs(3600)));
    /// assert!(!budget.is_cancelled());
    /// ```
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn after(time: std::time::Duration) -> Self {
        let start = std::time::Instant::now();
        Self::when(move || start.elapsed() >= time)
    }

    /// Stops every search whose budget holds this switch, now and later.
    pub fn cancel(&self) {
        self.0.triggered.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called, or its condition has held.
    pub fn is_cancelled(&self) -> bool {
        if self.0.condition.as_ref().is_some_and(|condition| condition()) {
            self.cancel();
        }
        self.0.triggered.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancel").field(&self.0.triggered).finish()
    }
}
