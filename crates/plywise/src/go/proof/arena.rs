//! The points in play, as a graph. Whatever lies around them never changes.

use std::collections::HashMap;

use super::big_eye::Memo;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::{Aim, Contest, Side};
use super::enclosure::Enclosure;
use super::plan::Plan;
use super::position::Position;
use super::terms::Terms;
use crate::go::{Board, Color, Point, Rules, Scoring};

pub(crate) struct Arena<B> {
    points: Vec<Point>,
    pub(super) plan: Plan,
    neighbors: Vec<B>,
    /// Each point's diagonals, without the gaps.
    diagonals: Vec<B>,
    /// The points that are false eyes with no more safe stones on their diagonals, one, and two.
    false_with: [B; 3],
    /// The neighbours of each byte of a set.
    spread: Vec<[B; 256]>,
    /// The points that are diagonal to one stone of each byte of a set, and to two.
    slant: Vec<[[B; 2]; 256]>,
    pub(super) big_eyes: Memo<B>,
    pub(crate) all: B,
    /// The points next to one that is not in play.
    pub(super) border: B,
    /// For each side, where its stones have a liberty that the other can never fill.
    anchors: [B; 2],
    /// For each side, where it may play.
    playable: [B; 2],
    /// Gaps in the wall, which only the attacker may fill.
    pub(crate) gaps: B,
    /// Gaps in which the defender's stones are safe.
    pub(crate) open: B,
    /// Points through which the group gets away, if it touches one on its own turn.
    pub(crate) exits: B,
    /// Where the stones that may use the exits stood at first.
    pub(crate) runners: B,
    pub(crate) terms: Terms<B>,
    /// Sets of points that are as good as each other.
    pub(super) twins: Vec<B>,
    /// Where living stones count.
    pub(crate) stake: B,
    /// The stake, and the points within two steps of it.
    pub(super) near_stake: B,
    pub(super) may_return: bool,
    pub(crate) suicide: bool,
    /// As in Japanese rules, where a defender that passes has no threats left. That is what kills
    /// bent four.
    pub(crate) pass_spends_threats: bool,
    pub(crate) defender: Color,
}

impl<B: Bits> Arena<B> {
    /// The arena of `enclosure`, which has at most `B::WIDTH` points in play.
    pub(crate) fn new(board: &Board, rules: Rules, enclosure: &Enclosure) -> Self {
        let points: Vec<Point> = enclosure.region.iter().chain(&enclosure.gaps).copied().collect();
        let places: HashMap<Point, B> =
            points.iter().zip(0..).map(|(&point, spot)| (point, B::at(spot))).collect();
        let set = |points: &mut dyn Iterator<Item = Point>| {
            points.filter_map(|point| places.get(&point)).fold(B::NONE, |all, &one| all | one)
        };
        let size = board.size();
        let corners = |point: Point| {
            let steps = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
            steps.filter_map(move |(right, up)| size.step(point, right, up))
        };
        let of = |points: &[Point]| set(&mut points.iter().copied());
        let (all, ring, open) = (of(&points), of(&enclosure.gaps), of(&enclosure.open));
        let (exits, closed) = (of(&enclosure.exits), of(&enclosure.closed));
        let gaps = closed & !exits;
        let is_friend = |point| enclosure.havens.contains(&point);
        let beside_outside = |friendly: bool| {
            let counts = |next: Point| !places.contains_key(&next) && is_friend(next) == friendly;
            set(&mut points.iter().copied().filter(|&point| size.neighbors(point).any(counts)))
        };
        let eye_tolerance = |point: Point| {
            let hostile =
                |&next: &Point| places.get(&next).map_or(!is_friend(next), |at| at.meets(gaps));
            let allowed = if corners(point).count() == 4 { 2u8 } else { 1 };
            match enclosure.has_island {
                // Round an island, two false eyes make a living group.
                true => u8::MAX,
                false => allowed.saturating_sub(corners(point).filter(hostile).count() as u8),
            }
        };
        let neighbors: Vec<B> =
            points.iter().map(|&point| set(&mut size.neighbors(point))).collect();
        let diagonals: Vec<B> = points.iter().map(|&point| set(&mut corners(point))).collect();
        let mut arena = Self {
            diagonals: diagonals.iter().map(|&diagonals| diagonals & !gaps).collect(),
            false_with: [0, 1, 2].map(|stones| {
                set(&mut points.iter().copied().filter(|&point| eye_tolerance(point) <= stones))
            }),
            spread: byte_tables(&neighbors, B::NONE, |all, more| all | more),
            slant: byte_tables(&diagonals, [B::NONE; 2], |all, more| tallied(all, [more, B::NONE])),
            big_eyes: Memo::new(),
            plan: Plan::new(board.size(), &enclosure.havens, &points),
            neighbors,
            all,
            border: beside_outside(true) | beside_outside(false),
            anchors: [
                beside_outside(false) & !ring | of(&enclosure.footholds),
                beside_outside(true) & !ring | open,
            ],
            playable: [all, all & !closed],
            gaps,
            open,
            exits,
            runners: of(&enclosure.runners),
            terms: enclosure.terms.map(|points| of(points)),
            twins: Vec::new(),
            stake: of(&enclosure.stake),
            near_stake: B::NONE,
            may_return: enclosure.may_return,
            suicide: rules.allows_suicide(),
            pass_spends_threats: rules.scoring() == Scoring::Territory
                && enclosure.terms == Terms::Life,
            defender: enclosure.defender,
            points,
        };
        let beside_gaps = arena.around(gaps);
        arena.anchors[Side::Attacker as usize] |= beside_gaps;
        arena.near_stake = (0..2).fold(arena.stake, |near, _| near | arena.around(near));
        if let Terms::Race(race) = &arena.terms
            && race.is_final(&arena)
        {
            (arena.twins, arena.may_return) = (race.twins(&arena), false);
        }
        arena
    }

