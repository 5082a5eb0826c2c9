//! Positions whose result is certain without a search. Each test gives the zone of its proof.

use super::arena::Arena;
use super::bits::{Bits, Spot};
use super::contest::Side;
use super::position::Position;

/// With more points than this out of the wall's reach, false eyes are not worth counting.
const ROOMY: u32 = 12;

/// The winner and its zone, if the position is settled.
pub(crate) fn settled<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<(Side, B)> {
    let won = |side, zone: Option<B>| Some((side, zone?));
    won(Side::Defender, escaped(arena, position))
        .or_else(|| won(Side::Defender, alive(arena, position)))
        .or_else(|| won(Side::Attacker, dead(arena, position)))
}

/// The points that the attacker cannot simply fill from the wall.
#[inline(always)]
pub(crate) fn interior<B: Bits>(arena: &Arena<B>, safe: B) -> B {
    arena.all & !(safe | arena.around(safe) | arena.anchors(Side::Attacker))
}

/// The points of `interior` that could yet be a true eye, or a liberty in seki.
#[inline(always)]
pub(crate) fn eye_points<B: Bits>(arena: &Arena<B>, safe: B, interior: B) -> B {
    let sound = interior.spots().filter(|&spot| !arena.is_false_eye(spot, safe));
    sound.fold(B::NONE, |all, spot| all | B::at(spot))
}

/// The defender is dead if it has lost its stake, or has no room to live in.
#[inline(always)]
pub(crate) fn dead<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
    if arena.stake != arena.all && !position.stones(Side::Defender).meets(arena.stake) {
        return Some(arena.stake);
    }
    let mut safe = position.safe;
    if !is_hopeless(arena, safe) {
        return None;
    }
    // The fewer stones a proof names, the more positions it covers.
    for spot in safe.spots() {
        let fewer = arena.flood(arena.anchors(Side::Attacker), safe & !B::at(spot));
        if fewer != safe && is_hopeless(arena, fewer) {
            safe = fewer;
        }
    }
    Some(safe)
}

/// Whether no area that the `safe` stones leave has room for two eyes, a safe friend or an exit.
#[inline(always)]
fn is_hopeless<B: Bits>(arena: &Arena<B>, safe: B) -> bool {
    let interior = interior(arena, safe);
    if interior.count() > ROOMY && arena.stake == arena.all {
        return false;
    }
    let eyes = eye_points(arena, safe, interior);
    let has_two = |eyes: B| {
        eyes.several() && {
            let (first, rest) = (eyes.first(), eyes.without_first());
            rest.several() || !rest.meets(arena.neighbors(first))
        }
    };
    let left = arena.all & !safe & !arena.gaps;
    let ways_out = (arena.anchors(Side::Defender) | arena.exits) & left;
    let hopeless = |(area, _): (B, B)| {
        let gets_out = area.meets(ways_out) && area.meets(arena.group);
        !area.meets(arena.stake) || !gets_out && !has_two(area & eyes)
    };
    !has_two(eyes) && !ways_out.any() || arena.parts(left).all(hopeless)
}

#[inline(always)]
fn escaped<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
    let exit = way_out(arena, position)?;
    Some(arena.flood(arena.group, position.stones(Side::Defender)) | B::at(exit))
}

/// An exit that the group touches on its own turn.
#[inline(always)]
pub(crate) fn way_out<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<Spot> {
    let exits = arena.exits & position.empty(arena);
    if position.mover != Side::Defender || !exits.any() {
        return None;
    }
    (arena.flood_and_rim(arena.group, position.stones(Side::Defender)).1 & exits).spots().next()
}

/// The defender is alive if stones at stake are joined to a safe friend, or pass Benson's test.
#[inline(always)]
pub(crate) fn alive<B: Bits>(arena: &Arena<B>, position: &Position<B>) -> Option<B> {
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
fn benson<B: Bits>(arena: &Arena<B>, stones: B, joined: B, mut eyes: B, breath: B) -> Option<B> {
    let mut living = stones;
    loop {
        let mut parts = arena.parts(eyes);
        parts.nth(1)?;
        let lives = |&(chain, rim): &(B, B)| {
            let own = arena.parts(eyes).filter(|&(eye, _)| !eye.meets(breath & !rim));
            chain.meets(joined) || own.count() >= 2
        };
        let left = arena.parts(living).filter(lives).fold(B::NONE, |all, (chain, _)| all | chain);
        if !left.meets(arena.stake) {
            return None;
        }
        let spoiled = arena.flood(arena.around(stones & !left), eyes);
        if !spoiled.any() {
            return Some(left | eyes);
        }
        (living, eyes) = (left, eyes & !spoiled);
    }
}
