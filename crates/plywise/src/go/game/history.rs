//! Earlier positions, found by their hash and confirmed by their stones.

use std::borrow::Cow;

use super::Game;
use crate::go::board::{Cell, Index};
use crate::go::{Color, Ko, Point};
use crate::memory::prefetch;

/// A hash table of the position before each step. Steps leave in the reverse of the order in which
/// they came, so each bucket is a stack.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Whether it is kept even without superko.
    is_wanted: bool,
    /// The latest step in each bucket. The length is 0 or a power of two.
    buckets: Vec<u32>,
    visits: Vec<Visit>,
    /// The stones after every so many steps, so that confirming an old position goes through only
    /// the steps from it to the next of these.
    checkpoints: Vec<(usize, Vec<Cell>)>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    hash: u64,
    /// The step before this one in the same bucket.
    earlier: u32,
    /// In a run of passes, only each side's first move goes into a bucket.
    is_listed: bool,
    /// The sides that have moved since a stone last did, this step included.
    movers: [bool; 2],
}

const NO_STEP: u32 = u32::MAX;

/// Enough that an ordinary game never grows the table.
const FIRST_BUCKETS: usize = 1024;

/// Enough that an ordinary game has no checkpoint.
const LEAST_STEPS_A_CHECKPOINT: usize = 512;

impl Game {
    /// Whether superko forbids a move that is otherwise legal.
    #[inline]
    pub(crate) fn repeats(&self, color: Color, at: Index) -> bool {
        self.check_superko(color, at).is_err()
    }

    /// Brings towards the cache what a move on `point` will touch first.
    #[inline]
    pub(crate) fn prefetch(&self, point: Option<Point>) {
        let History { buckets, visits, .. } = &self.history;
        prefetch(buckets, self.history.bucket(self.board.hash()));
        prefetch(visits, visits.len().wrapping_sub(1));
        prefetch(visits, visits.len());
        prefetch(&self.steps, self.steps.len());
        self.board.prefetch(point);
    }

    #[inline]
    fn has_history(&self) -> bool {
        self.has_superko() || self.history.is_wanted
    }

    /// Keeps the history from now on, whatever the ko rule.
    pub(crate) fn keep_history(&mut self) {
        if !self.has_history() {
            let (mut past, mut hashes) = (self.board.clone(), Vec::new());
            loop {
                if self.is_checkpoint(past.steps()) {
                    self.history.checkpoints.push((past.steps(), past.stone_cells()));
                }
                if !past.undo() {
                    break;
                }
                hashes.push(past.hash());
            }
            self.history.checkpoints.reverse();
            hashes.into_iter().rev().for_each(|hash| self.add_visit(hash));
        }
        self.history.is_wanted = true;
    }

    /// This game with a history, which is quick if it has one.
    pub(crate) fn with_history(&self) -> Cow<'_, Self> {
        let mut game = Cow::Borrowed(self);
        if !self.has_history() {
            game.to_mut().keep_history();
        }
        game
    }

    /// Whether this legal move leads to the hash of any position so far. It needs a history.
    pub(crate) fn seems_to_repeat(&self, color: Color, point: Point) -> bool {
        self.board.check(color, point).is_ok_and(|at| {
            let hash = self.board.hash_after(color, at);
            hash == self.board.hash() || self.history.steps_from(hash).next().is_some()
        })
    }

    /// The first move after which the position stood that this move would make. A hash only
    /// proposes a step; the stones decide.
    pub(super) fn repeated_move(&self, color: Color, at: Index) -> Option<usize> {
        let counts = |&step: &usize| {
            self.steps[step].mover != Some(color) || self.rules.ko() == Ko::Positional
        };
        let mut same_hash = self.history.steps_from(self.board.hash_after(color, at)).peekable();
        same_hash.peek()?;
        let fresh = same_hash.take_while(|&step| step >= self.state.fresh_from as usize);
        let proposed: Vec<_> = fresh.filter(counts).collect();
        let step = proposed.into_iter().rfind(|&step| {
            let checkpoints = &self.history.checkpoints;
            let next = checkpoints.get(checkpoints.partition_point(|&(steps, _)| steps <= step));
            self.board.would_restore(step, next, color, at)
        })?;
        Some(self.steps[step].before.moves as usize)
    }

    /// Files the latest step, whose stones have moved already.
    #[inline(always)]
    pub(super) fn remember_step(&mut self, hash_before: u64) {
        if self.has_history() {
            self.add_visit(hash_before);
            if self.is_checkpoint(self.steps.len()) {
                self.history.checkpoints.push((self.steps.len(), self.board.stone_cells()));
            }
        }
    }

    /// A checkpoint takes as long as the board is large, so large boards have fewer.
    #[inline]
    fn is_checkpoint(&self, steps: usize) -> bool {
        let rounds = steps / LEAST_STEPS_A_CHECKPOINT;
        steps.is_multiple_of(LEAST_STEPS_A_CHECKPOINT)
            && rounds > 0
            && rounds.is_multiple_of(self.size().area().div_ceil(LEAST_STEPS_A_CHECKPOINT))
    }

    #[inline]
    fn add_visit(&mut self, hash: u64) {
        let number = self.history.visits.len();
        let step = self.steps[number];
        let is_unchanged = |last: &&Visit| {
            last.hash == hash
                && self.board.played_in(number - 1).is_none()
                && step.before.fresh_from as usize != number
        };
        let last = self.history.visits.last().filter(is_unchanged);
        let mut movers = last.map_or([false; 2], |last| last.movers);
        let is_listed =
            step.mover.is_some_and(|mover| !std::mem::replace(&mut movers[mover as usize], true));
        self.history.push(Visit { hash, earlier: NO_STEP, is_listed, movers });
    }
}

impl History {
    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.visits.clear();
        self.checkpoints.clear();
    }

    #[inline]
    fn push(&mut self, mut visit: Visit) {
        if self.visits.len() * 2 >= self.buckets.len() {
            self.grow();
        }
        visit.earlier = self.list(visit, self.visits.len());
        self.visits.push(visit);
    }

    /// Puts a step on top of its bucket if it belongs there, and gives the step below it.
    #[inline]
    fn list(&mut self, visit: Visit, step: usize) -> u32 {
        let bucket = self.bucket(visit.hash);
        let top = self.buckets[bucket];
        self.buckets[bucket] = if visit.is_listed { step as u32 } else { top };
        top
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(Visit { hash, earlier, .. }) = self.visits.pop() {
            let bucket = self.bucket(hash);
            self.buckets[bucket] = earlier;
            self.checkpoints.pop_if(|(steps, _)| *steps > self.visits.len());
        }
    }

    /// The moves that began with this hash, latest first.
    #[inline]
    fn steps_from(&self, hash: u64) -> impl Iterator<Item = usize> {
        let mut next = self.buckets.get(self.bucket(hash)).copied().unwrap_or(NO_STEP);
        std::iter::from_fn(move || {
            loop {
                let step = next as usize;
                let visit = self.visits.get(step)?;
                next = visit.earlier;
                if visit.hash == hash {
                    return Some(step);
                }
            }
        })
    }

    #[inline]
    fn bucket(&self, hash: u64) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self) {
        let buckets = FIRST_BUCKETS.max(self.buckets.len() * 2);
        self.buckets.clear();
        self.buckets.resize(buckets, NO_STEP);
        self.visits.reserve(buckets / 2 - self.visits.len());
        for step in 0..self.visits.len() {
            self.visits[step].earlier = self.list(self.visits[step], step);
        }
    }
}
