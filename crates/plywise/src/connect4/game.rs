//! A sequence of moves, and the ways to write one.

use std::fmt;
use std::str::FromStr;

use super::{Illegal, Position, Size, UnsupportedSize};

/// What the digits in a list of moves mean. The letters `a`, `b`, ... always start from the left.
///
/// Moves stand together, as in `4453`. But on a board of over nine columns, where a number may have
/// two digits, commas or blanks part the numbers: `4,12,5`.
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

    /// Moves on a board of `size`, as [`Game::play_all`] reads them.
    pub fn write(self, size: Size, columns: &[usize]) -> String {
        let numbers: Vec<_> = columns.iter().map(|&at| self.number(at).to_string()).collect();
        numbers.join(if size.has_two_digit_columns() { "," } else { "" })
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
#[error("move {number} ({}): {cause}", shown(symbol))]
pub struct MoveError {
    number: usize,
    symbol: String,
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
    #[error("on a board of over nine columns, numbers stand apart, as in 4,12,5")]
    Together,
    #[error("the moves mix letters and digits")]
    Mixed,
    #[error("a move is a column's digit or letter")]
    NotAColumn,
}

fn shown(symbol: &str) -> String {
    const MOST: usize = 12;
    let show = |symbol: char| match symbol {
        _ if symbol.is_whitespace() => "a blank".into(),
        _ if symbol.is_ascii_graphic() => symbol.to_string(),
        _ => symbol.escape_debug().collect(),
    };
    let more = symbol.chars().nth(MOST).map(|_| "...".into());
    if symbol.is_empty() {
        "nothing".into()
    } else {
        symbol.chars().take(MOST).map(show).chain(more).collect()
    }
}

impl MoveError {
    /// The number of the move at fault in its text, from 1. Each move is one character, or on
    /// a board of over nine columns, one number.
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
            Cause::Separator | Cause::Together | Cause::Mixed | Cause::NotAColumn => "syntax",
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
    /// A game with no moves yet, on a board that a [`Position`] can have.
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

    /// Plays `moves`, which are all digits or all letters, as [`Notation`] describes. If one is at
    /// fault, those before it stay played.
    pub fn play_all(&mut self, moves: &str, notation: Notation) -> Result<(), MoveError> {
        let lettered = moves.starts_with(|symbol: char| symbol.is_ascii_alphabetic());
        let apart = !lettered && self.position().size().has_two_digit_columns();
        let play = |(symbol, number): (&str, usize)| {
            let column = self.column(symbol, lettered, notation);
            column.and_then(|column| self.play_column(column)).map_err(|cause| MoveError {
                number,
                symbol: symbol.into(),
                cause,
            })
        };
        if apart && !moves.is_empty() {
            // Blanks may pad a comma, but an empty field is a lost move.
            let fields = moves.split(',').map(str::trim);
            fields
                .flat_map(|field| field.split_whitespace().chain(field.is_empty().then_some("")))
                .zip(1..)
                .try_for_each(play)
        } else {
            moves.split_inclusive(|_| true).zip(1..).try_for_each(play)
        }
    }

    fn column(&self, symbol: &str, lettered: bool, notation: Notation) -> Result<usize, Cause> {
        let size = self.position().size();
        let last_letter = if size.has_two_digit_columns() { b'z' } else { b'i' };
        let is_number = !symbol.is_empty() && symbol.bytes().all(|byte| byte.is_ascii_digit());
        let letter = symbol
            .bytes()
            .next()
            .filter(|_| symbol.len() == 1)
            .map(|byte| byte.to_ascii_lowercase());
        match (letter.filter(|letter| (b'a'..=last_letter).contains(letter)), lettered) {
            (Some(letter), true) => Ok(usize::from(letter - b'a')),
            (Some(_), false) => Err(Cause::Mixed),
            (_, true) if is_number => Err(Cause::Mixed),
            _ if is_number => {
                let number: usize =
                    symbol.parse().ok().filter(|_| symbol.len() <= 2).ok_or(Cause::Together)?;
                number.checked_sub(notation.number(0)).ok_or(Cause::Zero)
            }
            _ if matches!(symbol, " " | "\t" | "," | ";" | "-") => Err(Cause::Separator),
            _ => Err(Cause::NotAColumn),
        }
    }

    fn play_column(&mut self, column: usize) -> Result<(), Cause> {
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

/// The moves as numbers from 1.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::OneBased.write(self.position().size(), &self.moves))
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
