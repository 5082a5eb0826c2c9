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
use super::lines::Lines;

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
    const BITS: usize = 8 * size_of::<Self>();

    fn truncate(bits: u128) -> Self;
    fn count(self) -> u32;
    fn lowest_index(self) -> usize;
    fn without_lowest(self) -> Self;
    fn bytes_reversed(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// The two highest cells, if there are two.
    #[inline(always)]
    fn last_two(mut self) -> Option<(Self, Self)> {
        while self.without_lowest().without_lowest().any() {
            self = self.without_lowest();
        }
        self.without_lowest().any().then(|| (self.lowest(), self.without_lowest()))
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
}

macro_rules! bits_for {
    ($bits:ty, usual stride $usual:literal in $room:literal bits) => {
        impl Bits for $bits {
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

            #[inline(always)]
            fn bytes_reversed(self) -> Self {
                self.swap_bytes()
            }
        }

        impl Frame<$bits> {
            /// The stride of every board that has room for it, so that shifts can be constants.
            pub(super) const USUAL_STRIDE: usize = $usual;

            #[inline]
            pub(super) const fn stride_for(size: Size) -> usize {
                let has_room = size.height() < $usual && size.width() * $usual <= $room;
                if has_room { Self::USUAL_STRIDE } else { size.height() + 1 }
            }

            /// The board must [fit](packed_bits).
            #[inline]
            pub(super) const fn new(size: Size, connect: usize) -> Self {
                let stride = Self::stride_for(size);
                let bottom =
                    (BOTTOMS[stride] & u128::MAX >> (128 - stride * size.width())) as $bits;
                Self {
                    size,
                    lines: Lines { stride, connect },
                    bottom,
                    board: bottom * ((1 << size.height()) - 1),
                    upper_rows: bottom * (0xaaaa_aaaa >> (32 - size.height())),
                }
            }
        }
    };
}
// A byte a column makes a mirror image one instruction, but only short keys suit a small table.
bits_for!(u64, usual stride 8 in 56 bits);
bits_for!(u128, usual stride 9 in 128 bits);

/// By stride, the first bit of every column.
const BOTTOMS: [u128; Size::MAX_SIDE + 2] = {
    let (mut bottoms, mut stride) = ([0; _], 1);
    while stride < bottoms.len() {
        let mut bit = 0;
        while bit < 128 {
            bottoms[stride] |= 1 << bit;
            bit += stride;
        }
        stride += 1;
    }
    bottoms
};

/// By stride, 4096 over it: multiplying by that divides any bit's index exactly.
const RECIPROCALS: [u16; 64] = {
    let (mut reciprocals, mut stride) = ([0; _], 1);
    while stride < reciprocals.len() {
        reciprocals[stride] = 4096u16.div_ceil(stride as u16);
        stride += 1;
    }
    reciprocals
};

/// The fewest bits that hold a board.
pub(super) const fn packed_bits(size: Size) -> usize {
    size.width() * (size.height() + 1)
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
    pub(super) lines: Lines,
    pub(super) bottom: B,
    pub(super) board: B,
    /// The top row, and every second row below it.
    pub(super) upper_rows: B,
}

impl<B: Bits> Frame<B> {
    /// The lowest free cell of each column: adding 1 to a column's stack carries up to it.
    #[inline(always)]
    pub(super) fn playable(&self, filled: B) -> B {
        (filled + self.bottom) & self.board
    }

    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> B {
        ((B::ONE << self.size.height()) - B::ONE) << (column * self.lines.stride)
    }

    /// The column of the lowest of `cells`.
    #[inline(always)]
    pub(super) fn column_of(&self, cells: B) -> usize {
        (cells.lowest_index() * usize::from(RECIPROCALS[self.lines.stride % 64])) >> 12
    }

    /// The column and the row of the lowest of `cells`.
    #[inline(always)]
    pub(super) fn place_of(&self, cells: B) -> (usize, usize) {
        let column = self.column_of(cells);
        (column, cells.lowest_index() - column * self.lines.stride)
    }

    /// The bits in all the board's columns.
    #[inline(always)]
    pub(super) fn bits(&self) -> usize {
        self.size.width() * self.lines.stride
    }

    #[inline(always)]
    pub(super) fn mirrored(&self, cells: B) -> B {
        let stride = self.lines.stride;
        if stride == 8 {
            return cells.bytes_reversed() >> (B::BITS - self.bits());
        }
        let one_column = (B::ONE << stride) - B::ONE;
        let move_column =
            |(mirror, rest): (B, B), _| (mirror << stride | rest & one_column, rest >> stride);
        (0..self.size.width()).fold((B::EMPTY, cells), move_column).0
    }

    /// The free cells in which `pieces` would complete a line.
    #[inline(always)]
    pub(super) fn threats(&self, pieces: B, filled: B) -> B {
        self.lines.completions(pieces) & self.board & !filled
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
        key.min(self.mirrored(key))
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
