//! An intersection, and its GTP name.

use std::fmt;
use std::str::FromStr;

/// GTP's column letters, which leave out I.
pub(super) const COLUMN_LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection, counted from the bottom left as in GTP, so `D4` is one point on any board.
///
/// `ROW,COLUMN` counts from the top and so needs a board: see [`Size::parse_point`] and
/// [`Size::label`].
///
/// ```
/// use plywise::go::Point;
///
/// assert_eq!("j4".parse(), Ok(Point::new(8, 3)));
/// ```
///
/// [`Size::parse_point`]: super::Size::parse_point
/// [`Size::label`]: super::Size::label
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    x: u32,
    y: u32,
}

/// Why text does not name a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PointError {
    /// It is neither a GTP point nor `ROW,COLUMN`.
    #[error("a point is a column letter and a row number, such as D4, or ROW,COLUMN")]
    Syntax,
    /// It uses the letter that Go boards skip.
    #[error("there is no column I: J follows H")]
    ColumnI,
    /// It lies outside the board.
    #[error("the point is off the board")]
    OffBoard,
}

impl Point {
    /// The point `x` columns from the left edge and `y` rows above the bottom one; `A1` is (0, 0).
    #[inline]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Columns from the left edge, from 0.
    #[inline]
    pub const fn x(self) -> u32 {
        self.x
    }

    /// Rows from the bottom edge, from 0.
    #[inline]
    pub const fn y(self) -> u32 {
        self.y
    }
}

/// The GTP name, or `(x, y)` past column Z. [`Size::label`](super::Size::label) suits any board.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match COLUMN_LETTERS.get(self.x as usize) {
            Some(&letter) => write!(f, "{}{}", char::from(letter), u64::from(self.y) + 1),
            None => write!(f, "({}, {})", self.x, self.y),
        }
    }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        let (letter, digits) = text.trim().split_at_checked(1).ok_or(PointError::Syntax)?;
        let letter = letter.as_bytes()[0].to_ascii_uppercase();
        let y = parse_ordinal(digits)?;
        match COLUMN_LETTERS.iter().position(|&column| column == letter) {
            Some(x) => Ok(Self::new(x as u32, y)),
            None if letter == b'I' => Err(PointError::ColumnI),
            None => Err(PointError::Syntax),
        }
    }
}

/// Reads a row or column that counts from 1, and gives it counted from 0.
pub(super) fn parse_ordinal(digits: &str) -> Result<u32, PointError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(PointError::Syntax);
    }
    let ordinal = digits.parse::<u32>().ok();
    ordinal.and_then(|n| n.checked_sub(1)).ok_or(PointError::OffBoard)
}
