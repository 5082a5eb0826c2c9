//! From any arrangement of pieces to a position that can be played on.

use super::bitboard::Bits;
use super::{Grid, Piece, Position, UnsupportedSize};

/// Why play cannot go on from a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// The board is too large.
    #[error(transparent)]
    Size(#[from] UnsupportedSize),
    /// A piece has an empty cell below it.
    #[error("the piece in column {}, row {} from the bottom, has nothing under it", column + 1, row + 1)]
    #[non_exhaustive]
    Floating {
        /// Its column, from 0.
        column: usize,
        /// Its row, from 0 at the bottom.
        row: usize,
    },
    /// There are three colours or more.
    #[error("a game has two colours, and this grid has {0}")]
    Colors(usize),
    /// One side has two or more pieces more than the other.
    #[error("the piece counts are {0} and {1}, but players take turns")]
    Counts(usize, usize),
    /// The counts are equal, and the symbols do not say who began.
    #[error(
        "the piece counts are equal, so {0} or {1} may be to move; write the first player's pieces as R, X or 1"
    )]
    WhoseTurn(Piece, Piece),
    /// A line of four is there already.
    #[error("the game is over: {0} has four in a row")]
    Won(Piece),
    /// No cell is empty.
    #[error("the game is over: the board is full")]
    Full,
    /// [`Won`](Self::Won), in a game whose line is not four long.
    #[error("the game is over: {winner} has {} in a row", super::lines::length_in_words(*connect))]
    #[non_exhaustive]
    Connected {
        /// Who has the line.
        winner: Piece,
        /// The length that wins.
        connect: usize,
    },
}

impl Grid {
    /// The piece of the player who began: the colour with more pieces; with equal counts, the only
    /// one in the bottom row, else `R` (or `1`), else `X`. `None` if that does not decide it.
    pub fn first_player(&self) -> Option<Piece> {
        let colors = self.colors();
        let claim =
            |color| (pieces(self, color).count(), pieces(self, color).any(|(_, row)| row == 0));
        let best = colors.iter().copied().map(claim).max();
        let leaders: Vec<_> =
            colors.into_iter().filter(|&color| Some(claim(color)) == best).collect();
        match leaders[..] {
            [] => Some(Piece::RED),
            [only] => Some(only),
            _ => ['R', 'X']
                .into_iter()
                .filter_map(Piece::new)
                .find_map(|usual| leaders.iter().copied().find(|color| color.same_color(usual))),
        }
    }
}

impl Position {
    /// The unfinished position that `grid` shows, with [`Grid::first_player`] having begun.
    ///
    /// ```
    /// use plywise::connect4::{Grid, Position, Size};
    ///
    /// let grid = Grid::parse("....\n....\n.Y..\n.RR.", Size::new(4, 4)?)?;
    /// assert_eq!(Position::from_grid(&grid)?.ply(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_grid(grid: &Grid) -> Result<Self, Unplayable> {
        Self::from_grid_with_connect(grid, 4)
    }

    /// [`from_grid`](Self::from_grid) in a game that is won by `connect` in a row.
    pub fn from_grid_with_connect(grid: &Grid, connect: usize) -> Result<Self, Unplayable> {
        let empty = Self::with_connect(grid.size(), connect)?;
        let bits = |color| {
            pieces(grid, color).fold(0, |bits, (column, row)| bits | empty.cell(column, row))
        };
        let colors = grid.colors();
        if colors.len() > 2 {
            return Err(Unplayable::Colors(colors.len()));
        }
        let mut filled = 0;
        for &color in &colors {
            let floats =
                |&(column, row): &(usize, usize)| row > 0 && grid.get(column, row - 1).is_none();
            if let Some((column, row)) = pieces(grid, color).find(floats) {
                return Err(Unplayable::Floating { column, row });
            }
            filled |= bits(color);
        }
        let first =
            grid.first_player().ok_or_else(|| Unplayable::WhoseTurn(colors[0], colors[1]))?;
        let (firsts, seconds) = (bits(first), filled ^ bits(first));
        if firsts.count() > seconds.count() + 1 {
            return Err(Unplayable::Counts(firsts.count() as usize, seconds.count() as usize));
        }
        if let Some(&winner) = colors.iter().find(|&&color| empty.frame().lines.any_in(bits(color)))
        {
            return Err(if connect == 4 {
                Unplayable::Won(winner)
            } else {
                Unplayable::Connected { winner, connect }
            });
        }
        if grid.is_full() {
            return Err(Unplayable::Full);
        }
        Ok(empty
            .with_bits(if firsts.count() == seconds.count() { firsts } else { seconds }, filled))
    }
}

fn pieces(grid: &Grid, color: Piece) -> impl Iterator<Item = (usize, usize)> {
    let size = grid.size();
    let cells = (0..size.cells()).map(move |at| (at % size.width(), at / size.width()));
    cells.filter(move |&(column, row)| {
        grid.get(column, row).is_some_and(|piece| piece.same_color(color))
    })
}
