//! All that there is to say about one position.

use super::outlook::Aim;
use super::{Outlook, Position, Reason, Solver, Unsolved, Verdict};
use crate::Budget;

/// Every column's value and reason, and the best play from here. A finished game has none of them.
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
    reasons: Vec<Reason>,
    outlook: Option<Outlook>,
}

impl Analysis {
    /// Solves the columns, the best line, and each column's line. Each has the whole `budget`.
    pub fn new(solver: &Solver, position: &Position, budget: &Budget) -> Result<Self, Unsolved> {
        let (scores, line) = if position.is_over() {
            (vec![None; position.size().width()], Vec::new())
        } else {
            (solver.column_scores(position, budget)?, solver.best_line(position, budget)?)
        };
        let reasons = (scores.iter().enumerate())
            .filter_map(|(column, &score)| {
                Some(Reason::of_score(solver, position, column, score?, budget))
            })
            .collect::<Result<_, _>>()?;
        Ok(Self { position: *position, scores, line, reasons, outlook: None })
    }

    /// As much of [`new`](Self::new) as one `budget` for the whole allows. A column that was not
    /// solved has no score, and a line or a reason that was not found is left out. The
    /// [`outlook`](Self::outlook) has the rest of what is known, and a move.
    pub fn within(solver: &Solver, position: &Position, budget: &Budget) -> Result<Self, Unsolved> {
        if position.is_over() {
            return Self::new(solver, position, budget);
        }
        let call = solver.open(position, budget)?;
        let outlook = Outlook::search(&call, position, Aim::Columns);
        let scores: Vec<_> =
            (0..position.size().width()).map(|at| outlook.column_score(at)).collect();
        let line = outlook.score().and_then(|score| call.line(position, score)).unwrap_or_default();
        let reasons = (scores.iter().enumerate())
            .filter_map(|(column, &score)| Reason::find(&call, position, column, score?))
            .collect();
        Ok(Self { position: *position, scores, line, reasons, outlook: Some(outlook) })
    }

    /// The search behind an analysis [`within`](Self::within) a budget, unless the game is over.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    /// The position analysed.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The best of the columns' scores, if it is known.
    pub fn score(&self) -> Option<i32> {
        self.outlook
            .as_ref()
            .map_or_else(|| self.scores.iter().flatten().copied().max(), Outlook::score)
    }

    /// The [`score`](Self::score) in words.
    pub fn verdict(&self) -> Option<Verdict> {
        self.score().map(|score| self.position.verdict(score))
    }

    /// The mover's score after a drop into each column; `None` where none is possible, or it is unknown.
    pub fn column_scores(&self) -> &[Option<i32>] {
        &self.scores
    }

    /// One column's score in words.
    pub fn column_verdict(&self, column: usize) -> Option<Verdict> {
        Some(self.position.verdict((*self.scores.get(column)?)?))
    }

    /// The reason for each column that can be played, from the left.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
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
