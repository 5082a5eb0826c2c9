//! Positions whose result is certain without a search. Each test gives the zone of its proof.

use super::arena::Arena;
use super::bits::{Bits, Spot};
use super::contest::Side;
use super::position::Position;
use super::siege::starved;
use super::terms::Terms;

/// The winner and its zone, if the position is settled.
pub(crate) fn settled<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<(Side, B)> {
    let won = |side, zone: Option<B>| Some((side, zone?));
    won(Side::Defender, escaped(arena, position))
        .or_else(|| won(Side::Defender, alive(arena, position)))
        .or_else(|| won(Side::Attacker, dead(arena, position)))
}

/// The defender is dead if it has lost its stake, or has no room to live in.
#[inline(always)]
pub(crate) fn dead<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
    if let Terms::Link(link) = &arena.terms {
        return link.parted(arena, position);
    }
    if !position.stones(Side::Defender).meets(arena.stake)
        && let Some(zone) = lost(arena, position)
    {
        return Some(zone);
    }
    starved(arena, position)
}

/// Captured stones are lost, unless the defender plays on their points again at once. That is tried
/// if a chain there has under three liberties, as in a ko, a snapback or a play under the stones.
fn lost<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
    if position.mover == Side::Attacker || !arena.may_return {
        return Some(arena.stake);
    }
    let (near, empty) = (arena.stake | arena.around(arena.stake), position.empty(arena));
    let captors = arena.flood(near, position.stones(Side::Attacker));
    arena.parts(captors & !position.safe).try_fold(near | captors, |zone, (_, rim)| {
        let liberties = rim & empty;
        let chosen = (liberties & zone).spots().chain((liberties & !zone).spots()).take(3);
        (liberties.count() >= 3).then(|| chosen.fold(zone, |zone, spot| zone | B::at(spot)))
    })
}

#[inline(always)]
fn escaped<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
    let exit = way_out(arena, position)?;
    Some(arena.flood(arena.runners, position.stones(Side::Defender)) | B::at(exit))
}

/// An exit that the group touches on its own turn.
#[inline(always)]
pub(crate) fn way_out<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<Spot> {
    let exits = arena.exits & position.empty(arena);
    if position.mover != Side::Defender || !exits.any() {
        return None;
    }
    (arena.flood_and_rim(arena.runners, position.stones(Side::Defender)).1 & exits).spots().next()
}

/// The defender has won if it has met its terms, or stones at stake are joined to a safe friend or
/// pass Benson's test.
#[inline(always)]
pub(crate) fn alive<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
    match &arena.terms {
        Terms::Link(link) => return link.joined(arena, position),
        Terms::Race(race) if let Some(zone) = race.won(arena, position) => return Some(zone),
        _ => {}
    }
    let stones = position.stones(Side::Defender);
    let mut joined = B::NONE;
    if stones.meets(arena.anchors(Side::Defender)) {
        joined = arena.flood(arena.anchors(Side::Defender), stones);
        if joined.meets(arena.stake) {
            return Some(joined);
        }
    }
    // An attacker that may commit suicide can empty any point again.
    let breath = if arena.suicide { arena.all & !stones } else { position.empty(arena) };
    let open = arena.anchors(Side::Attacker) | position.safe | breath & !arena.around(stones);
    let mut eyes = arena.all & !stones & !open;
    if eyes.several() {
        eyes &= !arena.flood(arena.around(open & !stones), eyes);
    }
    if eyes.several() { benson(arena, stones, joined, eyes, breath) } else { None }
}

/// Strikes out chains with fewer than two `eyes` of their own, and the eyes next to them.
#[inline(always)]
fn benson<B: Bits>(arena: &Arena<B>, stones: B, joined: B, mut eyes: B, breath: B) -> Option<B> {
    let (mut living, mut is_first) = (stones, true);
    loop {
        // The stake's chains go first, since they mostly fail.
        let (mut left, suspects) =
            (joined, if is_first { arena.stake } else { arena.around(eyes) });
        for (chain, rim) in arena.parts_at(suspects, living & !joined) {
            let mut own = 0;
            if (rim & eyes).several() {
                for (eye, _) in arena.parts_at(rim, eyes) {
                    own += u32::from(!eye.meets(breath & !rim));
                }
            }
            if own >= 2 {
                left |= chain;
            }
        }
        if !left.meets(arena.stake) {
            return None;
        }
        if !std::mem::take(&mut is_first) {
            let spoiled = arena.flood(arena.around(stones & !left), eyes);
            if !spoiled.any() {
                return Some(left | eyes);
            }
            (living, eyes) = (left, eyes & !spoiled);
        }
    }
}
