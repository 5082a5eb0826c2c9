//! The array of cells, read around a point with one bounds check in place of twelve.

#![allow(unsafe_code)]

use std::ops;

use super::{Cell, Index, Indexing};
use crate::memory::prefetch;

#[derive(Clone)]
pub(super) struct Cells {
    cells: Box<[Cell]>,
    stride: usize,
    /// How many indices have two whole rows before and after them.
    inner: usize,
}

impl Cells {
    /// All edge.
    pub(super) fn new(indexing: Indexing) -> Self {
        let (len, stride) = (indexing.len(), indexing.stride());
        Self { cells: vec![Cell::EDGE; len].into(), stride, inner: len.saturating_sub(4 * stride) }
    }

    pub(super) fn fill(&mut self, range: ops::Range<Index>, cell: Cell) {
        self.cells[range].fill(cell);
    }

    /// Brings the five rows around `at` towards the cache.
    #[inline]
    pub(super) fn prefetch(&self, at: Index) {
        (0..5).for_each(|row| prefetch(&self.cells, at + row * self.stride - 2 * self.stride));
    }

    /// Up, left, right, down.
    #[inline(always)]
    pub(super) fn sides(&self, at: Index) -> [Cell; 4] {
        [
            self.near::<0, -1>(at),
            self.near::<-1, 0>(at),
            self.near::<1, 0>(at),
            self.near::<0, 1>(at),
        ]
    }

    /// One step past each of the [`sides`](Self::sides).
    #[inline(always)]
    pub(super) fn beyond(&self, at: Index) -> [Cell; 4] {
        [
            self.near::<0, -2>(at),
            self.near::<-2, 0>(at),
            self.near::<2, 0>(at),
            self.near::<0, 2>(at),
        ]
    }

    /// Up left, up right, down left, down right.
    #[inline(always)]
    pub(super) fn corners(&self, at: Index) -> [Cell; 4] {
        [
            self.near::<-1, -1>(at),
            self.near::<1, -1>(at),
            self.near::<-1, 1>(at),
            self.near::<1, 1>(at),
        ]
    }

    /// The check does not depend on the offset, so the compiler keeps only the first.
    #[inline(always)]
    fn near<const RIGHT: isize, const DOWN: isize>(&self, at: Index) -> Cell {
        const { assert!(RIGHT.abs() + DOWN.abs() <= 2) };
        assert!(at.wrapping_sub(2 * self.stride) < self.inner, "not a point of the board");
        let index = at.wrapping_add_signed(DOWN * self.stride as isize + RIGHT);
        // SAFETY: `at` is at least two strides from either end, and a stride is at least 1, so
        // two steps stay inside. No method changes the length.
        unsafe { *self.cells.get_unchecked(index) }
    }
}

impl ops::Index<Index> for Cells {
    type Output = Cell;

    #[inline(always)]
    fn index(&self, at: Index) -> &Cell {
        &self.cells[at]
    }
}

impl ops::IndexMut<Index> for Cells {
    #[inline(always)]
    fn index_mut(&mut self, at: Index) -> &mut Cell {
        &mut self.cells[at]
    }
}
