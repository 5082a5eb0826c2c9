//! Which move to search next, and for how long.
//!
//! Proof numbers grow as a tree does, so they leave a winning move for its equals again and again.
//! Odds fall only when a move meets trouble. A move is also left, slowly, as it outgrows its guess.

use super::bits::Bits;
use super::node::Node;
use super::status::{Guess, Status};

/// How long a search stays with a move.
#[derive(Clone, Copy)]
pub(crate) struct Temper {
    /// The power to which the network's odds among the moves are raised.
    pub(crate) sharpness: f32,
    /// A move is kept until the next best has `loyalty` times its chance, and `slack` more.
    pub(crate) loyalty: f32,
    pub(crate) slack: f32,
    /// A move tires once it has taken this many times the nodes that were guessed.
    pub(crate) overrun: f32,
}

impl Temper {
    pub(super) const STEADY: Self =
        Self { sharpness: 1.6, loyalty: 1.2, slack: 0.06, overrun: 40.0 };
}

/// The choice is made again when a move's nodes have grown by this share.
const STRETCH: f32 = 0.7;

/// A visit lasts while the mover's odds lie between `low` and `high`, and ends `until` that node.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    low: f32,
    high: f32,
    until: u64,
}

impl Patience {
    pub(super) const ENDLESS: Self = Self { low: 0.0, high: f32::INFINITY, until: u64::MAX };

    #[inline(always)]
    pub(super) fn is_spent(self, guess: Guess, nodes: u64) -> bool {
        guess.odds <= self.low || guess.odds >= self.high || nodes >= self.until
    }
}

pub(super) struct Choice {
    /// The most promising child.
    pub(super) index: usize,
    /// How their parent stands.
    pub(super) guess: Guess,
    /// The odds of the other moves.
    others: f32,
    /// The chance that the chosen move must keep, to stay ahead of the next best.
    chance_needed: f32,
    nodes_allowed: f32,
}

impl Choice {
    /// `None` if none of the `children` that are `needed` is open.
    #[inline(always)]
    pub(super) fn new<B: Bits>(
        children: &[Node<B>],
        needed: Option<B>,
        temper: Temper,
    ) -> Option<Self> {
        let (mut best, mut top, mut runner_up, mut all) = (None, 0.0, 0.0f32, 0.0);
        for (index, child) in children.iter().enumerate() {
            let Status::Open(reply) = child.status else { continue };
            if needed.is_some_and(|needed| !needed.has(child.spot)) {
                continue;
            }
            let weariness = (1.0 + child.work as f32 / (temper.overrun * reply.size)).sqrt();
            let promise = 1.0 / ((1.0 + reply.odds) * weariness);
            all += 1.0 / reply.odds;
            runner_up = runner_up.max(promise.min(top));
            if promise > top || best.is_none() {
                (best, top) = (Some((index, reply, weariness)), promise);
            }
        }
        let (index, reply, weariness) = best?;
        let child = &children[index];
        Some(Self {
            index,
            guess: Guess { odds: all.clamp(1e-9, 1e9), size: reply.size, play: child.spot },
            others: (all - 1.0 / reply.odds).max(0.0),
            chance_needed: (runner_up * weariness / temper.loyalty - temper.slack).max(0.0),
            nodes_allowed: STRETCH * (child.work as f32 + temper.overrun * reply.size),
        })
    }

    /// The patience for the chosen child, when the count of nodes is `nodes`.
    #[inline(always)]
    pub(super) fn patience(&self, own: Patience, nodes: u64) -> Patience {
        let low = f32::max(self.chance_needed / (1.0 - self.chance_needed), own.low - self.others);
        let high = (own.high - self.others).max(1e-9);
        Patience {
            low: 1.0 / high,
            high: 1.0 / low,
            until: own.until.min(nodes.saturating_add(self.nodes_allowed as u64)),
        }
    }
}
