//! What threads tell each other. None of it bears on a score, only on who searches what.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};

use crate::Budget;

/// Until one call has searched this much, the pages of the large table stay untouched.
const WARM_NODES: u64 = 30_000;
/// A limit in time always allows so many, or a process that was held up would choose its drop blind.
const LEAST_NODES: u64 = 10_000;

/// What a solver's calls add up to.
#[derive(Default)]
pub(super) struct Totals {
    pub(super) nodes: AtomicU64,
    warm: AtomicBool,
}

impl Totals {
    /// Whether the large table is in use.
    pub(super) fn is_warm(&self) -> bool {
        self.warm.load(Relaxed)
    }
}

/// Counts one call's nodes, and adds them to its budget and its solver's totals.
pub(super) struct Meter<'a> {
    pub(super) budget: &'a Budget,
    spent: AtomicU64,
    /// The budget's nodes, or fewer during a slice of the call.
    allowed: AtomicU64,
    totals: &'a Totals,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget, totals: &'a Totals) -> Self {
        Self { budget, spent: AtomicU64::new(0), allowed: budget.left().into(), totals }
    }

    pub(super) fn add(&self, nodes: u64) {
        self.budget.spend(nodes);
        self.totals.nodes.fetch_add(nodes, Relaxed);
        if self.spent.fetch_add(nodes, Relaxed) >= WARM_NODES {
            self.totals.warm.store(true, Relaxed);
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub(super) fn allowed(&self) -> u64 {
        self.allowed.load(Relaxed)
    }

    /// The nodes still allowed; none once the budget is cancelled.
    pub(super) fn left(&self) -> u64 {
        if self.is_cancelled() { 0 } else { self.allowed().saturating_sub(self.spent()) }
    }

    /// Runs `work` with at most `nodes` more.
    pub(super) fn within<T>(&self, nodes: u64, work: impl FnOnce() -> T) -> T {
        let allowed = self.allowed.fetch_min(self.spent().saturating_add(nodes), Relaxed);
        let result = work();
        self.allowed.store(allowed, Relaxed);
        result
    }

    /// Whether the large table is worth its page faults.
    pub(super) fn is_warm(&self) -> bool {
        self.totals.is_warm()
    }

    pub(super) fn is_cancelled(&self) -> bool {
        let has_begun = || self.spent().max(self.budget.spent()) >= LEAST_NODES;
        self.budget.is_cancelled() && (!self.budget.is_limited() || has_begun())
    }
}

/// Threads on one question. All walk the same tree, and put off branches that another is in.
pub(super) struct Team {
    done: AtomicBool,
    /// How many threads are in the branches with each fingerprint.
    visitors: [AtomicU8; 4096],
}

/// A thread's presence in a branch, until dropped.
pub(super) struct Claim<'a>(&'a AtomicU8);

impl Team {
    pub(super) fn new() -> Self {
        Self { done: AtomicBool::new(false), visitors: [const { AtomicU8::new(0) }; 4096] }
    }

    pub(super) fn finish(&self) {
        self.done.store(true, Relaxed);
    }

    pub(super) fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    pub(super) fn is_busy(&self, fingerprint: usize) -> bool {
        self.visitors[fingerprint % self.visitors.len()].load(Relaxed) != 0
    }

    pub(super) fn claim(&self, fingerprint: usize) -> Claim<'_> {
        let visitors = &self.visitors[fingerprint % self.visitors.len()];
        visitors.fetch_add(1, Relaxed);
        Claim(visitors)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// A solver's cores, shared between its callers and the helpers that they start.
#[derive(Debug)]
pub(super) struct Cores {
    total: usize,
    in_use: AtomicUsize,
}

/// Cores in use, until dropped.
pub(super) struct Lease<'a> {
    cores: &'a Cores,
    pub(super) count: usize,
}

impl Cores {
    pub(super) fn new(total: usize) -> Self {
        Self { total, in_use: AtomicUsize::new(0) }
    }

    pub(super) fn total(&self) -> usize {
        self.total
    }

    /// The calling thread's own, even if all are taken.
    pub(super) fn own(&self) -> Lease<'_> {
        self.in_use.fetch_add(1, Relaxed);
        Lease { cores: self, count: 1 }
    }

    /// All that are idle.
    pub(super) fn idle(&self) -> Lease<'_> {
        let before = self.in_use.fetch_max(self.total, Relaxed);
        Lease { cores: self, count: self.total.saturating_sub(before) }
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.cores.in_use.fetch_sub(self.count, Relaxed);
    }
}
