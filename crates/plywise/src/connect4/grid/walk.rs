//! Drops and lines found cell by cell, on a board of any size stored top row first.

use crate::connect4::Size;

/// Steps of (column, row): across, up and the two diagonals.
pub(super) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Where a cell is stored, if it is on the board.
#[inline]
pub(super) fn index(size: Size, column: usize, row: usize) -> Option<usize> {
    (column < size.width() && row < size.height())
        .then(|| (size.height() - 1 - row) * size.width() + column)
}

#[inline]
pub(super) fn landing_row(
    size: Size,
    column: usize,
    is_empty: impl Fn(usize) -> bool,
) -> Option<usize> {
    (0..size.height()).find(|&row| index(size, column, row).is_some_and(&is_empty))
}

/// Adjacent cells in one direction.
pub(super) struct Run {
    first: (usize, usize),
    step: (isize, isize),
    pub(super) length: usize,
}

impl Run {
    /// The longest run through `cell` whose other cells are all the player's.
    #[inline]
    pub(super) fn through(
        size: Size,
        cell: (usize, usize),
        step: (isize, isize),
        is_own: impl Fn(usize) -> bool,
    ) -> Self {
        let own = |(column, row)| index(size, column, row).is_some_and(&is_own);
        let reach = |sign: isize| (1..).take_while(|n| own(advance(cell, step, sign * n))).count();
        let (behind, ahead) = (reach(-1), reach(1));
        Self { first: advance(cell, step, -(behind as isize)), step, length: behind + 1 + ahead }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.length as isize).map(|n| advance(self.first, self.step, n))
    }
}

/// Past the left or bottom edge this wraps to a huge number, which is off the board too.
#[inline]
fn advance(cell: (usize, usize), step: (isize, isize), times: isize) -> (usize, usize) {
    (cell.0.wrapping_add_signed(step.0 * times), cell.1.wrapping_add_signed(step.1 * times))
}
