//! A player of chosen strength.

use std::fmt;
use std::str::FromStr;

use super::{Position, Solver, Unsolved};
use crate::Budget;

/// How far an [`Opponent`] looks ahead. Within that distance it makes no mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(export, rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Strength {
    /// Sees a win or a loss at once.
    Easy,
    /// Sees a win or a loss in 3.
    Medium,
    /// Sees a win or a loss in 6.
    Hard,
    /// Sees to the end of the game.
    Perfect,
}

/// The text names no strength.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strengths are easy, medium, hard and perfect")]
#[non_exhaustive]
pub struct StrengthError;

impl Strength {
    /// Every strength, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strength {
    type Err = StrengthError;

    fn from_str(text: &str) -> Result<Self, StrengthError> {
        Self::ALL
            .iter()
            .copied()
            .find(|strength| strength.name().eq_ignore_ascii_case(text))
            .ok_or(StrengthError)
    }
}

/// Chooses among the columns that look best to it, at random but favouring the centre.
///
/// ```
/// use plywise::Budget;
/// use plywise::connect4::{Opponent, Solver, Strength};
///
/// let opponent = Opponent::new(Strength::Easy, 7);
/// let block = opponent.choose(&Solver::default(), &"11223".parse()?, &Budget::UNLIMITED)?;
/// assert_eq!(block, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    strength: Strength,
    seed: u64,
}

impl Opponent {
    /// With one `seed` it always answers one position with the same move.
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, seed }
    }

    /// Its move in `position`.
    pub fn choose(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<usize, Unsolved> {
        let scores = match self.strength {
            Strength::Easy => solver.column_scores_within(position, 1, budget),
            Strength::Medium => solver.column_scores_within(position, 3, budget),
            Strength::Hard => solver.column_scores_within(position, 6, budget),
            Strength::Perfect => solver.column_scores(position, budget),
        }?;
        let (width, best) = (scores.len(), scores.iter().max());
        let tickets =
            |column: usize| std::iter::repeat_n(column, (column + 1).min(width - column).pow(2));
        let lottery: Vec<_> =
            (0..width).filter(|&column| Some(&scores[column]) == best).flat_map(tickets).collect();
        let key = position.key();
        let mut rng = fastrand::Rng::with_seed(
            fastrand::Rng::with_seed(self.seed).u64(..) ^ key as u64 ^ (key >> 64) as u64,
        );
        Ok(lottery[rng.u32(..lottery.len() as u32) as usize])
    }
}
