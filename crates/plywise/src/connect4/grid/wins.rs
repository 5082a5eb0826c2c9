//! The full answer for one grid.

use super::walk::{self, DIRECTIONS, Run};
use super::{Grid, Piece};
use crate::connect4::Size;
#[cfg(feature = "serde")]
use crate::connect4::json::Cell;

/// What a drop into each column would do. Columns count from 0 here, and from 1 when serialised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wins {
    columns: Vec<usize>,
    lines: Vec<WinningLine>,
    block: Vec<usize>,
    full: Vec<usize>,
}

/// A line that one drop would complete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningLine {
    column: usize,
    row: usize,
    cells: Vec<(usize, usize)>,
}

/// A grid has two or more colours, and none is the player's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this grid's pieces are {}, and the player is {player}", listed(.colors))]
pub struct UnknownPlayer {
    player: Piece,
    colors: Vec<Piece>,
}

fn listed(colors: &[Piece]) -> String {
    colors.iter().map(Piece::to_string).collect::<Vec<_>>().join(" and ")
}

impl Grid {
    /// The drops by which `player` makes a line of `connect` or more. The line must pass through
    /// the new piece, which lands in the lowest empty cell of its column.
    ///
    /// ```
    /// use plywise::connect4::{Grid, Piece};
    ///
    /// let grid: Grid = "......./......./......./......Y/......Y/RRR...Y".parse()?;
    /// let wins = grid.wins(Piece::RED, 4)?;
    /// assert_eq!(wins.columns(), [3]);
    /// assert_eq!(wins.lines()[0].cells(), [(0, 0), (1, 0), (2, 0), (3, 0)]);
    /// assert_eq!(wins.block(), [6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wins(&self, player: Piece, connect: usize) -> Result<Wins, UnknownPlayer> {
        let mut others = self.colors();
        if others.len() > 1 && !others.iter().any(|color| color.same_color(player)) {
            return Err(UnknownPlayer { player, colors: others });
        }
        others.retain(|color| !color.same_color(player));

        let mut wins = Wins::NONE;
        for column in 0..self.size.width() {
            let Some(row) = self.landing_row(column) else {
                wins.full.push(column);
                continue;
            };
            wins.lines.extend(self.lines_through(column, row, player, connect));
            if wins.lines.last().is_some_and(|line| line.column == column) {
                wins.columns.push(column);
            }
            let wins_here = |&other| self.winning_runs((column, row), other, connect).count() > 0;
            // A line of one needs no piece on the board.
            if connect <= 1 || others.iter().any(wins_here) {
                wins.block.push(column);
            }
        }
        Ok(wins)
    }

    /// The lines of `connect` or more through a cell, if `player` had a piece there, whatever it
    /// holds and whether or not a drop lands in it. Row 0 is the bottom.
    ///
    /// ```
    /// use plywise::connect4::{Grid, Piece};
    ///
    /// let grid: Grid = "......./......./......./......./RRR..../YYY....".parse()?;
    /// assert!(grid.wins(Piece::RED, 4)?.columns().is_empty());
    /// assert_eq!(grid.lines_through(3, 1, Piece::RED, 4)[0].cells()[0], (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines_through(
        &self,
        column: usize,
        row: usize,
        player: Piece,
        connect: usize,
    ) -> Vec<WinningLine> {
        if walk::index(self.size, column, row).is_none() {
            return Vec::new();
        }
        let line = |run: Run| WinningLine { column, row, cells: run.cells().collect() };
        self.winning_runs((column, row), player, connect).map(line).collect()
    }

    fn winning_runs(
        &self,
        cell: (usize, usize),
        player: Piece,
        connect: usize,
    ) -> impl Iterator<Item = Run> {
        let is_own = move |at: usize| self.cells[at].is_some_and(|piece| piece.same_color(player));
        let runs =
            DIRECTIONS.into_iter().map(move |step| Run::through(self.size, cell, step, is_own));
        runs.filter(move |run| run.length >= connect)
    }
}

impl Wins {
    pub(super) const NONE: Self =
        Self { columns: Vec::new(), lines: Vec::new(), block: Vec::new(), full: Vec::new() };

    /// Sets the columns that win, those to block and the full ones, from a bit for each.
    #[inline]
    pub(super) fn set_columns(&mut self, masks: [u32; 3]) {
        for (columns, mut mask) in
            [&mut self.columns, &mut self.block, &mut self.full].into_iter().zip(masks)
        {
            columns.clear();
            while mask != 0 {
                columns.push(mask.trailing_zeros() as usize);
                mask &= mask - 1;
            }
        }
    }

    /// Finds the lines of the winning columns.
    #[inline]
    pub(super) fn trace(
        &mut self,
        size: Size,
        connect: usize,
        is_empty: impl Fn(usize) -> bool,
        is_own: impl Fn(usize) -> bool,
    ) {
        self.lines.clear();
        for &column in &self.columns {
            let Some(row) = walk::landing_row(size, column, &is_empty) else { continue };
            let runs =
                DIRECTIONS.into_iter().map(|step| Run::through(size, (column, row), step, &is_own));
            let line = |run: Run| WinningLine { column, row, cells: run.cells().collect() };
            self.lines.extend(runs.filter(|run| run.length >= connect).map(line));
        }
    }

    /// The columns in which the player wins, from left to right.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// Each line that a winning drop makes. One drop can make up to four.
    pub fn lines(&self) -> &[WinningLine] {
        &self.lines
    }

    /// The columns in which another colour would win.
    pub fn block(&self) -> &[usize] {
        &self.block
    }

    /// The columns with no empty cell.
    pub fn full(&self) -> &[usize] {
        &self.full
    }
}

impl WinningLine {
    /// The column of the drop.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The row in which the piece lands. Row 0 is the bottom.
    pub fn row(&self) -> usize {
        self.row
    }

    /// The whole line as (column, row), from its left end, or from the bottom if it is upright.
    pub fn cells(&self) -> &[(usize, usize)] {
        &self.cells
    }
}

/// A list that is written with each item changed, and so needs no copy.
#[cfg(feature = "serde")]
struct Mapped<'a, T, U>(&'a [T], fn(T) -> U);

#[cfg(feature = "serde")]
impl<T: Copy, U: serde::Serialize> serde::Serialize for Mapped<'_, T, U> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().copied().map(self.1))
    }
}

#[cfg(feature = "serde")]
type Columns<'a> = Mapped<'a, usize, usize>;

#[cfg(feature = "serde")]
fn from_one(columns: &[usize]) -> Columns<'_> {
    Mapped(columns, |column| column + 1)
}

json! {
    impl Wins as "Wins", |wins| {
        count: usize = wins.columns.len(),
        columns: Columns<'a> as "Array<number>" = from_one(&wins.columns),
        lines: &'a [WinningLine] = &wins.lines,
        /// The columns in which another colour would win.
        block: Columns<'a> as "Array<number>" = from_one(&wins.block),
        full: Columns<'a> as "Array<number>" = from_one(&wins.full),
    }
}

json! {
    /// A winning drop, and the whole line that it makes.
    impl WinningLine as "WinningLine", |line| {
        column: usize = line.column + 1,
        row: usize = line.row + 1,
        cells: Mapped<'a, (usize, usize), Cell> as "Array<Cell>" = Mapped(&line.cells, Cell::new),
    }
}