    /// The `empty` points for which a twin is tried instead. The sides start from opposite ends, so
    /// that the order of their moves leaves no trace.
    #[inline(always)]
    pub(super) fn spare(&self, empty: B, mover: Side) -> B {
        self.twins.iter().fold(B::NONE, |all, &twins| {
            let mut spots = (twins & empty).spots();
            let tried = if mover == Side::Attacker { spots.next() } else { spots.last() };
            all | twins & !B::at(tried.unwrap_or(NOWHERE))
        })
    }

    /// Whether a win of the defender's with this `zone` rests on its getting out.
    pub(super) fn gets_out(&self, zone: B) -> bool {
        match &self.terms {
            Terms::Life => zone.meets(self.exits | self.anchors(Side::Defender)),
            Terms::Race(race) => race.horizon.is_some() || zone.meets(self.exits),
            Terms::Link(_) => false,
        }
    }

    /// What `board` has in this arena.
    pub(crate) fn position(&self, board: &Board, mover: Color) -> Position<B> {
        let mut stones = [B::NONE; 2];
        for (&point, spot) in self.points.iter().zip(0..) {
            if let Some(color) = board.get(point) {
                stones[self.side(color) as usize] |= B::at(spot);
            }
        }
        let ko = board.ko().filter(|&(banned, _)| banned == mover);
        let ko = ko.and_then(|(_, point)| self.spot(point)).unwrap_or(NOWHERE);
        Position::new(self, stones, self.side(mover), ko)
    }

    /// The contest that goes on after `mover` plays at `spot`.
    #[inline(always)]
    pub(crate) fn contest_after(&self, mover: Side, spot: Spot, contest: Contest) -> Contest {
        let spent =
            spot == NOWHERE && mover == Side::Defender && self.threats_can_be_spent(contest);
        if spent { Contest { master: None, ..contest } } else { contest }
    }

    #[inline(always)]
    pub(crate) fn threats_can_be_spent(&self, contest: Contest) -> bool {
        self.pass_spends_threats
            && contest == Contest { aim: Aim::Survive, master: Some(Side::Defender) }
    }

    pub(crate) fn side(&self, color: Color) -> Side {
        if color == self.defender { Side::Defender } else { Side::Attacker }
    }

    pub(crate) fn color(&self, side: Side) -> Color {
        if side == Side::Defender { self.defender } else { self.defender.opponent() }
    }

    pub(crate) fn spot(&self, point: Point) -> Option<Spot> {
        self.points.iter().position(|&other| other == point).map(|place| place as Spot)
    }

    /// `None` for a pass.
    pub(crate) fn point(&self, spot: Spot) -> Option<Point> {
        self.points.get(usize::from(spot)).copied()
    }

