//! Working out a move's outcome without playing it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cell::Tally;
use super::{Atari, Board, Cell, Index, Outcome};
use crate::go::effect::Effect;
use crate::go::{Color, Illegal, Point};

/// For pairs of long chains, how many liberties the smaller adds to the larger. Two chains can
/// meet at thousands of points, and a preview of them all should walk the smaller only once.
#[derive(Default)]
pub(crate) struct Joins(BTreeMap<[Cell; 2], usize>);

/// A shorter chain is quicker to walk again than to look up.
const LONG_CHAIN: usize = 16;

impl Board {
    /// What would happen if `color` played at `point`. Nothing changes.
    ///
    /// # Errors
    ///
    /// The reason that [`play`](Self::play) would give.
    pub fn what_if(&self, color: Color, point: Point) -> Result<Outcome, Illegal> {
        Ok(self.outcome(color, self.check(color, point)?, &mut Joins::default()))
    }

    /// [`what_if`](Self::what_if) for every point, row by row from the top left.
    pub fn previews(
        &self,
        color: Color,
    ) -> impl Iterator<Item = (Point, Result<Outcome, Illegal>)> {
        let mut joins = Joins::default();
        self.size().points().map(move |point| {
            (point, self.check(color, point).map(|at| self.outcome(color, at, &mut joins)))
        })
    }

    /// The outcome of a legal move.
    pub(crate) fn outcome(&self, color: Color, at: Index, joins: &mut Joins) -> Outcome {
        let chains = &self.chains;
        let (mut friends, mut count) = ([Cell::EMPTY; 4], 0);
        for chain in chains.adjacent(at, color) {
            friends[count] = chain;
            count += 1;
        }
        let friends = &mut friends[..count];
        friends.sort_unstable_by_key(|&chain| Reverse((chains.stone_count(chain), chain)));

        let (mut removed, mut liberties, mut ataris) = (Vec::new(), 0, Vec::new());
        if matches!(self.effect_at(color, at), Effect::Suicide { .. }) {
            removed.extend(self.stones_in_atari(at, color).chain([at]));
        } else {
            removed.extend(self.stones_in_atari(at, color.opponent()));
            let is_freed = |&&stone: &&Index| {
                self.indexing().neighbors(at).contains(&stone) || self.touches(stone, friends)
            };
            liberties =
                self.joint_liberties(at, friends, joins) + removed.iter().filter(is_freed).count();
            ataris = self.ataris(color, at);
        }
        removed.sort_unstable();
        Outcome {
            size: self.size(),
            removed: removed.into_iter().map(|stone| self.indexing().point(stone)).collect(),
            chain_size: 1 + friends.iter().map(|&chain| chains.stone_count(chain)).sum::<usize>(),
            liberties,
            ataris,
        }
    }

    /// The liberties of a stone at `at` joined to `friends`, before any capture. The first and
    /// largest friend is never walked.
    fn joint_liberties(&self, at: Index, friends: &[Cell], joins: &mut Joins) -> usize {
        let chains = &self.chains;
        let is_new =
            |&point: &Index| chains.cell(point).is_empty() && !self.touches(point, friends);
        let mut liberties = self.indexing().neighbors(at).into_iter().filter(is_new).count();
        for (rank, &chain) in friends.iter().enumerate() {
            let larger = &friends[..rank];
            let added =
                || chains.liberties(chain).filter(|&point| !self.touches(point, larger)).count();
            liberties += match *larger {
                [] => chains.liberty_count(chain) - 1,
                [host] if chains.stone_count(chain) >= LONG_CHAIN => {
                    *joins.0.entry([host, chain]).or_insert_with(added)
                }
                _ => added(),
            };
        }
        liberties
    }

    fn touches(&self, at: Index, chains: &[Cell]) -> bool {
        chains.iter().any(|chain| self.chains.around(at).contains(chain))
    }

    fn ataris(&self, color: Color, at: Index) -> Vec<Atari> {
        let (chains, indexing) = (&self.chains, self.indexing());
        let around = chains.around(at);
        let mut ataris = Vec::new();
        for (side, stone) in indexing.neighbors(at).into_iter().enumerate() {
            let chain = around[side];
            let is_enemy = chain.is(color.opponent());
            if is_enemy && chains.liberty_count(chain) == 2 && !around[..side].contains(&chain) {
                ataris.push(Atari {
                    stone: indexing.point(stone),
                    chain_size: chains.stone_count(chain),
                    liberty: indexing.point(chains.tally(chain).minus(Tally::of(at)).last()),
                });
            }
        }
        ataris
    }
}
