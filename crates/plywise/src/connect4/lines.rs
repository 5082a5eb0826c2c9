//! Lines of pieces on a [bitboard](super::bitboard), found by shifting it.

use super::bitboard::{Bits, Frame};

/// The longest line that can be asked for: no board has a longer side.
pub(super) const MAX_CONNECT: usize = 32;

/// From one of the [words](Lines::words) of a board to the next.
const WORD_STEP: usize = 4 * Lines::USUAL.stride;

/// What a winning line is, and how a board's bits are laid out. Four has code with no loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lines {
    /// Bits a column.
    pub(super) stride: usize,
    /// Pieces in a line.
    pub(super) connect: usize,
}

impl Lines {
    /// Those of most positions, for which the shifts are worth having as constants.
    pub(super) const USUAL: Self = Self { stride: Frame::<u128>::USUAL_STRIDE, connect: 4 };

    /// The shifts that step along a column, a row and the two diagonals.
    #[inline(always)]
    pub(super) fn steps(self) -> [usize; 4] {
        [1, self.stride, self.stride - 1, self.stride + 1]
    }

    /// The first cell of each line in `cells` that runs by `step`.
    #[inline(always)]
    pub(super) fn starts<B: Bits>(self, cells: B, step: usize) -> B {
        if self.connect == 4 {
            let pairs = cells & (cells >> step);
            return pairs & (pairs >> (2 * step));
        }
        (1..self.connect).fold(cells, |starts, _| cells & (starts >> step))
    }

    /// The cells of the lines that run by `step` from `starts`.
    #[inline(always)]
    pub(super) fn cells_from<B: Bits>(self, starts: B, step: usize) -> B {
        if self.connect == 4 {
            let pairs = starts | (starts << step);
            return pairs | (pairs << (2 * step));
        }
        (1..self.connect).fold(starts, |cells, _| starts | (cells << step))
    }

    /// Where a line that runs by `step` would have to start to pass through `cell`.
    #[inline(always)]
    pub(super) fn starts_through<B: Bits>(self, cell: B, step: usize) -> B {
        if self.connect == 4 {
            let pair = cell | (cell >> step);
            return pair | (pair >> (2 * step));
        }
        (1..self.connect).fold(cell, |starts, _| cell | (starts >> step))
    }

    #[inline(always)]
    pub(super) fn any_in<B: Bits>(self, cells: B) -> bool {
        let Some((first, second, last)) = self.words(cells) else {
            return self.all_starts(cells).any();
        };
        let mut starts = self.all_starts(first) | self.all_starts(second);
        if let Some(last) = last {
            starts |= self.all_starts(last);
        }
        starts != 0
    }

    #[inline(always)]
    fn all_starts<B: Bits>(self, cells: B) -> B {
        let [up, across, falling, rising] = self.steps();
        self.starts(cells, up)
            | self.starts(cells, across)
            | self.starts(cells, falling)
            | self.starts(cells, rising)
    }

    /// The cells that would complete a line of `pieces`, whether or not they are free or on the
    /// board.
    #[inline(always)]
    pub(super) fn completions<B: Bits>(self, pieces: B) -> B {
        let Some((first, second, last)) = self.words(pieces) else {
            return self.completions_at_once(pieces);
        };
        let mut cells = u128::from(self.completions_at_once(first))
            | u128::from(self.completions_at_once(second)) << WORD_STEP;
        if let Some(last) = last {
            cells |= u128::from(self.completions_at_once(last)) << (2 * WORD_STEP);
        }
        B::truncate(cells)
    }

    #[inline(always)]
    fn completions_at_once<B: Bits>(self, pieces: B) -> B {
        if self.connect != 4 {
            return self.completions_of_any_length(pieces);
        }
        let mut cells = (pieces << 1) & (pieces << 2) & (pieces << 3);
        for step in [self.stride, self.stride - 1, self.stride + 1] {
            // `x x ?` with a third at either end, then `? x x` likewise.
            let (before, after) = (pieces << step, pieces >> step);
            cells = cells | (before & (pieces << (2 * step)) & ((pieces << (3 * step)) | after));
            cells = cells | (after & (pieces >> (2 * step)) & ((pieces >> (3 * step)) | before));
        }
        cells
    }

    /// Cells outside which a drop makes no threat: those of the lines in `open` that lack two
    /// `pieces` at most.
    #[inline(always)]
    pub(super) fn threat_makers<B: Bits>(self, pieces: B, open: B) -> B {
        if self.connect != 4 {
            return open;
        }
        let mut cells = (pieces << 1) & (pieces << 2);
        for step in [self.stride, self.stride - 1, self.stride + 1] {
            let (either, both) = (pieces | (pieces >> step), pieces & (pieces >> step));
            let two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
            cells = cells | self.cells_from(self.starts(open, step) & two, step);
        }
        cells
    }

    /// Shifts across words are slow, so a usual board of 128 bits is searched seven columns at a
    /// time. Each line lies in one of these words. The last is given only if `cells` need it.
    ///
    /// ```text
    /// 0 1 2 3 4 5 6
    ///         4 5 6 7 8 9 10
    ///                 8 9 10 11 12 13
    /// ```
    #[inline(always)]
    fn words<B: Bits>(self, cells: B) -> Option<(u64, u64, Option<u64>)> {
        if B::BITS == 64 || self != Self::USUAL {
            return None;
        }
        let cells: u128 = cells.into();
        // Any three cells of a line that the first two words miss reach the eleventh column.
        let last = (cells >> (10 * self.stride) != 0).then_some((cells >> (2 * WORD_STEP)) as u64);
        Some((cells as u64, (cells >> WORD_STEP) as u64, last))
    }

    /// A cell completes a line if some `n` pieces run up to it, and the other `connect - 1 - n` on
    /// from it. The loop folds the choices of `n` together as Horner's rule does a polynomial.
    fn completions_of_any_length<B: Bits>(self, pieces: B) -> B {
        self.steps().into_iter().fold(B::EMPTY, |all, step| {
            let (mut cells, mut run_before) = (!B::EMPTY, !B::EMPTY);
            for length in 1..self.connect {
                run_before = (run_before & pieces) << step;
                let far = (self.connect - length) * step;
                let after = if far < B::BITS { pieces >> far } else { B::EMPTY };
                cells = (cells & after) | run_before;
            }
            all | cells
        })
    }
}

/// A line's length in words, as in "four in a row".
pub(super) fn length_in_words(connect: usize) -> String {
    const WORDS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(connect - 1).map_or_else(|| connect.to_string(), |&word| word.into())
}
