//! What earlier playouts of one position teach the later ones.
//!
//! Rules of thumb misplay some races and sekis in the same way every time. So each move is judged
//! by how much better than usual the stones around it fared: an answer that did well is repeated.

use crate::go::Color;
use crate::go::board::{Index, Indexing};

/// A smaller gain or loss teaches nothing.
const NOTABLE: f32 = 0.2;
/// A move further from the last is no answer to it.
const REACH: u32 = 4;

pub(super) struct Lessons {
    indexing: Indexing,
    /// For each point and side, the answer to an opposing stone there that last turned out well.
    answers: Vec<[Option<Index>; 2]>,
}

impl Lessons {
    pub(super) fn new(indexing: Indexing) -> Self {
        Self { indexing, answers: vec![[None; 2]; indexing.len()] }
    }

    pub(super) fn answer(&self, color: Color, last: Index) -> Option<Index> {
        self.answers[last][color as usize]
    }

    /// Learns from one game. `surprise` is how much more than usual each stone's point was Black's.
    pub(super) fn learn(&mut self, moves: &[(Color, Option<Index>)], surprise: &[f32]) {
        let (indexing, mut last) = (self.indexing, None);
        let gain = |color: Color, at: Index| {
            let stride = indexing.stride();
            let row =
                |at: Index, reach: usize| surprise[at - reach..=at + reach].iter().sum::<f32>();
            let total = row(at, 2)
                + row(at - stride, 1)
                + row(at + stride, 1)
                + row(at - 2 * stride, 0)
                + row(at + 2 * stride, 0);
            if color == Color::Black { total } else { -total }
        };
        for &(color, at) in moves {
            if let (Some(last), Some(at)) = (last, at) {
                let (gain, answer) = (gain(color, last), &mut self.answers[last][color as usize]);
                let (from, to) = (indexing.point(last), indexing.point(at));
                if gain > NOTABLE && from.x().abs_diff(to.x()) + from.y().abs_diff(to.y()) <= REACH
                {
                    *answer = Some(at);
                } else if gain < -NOTABLE && *answer == Some(at) {
                    *answer = None;
                }
            }
            last = at;
        }
    }
}