    #[inline(always)]
    pub(crate) fn anchors(&self, side: Side) -> B {
        self.anchors[side as usize]
    }

    #[inline(always)]
    pub(crate) fn playable(&self, side: Side) -> B {
        self.playable[side as usize]
    }

    #[inline(always)]
    pub(crate) fn neighbors(&self, spot: Spot) -> B {
        self.neighbors[usize::from(spot)]
    }

    /// The points of which the attacker's `safe` stones hold too many diagonals for an eye.
    #[inline(always)]
    pub(super) fn false_eyes(&self, safe: B) -> B {
        let (tables, stones) = (&self.slant[..B::WIDTH / 8], safe & !self.gaps);
        let [once, twice] = (0..B::WIDTH / 8)
            .fold([B::NONE; 2], |all, at| tallied(all, tables[at][usize::from(stones.byte(at))]));
        self.false_with[0] | self.false_with[1] & once | self.false_with[2] & twice
    }

    /// The diagonals of this point, if one more safe stone on them makes it a false eye.
    #[inline(always)]
    pub(super) fn falsifiers(&self, spot: Spot, safe: B) -> B {
        let diagonals = self.diagonals[usize::from(spot)];
        let is_frail = self.false_with[1 + usize::from(diagonals.meets(safe))].has(spot);
        if is_frail { diagonals } else { B::NONE }
    }

    /// Every point next to one of `set`.
    #[inline(always)]
    pub(crate) fn around(&self, set: B) -> B {
        let tables = &self.spread[..B::WIDTH / 8];
        let mut all = B::NONE;
        for (at, table) in tables.iter().enumerate() {
            all |= table[usize::from(set.byte(at))];
        }
        all
    }

    /// The points of `within` that are joined to `seed`.
    #[inline(always)]
    pub(crate) fn flood(&self, seed: B, within: B) -> B {
        self.flood_and_rim(seed, within).0
    }

    /// A flood, and the points next to it.
    #[inline(always)]
    pub(crate) fn flood_and_rim(&self, seed: B, within: B) -> (B, B) {
        let mut filled = seed & within;
        loop {
            let rim = self.around(filled) & !filled;
            if !rim.meets(within) {
                return (filled, rim);
            }
            filled |= rim & within;
        }
    }

    /// The connected parts of `set`, each with the points next to it.
    #[inline(always)]
    pub(crate) fn parts(&self, set: B) -> impl Iterator<Item = (B, B)> {
        self.parts_at(set, set)
    }

    /// Those that have one of the `seeds`.
    #[inline(always)]
    pub(crate) fn parts_at(&self, seeds: B, set: B) -> impl Iterator<Item = (B, B)> {
        Parts { arena: self, seeds, set }
    }
}

/// The points that two tallies count at least once, and at least twice.
#[inline(always)]
fn tallied<B: Bits>([once, twice]: [B; 2], more: [B; 2]) -> [B; 2] {
    [once | more[0], twice | more[1] | once & more[0]]
}

/// For each value of each byte of a set, the `sets` of its points, joined.
fn byte_tables<B: Bits, T: Copy>(sets: &[B], none: T, join: fn(T, B) -> T) -> Vec<[T; 256]> {
    let mut tables = vec![[none; 256]; B::WIDTH / 8];
    for (table, sets) in tables.iter_mut().zip(sets.chunks(8)) {
        for byte in 1..256usize {
            let lowest = sets.get(byte.trailing_zeros() as usize).copied();
            table[byte] = join(table[byte & (byte - 1)], lowest.unwrap_or(B::NONE));
        }
    }
    tables
}

/// `iter::from_fn` would not be inlined into the search.
struct Parts<'a, B> {
    arena: &'a Arena<B>,
    seeds: B,
    set: B,
}

impl<B: Bits> Iterator for Parts<'_, B> {
    type Item = (B, B);

    #[inline(always)]
    fn next(&mut self) -> Option<(B, B)> {
        let first = self.seeds.meets(self.set).then(|| (self.seeds & self.set).first())?;
        let (alone, next) = (B::at(first), self.arena.neighbors(first));
        let part = if next.meets(self.set) {
            self.arena.flood_and_rim(alone | next, self.set)
        } else {
            (alone, next)
        };
        self.set &= !part.0;
        Some(part)
    }
}
