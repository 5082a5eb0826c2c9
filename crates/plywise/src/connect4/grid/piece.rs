//! What a cell of a grid can hold.

use std::fmt;
use std::str::FromStr;

/// A piece, known by the letter or digit it was written with. Each letter is a colour; `1` is
/// the same colour as `R`, and `2` the same as `Y`.
///
/// ```
/// use plywise::connect4::Piece;
///
/// assert_eq!(Piece::new('r'), Some(Piece::RED));
/// assert!(Piece::new('1').unwrap().same_color(Piece::RED));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(u8);

/// The text does not name a piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a piece is one letter, or 1 or 2")]
#[non_exhaustive]
pub struct PieceError;

impl Piece {
    /// `R`.
    pub const RED: Self = Self(b'R');
    /// `Y`.
    pub const YELLOW: Self = Self(b'Y');

    /// The piece written `symbol`: an ASCII letter of either case, `1` or `2`.
    pub const fn new(symbol: char) -> Option<Self> {
        match symbol {
            'A'..='Z' | 'a'..='z' | '1' | '2' => Some(Self(symbol.to_ascii_uppercase() as u8)),
            _ => None,
        }
    }

    /// Its capital letter or digit.
    pub const fn symbol(self) -> char {
        self.0 as char
    }

    /// Whether both belong to one player.
    pub const fn same_color(self, other: Self) -> bool {
        self.letter() == other.letter()
    }

    const fn letter(self) -> u8 {
        match self.0 {
            b'1' => b'R',
            b'2' => b'Y',
            letter => letter,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl FromStr for Piece {
    type Err = PieceError;

    /// Also reads the words `red` and `yellow`.
    fn from_str(text: &str) -> Result<Self, PieceError> {
        match text.to_ascii_lowercase().as_str() {
            "red" => Ok(Self::RED),
            "yellow" => Ok(Self::YELLOW),
            symbol => symbol.parse().ok().and_then(Self::new).ok_or(PieceError),
        }
    }
}
