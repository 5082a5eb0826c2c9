//! One call on a solver: the questions that it breaks into, and the geometry that answers them.

use super::Solver;
use super::driver::Driver;
use super::geometry::{self, Geometry, Standard};
use super::search::Shared;
use super::team::Meter;
use crate::Budget;
use crate::connect4::bitboard::Frame;
use crate::connect4::{Position, Size};

/// No score is further from 0.
const ANY_SCORE: i32 = 40;

/// One public call. Its searches share a budget, and give `None` when that ends.
pub(super) struct Call<'a> {
    solver: &'a Solver,
    meter: Meter<'a>,
}

impl<'a> Call<'a> {
    pub(super) fn new(solver: &'a Solver, budget: &'a Budget) -> Self {
        Self { solver, meter: Meter::new(budget, &solver.totals) }
    }

    pub(super) fn score(&self, position: &Position) -> Option<i32> {
        self.clamped_score(position, -ANY_SCORE, ANY_SCORE)
    }

    /// The score if it is at most `low` or at least `high`, else 0. Far cheaper than the score.
    pub(super) fn score_outside(&self, position: &Position, low: i32, high: i32) -> Option<i32> {
        let above = self.clamped_score(position, high - 1, ANY_SCORE)?;
        if above >= high {
            return Some(above);
        }
        let below = self.clamped_score(position, -ANY_SCORE, low + 1)?;
        Some(if below <= low { below } else { 0 })
    }

    /// Each column's score, given a way to score the position after it.
    pub(super) fn columns(
        &self,
        position: &Position,
        score: impl Fn(&Position) -> Option<i32>,
    ) -> Option<Vec<Option<i32>>> {
        let mut scores = vec![None; position.size().width()];
        for (column, child) in position.children() {
            scores[column] = Some(-score(&child)?);
        }
        Some(scores)
    }

    /// The first column from the centre outwards that keeps `score`, the position's own. A lost
    /// side tries its blocks first.
    pub(super) fn column_reaching(&self, position: &Position, score: i32) -> Option<usize> {
        let mut children: Vec<_> = position.children().collect();
        let blocks = if score < 0 { position.blocks() } else { Vec::new() };
        children.sort_by_key(|(column, _)| {
            (!blocks.contains(column), (2 * column + 1).abs_diff(position.size().width()))
        });
        let (last, _) = children.pop()?;
        for (column, child) in children {
            if self.drop_reaches(&child, score)? {
                return Some(column);
            }
        }
        Some(last)
    }

    /// Whether the drop that made `child` scores at least `goal`.
    pub(super) fn drop_reaches(&self, child: &Position, goal: i32) -> Option<bool> {
        Some(self.clamped_score(child, -goal, 1 - goal)? == -goal)
    }

    pub(super) fn clamped_score(
        &self,
        position: &Position,
        floor: i32,
        ceiling: i32,
    ) -> Option<i32> {
        if let Some(score) = position.final_score() {
            return Some(score.clamp(floor, ceiling));
        }
        let size = self.solver.size;
        #[cfg(target_arch = "x86_64")]
        if size == Size::STANDARD
            && let Some(geometry) = super::avx2::StandardAvx2::detect()
        {
            return self.driver(geometry).clamped_score(position, floor, ceiling);
        }
        if size == Size::STANDARD {
            self.driver(Standard).clamped_score(position, floor, ceiling)
        } else if geometry::is_narrow(size) {
            self.driver(Frame::<u64>::new(size)).clamped_score(position, floor, ceiling)
        } else {
            self.driver(Frame::<u128>::new(size)).clamped_score(position, floor, ceiling)
        }
    }

    pub(super) fn driver<G: Geometry>(&self, geometry: G) -> Driver<'_, G> {
        let Solver { table, book, local_tables, cores, .. } = self.solver;
        let shared = Shared { geometry, table, book: book.as_ref(), meter: &self.meter };
        Driver { shared, local_tables, cores }
    }
}
