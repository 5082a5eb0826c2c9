//! The points on which a result depends: where more stones of the loser's might change it.

use std::ops::BitOrAssign;

use super::fight::Fight;
use super::limits::FREE;
use super::line::PASS;
use crate::go::board::{Cell, Chains, Index, Indexing, ones};
use crate::go::{Color, Size};

/// How many points a reading can number: enough for all of a 19x19 board.
const NUMBERS: usize = 384;

/// On a larger board, a ladder's zones hold only this much of its trail.
const LONGEST_TRAIL: usize = 96;

/// How many moves ahead a race is seen coming.
pub(super) const LEVELS: usize = 3;

/// A set of points, by their numbers in a [`PointNumbers`].
#[derive(Clone, Copy, Default)]
pub(super) struct Zone([u64; NUMBERS / 64]);

impl BitOrAssign for Zone {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl Zone {
    /// The points that are not in `seen`, to which they are added.
    pub(super) fn new_to(mut self, seen: &mut Self) -> Self {
        self.0.iter_mut().zip(seen.0).for_each(|(word, seen)| *word &= !seen);
        *seen |= self;
        self
    }
}

/// The points where one more stone might matter, then those where it takes two, then three.
#[derive(Clone, Copy, Default)]
pub(super) struct Zones([Zone; LEVELS]);

impl Zones {
    pub(super) fn at(&mut self, level: usize) -> &mut Zone {
        &mut self.0[level]
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(zone, &other)| *zone |= other);
    }

    /// Adds the zones that follow a pass, which could have been one of those stones.
    pub(super) fn add_before_pass(&mut self, &Self([one, two, three]): &Self) {
        self.0[0] |= one;
        self.0[0] |= two;
        self.0[1] |= three;
    }
}

/// Numbers points as a reading meets them, so that a zone is as small on any board.
#[derive(Clone, Default)]
pub(super) struct PointNumbers {
    /// For each index, its number plus one, or 0.
    numbers: Vec<u16>,
    points: Vec<Index>,
}

impl PointNumbers {
    pub(super) fn reset(&mut self, indexing: Indexing) {
        self.points.drain(..).for_each(|at| self.numbers[at] = 0);
        if self.numbers.len() < indexing.len() {
            // Fresh zeroed pages cost nothing until they are touched.
            self.numbers = vec![0; indexing.len()];
        }
    }

    pub(super) fn points(&self, zone: Zone) -> impl Iterator<Item = Index> {
        let words = zone.0.into_iter().enumerate();
        words
            .flat_map(move |(place, word)| ones(word).map(move |bit| self.points[place * 64 + bit]))
    }

    /// Adds a point, unless the numbers have run out.
    #[inline]
    fn insert(&mut self, zone: &mut Zone, at: Index) {
        if self.numbers[at] == 0 {
            if self.points.len() == NUMBERS {
                return;
            }
            self.points.push(at);
            self.numbers[at] = self.points.len() as u16;
        }
        let number = usize::from(self.numbers[at] - 1);
        zone.0[number / 64] |= 1 << (number % 64);
    }

    /// Adds the chain's liberties, if it has at most `most`.
    #[inline]
    pub(super) fn insert_liberties(
        &mut self,
        zone: &mut Zone,
        chains: &Chains,
        chain: Cell,
        most: usize,
    ) {
        if chains.liberty_count(chain) <= most {
            chains
                .first_liberties(chain, &mut [0; FREE])
                .iter()
                .for_each(|&at| self.insert(zone, at));
        }
    }

    /// Adds the liberties of a winner's chain that one more stone would put at risk if it had
    /// only `most`. Each liberty beyond those takes a further stone.
    #[inline]
    pub(super) fn insert_race(
        &mut self,
        zones: &mut Zones,
        chains: &Chains,
        chain: Cell,
        most: usize,
    ) {
        if let Some(zone) = zones.0.get_mut(chains.liberty_count(chain).saturating_sub(most)) {
            self.insert_liberties(zone, chains, chain, FREE);
        }
    }

    /// Adds what a winning move, just played, depends on: its point, its own safety, and the
    /// chains by whose capture its captives might have been saved.
    pub(super) fn insert_winner(
        &mut self,
        zones: &mut Zones,
        fight: &Fight<'_>,
        color: Color,
        at: Index,
    ) {
        if at == PASS {
            return;
        }
        let chains = fight.board.chains();
        self.insert(zones.at(0), at);
        self.insert_race(zones, chains, chains.cell(at), 2);
        for captive in fight.board.last_captives().filter(|&captive| captive != fight.target) {
            for chain in chains.adjacent(captive, color) {
                self.insert_liberties(zones.at(0), chains, chain, 3);
            }
        }
    }

    /// The moves that might make this illegal one legal.
    pub(super) fn of_approach(&mut self, chains: &Chains, at: Index) -> Zone {
        let mut zone = Zone::default();
        for chain in chains.around(at).into_iter().filter(|chain| chain.color().is_some()) {
            self.insert_liberties(&mut zone, chains, chain, 2);
        }
        zone
    }

    /// Adds a ladder's points, each at its level.
    pub(super) fn insert_ladder(
        &mut self,
        zones: &mut Zones,
        trail: &[(Index, usize)],
        size: Size,
    ) {
        let length = if size.area() <= NUMBERS { trail.len() } else { LONGEST_TRAIL };
        trail.iter().take(length).for_each(|&(at, level)| self.insert(zones.at(level), at));
    }
}
