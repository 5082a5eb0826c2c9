//! How points are numbered inside a board.

use crate::go::{Point, Size};

/// A point's place in the padded array. Indices rise in the order of [`Size::points`].
pub(crate) type Index = usize;

/// Rows of padding above and below, so that a point two steps away can be read without a test.
const MARGIN: usize = 2;

/// A board in one array. One column of padding serves as both the right and the left edge.
///
/// ```text
/// # # # #
/// # # # #
/// . . . #
/// . . . #
/// # # # #
/// # # # #
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Indexing(Size);

impl Indexing {
    pub(super) fn new(size: Size) -> Self {
        Self(size)
    }

    #[inline]
    pub(super) fn size(self) -> Size {
        self.0
    }

    /// The distance between a point and the one below it.
    #[inline]
    pub(crate) fn stride(self) -> usize {
        self.0.width() + 1
    }

    /// One more than the greatest index, padding included.
    pub(crate) fn len(self) -> usize {
        (self.0.height() + 2 * MARGIN) * self.stride()
    }

    #[inline]
    pub(crate) fn index(self, point: Point) -> Option<Index> {
        let row = || self.0.height() - 1 - point.y() as usize;
        self.0.contains(point).then(|| self.row_start(row()) + point.x() as usize)
    }

    /// The point at an index that is on the board.
    #[inline]
    pub(crate) fn point(self, at: Index) -> Point {
        let (at, stride) = (at as u32, self.stride() as u32);
        Point::new(at % stride, (self.0.height() + MARGIN - 1) as u32 - at / stride)
    }

    /// The first index of a row, counted from 0 at the top.
    #[inline]
    pub(crate) fn row_start(self, row: usize) -> Index {
        (row + MARGIN) * self.stride()
    }

    /// Every point of the board, in order.
    pub(crate) fn indices(self) -> impl Iterator<Item = Index> + Clone {
        let row = move |row| self.row_start(row)..self.row_start(row) + self.0.width();
        (0..self.0.height()).flat_map(row)
    }

    /// Up, left, right and down from a point of the board. Some may be padding.
    #[inline]
    pub(crate) fn neighbors(self, at: Index) -> [Index; 4] {
        [at - self.stride(), at - 1, at + 1, at + self.stride()]
    }
}
