//! Which move to try first. A poor guess costs time, never correctness.
//!
//! The weights minimise the nodes searched on positions from seeded random play, most of them 7x6.

use super::node::Node;
use crate::connect4::bitboard::{Bits, Frame};

/// What the moves of one position have in common.
pub(super) struct MoveOrder<B> {
    /// For the row and each diagonal, the mover's lines and the opponent's.
    lines: [[Prospects<B>; 2]; 3],
    /// Cells with no opposing threat below them.
    reachable: B,
    /// The rows that fall to the mover when the board fills up.
    own_rows: B,
    own_threats: B,
    playable: B,
    /// Which of four weights applies: with an even number of cells free, for a mover who has to
    /// hold out and for one who has to win; then the same with an odd number.
    task: usize,
}

/// The first cells of the lines that one player could still make in one direction.
#[derive(Clone, Copy)]
struct Prospects<B> {
    open: B,
    /// Those that already hold a piece.
    begun: B,
}

impl<B: Bits> MoveOrder<B> {
    #[inline(always)]
    pub(super) fn new(frame: &Frame<B>, node: &Node<B>, goal: i32) -> Self {
        let lines_by = |step| {
            let own = frame.lines.starts(frame.board & !node.other(), step);
            let other = frame.lines.starts(frame.board & !node.own, step);
            [
                Prospects { open: own, begun: own & !other },
                Prospects { open: other, begun: other & !own },
            ]
        };
        let [_, across, falling, rising] = frame.lines.steps();
        let is_odd = node.free & 1 == 1;
        Self {
            lines: [lines_by(across), lines_by(falling), lines_by(rising)],
            reachable: frame.below_lowest(node.other_threats << 1),
            own_rows: if is_odd { frame.upper_rows } else { !frame.upper_rows },
            own_threats: node.own_threats,
            playable: frame.playable(node.filled),
            task: 2 * usize::from(is_odd) + usize::from(goal > 0),
        }
    }

    /// The promise of a drop into `cell`, after which the mover has `threats`. Once the forced
    /// replies are made, there is a choice of `next` drops: the mover's, if the drop `keeps_turn`.
    #[inline(always)]
    pub(super) fn priority(
        &self,
        frame: &Frame<B>,
        cell: B,
        threats: B,
        keeps_turn: bool,
        next: B,
    ) -> i32 {
        let count = |cells: B| cells.count() as i32;
        let weight = |weights: &[i32; 4]| weights[self.task % 4];
        let mut lines = 0;
        for (way, [own, other]) in self.lines.into_iter().enumerate() {
            let through = frame.lines.starts_through(cell, frame.lines.steps()[way + 1]);
            lines += weight(&[9, 1, 1, 3]) * count(own.open & through)
                + weight(&[30, 38, 28, 39]) * count(own.begun & through)
                + weight(&[17, 6, 18, 20]) * count(other.open & through)
                + weight(&[26, 1, 26, 7]) * count(other.begun & through)
                + weight(&[9, 1, 9, 2]) * count(own.begun & through << 1)
                + weight(&[13, 5, 8, 5]) * count(other.begun & through << 1);
        }
        let useful = threats & self.reachable;
        let (column, row) = frame.place_of(cell);
        let off_centre = (2 * column + 1).abs_diff(frame.size.width()) as i32;
        lines
            + weight(&[132, 129, 73, 130]) * count(useful)
            + weight(&[7, 14, 43, 41]) * count(useful & self.own_rows)
            + weight(&[51, 38, 57, 47]) * count(threats & ((self.playable + cell) << 1))
            + weight(&[55, 59, 49, 61]) * count(threats & threats << 1)
            + weight(&[83, 47, 49, 22]) * i32::from(keeps_turn)
            + weight(&[17, 10, 19, 9]) * if keeps_turn { count(next) } else { -count(next) }
            + weight(&[10, 7, 7, 5]) * row as i32
            - weight(&[8, 5, 9, 0]) * off_centre
            + weight(&[2, 2, 19, 31]) * count(cell & self.own_rows)
            // A drop just below a threat lets the opponent block it; one cell lower guards it.
            - weight(&[185, 204, 166, 235]) * count((cell << 1) & self.own_threats)
            + weight(&[128, 107, 102, 133]) * count((cell << 2) & self.own_threats)
    }
}
