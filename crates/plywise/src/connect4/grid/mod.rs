//! Any arrangement of pieces, and the drops that win on it.

mod batch;
mod packed;
mod piece;
mod planes;
mod text;
mod walk;
mod wins;

use std::fmt::{self, Write};

use super::Size;
pub use batch::{BatchError, winning_columns};
pub use piece::{Piece, PieceError};
pub use text::{Counted, GridError, GridParser, GridReader, GridRecord, Judged};
pub use wins::{UnknownPlayer, WinningLine, Wins};

/// A board with any arrangement of pieces: uneven counts, floating pieces, lines already there.
///
/// ```
/// use plywise::connect4::{Grid, Piece};
///
/// let grid: Grid = "
///     .......
///     .......
///     .......
///     .......
///     .YY....
///     .RRR..Y"
///     .parse()?;
/// assert_eq!(grid.get(6, 0), Some(Piece::YELLOW));
/// assert_eq!(grid.wins(Piece::RED, 4)?.columns(), [0, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// As they are written: top row first.
    cells: Vec<Option<Piece>>,
}

impl Grid {
    /// The grid with `cell(column, row)` in each cell. Row 0 is the bottom.
    pub fn from_fn(size: Size, mut cell: impl FnMut(usize, usize) -> Option<Piece>) -> Self {
        let width = size.width();
        let cells = (0..size.cells()).map(|at| cell(at % width, size.height() - 1 - at / width));
        Self { size, cells: cells.collect() }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece in a cell; `None` if that is empty or off the board. Row 0 is the bottom.
    pub fn get(&self, column: usize, row: usize) -> Option<Piece> {
        walk::index(self.size, column, row).and_then(|at| self.cells[at])
    }

    /// The row in which a piece dropped into `column` lands: its lowest empty cell.
    pub fn landing_row(&self, column: usize) -> Option<usize> {
        walk::landing_row(self.size, column, |at| self.cells[at].is_none())
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        !self.cells.contains(&None)
    }

    /// One piece of each colour on the board, in reading order.
    pub fn colors(&self) -> Vec<Piece> {
        let mut colors: Vec<Piece> = Vec::new();
        for &piece in self.cells.iter().flatten() {
            if !colors.iter().any(|seen| seen.same_color(piece)) {
                colors.push(piece);
            }
        }
        colors
    }
}

/// One line a row, top row first, with `.` for an empty cell.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.size.width()) {
            row.iter().try_for_each(|cell| f.write_char(cell.map_or('.', Piece::symbol)))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
