//! An upper bound from a strategy that needs no search: the opponent only ever replies.
//!
//! Pair each column's free cells from the top down. When the mover takes the lower cell of a pair,
//! the opponent takes the upper one. A column with an odd number of free cells leaves its playable
//! cell *single*. If there is an even number of singles, the opponent answers one with another,
//! and so always has a reply.
//!
//! ```text
//! o o o    o  the opponent's for certain
//! x x x    x  the mover's
//! o s o    s  single: perhaps the mover's
//! x # x    #  filled
//! ```
//!
//! A line with two singles is stopped by making those answer each other.
//!
//! The opponent is free to play this way, so the mover can do no better than against it. That is
//! Allis's claimeven and baseinverse; the refinements below are his aftereven and odd threat.

use super::node::Node;
use crate::connect4::bitboard::{Bits, Frame};

/// An upper bound on the mover's score that is less than `goal`, if this strategy proves one.
/// Neither player may have a winning drop.
#[inline(always)]
pub(super) fn bound_below<B: Bits>(frame: &Frame<B>, node: &Node<B>, goal: i32) -> Option<i32> {
    let upper_threats = node.other_threats & frame.upper_rows;
    if node.free & 1 == 0 {
        return against_replies(frame, node, goal, frame.upper_rows, upper_threats);
    }
    // The singles are odd. But a threat on a lower row can serve as its column's top, as the game
    // ends there. An odd number of cells lie above it, so the rest pair up again.
    let lower_threats = node.other_threats & !frame.upper_rows;
    for threat in lower_threats.cells() {
        let column = frame.column(frame.column_of(threat));
        let tops = (upper_threats & !column) | threat;
        let bound = against_replies(frame, node, goal, frame.upper_rows ^ column, tops);
        if bound.is_some() {
            return bound;
        }
    }
    None
}

/// `uppers` are the upper cells of the pairs. `tops` are those of them in which the opponent's
/// reply wins, so nothing above them is ever played.
#[inline(always)]
fn against_replies<B: Bits>(
    frame: &Frame<B>,
    node: &Node<B>,
    goal: i32,
    uppers: B,
    tops: B,
) -> Option<i32> {
    let in_play = frame.below_lowest(tops);
    let at_tops = margin_at_tops(frame, in_play, tops);
    // A line leaves at most the rows above it free.
    if at_tops.max(frame.size.height().div_ceil(2) as i32) <= -goal {
        return None;
    }
    let playable = frame.playable(node.filled);
    let theirs = node.other() | (uppers & !node.filled & !playable & in_play);
    let they_connect = frame.lines.any_in(theirs);
    if goal <= 0 && !they_connect && !tops.any() {
        return None;
    }
    let attainable = in_play & !theirs;
    let singles = playable & uppers;
    // The usual way to fail, and much quicker to see than line by line.
    if !they_connect && frame.lines.any_in(attainable & !singles) {
        return None;
    }
    let sure = if they_connect { theirs } else { B::EMPTY };
    if !stops_every_line(frame, node, attainable, sure, singles) {
        return None;
    }
    let bound = -margin_of_lines(frame, node, theirs).max(at_tops);
    (bound < goal).then_some(bound)
}

/// Whether each line that the mover could make comes too late, or has two `singles` that can answer
/// each other. Before the mover completes a line, all cells beneath it are filled, the opponent's
/// share included.
#[inline(always)]
fn stops_every_line<B: Bits>(
    frame: &Frame<B>,
    node: &Node<B>,
    attainable: B,
    theirs: B,
    mut singles: B,
) -> bool {
    let lines = frame.lines;
    for step in lines.steps() {
        let mut starts = lines.starts(attainable, step);
        while starts.any() {
            let line = lines.cells_from(starts.lowest(), step);
            starts = starts.without_lowest();
            let beneath = frame.below_lowest(line) & frame.columns_of(line);
            if theirs.any() && lines.any_in(theirs & (node.filled | beneath)) {
                continue;
            }
            let Some((one, other)) = (line & singles).last_two() else { return false };
            singles = singles ^ one ^ other;
            starts =
                starts & !(lines.starts_through(one, step) & lines.starts_through(other, step));
        }
    }
    true
}

/// The least that the opponent scores with `theirs` when the mover never makes a line: 0 without
/// one of their own, else 1, and 1 more for each two cells still free when they complete it.
#[inline(always)]
fn margin_of_lines<B: Bits>(frame: &Frame<B>, node: &Node<B>, theirs: B) -> i32 {
    let mut margin = 0;
    // A line whose new cells avoid the top `2n` rows leaves `2n` free above the last of them.
    let mut low_rows = frame.board;
    while frame.lines.any_in(theirs & (node.filled | low_rows)) {
        margin += 1;
        low_rows = low_rows & (low_rows >> 1) & (low_rows >> 2);
    }
    margin
}

/// The same for a win in one of `tops`.
#[inline(always)]
fn margin_at_tops<B: Bits>(frame: &Frame<B>, in_play: B, tops: B) -> i32 {
    // At the latest, one column reaches its top while each other stops two cells short of its own.
    let topped_columns = (tops & (in_play << 1)).count();
    ((frame.board & !in_play).count() + topped_columns) as i32 / 2
}
