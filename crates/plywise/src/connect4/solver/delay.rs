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
//! The fewer those are, the later the mover wins, and only if it is then the opponent's turn. The
//! mover can change whose turn that will be by giving up a guard: dropping below it.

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

    let mut guards = node.own_threats & attainable;
    let mut bound = soonest_win(frame, node.free, guards);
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
            let mut cheapest = (i32::MAX, B::EMPTY);
            for cell in (lines.cells_from(start, step) & allowed).cells() {
                cheapest = cheapest.min((held_back(frame, guards | cell), cell));
            }
            if !cheapest.1.any() {
                return None;
            }
            guards = guards | cheapest.1;
            bound = soonest_win(frame, node.free, guards);
            if bound >= goal {
                return None;
            }
        }
    }
    Some(bound)
}

/// The most that the mover can score against `guards`, with so many cells `free`.
#[inline(always)]
fn soonest_win<B: Bits>(frame: &Frame<B>, free: i32, guards: B) -> i32 {
    let all = held_back(frame, guards);
    if (free - all) % 2 == 1 {
        return all / 2;
    }
    // The mover would run out of drops first, so has to release an odd number of cells in some
    // column. A guard on an upper row holds back an even number, and one on a lower row an odd.
    let (mut most, mut rest) = (0, guards);
    while rest.any() {
        let column = frame.column(frame.column_of(rest));
        let is_upper = (rest.lowest() & frame.upper_rows).any();
        let kept = rest & column & if is_upper { !frame.upper_rows } else { frame.upper_rows };
        if kept.any() || !is_upper {
            most = most.max(held_back(frame, guards & !column | kept));
        }
        rest = rest & !column;
    }
    most / 2
}

#[inline(always)]
fn held_back<B: Bits>(frame: &Frame<B>, guards: B) -> i32 {
    (frame.board & !frame.below_lowest(guards >> 1)).count() as i32
}
