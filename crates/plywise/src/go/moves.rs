//! What a side does with its turn.

use std::fmt;
use std::str::FromStr;

use super::{Point, PointError, Size};

/// A stone or a pass. It converts from a [`Point`], and from an `Option<Point>` with `None` a pass.
///
/// ```
/// use plywise::go::{Game, Move, Rules, Size};
///
/// let mut game = Game::new(Size::square(9), Rules::CHINESE);
/// for name in ["E5", "pass", "pass"] {
///     game.play_move(name.parse::<Move>()?)?;
/// }
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// A stone on this point.
    Play(Point),
    /// No stone.
    Pass,
}

impl Move {
    /// Where the stone goes, unless it is a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Play(point) => Some(point),
            Self::Pass => None,
        }
    }

    /// `pass`, or the point as [`Size::label`] names it.
    pub fn label(self, size: Size) -> String {
        self.point().map_or_else(|| self.to_string(), |point| size.label(point))
    }
}

impl Size {
    /// Reads `pass`, or a point as [`parse_point`](Self::parse_point) does.
    pub fn parse_move(self, text: &str) -> Result<Move, PointError> {
        if is_pass(text) { Ok(Move::Pass) } else { self.parse_point(text).map(Move::Play) }
    }
}

fn is_pass(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("pass")
}

impl From<Point> for Move {
    #[inline]
    fn from(point: Point) -> Self {
        Self::Play(point)
    }
}

impl From<Option<Point>> for Move {
    #[inline]
    fn from(point: Option<Point>) -> Self {
        point.map_or(Self::Pass, Self::Play)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        if is_pass(text) { Ok(Self::Pass) } else { text.parse().map(Self::Play) }
    }
}
