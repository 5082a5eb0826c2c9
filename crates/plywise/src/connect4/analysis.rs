//! All that there is to say about one position.

use super::{Position, Solver, Unsolved, Verdict};
use crate::Budget;

/// Every column's value, and the best play from here. A finished game has neither.
///
/// Columns count from 0 here, and from 1 when serialised.
///
/// ```
/// use plywise::Budget;
/// use plywise::connect4::{Analysis, Solver, Verdict};
///
/// let position = "662144373551".parse()?;
/// let analysis = Analysis::new(&Solver::default(), &position, &Budget::UNLIMITED)?;
/// assert_eq!(analysis.best_columns(), [3]);
/// assert_eq!(analysis.column_verdict(0), Some(Verdict::Draws));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    position: Position,
    scores: Vec<Option<i32>>,
    line: Vec<usize>,
}

impl Analysis {
    /// Solves each column, then the best line. Each of the two has the whole `budget`.
    pub fn new(solver: &Solver, position: &Position, budget: &Budget) -> Result<Self, Unsolved> {
        let (scores, line) = if position.is_over() {
            (vec![None; position.size().width()], Vec::new())
        } else {
            (solver.column_scores(position, budget)?, solver.best_line(position, budget)?)
        };
        Ok(Self { position: *position, scores, line })
    }

    /// The position analysed.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The best of the columns' scores.
    pub fn score(&self) -> Option<i32> {
        self.scores.iter().flatten().copied().max()
    }

    /// The [`score`](Self::score) in words.
    pub fn verdict(&self) -> Option<Verdict> {
        self.score().map(|score| self.position.verdict(score))
    }

    /// The mover's score after a drop into each column; `None` where none is possible.
    pub fn column_scores(&self) -> &[Option<i32>] {
        &self.scores
    }

    /// One column's score in words.
    pub fn column_verdict(&self, column: usize) -> Option<Verdict> {
        Some(self.position.verdict((*self.scores.get(column)?)?))
    }

    /// The columns with the best score, from the left.
    pub fn best_columns(&self) -> Vec<usize> {
        let best = self.score();
        (0..self.scores.len())
            .filter(|&column| best.is_some() && self.scores[column] == best)
            .collect()
    }

    /// Perfect play by both sides to the end: see [`Solver::best_line`].
    pub fn best_line(&self) -> &[usize] {
        &self.line
    }
}
