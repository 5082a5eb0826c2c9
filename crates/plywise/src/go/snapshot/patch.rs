//! The 7 lines by 8 points around a query, a byte a line.
//!
//! Most chains show a second liberty or their whole outline this close. A fixed number of steps
//! finds that out with no branch, no lock and no memory written.

use super::planes::{BitPlanes, Word, empties, stones};
use crate::go::Color;
use crate::memory::prefetch;

const LINES: usize = 7;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/// A stone here may touch points outside the patch.
const RIM: u64 = FIRST_COLUMN | LAST_COLUMN | 0xff | 0xff << (8 * (LINES - 1));
/// How far a chain is followed. Longer ones are rare, and are left to a walk.
const STEPS: usize = 5;

pub(super) struct Patch {
    cells: Word,
    /// The queried point, which is never on the rim.
    point: u64,
}

/// What a patch shows of some chains: neither, if they leave it.
struct Sight {
    another_liberty: bool,
    whole: bool,
    stones: u64,
}

impl Patch {
    /// Asks the processor for the words that [`around`](Self::around) will read.
    #[inline(always)]
    pub(super) fn prefetch(planes: &BitPlanes, address: usize) {
        for index in lines(planes, address) {
            prefetch(planes.words(), index);
        }
    }

    /// The patch around the empty point at `address`, unless a neighbour is in another word.
    #[inline(always)]
    pub(super) fn around(planes: &BitPlanes, address: usize) -> Option<Self> {
        let place = address % 64;
        if place == 0 || place == 63 {
            return None;
        }
        let left = place.saturating_sub(3).min(56);
        let mut cells = [0; 2];
        for (line, index) in lines(planes, address).enumerate() {
            let [black, white] = planes.words().get(index).copied().unwrap_or_default();
            cells[0] |= (black >> left & 0xff) << (8 * line);
            cells[1] |= (white >> left & 0xff) << (8 * line);
        }
        Some(Self { cells, point: 1 << (LINES / 2 * 8 + place - left) })
    }

    /// Whether every `color` chain next to the point is in atari, if that can be seen.
    #[inline(always)]
    pub(super) fn all_in_atari(&self, color: Color) -> Option<bool> {
        let sight = self.follow(color, grow(self.point));
        (sight.another_liberty | sight.whole).then_some(!sight.another_liberty)
    }

    /// The number of `color` stones whose last liberty is the point, if that can be seen.
    #[inline]
    pub(super) fn captives(&self, color: Color) -> Option<usize> {
        let (mut captives, mut certain) = (0, true);
        for side in [self.point >> 1, self.point << 1, self.point >> 8, self.point << 8] {
            let sight = self.follow(color, side);
            certain &= sight.another_liberty | sight.whole;
            captives |= if sight.another_liberty { 0 } else { sight.stones };
        }
        certain.then_some(captives.count_ones() as usize)
    }

    #[inline(always)]
    fn follow(&self, color: Color, seeds: u64) -> Sight {
        let own = stones(self.cells, color);
        let chains = (0..STEPS).fold(seeds & own, |chains, _| grow(chains) & own);
        let reach = grow(chains);
        Sight {
            another_liberty: reach & empties(self.cells) & !self.point != 0,
            whole: (reach & own & !chains) | (chains & RIM) == 0,
            stones: chains,
        }
    }
}

/// The word of each line of a patch. Those beyond the board are out of range.
#[inline(always)]
fn lines(planes: &BitPlanes, address: usize) -> impl Iterator<Item = usize> {
    let stride = planes.stride();
    (0..LINES).map(move |line| (address / 64 + line * stride).wrapping_sub(LINES / 2 * stride))
}

/// `points` and their neighbours.
#[inline(always)]
fn grow(points: u64) -> u64 {
    points
        | (points & !LAST_COLUMN) << 1
        | (points & !FIRST_COLUMN) >> 1
        | points << 8
        | points >> 8
}
