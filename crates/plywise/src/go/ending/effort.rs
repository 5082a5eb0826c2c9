//! One budget, shared out among many small searches.

use std::cell::Cell;

use crate::Budget;

pub(super) struct Effort<'a> {
    budget: &'a Budget,
    spent: Cell<u64>,
    ran_out: Cell<bool>,
}

impl<'a> Effort<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, spent: Cell::new(0), ran_out: Cell::new(false) }
    }

    /// Whether so many nodes are left. If not, the work that asked is taken to be left undone.
    pub(super) fn can_spend(&self, nodes: usize) -> bool {
        let is_left = self.spent.get().saturating_add(nodes as u64) <= self.budget.max_nodes()
            && !self.budget.is_cancelled();
        self.ran_out.set(self.ran_out() || !is_left);
        is_left
    }

    pub(super) fn spend(&self, nodes: usize) {
        self.spent.set(self.spent.get() + nodes as u64);
    }

    /// Whether some work was left undone for want of nodes.
    pub(super) fn ran_out(&self) -> bool {
        self.ran_out.get()
    }
}
