//! Which move to try first. A poor guess costs time, never correctness.
//!
//! The weights minimise the nodes searched on boards from 4x12 to 10x6, most often 9x5.

use super::node::{Node, Open};
use crate::connect4::bitboard::{Bits, Frame};

/// A win that scores this much leaves so many cells free that it turns on tactics more than parity.
const QUICK_WIN: i32 = 4;

/// What the moves of one position have in common.
pub(super) struct MoveOrder<B> {
    node: Node<B>,
    /// For the row and each diagonal, the mover's lines and the opponent's.
    lines: [[Prospects<B>; 2]; 3],
    /// Cells with no opposing threat below them.
    reachable: B,
    /// The rows that fall to the mover when the board fills up.
    own_rows: B,
    /// Which of eight weights applies. It is 1 for a mover who has to win and not just hold out,
    /// plus 2 if an odd number of cells are free, plus 4 if a [quick win](QUICK_WIN) is at stake.
    task: usize,
}

/// The first cells of the lines that one player could still make in one direction.
#[derive(Clone, Copy)]
struct Prospects<B> {
    open: B,
    /// Those that already hold a piece.
    begun: B,
    /// Those with no cell more than one above a playable one.
    low: B,
}

impl<B: Bits> MoveOrder<B> {
    #[inline(always)]
    pub(super) fn new(frame: &Frame<B>, node: &Node<B>, goal: i32) -> Self {
        let [_, across, falling, rising] = frame.lines.steps();
        let is_odd = node.free & 1 == 1;
        let is_quick = goal.max(1 - goal) >= QUICK_WIN;
        Self {
            node: *node,
            lines: [
                prospects(frame, node, across),
                prospects(frame, node, falling),
                prospects(frame, node, rising),
            ],
            reachable: frame.below_lowest(node.other_threats << 1),
            own_rows: if is_odd { frame.upper_rows } else { !frame.upper_rows },
            task: usize::from(goal > 0) + 2 * usize::from(is_odd) + 4 * usize::from(is_quick),
        }
    }

    /// The promise of a drop into `cell`, after which the mover has `threats`, and the forced
    /// replies lead to `child`.
    #[inline(always)]
    pub(super) fn priority(&self, frame: &Frame<B>, cell: B, threats: B, child: &Open<B>) -> i32 {
        let count = |cells: B| cells.count() as i32;
        let is = |cells: B| i32::from((cell & cells).any());
        let weight = |weights: &[i32; 8]| weights[self.task % 8];
        let mut lines = 0;
        for (way, [own, other]) in self.lines.into_iter().enumerate() {
            let through = frame.lines.starts_through(cell, frame.lines.steps()[way + 1]);
            lines += weight(&[49, 68, 71, 90, 14, 52, 36, 74]) * count(own.begun & through)
                + weight(&[41, 51, 34, 60, 71, 53, 65, 62]) * count(own.low & through)
                + weight(&[59, -9, 52, 9, 51, -10, 47, 7]) * count(other.open & through)
                + weight(&[55, 13, 56, 17, 68, 11, 71, 18]) * count(other.begun & through)
                + weight(&[-2, 28, -2, 24, 17, 14, 17, 13]) * count(own.open & through << 1)
                + weight(&[40, 3, 46, -26, 45, 2, 48, -24]) * count(own.begun & through << 1)
                + weight(&[35, 19, 48, 36, 22, -3, 35, 17]) * count(other.open & through << 1);
        }
        let node = &self.node;
        let stacked = threats & threats << 1;
        let useful = threats & self.reachable;
        let playable = frame.playable(node.filled | cell);
        let (column, row) = frame.place_of(cell);
        let off_centre = (2 * column + 1).abs_diff(frame.size.width()) as i32;
        let in_column = frame.column(column) & node.own_threats;
        let forced = node.free - child.node.free - 1;
        lines
            + weight(&[254, 287, 225, 247, 193, 239, 166, 197]) * count(useful)
            + weight(&[124, 88, 185, 182, 19, -14, 85, 82]) * count(useful & self.own_rows)
            + weight(&[27, -137, 57, -135, 123, -84, 153, -80]) * count(threats & playable)
            + weight(&[121, 154, 91, 188, 77, 96, 49, 128]) * count(threats & (playable << 1))
            + weight(&[134, 177, 102, 179, 138, 217, 107, 218]) * count(stacked)
            + weight(&[61, 150, -36, 195, 221, 3, 125, 46]) * i32::from(child.sign < 0)
            + weight(&[33, 21, 32, 19, 54, 27, 54, 23]) * -child.sign * count(child.moves)
            + weight(&[31, -12, 80, -2, 29, -7, 79, 2]) * forced
            + weight(&[28, 10, 13, 30, 23, -18, 8, 1]) * row as i32
            - weight(&[16, 18, 15, 2, 8, 24, 6, 4]) * off_centre
            + weight(&[-22, 42, 28, 87, -28, -42, 21, 3]) * is(self.own_rows)
            + weight(&[78, 108, 81, 179, 70, 137, 72, 202]) * is(!frame.board >> 1)
            + weight(&[5, -7, 7, 27, 22, 54, 23, 88]) * is(node.own << 1)
            + weight(&[25, -86, 28, -69, -19, -75, -15, -56]) * is(node.other() << 1)
            // A drop just below a threat lets the opponent block it; one cell lower guards it.
            - weight(&[315, 497, 412, 498, 337, 486, 435, 482]) * is(node.own_threats >> 1)
            + weight(&[75, 314, 89, 321, 193, 294, 208, 300]) * is(node.own_threats >> 2)
            + weight(&[123, 115, 110, 122, 198, 148, 184, 158]) * count(in_column)
    }
}

/// The mover's and the opponent's, by `step`.
#[inline(always)]
fn prospects<B: Bits>(frame: &Frame<B>, node: &Node<B>, step: usize) -> [Prospects<B>; 2] {
    let playable = frame.playable(node.filled);
    let low = frame.lines.starts(node.filled | playable | playable << 1, step);
    let own = frame.lines.starts(frame.board & !node.other(), step);
    let other = frame.lines.starts(frame.board & !node.own, step);
    [
        Prospects { open: own, begun: own & !other, low: own & low },
        Prospects { open: other, begun: other & !own, low: other & low },
    ]
}
