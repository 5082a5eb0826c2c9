//! A game's moves, graded against perfect play.

use std::fmt;

use super::{Game, GameResult, Player, Position, Reason, Solver, Unsolved, Verdict};
use crate::Budget;

/// How a move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Grade {
    /// No column scores more.
    Best,
    /// It still wins, but later.
    SlowerWin,
    /// The game was lost, and now it is lost sooner.
    FasterLoss,
    /// It changes the result: a win to a draw or a loss, or a draw to a loss.
    Mistake,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::SlowerWin => "slower win",
            Self::FasterLoss => "faster loss",
            Self::Mistake => "mistake",
        })
    }
}

/// One move and its grade. Scores and verdicts are from its player's side, before the drop.
///
/// Columns count from 0 in Rust, and from 1 when serialised.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GradedMove {
    /// Its number in the game, from 1.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub number: usize,
    /// Who played it.
    pub player: Player,
    /// The column played.
    #[cfg_attr(feature = "serde", serde(serialize_with = "from_one"))]
    pub column: usize,
    /// How it compares with the best.
    pub grade: Grade,
    /// The score of the column played.
    pub score: i32,
    /// That score in words.
    pub verdict: Verdict,
    /// The score of the best column.
    pub best_score: i32,
    /// That score in words.
    pub best_verdict: Verdict,
    /// A best column, if the one played is not.
    #[cfg_attr(feature = "serde", serde(serialize_with = "from_one"))]
    pub better: Option<usize>,
    /// The better column would have won at once.
    pub missed_win: bool,
    /// The better column would have blocked the opponent's win at once.
    pub missed_block: bool,
    /// For a mistake in a review with reasons: what the column played does.
    pub why: Option<Reason>,
    /// Likewise, what the better column does.
    pub better_why: Option<Reason>,
}

#[cfg(feature = "serde")]
fn from_one<S: serde::Serializer>(
    column: &(impl Into<Option<usize>> + Copy),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&(*column).into().map(|column| column + 1), serializer)
}

/// How many of a player's moves were best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// All of the player's moves.
    pub moves: usize,
    /// Those graded [`Grade::Best`].
    pub perfect: usize,
    /// Those graded [`Grade::Mistake`].
    pub mistakes: usize,
}

impl Tally {
    /// The share of perfect moves, from 0 to 1; `None` with no moves.
    pub fn share(&self) -> Option<f64> {
        (self.moves > 0).then(|| self.perfect as f64 / self.moves as f64)
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.perfect += other.perfect;
        self.mistakes += other.mistakes;
    }
}

/// Every move of a game, graded.
///
/// ```
/// use plywise::Budget;
/// use plywise::connect4::{Game, Grade, Review, Size, Solver};
///
/// let size = Size::new(5, 4)?;
/// let mut game = Game::new(size)?;
/// game.play_all("1122334", Default::default())?;
/// let review = Review::new(&Solver::new(size, 1)?, &game, &Budget::UNLIMITED)?;
/// assert_eq!(review.moves()[5].grade, Grade::Mistake);
/// assert!(review.moves()[5].missed_block);
/// assert_eq!(review.turning_move(), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Review {
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) start: Position,
    result: GameResult,
    /// The number of the last mistake.
    turning_move: Option<usize>,
    first: Tally,
    second: Tally,
    moves: Vec<GradedMove>,
}

impl Review {
    /// Solves each position of `game`. Each search has the whole `budget`.
    pub fn new(solver: &Solver, game: &Game, budget: &Budget) -> Result<Self, Unsolved> {
        let score = |position: &Position| {
            position.final_score().map_or_else(|| solver.score(position, budget), Ok)
        };
        let mut moves = Vec::new();
        // From the end, so that each search finds the later ones in the table.
        let mut next_score = if game.moves().is_empty() { 0 } else { score(game.position())? };
        for (position, &column) in game.positions().iter().zip(game.moves()).rev() {
            let best_score = score(position)?;
            let better = (best_score > -next_score)
                .then(|| solver.best_column(position, budget))
                .transpose()?;
            moves.push(GradedMove::new(position, column, -next_score, best_score, better));
            next_score = best_score;
        }
        moves.reverse();
        let tally = |player| {
            let grades =
                || moves.iter().filter(|graded| graded.player == player).map(|graded| graded.grade);
            let count = |wanted| grades().filter(|&grade| grade == wanted).count();
            Tally {
                moves: grades().count(),
                perfect: count(Grade::Best),
                mistakes: count(Grade::Mistake),
            }
        };
        Ok(Self {
            start: game.positions()[0],
            result: game.position().result(),
            turning_move: moves
                .iter()
                .rfind(|graded| graded.grade == Grade::Mistake)
                .map(|graded| graded.number),
            first: tally(Player::First),
            second: tally(Player::Second),
            moves,
        })
    }

    /// [`new`](Self::new), and for each mistake the [`Reason`] of its column and of the better one.
    pub fn with_reasons(solver: &Solver, game: &Game, budget: &Budget) -> Result<Self, Unsolved> {
        let mut review = Self::new(solver, game, budget)?;
        for (graded, position) in review.moves.iter_mut().zip(game.positions()).rev() {
            if let (Grade::Mistake, Some(better)) = (graded.grade, graded.better) {
                let explain =
                    |column, score| Reason::of_score(solver, position, column, score, budget);
                graded.why = Some(explain(graded.column, graded.score)?);
                graded.better_why = Some(explain(better, graded.best_score)?);
            }
        }
        Ok(review)
    }

    /// How the game stands after its last move.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[GradedMove] {
        &self.moves
    }

    /// The number of the last mistake, after which the result with perfect play stayed the same.
    pub fn turning_move(&self) -> Option<usize> {
        self.turning_move
    }

    /// How well `player` did.
    pub fn tally(&self, player: Player) -> Tally {
        if player == Player::First { self.first } else { self.second }
    }

    /// The score after each move, from the first player's side.
    pub fn values(&self) -> Vec<i32> {
        self.moves
            .iter()
            .map(|graded| if graded.player == Player::First { graded.score } else { -graded.score })
            .collect()
    }
}

impl GradedMove {
    fn new(
        position: &Position,
        column: usize,
        score: i32,
        best_score: i32,
        better: Option<usize>,
    ) -> Self {
        let player = position.to_move();
        let grade = match score.signum() {
            _ if score == best_score => Grade::Best,
            sign if sign != best_score.signum() => Grade::Mistake,
            1 => Grade::SlowerWin,
            _ => Grade::FasterLoss,
        };
        let better_wins_for = |player| {
            better.is_some_and(|better| position.winning_columns(player).contains(&better))
        };
        Self {
            number: position.ply() + 1,
            player,
            column,
            grade,
            score,
            verdict: position.verdict(score),
            best_score,
            best_verdict: position.verdict(best_score),
            better,
            missed_win: better_wins_for(player),
            missed_block: better_wins_for(player.opponent()),
            why: None,
            better_why: None,
        }
    }
}
