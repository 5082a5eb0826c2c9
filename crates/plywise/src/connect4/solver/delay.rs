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
//!
//! Two kinds of line need no guard. One has two playable cells, which the opponent pairs, answering
//! either with the other. The other takes too many drops to reach the goal.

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
    let above_stacks = lines.starts(node.own | next_two, 1) << lines.connect;
    let mut allowed = attainable & !(node.filled | playable | yielded << 1 | above_stacks);
    let mut unpaired = playable & !(above_stacks >> 2);

    let mut guards = node.own_threats & attainable;
    if (guards & (!allowed | guards << 1)).any() {
        return None;
    }
    let (mut guarded, mut slow) = (soonest_win(frame, node.free, guards), 0);
    if guarded >= goal {
        return None;
    }
    let [_, across, falling, rising] = lines.steps();
    for step in [across, falling, rising] {
        let mut starts = lines.starts(attainable & !guards, step);
        while starts.any() {
            let line = lines.cells_from(starts.lowest(), step);
            starts = starts.without_lowest();
            let unopposed = soonest_line(frame, node, line);
            if unopposed < goal {
                slow = slow.max(unopposed);
                continue;
            }
            // The mover may get the cell above a paired one too, and then the next needs a reply.
            let pairable = line & unpaired & !(guards >> 1 | guards >> 3);
            if let Some((one, other)) = pairable.last_two() {
                unpaired = unpaired ^ one ^ other;
                allowed = allowed & !((one | other) << 1 | (one | other) << 3);
                starts =
                    starts & !(lines.starts_through(one, step) & lines.starts_through(other, step));
                continue;
            }
            allowed = allowed & !(guards << 1 | guards >> 1);
            let mut cheapest = (i32::MAX, B::EMPTY);
            for cell in (line & allowed).cells() {
                let cost = held_back(frame, guards | cell);
                cheapest = if cost <= cheapest.0 { (cost, cell) } else { cheapest };
            }
            if !cheapest.1.any() {
                return None;
            }
            guards = guards | cheapest.1;
            starts = starts & !lines.starts_through(cheapest.1, step);
            guarded = soonest_win(frame, node.free, guards);
            if guarded >= goal {
                return None;
            }
        }
    }
    Some(guarded.max(slow))
}

/// The most that the mover can score with `line`, even with the opponent's help.
#[inline(always)]
fn soonest_line<B: Bits>(frame: &Frame<B>, node: &Node<B>, line: B) -> i32 {
    let needed = frame.below_lowest(line << 1) & frame.columns_of(line) & !node.filled;
    let own_drops = (line & !node.filled).count() as i32;
    (node.free + 1) / 2 + 1 - own_drops.max(needed.count() as i32 / 2 + 1)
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
