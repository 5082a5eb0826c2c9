//! The shape of a board, and the ways to number its points.

use std::fmt;
use std::str::FromStr;

use super::point::{COLUMN_LETTERS, Point, PointError, parse_ordinal};

/// A board's columns and rows, written `19` or `WxH`.
///
/// ```
/// use plywise::go::Size;
///
/// let size = Size::square(19);
/// assert_eq!(size.label(size.parse_point("1,4")?), "D19");
/// # Ok::<(), plywise::go::PointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why a board size was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not a number, or two around an `x`.
    #[error("a size is a number such as 19, or columns by rows such as 9x13")]
    Syntax,
    /// A side is 0.
    #[error("a board has at least one row and one column")]
    Empty,
    /// The board has more than [`Size::MAX_POINTS`].
    #[error("a board has at most 2^28 = {} points", Size::MAX_POINTS)]
    TooLarge,
}

impl Size {
    /// The most points of any board.
    pub const MAX_POINTS: usize = 1 << 28;

    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        match width.checked_mul(height) {
            Some(0) => Err(SizeError::Empty),
            Some(..=Self::MAX_POINTS) => Ok(Self { width: width as u32, height: height as u32 }),
            _ => Err(SizeError::TooLarge),
        }
    }

    /// A square board, for a side known in advance. Use [`new`](Self::new) for users' input.
    ///
    /// # Panics
    ///
    /// If `side` is 0 or above 16,384.
    pub const fn square(side: usize) -> Self {
        match Self::new(side, side) {
            Ok(size) => size,
            Err(_) => panic!("a square board has a side of 1 to 16,384"),
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Room to reserve for a game's history, so that an ordinary game never grows it.
    pub(super) fn usual_moves(self) -> usize {
        self.area().min(19 * 19)
    }

    /// Whether `point` is on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.x() < self.width && point.y() < self.height
    }

    /// The point at `row` and `column`, from 0 at the top left, if it is on the board.
    #[inline]
    pub const fn point(self, row: usize, column: usize) -> Option<Point> {
        if row >= self.height() || column >= self.width() {
            return None;
        }
        Some(Point::new(column as u32, self.height - 1 - row as u32))
    }

    /// The place of `point` in [`points`](Self::points), if it is on the board.
    #[inline]
    pub const fn index(self, point: Point) -> Option<usize> {
        if !self.contains(point) {
            return None;
        }
        Some((self.height - 1 - point.y()) as usize * self.width() + point.x() as usize)
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).rev().flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// Whether boards have a dot there: in the corners and the centre, and from 15 lines up on the
    /// sides too.
    pub fn is_star_point(self, point: Point) -> bool {
        let is_corner = |at: u32, side: usize| {
            let near = if side < 13 { 2 } else { 3 };
            side >= 7 && [near, side - 1 - near].contains(&(at as usize))
        };
        let is_middle = |at: u32, side: usize| side >= 9 && 2 * at as usize + 1 == side;
        let (x, y, width, height) = (point.x(), point.y(), self.width(), self.height());
        is_corner(x, width) && is_corner(y, height)
            || is_middle(x, width) && is_middle(y, height)
            || is_middle(x, width) && is_corner(y, height) && width >= 15
            || is_corner(x, width) && is_middle(y, height) && height >= 15
    }

    /// The points of the board next to `point`.
    pub(super) fn neighbors(self, point: Point) -> impl Iterator<Item = Point> {
        let (x, y) = (point.x(), point.y());
        let around = [(x, y + 1), (x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1))];
        around.into_iter().map(|(x, y)| Point::new(x, y)).filter(move |&next| self.contains(next))
    }

    /// The point so many columns right of `point` and rows above it, if it is on the board.
    pub(super) fn step(self, point: Point, right: i32, up: i32) -> Option<Point> {
        let (x, y) = (point.x().checked_add_signed(right)?, point.y().checked_add_signed(up)?);
        Some(Point::new(x, y)).filter(|&next| self.contains(next))
    }

    /// Reads `D4`, or `ROW,COLUMN` from 1 at the top left, as a point on this board.
    pub fn parse_point(self, text: &str) -> Result<Point, PointError> {
        let point = match text.split_once(',') {
            Some((row, column)) => {
                let (row, column) = (parse_ordinal(row.trim())?, parse_ordinal(column.trim())?);
                self.point(row as usize, column as usize)
            }
            None => Some(text.parse()?).filter(|&point| self.contains(point)),
        };
        point.ok_or(PointError::OffBoard)
    }

    /// The name of `point`: `D4`, or `ROW,COLUMN` where the letters run out, beyond 25 columns.
    pub fn label(self, point: Point) -> String {
        if self.width().max(point.x() as usize + 1) <= COLUMN_LETTERS.len() {
            return point.to_string();
        }
        let row = i64::from(self.height) - i64::from(point.y());
        format!("{row},{}", u64::from(point.x()) + 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Syntax);
        Self::new(side(width)?, side(height)?)
    }
}
