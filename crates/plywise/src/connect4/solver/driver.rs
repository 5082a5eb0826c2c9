//! From yes-or-no searches to a score: which goals to test, and on how many threads.

use std::sync::{Mutex, PoisonError};
use std::thread;

use super::geometry::Geometry;
use super::history::History;
use super::node::Node;
use super::search::{Search, Shared};
use super::table::{Bucket, Key};
use super::team::{Cores, Team};
use crate::connect4::Position;
use crate::connect4::bitboard::Bits;
use crate::connect4::bounds::Bounds;
use crate::memory::Zeroed;

/// A test that takes longer than this is worth starting threads for.
const SOLO_NODES: u64 = 32_000;

/// The small tables of threads that are not searching now.
#[derive(Default)]
pub(super) struct LocalTables(Mutex<Vec<Zeroed<Bucket>>>);

pub(super) struct Driver<'a, G> {
    pub(super) shared: Shared<'a, G>,
    pub(super) local_tables: &'a LocalTables,
    pub(super) cores: &'a Cores,
}

impl<G: Geometry> Driver<'_, G> {
    /// Bounds on an unfinished position's score, clamped to `floor..=ceiling`. They meet unless the
    /// budget ends.
    pub(super) fn clamped_bounds(&self, position: &Position, floor: i32, ceiling: i32) -> Bounds {
        let frame = &self.shared.geometry.frame();
        let (own, filled) = position.bits(frame);
        let node = Node::new(frame, own, filled);
        if node.winning_moves(frame).any() {
            return Bounds::exact(((node.free + 1) / 2).clamp(floor, ceiling));
        }
        let book = self.shared.book.filter(|book| position.ply() <= book.deepest_ply() + 1);
        let known = book.map(|book| book.inferred_entry(frame, own, filled)).unwrap_or_default();
        let (worst, best) = (-(node.free / 2), (node.free - 1) / 2);
        let lower = known.lower().clamp(worst, best).clamp(floor, ceiling);
        let mut range =
            Bounds { lower, upper: known.upper().clamp(worst, best).clamp(lower, ceiling) };
        let history = &mut History::default();
        let first_goal = self.probe_for_quick_end(node, &mut range, history).clamp(0, 1);
        while range.lower < range.upper {
            // Goals near 0 come first, as most hard positions are decided at the very end. Once the
            // win is known to come sooner, each test halves what is left.
            let goal = match range {
                Bounds { lower: 2.., upper } => (range.lower + 1 + upper) / 2,
                Bounds { lower, upper: ..=-2 } => (lower + 1 + range.upper) / 2,
                Bounds { lower, upper } => first_goal.clamp(lower + 1, upper),
            };
            let Some(bound) = self.test(node, goal, history) else { break };
            range.narrow(goal, bound);
        }
        range
    }

    /// Looks for a win in a few drops for either side, which a search for any win at all would
    /// find only after much wandering. It spends a small share of what that search may cost. It
    /// gives the goal at which that ran out, or else 1: a win that is hard to refute is likely.
    fn probe_for_quick_end(
        &self,
        node: Node<G::Bits>,
        range: &mut Bounds,
        history: &mut History,
    ) -> i32 {
        let meter = self.shared.meter;
        let limit = meter.allowed().min(meter.spent() + (8 << (node.free * 3 / 8).min(18)));
        for margin in (5..=node.free / 2 - 6).rev().step_by(2) {
            for goal in [margin, 1 - margin] {
                if range.lower > 0 || range.upper < 0 {
                    return 1;
                }
                if range.lower < goal && goal <= range.upper {
                    let Some(bound) = self.search(node, goal, history, None, limit) else {
                        return goal;
                    };
                    range.narrow(goal, bound);
                }
            }
        }
        1
    }

    fn test(&self, node: Node<G::Bits>, goal: i32, history: &mut History) -> Option<i32> {
        let meter = self.shared.meter;
        if self.cores.total() == 1 {
            return self.search(node, goal, history, None, meter.allowed());
        }
        // Alone at first, then in longer and longer spells with whatever cores have fallen idle.
        // The table carries the work from one spell to the next.
        let mut spell = SOLO_NODES;
        loop {
            let limit = meter.allowed().min(meter.spent().saturating_add(spell));
            let helpers = (spell > SOLO_NODES).then(|| self.cores.idle());
            let bound = match helpers.as_ref().map_or(0, |lease| lease.count) {
                0 => self.search(node, goal, history, None, limit),
                count => self.search_together(node, goal, history, count, limit),
            };
            if bound.is_some() || meter.left() == 0 {
                return bound;
            }
            spell = spell.saturating_mul(2);
        }
    }

    fn search_together(
        &self,
        node: Node<G::Bits>,
        goal: i32,
        history: &mut History,
        helpers: usize,
        limit: u64,
    ) -> Option<i32> {
        let team = Team::new();
        let run = |history: &mut History| {
            self.search(node, goal, history, Some(&team), limit).inspect(|_| team.finish())
        };
        thread::scope(|scope| {
            let spawn = |_| {
                let mut history = history.clone();
                thread::Builder::new().spawn_scoped(scope, move || run(&mut history)).ok()
            };
            let helpers: Vec<_> = (0..helpers).map_while(spawn).collect();
            run(history).or_else(|| helpers.into_iter().find_map(|helper| helper.join().ok()?))
        })
    }

    fn search(
        &self,
        node: Node<G::Bits>,
        goal: i32,
        history: &mut History,
        team: Option<&Team>,
        limit: u64,
    ) -> Option<i32> {
        let idle = || self.local_tables.0.lock().unwrap_or_else(PoisonError::into_inner);
        let local = idle()
            .pop()
            .or_else(|| Zeroed::try_new(G::Bits::min_buckets(self.shared.geometry.frame().bits())));
        let buckets = local.as_deref().unwrap_or(self.shared.table);
        let bound = Search::new(self.shared, buckets, history, team, limit).test(node, goal);
        idle().extend(local);
        bound
    }
}
