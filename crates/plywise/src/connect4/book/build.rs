//! Making a book, in steps that can be saved and resumed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Book, format, slots};
use crate::connect4::entry::Entry;
use crate::connect4::{Position, Solver};

/// Bounds are kept for this many plies past the exact ones. Deeper ones save too little to pay for
/// looking up all their neighbours.
const BOUND_PLIES: usize = 8;
/// A bound is worth keeping only if it took at least 2^9 nodes.
const MIN_EFFORT: u32 = 10;
/// Few deeper records take less, so this says how many are worth collecting.
const LEAST_RECORD_BYTES: usize = 2;

/// Collects scores into a [`Book`]. The caller solves the [`pending`](Self::pending) positions, so
/// it chooses the threads and when to save.
///
/// ```
/// use plywise::Budget;
/// use plywise::connect4::{BookBuilder, Position, Size, Solver};
///
/// let solver = Solver::new(Size::new(5, 4)?, 1)?;
/// let mut builder = BookBuilder::new(&solver, 2, 10_000)?;
/// for position in builder.pending() {
///     builder.record(&position, solver.score(&position, &Budget::UNLIMITED)?);
/// }
/// let book = builder.book();
/// assert_eq!(book.depth(), Some(2));
/// assert_eq!(book.score(&Position::new(solver.size())?), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct BookBuilder<'a> {
    solver: &'a Solver,
    depth: usize,
    /// The last on which bounds are kept.
    last_ply: usize,
    /// Children first.
    openings: Vec<Position>,
    /// By key: the scores through `depth`.
    scores: HashMap<u128, i32>,
    /// By key: the ply and bounds of positions past `depth`.
    deeper: HashMap<u128, (usize, Entry)>,
    max_bytes: usize,
    /// The least effort that can still earn a place in `deeper`.
    min_effort: u32,
}

/// The positions through the depth asked for do not fit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the positions through ply {depth} need more than {max_bytes} bytes")]
#[non_exhaustive]
pub struct BookTooLarge {
    depth: usize,
    max_bytes: usize,
}

impl<'a> BookBuilder<'a> {
    /// Starts a book for `solver`'s board: exact through ply `depth`, with the rest of `max_bytes`
    /// spent on the costliest deeper positions in `solver`'s table. It starts from all that the
    /// solver's own book holds, which is how a build resumes.
    pub fn new(solver: &'a Solver, depth: usize, max_bytes: usize) -> Result<Self, BookTooLarge> {
        let depth = depth.min(solver.size().cells() - 1);
        let openings = openings(solver.start(), depth, max_bytes)
            .filter(|openings| always_fits(openings, max_bytes))
            .ok_or(BookTooLarge { depth, max_bytes })?;
        let mut builder = Self {
            solver,
            depth,
            last_ply: slots::last_ply(solver.size().width()).min(depth + BOUND_PLIES),
            max_bytes,
            openings,
            scores: HashMap::new(),
            deeper: HashMap::new(),
            min_effort: MIN_EFFORT,
        };
        for (position, entry) in solver.book().into_iter().flat_map(Book::entries) {
            match entry.score() {
                Some(score) if position.ply() <= depth => builder.record(&position, score),
                _ => builder.keep_deeper(&position, entry),
            }
        }
        Ok(builder)
    }

    /// The number of positions that a build from nothing has to solve.
    pub fn total(&self) -> usize {
        self.leaves().count()
    }

    /// The positions still to solve, in the order that makes most use of the solver's table.
    /// Earlier plies follow from these.
    pub fn pending(&self) -> Vec<Position> {
        self.leaves()
            .filter(|position| !self.scores.contains_key(&position.key()))
            .copied()
            .collect()
    }

    /// Takes the exact score of one of the pending positions.
    pub fn record(&mut self, position: &Position, score: i32) {
        let most = self.solver.size().cells() as i32 / 2 + 1;
        if position.is_of_same_game(&self.solver.start())
            && position.ply() <= self.depth
            && score.abs() <= most
        {
            self.scores.insert(position.key(), score);
        }
    }

