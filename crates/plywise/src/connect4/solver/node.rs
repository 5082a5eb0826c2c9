//! A position as the search sees it, and what can be said of it without searching.

use super::{delay, follow_up};
use crate::connect4::bitboard::{Bits, Frame};

/// A position, from the side of the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<B> {
    pub(super) own: B,
    pub(super) filled: B,
    /// Free cells in which the mover would make a line.
    pub(super) own_threats: B,
    pub(super) other_threats: B,
    pub(super) free: i32,
}

/// What is left of the question "is the score at least `goal`?" after the forced moves.
pub(super) enum Settled<B> {
    /// A lower bound if it reaches the goal, else an upper bound.
    Bound(i32),
    Open(Open<B>),
}

/// A position whose mover has a choice.
#[derive(Clone, Copy)]
pub(super) struct Open<B> {
    pub(super) node: Node<B>,
    /// The moves that do not lose at once.
    pub(super) moves: B,
    pub(super) goal: i32,
    /// 1 if the mover is the one who was asked about, else -1.
    pub(super) sign: i32,
}

impl<B> Open<B> {
    /// About how many more drops can bear on the goal: a win that scores more comes sooner.
    #[inline(always)]
    pub(super) fn horizon(&self) -> i32 {
        self.node.free + 2 - 2 * self.goal.max(1 - self.goal)
    }
}

impl<B: Bits> Node<B> {
    pub(super) fn new(frame: &Frame<B>, own: B, filled: B) -> Self {
        Self {
            own,
            filled,
            own_threats: frame.threats(own, filled),
            other_threats: frame.threats(own ^ filled, filled),
            free: (frame.board ^ filled).count() as i32,
        }
    }

    /// The playable cells that win at once.
    pub(super) fn winning_moves(&self, frame: &Frame<B>) -> B {
        self.own_threats & frame.playable(self.filled)
    }

    #[inline(always)]
    pub(super) fn other(&self) -> B {
        self.own ^ self.filled
    }

    /// The mover's threats after a drop into `cell`.
    #[inline(always)]
    pub(super) fn threats_after(&self, frame: &Frame<B>, cell: B) -> B {
        frame.threats(self.own | cell, self.filled | cell)
    }

    #[inline(always)]
    pub(super) fn after(&self, cell: B, threats_after: B) -> Self {
        Self {
            own: self.other(),
            filled: self.filled | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats_after,
            free: self.free - 1,
        }
    }

    /// The moves after which the opponent cannot win at once: the block if there is one threat to
    /// block, none if there are two, and never the cell below a threat.
    #[inline(always)]
    pub(super) fn safe_moves(&self, frame: &Frame<B>) -> B {
        let playable = frame.playable(self.filled);
        let blocks = playable & self.other_threats;
        let one_block = if blocks.without_lowest().any() { B::EMPTY } else { blocks };
        (if blocks.any() { one_block } else { playable }) & !(self.other_threats >> 1)
    }

    /// Whether one of `moves`, the safe ones, leaves the opponent none.
    #[inline(always)]
    fn wins_with_second_drop(&self, frame: &Frame<B>, moves: B) -> bool {
        // A drop that neither makes nor uncovers a threat wins only if it ends the last wait.
        let waits = frame.playable(self.filled) & !(self.own_threats >> 1);
        let sharp = frame.lines.threat_makers(self.own, frame.board & !self.other()) | !waits;
        for cell in (if waits.without_lowest().any() { moves & sharp } else { moves }).cells() {
            if !self.after(cell, self.threats_after(frame, cell)).safe_moves(frame).any() {
                return true;
            }
        }
        false
    }

    /// Plays forced moves and applies the static bounds. The mover must have no winning drop.
    #[inline(always)]
    pub(super) fn settle(mut self, frame: &Frame<B>, mut goal: i32) -> Settled<B> {
        let mut sign = 1;
        loop {
            let moves = self.safe_moves(frame);
            if !moves.any() {
                // The opponent wins with the next drop; on a full board this is 0.
                return Settled::Bound(sign * -(self.free >> 1));
            }
            // The mover cannot win before their second drop from here, and having a safe move,
            // cannot lose before the opponent's second.
            let (worst, best) = (-((self.free - 2).max(0) >> 1), (self.free - 1) >> 1);
            if worst >= goal || best < goal {
                return Settled::Bound(sign * if best < goal { best } else { worst });
            }
            if moves.without_lowest().any() {
                if goal == best {
                    let is_late = !self.wins_with_second_drop(frame, moves);
                    return Settled::Bound(sign * (best - i32::from(is_late)));
                }
                // Not `or_else`, whose closure would be compiled for the oldest processors.
                if let Some(bound) = follow_up::bound_below(frame, &self, goal) {
                    return Settled::Bound(sign * bound);
                }
                return match delay::bound_below(frame, &self, goal) {
                    Some(bound) => Settled::Bound(sign * bound),
                    None => Settled::Open(Open { node: self, moves, goal, sign }),
                };
            }
            // Every other move has the worst possible score, so this one decides.
            self = self.after(moves, self.threats_after(frame, moves));
            (goal, sign) = (1 - goal, -sign);
        }
    }
}
