//! Lines of pieces on a [bitboard](super::bitboard), found by shifting it.

use super::bitboard::{Bits, Frame};

/// The longest line that can be asked for: no board has a longer side.
pub(super) const MAX_CONNECT: usize = 32;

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
        let [up, across, falling, rising] = self.steps();
        (self.starts(cells, up)
            | self.starts(cells, across)
            | self.starts(cells, falling)
            | self.starts(cells, rising))
        .any()
    }

    /// The cells that would complete a line of `pieces`, whether or not they are free or on the
    /// board.
    #[inline(always)]
    pub(super) fn completions<B: Bits>(self, pieces: B) -> B {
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
