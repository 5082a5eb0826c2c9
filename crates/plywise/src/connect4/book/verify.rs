//! Checking what a book says.

use std::collections::HashSet;

use super::Book;
use crate::connect4::Position;
use crate::connect4::entry::Entry;

/// Something in a book that cannot be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookFault {
    /// The book's depth promises this position's score, and it is not there.
    #[error("a position at ply {} has no score", .0.ply())]
    Missing(Position),
    /// What the book says of this position and of its children cannot both be true.
    #[error("a position at ply {} disagrees with its children", .0.ply())]
    Inconsistent(Position),
    /// A search gives this position a score that the book rules out.
    #[error("a position at ply {} has the score {}, which the book rules out", .0.ply(), .1)]
    Wrong(Position, i32),
}

impl BookFault {
    /// The position at fault.
    pub fn position(&self) -> &Position {
        match self {
            Self::Missing(position) | Self::Inconsistent(position) | Self::Wrong(position, _) => {
                position
            }
        }
    }
}

impl Book {
    /// The faults that show without searching: a score missing within the book's depth, or a
    /// position whose bounds exclude those that its children give it.
    pub fn faults(&self) -> Vec<BookFault> {
        let (mut faults, mut missing) = (Vec::new(), HashSet::new());
        let mut demand = |faults: &mut Vec<_>, position: Position, entry: Entry| {
            let is_promised = Some(position.ply()) <= self.depth();
            if is_promised && entry.score().is_none() && missing.insert(position.key()) {
                faults.push(BookFault::Missing(position));
            }
        };
        // Every promised position but the first is the child of another.
        demand(&mut faults, self.start, self.entry_of(&self.start));
        for (position, entry) in self.entries() {
            let (mut lower, mut upper) = (entry.lower(), i32::MIN);
            for (_, child) in position.children() {
                let known = child.final_score().map_or_else(|| self.entry_of(&child), Entry::exact);
                demand(&mut faults, child, known);
                (lower, upper) = (lower.max(-known.upper()), upper.max(-known.lower()));
            }
            if lower > upper.min(entry.upper()) {
                faults.push(BookFault::Inconsistent(position));
            }
        }
        faults
    }

    /// Up to `count` of its positions from ply [`depth`](Self::depth) on, chosen by `seed`, to solve
    /// again and hand to [`fault_in_score`](Self::fault_in_score). Half are at that ply if there
    /// are deeper ones too. Earlier plies follow from those, which [`faults`](Self::faults) checks.
    pub fn sample(&self, count: usize, seed: u64) -> Vec<Position> {
        let positions = || self.entries().filter(|(position, _)| !position.is_over());
        // The builder gives effort only to the positions past its depth.
        let last_exact = positions()
            .filter(|(_, entry)| entry.effort() == 0)
            .map(|(position, _)| position.ply())
            .max();
        let at = |wanted: fn(Option<usize>, Option<usize>) -> bool| {
            positions()
                .map(|(position, _)| position)
                .filter(move |position| wanted(Some(position.ply()), last_exact))
        };
        let mut rng = fastrand::Rng::with_seed(seed);
        let count = count.min(self.positions());
        let deeper = rng.choose_multiple(at(|ply, last| ply > last), count / 2);
        let mut sample = rng.choose_multiple(at(|ply, last| ply == last), count - deeper.len());
        sample.extend(deeper);
        sample
    }

    /// The fault, if the book rules out `score`, the true score of `position`.
    pub fn fault_in_score(&self, position: &Position, score: i32) -> Option<BookFault> {
        let entry = position.is_of_same_game(&self.start).then(|| self.entry_of(position))?;
        (!(entry.lower()..=entry.upper()).contains(&score))
            .then_some(BookFault::Wrong(*position, score))
    }
}
