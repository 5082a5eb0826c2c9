//! First guesses at the odds of each move. They steer the search, and decide nothing.

use std::sync::Arc;

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::Contest;
use super::network::{LOSS, Network, PASS, Signals, WIN_WORK};
use super::position::{Liberties, Position};
use super::sight::{Sight, Trail};
use super::status::Guess;
use super::terms::Terms;

/// The power to which the network's odds for the position are raised.
const TRUST: f32 = 0.7;
/// For a connection, its log odds count this much, and no less than minus that.
const SHAPE_WEIGHT: f32 = 0.25;
const WORST_SHAPE: f32 = 8.0;

pub(crate) struct Guide {
    network: Arc<Network>,
    pub(crate) sight: Sight,
    signals: Signals,
    /// The log odds of each spot, with a pass last.
    odds: [f32; 256],
}

impl Guide {
    pub(crate) fn new<B: Bits>(arena: &Arena<B>, network: Arc<Network>) -> Self {
        Self { network, sight: Sight::new(arena), signals: Signals::default(), odds: [0.0; 256] }
    }

    /// How the other side stands after each of the `moves`, and after a pass if that is one.
    #[inline(always)]
    pub(crate) fn guess<B: Bits>(
        &mut self,
        arena: &Arena<B>,
        position: &Position<B>,
        liberties: &Liberties<B>,
        (contest, trail): (Contest, Trail),
        moves: (B, bool),
        sharpness: f32,
    ) -> impl Fn(Spot) -> Guess {
        let seen = self.sight.look(arena, position, liberties, trail);
        self.network.run(contest.role(position.mover), &self.sight.features, &mut self.signals);
        let heads = self.signals.heads;
        for spot in (liberties.moves & !seen).spots() {
            self.odds[usize::from(spot)] = heads[PASS].min(heads[LOSS]) - 4.0;
        }
        for (spot, &odds) in seen.spots().zip(&self.signals.odds) {
            self.odds[usize::from(spot)] = odds;
        }
        self.odds[usize::from(NOWHERE)] = heads[PASS];
        let choices = || moves.0.spots().chain(moves.1.then_some(NOWHERE));
        // Training fixes only the differences between odds, so all of them may be far from 0.
        let top_of =
            |odds: &[f32]| choices().fold(f32::MIN, |top, it| top.max(odds[usize::from(it)]));
        let mut standing = None;
        if let Terms::Link(link) = &arena.terms {
            let top = top_of(&self.odds);
            for odds in choices().map(usize::from) {
                self.odds[odds] = SHAPE_WEIGHT * (self.odds[odds] - top).max(-WORST_SHAPE);
            }
            let mut favour = |spots: B, bonus: f32| {
                (spots & liberties.moves)
                    .spots()
                    .for_each(|it| self.odds[usize::from(it)] += bonus);
            };
            standing = Some(link.advise(arena, position, liberties, &mut favour));
        }
        let (odds, top) = (&self.odds, top_of(&self.odds));
        let odds = move |spot: Spot| odds[usize::from(spot)] - top;
        let (mut all, mut shares) = (0.0, 0.0);
        for spot in choices() {
            all += exp2(odds(spot));
            shares += exp2(sharpness * odds(spot));
        }
        let base = standing.unwrap_or(TRUST * (log2(all) + top - heads[LOSS])) - log2(shares);
        let size = exp2(heads[WIN_WORK]);
        move |spot| Guess::new(exp2((-base - sharpness * odds(spot)).clamp(-30.0, 30.0)), size)
    }
}

/// Roughly 2 to the `power`, and the same on every platform: a float's bits are nearly its logarithm.
#[inline(always)]
fn exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-60.0, 60.0) + 127.0) * (1 << 23) as f32) as i32 as u32)
}

/// The inverse of [`exp2`].
#[inline(always)]
fn log2(value: f32) -> f32 {
    value.to_bits() as i32 as f32 / (1 << 23) as f32 - 127.0
}
