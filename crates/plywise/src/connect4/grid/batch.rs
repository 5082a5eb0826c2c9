//! Winning columns of many boards that lie one after another, a byte a cell.

use super::Wins;
use super::packed::Packing;
use super::planes::{Records, Symbols};
use super::walk::{self, DIRECTIONS, Run};
use crate::connect4::Size;

/// Why [`winning_columns`] refused its boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The cells do not make whole boards.
    #[error("{cells} cells do not make whole {size} boards")]
    Length {
        /// The number of cells given.
        cells: usize,
        /// The size of a board.
        size: Size,
    },
    /// A cell is not 0, 1 or 2.
    #[error("board {board} holds {value} at index {index}, and a cell is 0, 1 or 2")]
    Cell {
        /// The board, from 0.
        board: usize,
        /// The cell's place in it, from 0, top row first.
        index: usize,
        /// What the cell holds.
        value: u8,
    },
    /// The player is not 1 or 2.
    #[error("the player is 1 or 2, not {0}")]
    Player(u8),
}

/// For each board, the columns in which `player` makes a line of `connect` or more: bit 0 is the
/// leftmost. `cells` is an array of shape (boards, rows, columns), top row first, in which 0 is
/// empty and 1 and 2 are the players. The rules are those of [`Grid::wins`](super::Grid::wins).
///
/// ```
/// use plywise::connect4::{Size, winning_columns};
///
/// let boards = [
///     [[0, 0, 0, 0], [0, 1, 1, 0]],
///     [[1, 0, 0, 0], [2, 1, 1, 0]],
/// ];
/// let cells = boards.as_flattened().as_flattened();
/// assert_eq!(winning_columns(cells, Size::new(4, 2)?, 1, 3)?, [0b1001, 0b1000]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn winning_columns(
    cells: &[u8],
    size: Size,
    player: u8,
    connect: usize,
) -> Result<Vec<u32>, BatchError> {
    if !matches!(player, 1 | 2) {
        return Err(BatchError::Player(player));
    }
    if !cells.len().is_multiple_of(size.cells()) {
        return Err(BatchError::Length { cells: cells.len(), size });
    }
    let symbols = Symbols { empty: 0, own: player, other: 3 - player, refuse_full: false };
    let mut masks = Vec::with_capacity(cells.len() / size.cells());
    Judge::new(size, connect, symbols).columns(cells, &mut masks);
    let unread = &cells[masks.len() * size.cells()..];
    match unread.iter().position(|&cell| cell > 2) {
        Some(index) => Err(BatchError::Cell { board: masks.len(), index, value: unread[index] }),
        None => Ok(masks),
    }
}

/// A line of no pieces is taken as one of 1, and all that are too long for any board are alike.
pub(super) fn bounded(connect: usize) -> usize {
    connect.clamp(1, Size::MAX_SIDE + 1)
}

pub(super) struct Judge {
    size: Size,
    connect: usize,
    symbols: Symbols,
    /// For boards that fit a word.
    packed: Option<Records>,
}

impl Judge {
    pub(super) fn new(size: Size, connect: usize, symbols: Symbols) -> Self {
        let connect = bounded(connect);
        let packed = [0; 64].get(..size.cells()).map(|model| {
            Records::new(model, Packing::new(size, connect, 0, size.width()), symbols)
        });
        Self { size, connect, symbols, packed }
    }

    /// Adds each board's winning columns to `masks`, up to the first board with another symbol.
    fn columns(&self, cells: &[u8], masks: &mut Vec<u32>) {
        match &self.packed {
            Some(records) => records.judge(cells, Packing::columns, masks),
            None => masks.extend(self.walk_all(cells)),
        }
    }

    /// The same, for the number of winning columns.
    pub(super) fn counts(&self, cells: &[u8], counts: &mut Vec<u8>) {
        match &self.packed {
            Some(records) => records.judge(cells, count, counts),
            None => counts.extend(self.walk_all(cells).map(|mask| mask.count_ones() as u8)),
        }
    }

    /// Tells each board's place and full answer, up to the first board with another symbol, and
    /// returns their number.
    pub(super) fn wins(&self, cells: &[u8], mut tell: impl FnMut(usize, &Wins)) -> usize {
        let (size, connect) = (self.size, self.connect);
        let Symbols { empty, own, other, .. } = self.symbols;
        // Until another colour has been seen, `other` is the player's own.
        let swapped =
            Symbols { own: if other == own { u8::MAX } else { other }, other: own, ..self.symbols };
        let (mut winning, mut blocks, mut wins) = (Vec::new(), Vec::new(), Wins::NONE);
        self.columns(cells, &mut winning);
        let cells = &cells[..winning.len() * size.cells()];
        Self::new(size, connect, swapped).columns(cells, &mut blocks);
        // Any drop makes a line of one.
        let mut open = Vec::new();
        Self::new(size, 1, self.symbols).columns(cells, &mut open);
        for (place, board) in cells.chunks_exact(size.cells()).enumerate() {
            let full = !open[place] & u32::MAX >> (32 - size.width());
            wins.set_columns([winning[place], blocks[place], full]);
            wins.trace(size, connect, |at| board[at] == empty, |at| board[at] == own);
            tell(place, &wins);
        }
        winning.len()
    }

    fn walk_all(&self, cells: &[u8]) -> impl Iterator<Item = u32> {
        let Symbols { empty, own, other, refuse_full } = self.symbols;
        let fits = move |board: &&[u8]| {
            let known = |cell: u8| (cell == empty) | (cell == own) | (cell == other);
            // Unlike `all`, a fold has no early exit, so it becomes vector instructions.
            board.iter().fold(true, |all, &cell| all & known(cell))
                && (!refuse_full || board.contains(&empty))
        };
        cells.chunks_exact(self.size.cells()).take_while(fits).map(|board| self.walk(board))
    }

    fn walk(&self, board: &[u8]) -> u32 {
        let wins = |&column: &usize| {
            let is_own = |at: usize| board[at] == self.symbols.own;
            let row = walk::landing_row(self.size, column, |at| board[at] == self.symbols.empty);
            row.is_some_and(|row| {
                let run = |step| Run::through(self.size, (column, row), step, is_own);
                DIRECTIONS.into_iter().any(|step| run(step).length >= self.connect)
            })
        };
        (0..self.size.width()).filter(wins).fold(0, |mask, column| mask | 1 << column)
    }
}

/// A column has one landing cell, so winning cells count winning columns.
#[inline(always)]
pub(super) fn count(_: &Packing, winning_cells: u64) -> u8 {
    winning_cells.count_ones() as u8
}
