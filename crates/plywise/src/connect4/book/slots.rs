//! A numbering of one ply's positions, so dense that a book need not store their keys.
//!
//! List the pieces column by column, each from the bottom. The *shape* says which column each is in,
//! and the *colouring* which of them are the mover's. Both are subsets of a known size, numbered by
//! the combinatorial number system: `{a < b < c}` is C(a, 1) + C(b, 2) + C(c, 3).

use crate::connect4::Position;
use crate::connect4::bitboard::{Bits, Frame};

/// Every slot is below this power of two.
pub(super) const SLOT_BITS: u32 = 56;
const MAX_PLY: usize = 32;

/// Pascal's triangle.
static CHOOSE: [[u64; MAX_PLY + 1]; 2 * MAX_PLY] = {
    let (mut choose, mut n) = ([[0; _]; _], 0);
    while n < choose.len() {
        choose[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MAX_PLY {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

/// The last ply that can be numbered on a board of this `width`.
pub(super) fn last_ply(width: usize) -> usize {
    let slots = |ply: usize| u128::from(CHOOSE[ply + width - 1][ply]) * u128::from(colourings(ply));
    (0..=MAX_PLY).rfind(|&ply| slots(ply) < 1 << SLOT_BITS).unwrap_or(0)
}

fn colourings(ply: usize) -> u64 {
    CHOOSE[ply][ply / 2]
}

/// The slot that a position shares with its mirror image. Its ply is at most [`last_ply`].
pub(super) fn slot<B: Bits>(frame: &Frame<B>, own: B, filled: B) -> u64 {
    // The shape decides first, so that all its colourings lie together.
    let (filled, own) = (filled, own).min((frame.mirrored(filled), frame.mirrored(own)));
    let (mut shape, mut colouring, mut owned) = (0, 0, 0);
    for (index, cell) in filled.cells().enumerate() {
        shape += CHOOSE[index + frame.column_of(cell)][index + 1];
        let is_own = (own & cell).any();
        owned += usize::from(is_own);
        colouring += u64::from(is_own) * CHOOSE[index][owned];
    }
    shape * colourings(filled.count() as usize) + colouring
}

/// The position in `slot` of the game that begins at `start`, unless it would not fit the board.
pub(super) fn position(start: &Position, ply: usize, slot: u64) -> Option<Position> {
    let (mut shape, mut colouring) = (slot / colourings(ply), slot % colourings(ply));
    let (mut own, mut filled, mut owned) = (0u128, 0u128, ply / 2);
    let (frame, mut column) = (start.frame(), start.size().width() - 1);
    // From the last piece back, so each goes in underneath the others of its column.
    for index in (0..ply).rev() {
        while CHOOSE[index + column][index + 1] > shape {
            column -= 1;
        }
        shape -= CHOOSE[index + column][index + 1];
        let is_own = owned > 0 && CHOOSE[index][owned] <= colouring;
        if is_own {
            colouring -= CHOOSE[index][owned];
            owned -= 1;
        }
        let (cells, bottom) = (frame.column(column), start.cell(column, 0));
        if filled & cells == cells {
            return None;
        }
        filled |= (filled & cells) << 1 | bottom;
        own = own & !cells | (own & cells) << 1 | if is_own { bottom } else { 0 };
    }
    (shape == 0).then(|| start.with_bits(own, filled))
}
