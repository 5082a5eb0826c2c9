//! The liberties that a stone would have, as far as a ladder or an atari cares.

use std::hint::select_unpredictable;

use super::cell::Tally;
use super::point_set::ones;
use super::{Board, Cell, Chains, Index, Quad};
use crate::go::Color;

/// How many sides each set of them has. The baseline x86-64 has no instruction for it.
const SIDE_COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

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
    /// So many liberties end a ladder.
    pub(crate) const AMPLE: usize = 3;

    /// The liberties of a chain that has two. One is looked for, and their sum gives the other.
    #[inline]
    pub(crate) fn liberty_pair(&self, chain: Cell) -> [Index; 2] {
        let mut stone = chain.root();
        loop {
            stone = self.next_stone(stone);
            let sides = Quad::new(self.around(stone)).equal(Cell::EMPTY);
            if sides != 0 {
                let first = self.indexing().neighbors(stone)[sides.trailing_zeros() as usize % 4];
                return [first, self.tally(chain).minus(Tally::of(first)).last()];
            }
        }
    }

    /// How many liberties a stone on `at` has with its friends, before it captures anything, if an
    /// opposing stone stood on `taken`. The liberties of the chain `skipped` are left out. From
    /// [`AMPLE`](Self::AMPLE) up it is a lower bound.
    #[inline(always)]
    pub(crate) fn room(&self, color: Color, at: Index, taken: Index, skipped: Cell) -> usize {
        let around = Quad::new(self.around(at));
        let [up, left, right, down] =
            self.indexing().neighbors(at).map(|it| u32::from(it == taken));
        let open = around.equal(Cell::EMPTY) & !(up | left << 1 | right << 2 | down << 3);
        let (count, friends) = (side_count(open), around.colored(color) & !around.equal(skipped));
        if (friends == 0) | (count >= Self::AMPLE) {
            return count;
        }
        self.room_with(friends, open, at, taken)
    }

    /// With one friend the count follows from its tally; with more, that is a lower bound.
    #[inline(always)]
    fn room_with(&self, friends: u32, open: u32, at: Index, taken: Index) -> usize {
        let around = self.around(at);
        let first = around[friends.trailing_zeros() as usize % 4];
        let count =
            self.kept(first, at, taken).count() + side_count(self.sides_new_to(first, at) & open);
        if (friends & !Quad::new(around).equal(first) == 0) | (count >= Self::AMPLE) {
            return count;
        }
        self.room_by_listing(friends, open, at, taken)
    }

    /// The liberties of a chain beside `at`, but for that point and `taken`.
    #[inline(always)]
    fn kept(&self, chain: Cell, at: Index, taken: Index) -> Tally {
        let is_lost = (taken != at) & (Quad::new(self.around(taken)).equal(chain) != 0);
        let lost = select_unpredictable(is_lost, Tally::of(taken), Tally::NONE);
        self.tally(chain).minus(Tally::of(at)).minus(lost)
    }

    fn room_by_listing(&self, friends: u32, open: u32, at: Index, taken: Index) -> usize {
        let (around, beside) = (self.around(at), self.indexing().neighbors(at));
        // No liberty is at index 0, so that marks a free slot.
        let (mut points, mut count) = ([0; 4], 0);
        let mut add = |point: Index, is_liberty: bool| {
            let is_new = points.iter().fold(is_liberty, |is_new, &it| is_new & (it != point));
            points[count.min(Self::AMPLE)] = point * usize::from(is_new);
            count += usize::from(is_new);
            count
        };
        let mut count = (0..4).fold(0, |_, side| add(beside[side], open >> side & 1 == 1));
        for chain in ones(friends.into()).map(|side| around[side % 4]) {
            let kept = self.kept(chain, at, taken);
            if kept.count() < 2 {
                count = add(kept.last(), kept.count() == 1);
            } else if kept.count() + side_count(self.sides_new_to(chain, at) & open) >= Self::AMPLE
            {
                return Self::AMPLE;
            } else {
                for &point in self.first_liberties(chain, &mut [0; 4]) {
                    count = add(point, (point != at) & (point != taken));
                }
            }
        }
        count.min(Self::AMPLE)
    }
}

#[inline(always)]
fn side_count(sides: u32) -> usize {
    SIDE_COUNTS[sides as usize % 16].into()
}
