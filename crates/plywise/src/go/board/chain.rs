//! A view of one chain.

use std::fmt;

use super::{Board, Cell, Chains, Index, PointSet};
use crate::go::{Color, Point};

/// Connected stones of one colour, from [`Board::chain`](super::Board::chain).
#[derive(Clone, Copy)]
pub struct Chain<'a> {
    pub(super) chains: &'a Chains,
    pub(super) cell: Cell,
}

impl Board {
    /// Each chain that has a stone among `points`, once, with the first such stone.
    pub fn chains_among(
        &self,
        points: impl IntoIterator<Item = Point>,
    ) -> impl Iterator<Item = (Point, Chain<'_>)> {
        let mut seen = PointSet::new(self.indexing());
        points.into_iter().filter_map(move |point| {
            let (at, chain) = (self.indexing().index(point)?, self.chain(point)?);
            if seen.has(at) {
                return None;
            }
            chain.chains.stones(chain.cell).for_each(|stone| seen.insert(stone));
            Some((point, chain))
        })
    }
}

impl Chain<'_> {
    /// Whose stones they are.
    pub fn color(&self) -> Color {
        self.cell.owner()
    }

    /// The number of stones, in constant time.
    pub fn stone_count(&self) -> usize {
        self.chains.stone_count(self.cell)
    }

    /// The number of liberties, in constant time.
    pub fn liberty_count(&self) -> usize {
        self.chains.liberty_count(self.cell)
    }

    /// The only liberty, if the chain is in atari, in constant time.
    pub fn last_liberty(&self) -> Option<Point> {
        let last = || self.chains.first_liberties(self.cell, &mut [0])[0];
        (self.liberty_count() == 1).then(|| self.chains.indexing().point(last()))
    }

    /// The stones, row by row from the top left.
    pub fn stones(&self) -> Vec<Point> {
        self.in_order(self.chains.stones(self.cell).collect())
    }

    /// The liberties, row by row from the top left.
    pub fn liberties(&self) -> Vec<Point> {
        self.in_order(self.chains.liberties(self.cell).collect())
    }

    fn in_order(&self, mut indices: Vec<Index>) -> Vec<Point> {
        indices.sort_unstable();
        indices.into_iter().map(|at| self.chains.indexing().point(at)).collect()
    }
}

impl fmt::Debug for Chain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Chain").field(&self.color()).field(&self.stones()).finish()
    }
}
