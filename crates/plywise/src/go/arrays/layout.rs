//! Where each point goes in an array, and what is written there.

use std::str::FromStr;

use super::planes::PointBytes;
use crate::go::{Game, Point, Size};

/// An order of points, and a way to write stones. An *action* is a point's place in that order; a
/// pass comes after the last point.
///
/// ```
/// use plywise::go::{Game, Rules, Size, arrays::Layout};
///
/// let mut game = Game::new(Size::square(2), Rules::CHINESE);
/// game.play("A1".parse()?)?;
/// assert_eq!(Layout::Plain.stones(&game), [0, 0, 1, 0]);
/// assert_eq!(Layout::OpenSpiel.legal(&game), [false, true, true, true, true]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// (rows, columns), top row first: 0 is empty, 1 black and 2 white.
    #[default]
    Plain,
    /// (4, rows, columns), bottom row first: black, white, empty, and White to move.
    OpenSpiel,
    /// (rows, columns, 17), top row first. Eight positions, latest first, each as the stones of the
    /// side that waits and then of the side to move; last, White to move.
    PettingZoo,
}

/// The text names no layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a layout is plain, openspiel or pettingzoo")]
#[non_exhaustive]
pub struct LayoutError;

impl Layout {
    /// The dimensions of [`stones`](Self::stones).
    pub fn shape(self, size: Size) -> Vec<usize> {
        match self {
            Self::Plain => vec![size.height(), size.width()],
            Self::OpenSpiel => vec![4, size.height(), size.width()],
            Self::PettingZoo => vec![size.height(), size.width(), 17],
        }
    }

    /// The action that plays on `point`, if that is on the board.
    pub fn action(self, size: Size, point: Point) -> Option<usize> {
        let row = || self.row(size, size.height() - 1 - point.y() as usize);
        size.contains(point).then(|| row() * size.width() + point.x() as usize)
    }

    /// The point that `action` plays on; `None` for the pass and beyond.
    pub fn point(self, size: Size, action: usize) -> Option<Point> {
        let (row, column) = (action / size.width(), action % size.width());
        (row < size.height()).then(|| size.point(self.row(size, row), column))?
    }

    /// The position, in this layout's [`shape`](Self::shape).
    pub fn stones(self, game: &Game) -> Vec<u8> {
        let mut stones = vec![0; self.shape(game.size()).iter().product()];
        PointBytes::of(game, self, false).write_stones(game.to_move(), &mut stones);
        stones
    }

    /// For each point, the liberties of the chain there, up to 255; 0 where it is empty.
    pub fn liberties(self, game: &Game) -> Vec<u8> {
        let mut planes = PointBytes::blank(game.size(), self, false);
        planes.read(game.board());
        planes.liberties
    }

    /// For each action, whether the side to move may take it.
    pub fn legal(self, game: &Game) -> Vec<bool> {
        let mut legal = vec![true; game.size().area() + 1];
        let points = &mut legal[..game.size().area()];
        game.legal_mask().write_flags(points);
        if self == Self::OpenSpiel {
            let mut rows = points.chunks_exact_mut(game.size().width());
            while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
                top.swap_with_slice(bottom);
            }
        }
        legal
    }

    /// Turns a row counted from the top into this layout's, and back.
    #[inline]
    pub(super) fn row(self, size: Size, row: usize) -> usize {
        if self == Self::OpenSpiel { size.height() - 1 - row } else { row }
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text {
            "plain" => Ok(Self::Plain),
            "openspiel" => Ok(Self::OpenSpiel),
            "pettingzoo" => Ok(Self::PettingZoo),
            _ => Err(LayoutError),
        }
    }
}
