//! Which cells have lately decided searches. Drops elsewhere seldom change the answer to a fight,
//! so on a wide board the same drop is right again and again.

use crate::connect4::bitboard::Bits;

/// A merit lies between this and its negative, and adds at most 256 to a priority.
const MOST: i32 = 1 << 16;

/// Each cell's merit for each player, who is told by the parity of the free cells.
#[derive(Clone)]
pub(super) struct History([[i32; 128]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl History {
    /// What to add to the priority of a drop into `cell`.
    #[inline(always)]
    pub(super) fn bonus(&self, free: i32, cell: impl Bits) -> i32 {
        self.0[free as usize % 2][cell.lowest_index() % 128] >> 8
    }

    /// Takes in a search of so many `nodes`, in which `cell` succeeded after others `failed`.
    #[inline(always)]
    pub(super) fn learn<B: Bits>(&mut self, free: i32, cell: B, failed: B, nodes: u64) {
        // A costly search teaches more, and so does one whose first guess was wrong.
        let rate = (2 + (nodes + 1).ilog2() as i32) * if failed.any() { 32 } else { 8 };
        for tried in (failed | cell).cells() {
            let merit = &mut self.0[free as usize % 2][tried.lowest_index() % 128];
            *merit += ((if tried == cell { MOST } else { -MOST } - *merit) * rate) >> 12;
        }
    }
}
