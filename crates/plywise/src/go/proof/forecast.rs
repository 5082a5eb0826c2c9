//! The fight network's view of a position: who wins, by which move, and how soon. It takes as long
//! as some dozens of nodes, and decides nothing.

use plywise_network::{Input, InputPoint, Network, UNIT};

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::{Aim, Contest, Side};
use super::position::Position;
use super::terms::Terms;
use crate::go::network::{LARGEST_EYE, exp};

// The head's channels, and the planes of the stones that the fight is about. `training/fights.py`
// reads them the same.
const MOVES: usize = 0;
const PASSING: usize = 2;
const WIN_AT_STAKE: usize = 3;
const WIN: usize = 4;
const LENGTH: usize = 5;
const AT_STAKE: u32 = 0b110;

#[derive(Clone)]
pub(crate) struct Forecast {
    /// Each move that is worth a search, with the logarithm of its odds to be the best.
    pub(crate) moves: Vec<(Spot, f32)>,
    /// The logarithm of the odds that the mover wins.
    pub(crate) win: f32,
    /// How far the end is: half the moves until a short proof is left, and the bits of its nodes.
    pub(crate) length: f32,
}

impl Forecast {
    pub(crate) fn of<B: Bits>(arena: &Arena<B>, position: &Position<B>, contest: Contest) -> Self {
        let input = input(arena, position, contest);
        let outputs = plywise_network::run(Network::Fight, &input);
        let mean = |channel: usize, planes: u32| {
            let chosen =
                outputs.iter().zip(&input.points).filter(|(_, it)| it.planes & planes != 0);
            let add = |(sum, count), value: i32| (sum + i64::from(value), count + 1);
            let (sum, count) = chosen.map(|(values, _)| values[channel]).fold((0, 0), add);
            sum as f32 / UNIT as f32 / count.max(1) as f32
        };
        let logit = |spot: Spot| match spot {
            NOWHERE => 4.0 * mean(PASSING, !0),
            _ => outputs[usize::from(spot)][MOVES] as f32 / UNIT as f32,
        };
        Self {
            moves: choices(arena, position, contest).map(|spot| (spot, logit(spot))).collect(),
            win: 2.0 * mean(WIN_AT_STAKE, AT_STAKE) + 4.0 * mean(WIN, !0),
            length: 8.0 * mean(LENGTH, !0),
        }
    }

    /// What one spends of a budget: a search visits about as many nodes in its time.
    pub(super) fn nodes<B: Bits>(arena: &Arena<B>) -> u64 {
        u64::from(arena.all.count() / 2 + 1)
    }

    /// From 1, if the mover surely wins, to -1.
    pub(crate) fn value(&self) -> f32 {
        (1.0 - 2.0 / (1.0 + exp(self.win.into()))) as f32
    }

    /// Each move's chance, when its odds are raised to a `power`.
    pub(crate) fn chances(&self, power: f32) -> Vec<f32> {
        softmax(self.moves.iter().map(|(_, logit)| power * logit))
    }
}

pub(crate) fn softmax(logits: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let top = logits.clone().fold(f32::MIN, f32::max);
    let odds: Vec<_> = logits.map(|logit| exp((logit - top).into()) as f32).collect();
    let all: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / all).collect()
}

pub(crate) fn choices<B: Bits>(
    arena: &Arena<B>,
    position: &Position<B>,
    contest: Contest,
) -> impl Iterator<Item = Spot> {
    let (moves, passes) = position.choices(arena, &position.liberties(arena), contest);
    moves.spots().chain(passes.then_some(NOWHERE))
}

/// A point for each spot. The planes hold all that the search knows, so the wall is not shown.
pub(crate) fn input<B: Bits>(arena: &Arena<B>, position: &Position<B>, contest: Contest) -> Input {
    let (empty, liberties) = (position.empty(arena), position.liberties(arena));
    let [attacker, defender] = position.stones;
    let (moves, passes) = position.choices(arena, &liberties, contest);
    let all_if = |is_so: bool| if is_so { arena.all } else { B::NONE };
    let (ends, horizon, special) = match &arena.terms {
        Terms::Life => ([arena.stake, B::NONE], None, arena.threats_can_be_spent(contest)),
        Terms::Race(race) => ([arena.stake, race.prey], race.horizon.map(|it| it - 1), false),
        Terms::Link(link) => (link.ends, link.reach.map(|it| it as u32), link.joins_outside),
    };
    // Every horizon is at least 4.
    let farther = horizon.map_or(0, |horizon| horizon.saturating_sub(4).min(3));
    let planes: [B; Network::Fight.planes()] = [
        arena.all,
        ends[0],
        ends[1],
        moves,
        all_if(passes),
        empty,
        attacker,
        defender,
        position.safe | arena.flood(arena.anchors(Side::Defender), defender),
        liberties.short[0],
        liberties.short[1],
        liberties.short[2],
        B::at(position.ko),
        arena.anchors(Side::Attacker),
        arena.anchors(Side::Defender),
        arena.all & !arena.playable(Side::Defender),
        arena.exits,
        arena.runners,
        arena.false_eyes(position.safe),
        all_if(position.mover == Side::Defender),
        all_if(contest.master == Some(Side::Attacker)),
        all_if(contest.master == Some(Side::Defender)),
        all_if(contest.aim == Aim::TwoEyes),
        all_if(matches!(arena.terms, Terms::Race(_))),
        all_if(matches!(arena.terms, Terms::Link(_))),
        all_if(horizon.is_some()),
        all_if(farther & 1 != 0),
        all_if(farther & 2 != 0),
        all_if(special),
        all_if(arena.may_return),
        all_if(arena.suicide),
        arena.flood(ends[0] | ends[1], defender),
    ];
    let (width, places) = arena.plan.packed();
    let point = |(chain, place)| InputPoint { place, planes: 0, chain };
    let mut points: Vec<_> = places.enumerate().map(point).collect();
    for (plane, spots) in planes.into_iter().enumerate() {
        spots.spots().for_each(|spot| points[usize::from(spot)].planes |= 1 << plane);
    }
    let eyes = arena.parts(empty).filter(|(eye, _)| eye.count() as usize <= LARGEST_EYE);
    for (part, _) in eyes.chain(arena.parts(attacker)).chain(arena.parts(defender)) {
        part.spots().for_each(|spot| points[usize::from(spot)].chain = part.first().into());
    }
    Input { width, points }
}