    /// The book so far. It is valid at any time, and has a depth once nothing is pending.
    pub fn book(&mut self) -> Book {
        self.back_up_scores();
        self.harvest();
        let known = |position: &Position| {
            Some(format::record(position, Entry::exact(*self.scores.get(&position.key())?)))
        };
        let exact: Vec<_> = self.openings.iter().filter_map(known).collect();
        let depth = (exact.len() == self.openings.len()).then_some(self.depth);
        let start = self.solver.start();
        let exact_bytes = format::write(&start, depth, exact.clone()).as_bytes().len();
        let room = self.max_bytes.saturating_sub(exact_bytes);
        let mut count = room / LEAST_RECORD_BYTES;
        // What a record costs depends on the others, so the number that fit is found by trying.
        loop {
            self.keep_costliest(count);
            let frame = start.frame();
            let deeper = (self.deeper.iter())
                .map(|(&key, &(_, entry))| format::record(&Position::from_key(&frame, key), entry));
            let book = format::write(&start, depth, exact.iter().copied().chain(deeper).collect());
            let used = book.as_bytes().len() - exact_bytes;
            if used <= room {
                return book;
            }
            count = (self.deeper.len() as u64 * room as u64 / used as u64 * 255 / 256) as usize;
        }
    }

    fn leaves(&self) -> impl Iterator<Item = &Position> {
        self.openings.iter().filter(|position| position.ply() == self.depth)
    }

    fn back_up_scores(&mut self) {
        for position in self.openings.iter().filter(|position| position.ply() < self.depth) {
            let best = position.children().try_fold(i32::MIN, |best, (_, child)| {
                let score =
                    child.final_score().or_else(|| self.scores.get(&child.key()).copied())?;
                Some(best.max(-score))
            });
            self.scores.extend(best.map(|score| (position.key(), score)));
        }
    }

    fn harvest(&mut self) {
        let (solver, most) = (self.solver, self.max_bytes / LEAST_RECORD_BYTES);
        solver.costly_positions(self.min_effort, |(position, entry)| {
            self.keep_deeper(&position, entry);
            if self.deeper.len() > 2 * most {
                self.keep_costliest(most);
            }
        });
    }

    fn keep_deeper(&mut self, position: &Position, entry: Entry) {
        let ply = position.ply();
        if ply > self.depth && ply <= self.last_ply && !position.is_over() {
            let (_, kept) = self.deeper.entry(position.key()).or_insert((ply, entry));
            *kept = kept.merged(entry);
        }
    }

    /// Of two that cost the same, the earlier position is met more often.
    fn keep_costliest(&mut self, count: usize) {
        if self.deeper.len() > count {
            let mut ranked: Vec<_> = self.deeper.drain().collect();
            let rank =
                |&(key, (ply, entry)): &(u128, (usize, Entry))| (Reverse(entry.effort()), ply, key);
            let (kept, (_, (_, dropped)), _) = ranked.select_nth_unstable_by_key(count, rank);
            self.min_effort = self.min_effort.max(dropped.effort());
            self.deeper.extend(kept.iter().copied());
        }
    }
}

/// The unfinished positions through ply `depth`, mirror images once, each after its children.
/// Neighbours in this order have much of their search in common. `None` if they exceed `limit`.
fn openings(root: Position, depth: usize, limit: usize) -> Option<Vec<Position>> {
    let mut seen = HashSet::new();
    let mut ordered = Vec::new();
    let mut stack = vec![(root, false)];
    while let Some((position, expanded)) = stack.pop() {
        if expanded {
            ordered.push(position);
        } else if !position.is_over() && position.ply() <= depth && seen.insert(position.key()) {
            stack.push((position, true));
            stack.extend(position.children().map(|(_, child)| (child, false)));
        }
        if seen.len() > limit {
            return None;
        }
    }
    Some(ordered)
}

/// Whether `openings`, the last of which is the empty board, fit in `max_bytes` even if their scores
/// turn out as varied as scores can be.
fn always_fits(openings: &[Position], max_bytes: usize) -> bool {
    let Some(start) = openings.last() else { return false };
    let mut rng = fastrand::Rng::with_seed(0);
    let mut record = |position: &Position| {
        let most = position.free().div_ceil(2) as i32;
        format::record(position, Entry::exact(rng.i32(-most..=most)))
    };
    let last_ply = slots::last_ply(start.size().width());
    openings.iter().all(|position| position.ply() <= last_ply)
        && format::write(start, None, openings.iter().map(&mut record).collect()).as_bytes().len()
            <= max_bytes
}
