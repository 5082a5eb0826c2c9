//! What a pattern network sees from each empty point.

use super::arena::Arena;
use super::bits::{Bits, Spot};
use super::contest::Side;
use super::network::{FEATURES, Features, VALUES};
use super::position::{Liberties, Position};
use super::race::EYE_MOVES;
use super::siege::interior;
use super::terms::Terms;

/// A point's first features: a 5x5 square without its corners. The next is where in that square the
/// last move was.
pub(crate) const SQUARE: [(i32, i32); 21] = [
    (0, 0),
    (1, 0),
    (0, 1),
    (-1, 0),
    (0, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
    (1, -1),
    (2, 0),
    (0, 2),
    (-2, 0),
    (0, -2),
    (2, 1),
    (1, 2),
    (-1, 2),
    (-2, 1),
    (-2, -1),
    (-1, -2),
    (1, -2),
    (2, -1),
];

/// The values of a point in the square. An empty one adds its class. A stone adds four times its
/// class, and its liberties less one, up to 3.
const EMPTY: u8 = 0;
const DEFENDER: u8 = 4;
const ATTACKER: u8 = 20;
const SAFE: u8 = 24;
const GAP: u8 = 25;
const KO: u8 = 26;
const HAVEN: u8 = 27;
const EXIT: u8 = 28;
const OFF_BOARD: u8 = 29;

/// What the search knows about a position besides its stones.
#[derive(Clone, Copy)]
pub(crate) struct Trail {
    pub(crate) last_move: Spot,
    /// The move that refuted a sibling.
    pub(crate) hint: Spot,
}

pub(crate) struct Sight {
    /// The value of each point in and around the arena, row by row.
    grid: Vec<u8>,
    /// Where each spot is in the grid, and the steps from there to what it sees.
    places: Vec<usize>,
    steps: [isize; SQUARE.len()],
    /// The size of the eye that each spot lies in, and the stones that fill it.
    eyes: [u8; 128],
    pub(crate) features: Vec<Features>,
}

/// What a side's stone would do at each point.
struct Prospects<B> {
    /// The liberties of the chains that it would join.
    liberties: [B; 128],
    /// The liberties of the chains that the fight is about.
    main: B,
    safe: B,
    captures: B,
}

impl Sight {
    pub(crate) fn new<B: Bits>(arena: &Arena<B>) -> Self {
        let plan = &arena.plan;
        let value = |outside: &Option<Side>| match outside {
            None => OFF_BOARD,
            Some(Side::Attacker) => SAFE,
            Some(Side::Defender) => HAVEN,
        };
        Self {
            grid: plan.owners.iter().map(value).collect(),
            places: plan.places.clone(),
            steps: SQUARE.map(|(right, up)| up as isize * plan.width as isize + right as isize),
            eyes: [0; 128],
            features: Vec::new(),
        }
    }

    /// Fills in the features, and gives their points.
    #[inline(always)]
    pub(crate) fn look<B: Bits>(
        &mut self,
        arena: &Arena<B>,
        position: &Position<B>,
        liberties: &Liberties<B>,
        trail: Trail,
    ) -> B {
        let (empty, [attacker, defender]) = (position.empty(arena), position.stones);
        let (stake, prey) = match &arena.terms {
            Terms::Life => (arena.stake, B::NONE),
            Terms::Race(race) => (arena.stake, race.prey),
            Terms::Link(link) => (link.ends[0] | link.ends[1], B::NONE),
        };
        let (stake, prey) = (arena.flood(stake, defender), arena.flood(prey, attacker));
        let out = arena.flood(arena.anchors(Side::Defender), defender);
        let prospects = [
            Prospects::new(arena, position, liberties, Side::Attacker, prey, position.safe),
            Prospects::new(arena, position, liberties, Side::Defender, stake, out),
        ];
        let breaths = [prospects[0].main, prospects[1].main];

        self.eyes = [0; 128];
        let is_race = matches!(arena.terms, Terms::Race(_));
        let (classes, counts) = if is_race {
            let counts = self.count_race(arena, position, [prey, stake], breaths);
            ([breaths[0] | prey, breaths[1] | stake], counts)
        } else {
            let interior = interior(arena, position.safe);
            let eyes = interior & !arena.false_eyes(position.safe);
            let space = eyes & !stake;
            let areas = arena.parts(space).map(|(eye, _)| self.note_eye(eye, attacker)).count();
            let counts = [breaths[1].count(), space.count(), areas as u32];
            ([eyes | stake & !interior, interior], counts)
        };
        let class = |spot| u8::from(classes[0].has(spot)) + 2 * u8::from(classes[1].has(spot));
        let [one, two, three] = liberties.short;
        let breath = |spot| {
            3 - u8::from((one | two | three).has(spot))
                - u8::from((one | two).has(spot))
                - u8::from(one.has(spot))
        };
        let mut paint = |spots: B, value: &dyn Fn(Spot) -> u8| {
            for spot in spots.spots() {
                self.grid[self.places[usize::from(spot)]] = value(spot);
            }
        };
        paint(empty & !arena.gaps, &|spot| EMPTY + class(spot));
        paint(empty & arena.gaps, &|_| GAP);
        paint(empty & (arena.exits | arena.open), &|_| EXIT);
        paint(defender & !out | prey, &|spot| DEFENDER + 4 * class(spot) + breath(spot));
        paint(out, &|_| HAVEN);
        paint(attacker & !position.safe & !prey, &|spot| ATTACKER + breath(spot));
        paint(position.safe, &|_| SAFE);
        paint(B::at(position.ko), &|_| KO);

        // How far a point is from each of the two chains, for a side that may run or throw in.
        let rings = [(breaths[0], attacker), (breaths[1], defender)].map(|(first, friends)| {
            let next = |near: B| near | arena.around(near) & (empty | friends);
            let second = next(first);
            [first, second, next(second)]
        });
        let nearness =
            |side: usize, spot| rings[side].iter().filter(|it| it.has(spot)).count() as u8;
        let counts = counts.map(|count| count.min(VALUES as u32 - 1) as u8);
        let seen = empty & (!arena.gaps | arena.around(defender));
        let last_move =
            self.places.get(usize::from(trail.last_move)).map_or(usize::MAX, |&place| place);
        self.features.clear();
        for spot in seen.spots() {
            let place = self.places[usize::from(spot)];
            let (mut features, mut last) = ([0; FEATURES], 0);
            for (index, &step) in self.steps.iter().enumerate() {
                let place = place.wrapping_add_signed(step);
                features[index] = self.grid[place];
                if place == last_move {
                    last = index as u8;
                }
            }
            let room = arena.neighbors(spot) & empty;
            features[SQUARE.len()..].copy_from_slice(&[
                last,
                u8::from(spot == trail.hint) + 2 * nearness(0, spot) + 8 * nearness(1, spot),
                prospects[0].at(spot, room, is_race),
                prospects[1].at(spot, room, is_race),
                self.eyes[usize::from(spot)],
                counts[0],
                counts[1],
                counts[2],
            ]);
            self.features.push(features);
        }
        seen
    }

    #[inline(always)]
    fn note_eye<B: Bits>(&mut self, eye: B, enemies: B) {
        let value = 4 * eye.count().min(7) + (eye & enemies).count().min(3);
        eye.spots().for_each(|spot| self.eyes[usize::from(spot)] = value as u8);
    }

    /// For each chain, the moves that its capture takes and whether it has an eye. Then the stake's
    /// lead, with how many liberties they share.
    #[inline(always)]
    fn count_race<B: Bits>(
        &mut self,
        arena: &Arena<B>,
        position: &Position<B>,
        chains: [B; 2],
        breaths: [B; 2],
    ) -> [u32; 3] {
        let [prey, stake] = [Side::Attacker, Side::Defender].map(|side| {
            let (own, other) = (side as usize, !side as usize);
            let (mut moves, mut has_eye) = (breaths[own].count(), false);
            let outside = chains[other] | arena.border;
            for (space, _) in arena.parts_at(breaths[own], arena.all & !position.stones[own]) {
                if let Some(&filling) = EYE_MOVES.get(space.count() as usize)
                    && !space.meets(outside)
                {
                    self.note_eye(space, position.stones[other]);
                    moves += filling as u32;
                    moves -= (space & (breaths[own] | position.stones[other])).count();
                    has_eye = true;
                }
            }
            (moves, has_eye)
        });
        let count = |(moves, has_eye): (u32, bool)| 2 * moves.min(15) + u32::from(has_eye);
        let lead = (stake.0 + 5).saturating_sub(prey.0).min(9);
        [count(prey), count(stake), 3 * lead + ((breaths[0] & breaths[1]).count() / 2).min(2)]
    }
}

impl<B: Bits> Prospects<B> {
    #[inline(always)]
    fn new(
        arena: &Arena<B>,
        position: &Position<B>,
        liberties: &Liberties<B>,
        side: Side,
        main: B,
        safe: B,
    ) -> Self {
        let empty = position.empty(arena);
        let mut prospects = Self {
            liberties: [B::NONE; 128],
            main: arena.around(main) & empty,
            safe: arena.anchors(side) | arena.around(safe),
            captures: arena.around(position.stones(!side) & liberties.short[0]),
        };
        for (_, rim) in arena.parts(position.stones(side) & !safe) {
            (rim & empty)
                .spots()
                .for_each(|it| prospects.liberties[usize::from(it)] |= rim & empty);
        }
        prospects
    }

    /// Its liberties, or in a race what the main chain gains, and whether it joins that or captures.
    #[inline(always)]
    fn at(&self, spot: Spot, room: B, is_race: bool) -> u8 {
        let count = ((self.liberties[usize::from(spot)] | room) & !B::at(spot)).count();
        let joins = self.main.has(spot);
        let level = match count {
            _ if self.safe.has(spot) => 7,
            3.. if is_race && joins => 3 + (count + 1).saturating_sub(self.main.count()).min(3),
            _ => count.min(6),
        };
        level as u8 + 8 * u8::from(joins) + 16 * u8::from(self.captures.has(spot))
    }
}
