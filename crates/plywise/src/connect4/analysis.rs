//! All that there is to say about one position.

use super::{Position, Solver, Unsolved, Verdict};
use crate::Budget;

/// Every column's value, and the best play from here. A finished game has neither.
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

/// Columns and rows count from 1 here.
#[cfg(feature = "serde")]
impl serde::Serialize for Analysis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use super::{GameResult, Player};

        #[derive(serde::Serialize)]
        struct Json {
            result: GameResult,
            to_move: Option<Player>,
            score: Option<i32>,
            verdict: Option<Verdict>,
            columns: Vec<Column>,
            best: Vec<usize>,
            best_line: Vec<usize>,
            threats: Vec<Threat>,
        }
        #[derive(serde::Serialize)]
        struct Column {
            column: usize,
            score: Option<i32>,
            verdict: Option<Verdict>,
        }
        #[derive(serde::Serialize)]
        struct Threat {
            player: Player,
            column: usize,
            row: usize,
        }

        let position = &self.position;
        let column =
            |(at, &score)| Column { column: at + 1, score, verdict: self.column_verdict(at) };
        let threats = |player| {
            let threat = move |(column, row)| Threat { player, column: column + 1, row: row + 1 };
            position.threats(player).into_iter().map(threat)
        };
        let from_one = |columns: &[usize]| columns.iter().map(|column| column + 1).collect();
        Json {
            result: position.result(),
            to_move: (!position.is_over()).then(|| position.to_move()),
            score: self.score(),
            verdict: self.verdict(),
            columns: self.scores.iter().enumerate().map(column).collect(),
            best: from_one(&self.best_columns()),
            best_line: from_one(&self.line),
            threats: threats(Player::First).chain(threats(Player::Second)).collect(),
        }
        .serialize(serializer)
    }
}
