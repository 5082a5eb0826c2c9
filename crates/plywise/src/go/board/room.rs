//! The liberties that a stone would have, as far as a ladder or an atari cares.

use super::point_set::ones;
use super::{Board, Cell, Chains, Index, Quad};
use crate::go::Color;

/// A few distinct liberties.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    points: [Index; 4],
    /// From [`AMPLE`](Self::AMPLE) up it is a lower bound, and the points are not known.
    pub(crate) count: usize,
}

impl Room {
    pub(crate) const AMPLE: usize = 3;

    #[inline]
    pub(crate) fn pair(self) -> [Index; 2] {
        [self.points[0], self.points[1]]
    }
}

impl Board {
    /// Calls `visit` for each empty point that has at most one empty neighbour.
    #[inline]
    pub(crate) fn for_each_cramped(&self, mut visit: impl FnMut(Index)) {
        let (empty, stride) = (self.chains.empty(), self.indexing().stride());
        for at in (self.indexing().row_start(0)..self.indexing().len()).step_by(64) {
            let [up, left, right, down] =
                [at - stride, at - 1, at + 1, at + stride].map(|from| empty.word_from(from));
            let two = up & down | left & right | (up | down) & (left | right);
            ones(empty.word_from(at) & !two).for_each(|bit| visit(at + bit));
        }
    }
}

impl Chains {
    /// The liberties of a stone on `at` with its friends, before it captures anything, if an
    /// opposing stone stood on `taken`. The liberties of the chain `skipped` are left out.
    #[inline(always)]
    pub(crate) fn room(&self, color: Color, at: Index, taken: Index, skipped: Cell) -> Room {
        let (around, mut room) = (self.around(at), Room { points: [0; 4], count: 0 });
        for (point, cell) in self.indexing().neighbors(at).into_iter().zip(around) {
            room.points[room.count % 4] = point;
            room.count += usize::from(cell.is_empty() & (point != taken));
        }
        let quad = Quad::new(around);
        let friends = quad.colored(color) & !quad.equal(skipped);
        if (friends != 0) & (room.count < Room::AMPLE) {
            self.add_friends(&mut room, friends, at, taken);
        }
        room
    }

    fn add_friends(&self, room: &mut Room, sides: u32, at: Index, taken: Index) {
        let around = self.around(at);
        let friends = || ones(sides.into()).map(|side| around[side % 4]);
        let lost = 1 + usize::from(taken != at);
        if friends().any(|chain| self.liberty_count(chain) >= Room::AMPLE + lost) {
            room.count = Room::AMPLE;
            return;
        }
        for chain in friends() {
            for &point in self.first_liberties(chain, &mut [0; 4]) {
                if point != at && point != taken && !room.points[..room.count].contains(&point) {
                    room.points[room.count] = point;
                    room.count += 1;
                    if room.count == Room::AMPLE {
                        return;
                    }
                }
            }
        }
    }
}
