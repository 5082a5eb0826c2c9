//! Boards as integers: one bit a cell, column by column from the bottom left.
//!
//! ```text
//! 6 14 22 ..   at least one spare bit tops each column, so a shift never
//! 5 13 21      carries a line from one column into the next
//! . .  .
//! 0  8 16 ..
//! ```

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::Size;

/// A set of cells.
pub(super) trait Bits:
    Copy
    + Ord
    + Debug
    + Default
    + Send
    + Sync
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const EMPTY: Self;
    const ONE: Self;
    /// Bits a column.
    const STRIDE: usize;
    /// The columns that fit.
    const COLUMNS: usize = Self::STRIDE;
    /// The shifts that step along a column, a row and the two diagonals.
    const DIRECTIONS: [usize; 4] = [1, Self::STRIDE, Self::STRIDE - 1, Self::STRIDE + 1];

    fn truncate(bits: u128) -> Self;
    fn count(self) -> u32;
    fn lowest_index(self) -> usize;
    fn without_lowest(self) -> Self;
    fn mirrored(self, width: usize) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// Each cell on its own, lowest first.
    #[inline(always)]
    fn cells(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let cell = rest.lowest();
            rest = rest.without_lowest();
            cell.any().then_some(cell)
        })
    }

    /// The column of the lowest cell.
    #[inline(always)]
    fn column(self) -> usize {
        self.lowest_index() / Self::STRIDE
    }

    /// The first cell of each four in a row that runs by `step`.
    #[inline(always)]
    fn four_starts(self, step: usize) -> Self {
        let pairs = self & (self >> step);
        pairs & (pairs >> (2 * step))
    }

    /// The cells of the fours in a row that start at these and run by `step`.
    #[inline(always)]
    fn fours_from(self, step: usize) -> Self {
        let pairs = self | (self << step);
        pairs | (pairs << (2 * step))
    }

    #[inline(always)]
    fn has_four(self) -> bool {
        let [up, across, falling, rising] = Self::DIRECTIONS;
        (self.four_starts(up)
            | self.four_starts(across)
            | self.four_starts(falling)
            | self.four_starts(rising))
        .any()
    }

    /// The cells that would complete a four, whether or not they are free or on the board.
    #[inline(always)]
    fn completions(self) -> Self {
        let mut cells = (self << 1) & (self << 2) & (self << 3);
        for step in [Self::STRIDE, Self::STRIDE - 1, Self::STRIDE + 1] {
            // `x x ?` with a third at either end, then `? x x` likewise.
            let (before, after) = (self << step, self >> step);
            cells = cells | (before & (self << (2 * step)) & ((self << (3 * step)) | after));
            cells = cells | (after & (self >> (2 * step)) & ((self >> (3 * step)) | before));
        }
        cells
    }
}

macro_rules! integer_methods {
    () => {
        const EMPTY: Self = 0;
        const ONE: Self = 1;

        #[inline(always)]
        fn truncate(bits: u128) -> Self {
            bits as Self
        }

        #[inline(always)]
        fn count(self) -> u32 {
            self.count_ones()
        }

        #[inline(always)]
        fn lowest_index(self) -> usize {
            self.trailing_zeros() as usize
        }

        #[inline(always)]
        fn without_lowest(self) -> Self {
            self & self.wrapping_sub(1)
        }
    };
}

/// Up to 7x7, a byte a column.
impl Bits for u64 {
    const STRIDE: usize = 8;
    integer_methods!();

    #[inline(always)]
    fn mirrored(self, width: usize) -> Self {
        self.swap_bytes() >> (64 - 8 * width)
    }
}

/// Up to 9x8.
impl Bits for u128 {
    const STRIDE: usize = 9;
    integer_methods!();

    fn mirrored(self, width: usize) -> Self {
        (0..width).fold(0, |mirror, column| mirror << 9 | (self >> (9 * column)) & 0x1ff)
    }
}

/// Copies `width` columns from one spacing to another.
#[inline]
pub(super) fn respace(bits: u128, width: usize, from: usize, to: usize) -> u128 {
    let one_column = (1 << from.min(to)) - 1;
    (0..width)
        .fold(0, |out, column| out | ((bits >> (from * column)) & one_column) << (to * column))
}

/// The fixed sets of cells of one board size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame<B> {
    pub(super) size: Size,
    pub(super) bottom: B,
    pub(super) board: B,
    /// The top row, and every second row below it.
    pub(super) upper_rows: B,
}

macro_rules! frame_of {
    ($bits:ty) => {
        impl Frame<$bits> {
            pub(super) const fn new(size: Size) -> Self {
                let stride = <$bits>::STRIDE;
                let bottom = ((1 << (stride * size.width())) - 1) / ((1 << stride) - 1);
                let board = bottom * ((1 << size.height()) - 1);
                Self { size, bottom, board, upper_rows: bottom * (0xaa >> (8 - size.height())) }
            }
        }
    };
}
frame_of!(u64);
frame_of!(u128);

impl<B: Bits> Frame<B> {
    /// The lowest free cell of each column: adding 1 to a column's stack carries up to it.
    #[inline(always)]
    pub(super) fn playable(&self, filled: B) -> B {
        (filled + self.bottom) & self.board
    }

    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> B {
        ((B::ONE << self.size.height()) - B::ONE) << (column * B::STRIDE)
    }

    /// The free cells in which `pieces` would complete a four.
    #[inline(always)]
    pub(super) fn threats(&self, pieces: B, filled: B) -> B {
        pieces.completions() & self.board & !filled
    }

    /// The cells below the lowest of `cells` in each column; all of a column that has none.
    /// Subtracting 1 sets the bits below the lowest set one, and the spare row ends the borrow.
    #[inline(always)]
    pub(super) fn below_lowest(&self, cells: B) -> B {
        let stops = cells | (self.bottom << self.size.height());
        (stops - self.bottom) & !stops
    }

    /// The columns that hold any of `cells`. Adding a full column carries into the spare row.
    #[inline(always)]
    pub(super) fn columns_of(&self, cells: B) -> B {
        let spare = (cells + self.board) & (self.bottom << self.size.height());
        spare - (spare >> self.size.height())
    }

    /// A number that tells the position from all others but its mirror image. In a column of `h`
    /// pieces, `own + filled` lies in `2^h - 1 ..= 2^(h+1) - 2`, so it gives `h` and then `own`.
    #[inline(always)]
    pub(super) fn key(&self, own: B, filled: B) -> B {
        let key = own + filled;
        key.min(key.mirrored(self.size.width()))
    }

    /// The `own` and `filled` cells that give `key`.
    pub(super) fn unkey(&self, key: B) -> (B, B) {
        // Adding the bottom row leaves `own`, with a marker on top of each stack.
        let marked = key + self.bottom;
        let filled =
            (0..self.size.height()).fold(B::EMPTY, |below, _| ((below | marked) >> 1) & self.board);
        (marked & filled, filled)
    }
}
