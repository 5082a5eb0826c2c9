//! The two sides of a game, and which of them has won.

use std::fmt;

/// A side, named by who drops the first piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub enum Player {
    /// Moves first, and is drawn red.
    First,
    /// Moves second, and is drawn yellow.
    Second,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub enum GameResult {
    /// The first player has four in a row.
    First,
    /// The second player has four in a row.
    Second,
    /// The board is full, with no four in a row.
    Draw,
    /// Play goes on.
    Unfinished,
}

impl Player {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}
