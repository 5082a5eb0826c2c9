//! Which move to try first. A poor guess costs time, never correctness.
//!
//! The weights minimise the nodes searched on positions from seeded random play.

use super::node::Node;
use crate::connect4::bitboard::{Bits, Frame};

/// What the moves of one position have in common.
pub(super) struct MoveOrder<B> {
    /// For the row and each diagonal, the first cells of lines that the mover could still make,
    /// and of those that already hold a piece.
    lines: [(B, B); 3],
    /// Cells with no opposing threat below them.
    reachable: B,
    /// The rows that fall to the mover when the board fills up.
    own_rows: B,
    own_threats: B,
    playable: B,
}

impl<B: Bits> MoveOrder<B> {
    #[inline(always)]
    pub(super) fn new(frame: &Frame<B>, node: &Node<B>) -> Self {
        let (available, empty) = (frame.board & !node.other(), !node.own);
        let lines_by = |step| {
            let open = frame.lines.starts(available, step);
            (open, open & !frame.lines.starts(empty, step))
        };
        let [_, across, falling, rising] = frame.lines.steps();
        Self {
            lines: [lines_by(across), lines_by(falling), lines_by(rising)],
            reachable: frame.below_lowest(node.other_threats << 1),
            own_rows: if node.free & 1 == 0 { !frame.upper_rows } else { frame.upper_rows },
            own_threats: node.own_threats,
            playable: frame.playable(node.filled),
        }
    }

    /// The promise of a drop into `cell`, after which the mover has `threats` and, if it
    /// `keeps_turn`, the next choice too, as the replies are forced.
    #[inline(always)]
    pub(super) fn priority(&self, frame: &Frame<B>, cell: B, threats: B, keeps_turn: bool) -> i32 {
        let count = |cells: B| cells.count() as i32;
        let (mut open, mut begun) = (0, 0);
        for (way, (open_starts, begun_starts)) in self.lines.into_iter().enumerate() {
            let starts = frame.lines.starts_through(cell, frame.lines.steps()[way + 1]);
            open += count(open_starts & starts);
            begun += count(begun_starts & starts);
        }
        let useful = threats & self.reachable;
        let (column, row) = frame.place_of(cell);
        let (column, row) = (column as i32, row as i32);
        let off_centre = (2 * column + 1 - frame.size.width() as i32).abs();
        22 * count(useful)
            + 10 * count(useful & self.own_rows)
            + 10 * count(threats & ((self.playable + cell) << 1))
            + 2 * open
            + 6 * begun
            + 12 * i32::from(keeps_turn)
            + row
            - 2 * off_centre
            + 4 * count(cell & self.own_rows)
            // A drop just below a threat lets the opponent block it; one cell lower guards it.
            - 45 * count((cell << 1) & self.own_threats)
            + 12 * count((cell << 2) & self.own_threats)
    }
}
