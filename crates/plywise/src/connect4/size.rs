//! The shape of a board.

use std::fmt;
use std::str::FromStr;

/// A board's columns and rows, written `WxH`.
///
/// ```
/// use plywise::connect4::Size;
///
/// assert_eq!("7x6".parse(), Ok(Size::STANDARD));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why a board size was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not two numbers around an `x`.
    #[error("a size is columns by rows, such as 7x6")]
    Syntax,
    /// A side is 0 or above 32.
    #[error("a board has 1 to {} columns and rows", Size::MAX_SIDE)]
    OutOfRange,
}

impl Size {
    /// Seven columns of six.
    pub const STANDARD: Self = Self { width: 7, height: 6 };
    /// The most columns, and the most rows, of any board.
    pub(crate) const MAX_SIDE: usize = 32;

    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(SizeError::OutOfRange);
        }
        Ok(Self { width: width as u8, height: height as u8 })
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

    /// Whether it has over nine columns, so that [moves are written apart](super::Notation).
    pub const fn has_two_digit_columns(self) -> bool {
        self.width > 9
    }

    /// The number of cells.
    #[inline]
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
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
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Syntax)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Syntax);
        Self::new(side(width)?, side(height)?)
    }
}
