//! A sequence of moves, and the ways to write one.

use std::fmt;
use std::str::FromStr;

use super::{Illegal, Position, Size, UnsupportedSize};

/// What the digits in a list of moves mean. The letters `a`, `b`, ... always start from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `1` is the leftmost column.
    #[default]
    OneBased,
    /// `0` is the leftmost column.
    ZeroBased,
}

impl Notation {
    /// The number that is written for `column`, which counts from 0.
    pub fn number(self, column: usize) -> usize {
        column + usize::from(self == Self::OneBased)
    }
}

/// Legal moves from the empty board, or [from another position](Self::from_position).
///
/// ```
/// use plywise::connect4::{Game, Notation};
///
/// let mut game: Game = "dd".parse()?;
/// game.play_all("42", Notation::ZeroBased)?;
/// assert_eq!(game.moves(), [3, 3, 4, 2]);
/// assert_eq!(game.undo(), Some(2));
/// assert_eq!(game.to_string(), "445");
/// # Ok::<(), plywise::connect4::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<usize>,
    /// One more than the moves: the start, then the position after each.
    positions: Vec<Position>,
}

/// A list of moves that cannot be played. It displays as the move and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({}): {cause}", shown(*symbol))]
pub struct MoveError {
    number: usize,
    symbol: char,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{0}")]
    Illegal(Illegal),
    #[error("the board has only {0} columns")]
    PastLastColumn(usize),
    #[error("columns count from 1")]
    Zero,
    #[error("moves are written together, as in 4453")]
    Separator,
    #[error("the moves mix letters and digits")]
    Mixed,
    #[error("a move is a column's digit or letter")]
    NotAColumn,
}

fn shown(symbol: char) -> String {
    match symbol {
        _ if symbol.is_whitespace() => "a blank".into(),
        _ if symbol.is_ascii_graphic() => symbol.into(),
        _ => symbol.escape_debug().collect(),
    }
}

impl MoveError {
    /// The number of the move at fault in its text, from 1. Each move is one character.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The rule that the move breaks; `None` if it could not be read at all.
    pub fn illegal(&self) -> Option<Illegal> {
        match self.cause {
            Cause::Illegal(illegal) => Some(illegal),
            Cause::PastLastColumn(_) => Some(Illegal::NoSuchColumn),
            _ => None,
        }
    }

    /// One word for programs: `illegal`, `past-last-column`, `zero` or `syntax`. Later releases may
    /// add more.
    pub const fn kind(&self) -> &'static str {
        match self.cause {
            Cause::Illegal(_) => "illegal",
            Cause::PastLastColumn(_) => "past-last-column",
            Cause::Zero => "zero",
            Cause::Separator | Cause::Mixed | Cause::NotAColumn => "syntax",
        }
    }

    /// What might put it right.
    pub fn hint(&self) -> Option<&'static str> {
        match self.cause {
            Cause::Zero => Some("use zero-based notation if 0 is the leftmost column"),
            Cause::PastLastColumn(_) => Some("give the size of another board"),
            _ => None,
        }
    }
}

impl Game {
    /// A game with no moves yet, on up to 9 columns and 8 rows.
    pub fn new(size: Size) -> Result<Self, UnsupportedSize> {
        Position::new(size).map(Self::from_position)
    }

    /// A game that goes on from `start`. Its moves, and its text, are those played since.
    pub fn from_position(start: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start] }
    }

    /// The columns played, from 0.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Drops a piece into `column`. An illegal drop changes nothing.
    pub fn play(&mut self, column: usize) -> Result<(), Illegal> {
        self.positions.push(self.position().what_if(column)?);
        self.moves.push(column);
        Ok(())
    }

    /// Takes back the last move, and gives its column.
    pub fn undo(&mut self) -> Option<usize> {
        self.moves.pop().inspect(|_| _ = self.positions.pop())
    }

    /// Plays `moves`, which are all digits or all letters, with nothing between them. If one is at
    /// fault, those before it stay played.
    pub fn play_all(&mut self, moves: &str, notation: Notation) -> Result<(), MoveError> {
        let lettered = moves.starts_with(|symbol: char| symbol.is_ascii_alphabetic());
        for (symbol, number) in moves.chars().zip(1..) {
            self.play_symbol(symbol, lettered, notation).map_err(|cause| MoveError {
                number,
                symbol,
                cause,
            })?;
        }
        Ok(())
    }

    fn play_symbol(
        &mut self,
        symbol: char,
        lettered: bool,
        notation: Notation,
    ) -> Result<(), Cause> {
        let column = match (symbol.to_ascii_lowercase(), lettered) {
            ('0', false) if notation == Notation::OneBased => return Err(Cause::Zero),
            (digit @ '0'..='9', false) => digit as usize - '0' as usize - notation.number(0),
            (letter @ 'a'..='i', true) => letter as usize - 'a' as usize,
            ('0'..='9' | 'a'..='i', _) => return Err(Cause::Mixed),
            (' ' | '\t' | ',' | ';' | '-', _) => return Err(Cause::Separator),
            _ => return Err(Cause::NotAColumn),
        };
        self.play(column).map_err(|illegal| match illegal {
            Illegal::NoSuchColumn => Cause::PastLastColumn(self.position().size().width()),
            _ => Cause::Illegal(illegal),
        })
    }
}

/// A 7x6 game with no moves yet.
impl Default for Game {
    fn default() -> Self {
        Self::from_position(Position::default())
    }
}

/// The moves as digits from 1.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|column| write!(f, "{}", column + 1))
    }
}

/// Digits from 1, or letters, on the 7x6 board.
impl FromStr for Game {
    type Err = MoveError;

    fn from_str(moves: &str) -> Result<Self, MoveError> {
        let mut game = Self::default();
        game.play_all(moves.trim(), Notation::OneBased)?;
        Ok(game)
    }
}

/// The position after the moves of a [`Game`].
impl FromStr for Position {
    type Err = MoveError;

    fn from_str(moves: &str) -> Result<Self, MoveError> {
        Ok(*moves.parse::<Game>()?.position())
    }
}
