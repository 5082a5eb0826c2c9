//! An upper bound from a strategy that needs no search: the opponent puts off every line.
//!
//! Choose a free cell of each row and diagonal that the mover could still make, and call it a
//! *guard*. The opponent never drops just below a guard while another drop is left, and otherwise
//! replies on top of the mover's drop. So the mover gets no guard, and no line in a column, until
//! all the free cells are those that the guards hold back.
//!
//! ```text
//! . . . -    G  the guard of the mover's row
//! x x x G    -  held back with it
//! # # # -    .  free
//! # # # .    #  filled
//! ```
//!
//! The fewer those are, the later the mover wins. With no line left to guard, the mover cannot win.

use super::node::Node;
use crate::connect4::bitboard::{Bits, Frame};

/// An upper bound on the mover's score that is less than `goal`, if this strategy proves one.
/// Neither player may have a winning drop.
#[inline(always)]
pub(super) fn bound_below<B: Bits>(frame: &Frame<B>, node: &Node<B>, goal: i32) -> Option<i32> {
    let lines = frame.lines;
    // Replies on top do not stop a column of two.
    if goal <= 0 || lines.connect < 3 {
        return None;
    }
    // The opponent's threat yields the cell above it, and two threats in a stack end the column.
    let yielded = node.other_threats << 1;
    let in_play = frame.below_lowest(node.other_threats & yielded);
    let attainable = in_play & !node.other() & !yielded;

    // A guard must not stand above a cell in which the opponent has to reply.
    let playable = frame.playable(node.filled);
    let next_two = (playable | playable << 1) & frame.board;
    let above_replies = yielded << 1 | lines.starts(node.own | next_two, 1) << lines.connect;
    let mut allowed = attainable & !(node.filled | playable | above_replies);

    let bound_with = |guards: B| {
        let held_back = (frame.board & !frame.below_lowest(guards >> 1)).count() as i32;
        (held_back - 1 + node.free % 2) / 2
    };
    let mut guards = node.own_threats & attainable;
    let mut bound = bound_with(guards);
    if bound >= goal || (guards & (!allowed | guards << 1)).any() {
        return None;
    }
    let [_, across, falling, rising] = lines.steps();
    for step in [across, falling, rising] {
        loop {
            let start = lines.starts(attainable & !guards, step).lowest();
            if !start.any() {
                break;
            }
            allowed = allowed & !(guards << 1 | guards >> 1);
            let choices = (lines.cells_from(start, step) & allowed).cells();
            (bound, guards) =
                choices.map(|cell| (bound_with(guards | cell), guards | cell)).min()?;
            if bound >= goal {
                return None;
            }
        }
    }
    Some(bound)
}
