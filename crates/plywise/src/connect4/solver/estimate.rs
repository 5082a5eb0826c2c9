//! A guess at how good a position is, for choosing among drops that no proof tells apart.
//!
//! It is an alpha-beta search to a fixed depth, which forced moves do not use up. It never bears on
//! a score.

use super::node::{Node, Open};
use super::ordering::MoveOrder;
use super::team::Meter;
use crate::connect4::bitboard::{Bits, Frame};
use crate::connect4::{Position, Size};

/// Above any judgement of an unfinished game.
const WON: i32 = 10_000;
const REPORT_INTERVAL: u64 = 256;

/// The mover's prospects in an unfinished position, looking `plies` ahead. `None` if the budget ends.
pub(super) fn estimate(position: &Position, plies: usize, meter: &Meter<'_>) -> Option<i32> {
    let frame = position.frame();
    let (own, filled) = position.bits(&frame);
    let node = Node::new(&frame, own, filled);
    if node.winning_moves(&frame).any() {
        return Some(WON + node.free);
    }
    let mut search = Search { frame, meter, unreported: 0, allowed: 0 };
    let value = search.value(node, plies, -2 * WON, 2 * WON);
    meter.add(search.unreported);
    value
}

struct Search<'a> {
    frame: Frame<u128>,
    meter: &'a Meter<'a>,
    unreported: u64,
    /// The meter is consulted when `unreported` reaches this.
    allowed: u64,
}

impl Search<'_> {
    /// The mover must have no winning drop.
    fn value(&mut self, node: Node<u128>, plies: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        let frame = &{ self.frame };
        let moves = node.safe_moves(frame);
        if !moves.any() {
            return Some(if node.free < 2 { 0 } else { -WON - node.free });
        }
        if !moves.without_lowest().any() {
            let child = node.after(moves, node.threats_after(frame, moves));
            return Some(-self.value(child, plies, -beta, -alpha)?);
        }
        if plies == 0 {
            return Some(judge(frame, &node));
        }
        self.count_node()?;
        let order = MoveOrder::new(frame, &node, 0);
        let mut drops = [(0, 0, 0); Size::MAX_SIDE];
        let drops = &mut drops[..moves.count() as usize];
        for (drop, cell) in drops.iter_mut().zip(moves.cells()) {
            let threats = node.threats_after(frame, cell);
            let child = Open { node: node.after(cell, threats), moves: 0, goal: 1, sign: 1 };
            *drop = (-order.priority(frame, cell, threats, &child), cell, threats);
        }
        drops.sort_unstable();
        for &mut (_, cell, threats) in drops {
            alpha = alpha.max(-self.value(node.after(cell, threats), plies - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn count_node(&mut self) -> Option<()> {
        if self.unreported == self.allowed {
            self.meter.add(std::mem::take(&mut self.unreported));
            self.allowed = self.meter.left().min(REPORT_INTERVAL);
        }
        (self.allowed > 0).then(|| self.unreported += 1)
    }
}

/// The mover's assets less the opponent's.
fn judge(frame: &Frame<u128>, node: &Node<u128>) -> i32 {
    let own_rows = if node.free & 1 == 0 { !frame.upper_rows } else { frame.upper_rows };
    assets(frame, node.own, node.other(), node.own_threats, node.other_threats, own_rows)
        - assets(frame, node.other(), node.own, node.other_threats, node.own_threats, !own_rows)
}

/// Threats count most, above all on the `rows` that fall to their owner as the board fills, and
/// unless an opposing one lies below. Then come the lines still open, by the pieces in them.
fn assets(
    frame: &Frame<u128>,
    own: u128,
    other: u128,
    threats: u128,
    other_threats: u128,
    rows: u128,
) -> i32 {
    let useful = threats & frame.below_lowest(other_threats << 1);
    let mut value = 4 * threats.count() + 8 * useful.count() + 24 * (useful & rows).count();
    for step in frame.lines.steps().into_iter().skip(1) {
        let open = frame.lines.starts(frame.board & !other, step);
        let (mut one, mut two, mut pieces) = (0, 0, own);
        for _ in 0..frame.lines.connect {
            (one, two, pieces) = (one | pieces, two | one & pieces, pieces >> step);
        }
        value += open.count() + (open & one).count() + 3 * (open & two).count();
    }
    value as i32
}
