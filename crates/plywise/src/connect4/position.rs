//! A position reached by play.

use std::fmt;

use super::bitboard::{Bits, Frame, respace};
use super::{GameResult, Grid, Piece, Player, Size, Verdict};

/// A board in a game of four in a row: whose turn it is, and who has won.
///
/// ```
/// use plywise::connect4::{Illegal, Player, Position};
///
/// let mut position: Position = "112233".parse()?;
/// assert_eq!(position.what_if(3)?.winner(), Some(Player::First));
/// position.play(3)?;
/// assert_eq!(position.play(0), Err(Illegal::GameOver));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    /// The pieces of the player to move.
    own: u128,
    filled: u128,
    won: bool,
}

/// The board is too large to play on and solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("games are played on at most {MAX_WIDTH} columns and {MAX_HEIGHT} rows")]
#[non_exhaustive]
pub struct UnsupportedSize;

/// Why a piece cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The board has no such column.
    #[error("the board has no such column")]
    NoSuchColumn,
    /// The column is full.
    #[error("the column is full")]
    ColumnFull,
    /// A player has already won.
    #[error("the game is already won")]
    GameOver,
}

const MAX_WIDTH: usize = 9;
const MAX_HEIGHT: usize = 8;

impl Position {
    /// The empty board, of up to 9 columns and 8 rows.
    pub fn new(size: Size) -> Result<Self, UnsupportedSize> {
        let fits = size.width() <= MAX_WIDTH && size.height() <= MAX_HEIGHT;
        fits.then_some(Self { size, own: 0, filled: 0, won: false }).ok_or(UnsupportedSize)
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of pieces on the board.
    pub fn ply(&self) -> usize {
        self.filled.count() as usize
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Player {
        if self.ply().is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// Who has four in a row.
    pub fn winner(&self) -> Option<Player> {
        self.won.then(|| self.to_move().opponent())
    }

    /// Whether the game is won or the board is full.
    pub fn is_over(&self) -> bool {
        self.won || self.free() == 0
    }

    /// How the game stands.
    pub fn result(&self) -> GameResult {
        match self.winner() {
            Some(Player::First) => GameResult::First,
            Some(Player::Second) => GameResult::Second,
            None if self.is_over() => GameResult::Draw,
            None => GameResult::Unfinished,
        }
    }

    /// The `(column, row)` of each cell in the winner's lines of four.
    pub fn winning_cells(&self) -> Vec<(usize, usize)> {
        let lines = u128::DIRECTIONS.into_iter().fold(0, |lines, step| {
            lines | (self.own ^ self.filled).four_starts(step).fours_from(step)
        });
        coordinates(lines)
    }

    /// Whose piece is in a cell; `None` if that is empty or off the board. Row 0 is the bottom.
    pub fn get(&self, column: usize, row: usize) -> Option<Player> {
        let cell =
            (column < self.size.width() && row < self.size.height()).then(|| cell(column, row))?;
        [Player::First, Player::Second].into_iter().find(|&player| self.pieces(player) & cell != 0)
    }

    /// The position after a drop into `column`.
    pub fn what_if(&self, column: usize) -> Result<Self, Illegal> {
        if self.won {
            return Err(Illegal::GameOver);
        }
        if column >= self.size.width() {
            return Err(Illegal::NoSuchColumn);
        }
        let row = self.height(column);
        if row == self.size.height() {
            return Err(Illegal::ColumnFull);
        }
        let cell = cell(column, row);
        let won = (self.own | cell).has_four();
        Ok(Self { size: self.size, own: self.own ^ self.filled, filled: self.filled | cell, won })
    }

    /// Drops a piece into `column`. An illegal drop changes nothing.
    pub fn play(&mut self, column: usize) -> Result<(), Illegal> {
        *self = self.what_if(column)?;
        Ok(())
    }

    /// The columns that can be played, from the left.
    pub fn legal_columns(&self) -> Vec<usize> {
        self.playable_columns().collect()
    }

    /// [`legal_columns`](Self::legal_columns) without an allocation.
    pub fn playable_columns(&self) -> impl Iterator<Item = usize> + use<> {
        let landing = if self.won { 0 } else { self.frame().playable(self.filled) };
        landing.cells().map(Bits::column)
    }

    /// The position with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let width = self.size.width();
        Self { own: self.own.mirrored(width), filled: self.filled.mirrored(width), ..*self }
    }

    /// The empty cells, playable yet or not, in which `player` would make four: `(column, row)`.
    pub fn threats(&self, player: Player) -> Vec<(usize, usize)> {
        coordinates(self.threat_bits(player))
    }

    /// The columns in which `player` would win at once, if it were their turn.
    pub fn winning_columns(&self, player: Player) -> Vec<usize> {
        let wins = self.threat_bits(player) & self.frame().playable(self.filled);
        wins.cells().map(Bits::column).collect()
    }

    /// A score of this position, or of one of its columns, in words.
    pub fn verdict(&self, score: i32) -> Verdict {
        Verdict::new(score, self.free())
    }

    /// The board, with red for the first player and yellow for the second.
    pub fn to_grid(&self) -> Grid {
        let piece = |player| if player == Player::First { Piece::RED } else { Piece::YELLOW };
        Grid::from_fn(self.size, |column, row| self.get(column, row).map(piece))
    }

    /// The position after a `line` that is known to be legal.
    pub(super) fn after(&self, line: &[usize]) -> Self {
        let end = line.iter().try_fold(*self, |position, &column| position.what_if(column));
        end.expect("the line is legal")
    }

    /// The columns in which the opponent threatens to win at once.
    pub(super) fn blocks(&self) -> Vec<usize> {
        self.winning_columns(self.to_move().opponent())
    }

    /// The legal columns after which the opponent cannot win at once.
    pub(super) fn safe_columns(&self) -> Vec<usize> {
        let safe =
            self.children().filter(|(_, child)| child.winning_columns(child.to_move()).is_empty());
        safe.map(|(column, _)| column).collect()
    }

    /// The number of pieces in a column of the board.
    pub(super) fn height(&self, column: usize) -> usize {
        (self.filled >> (column * u128::STRIDE)).trailing_ones() as usize
    }

    /// Each legal column, and the position after it.
    pub(super) fn children(self) -> impl Iterator<Item = (usize, Self)> {
        (0..self.size.width()).filter_map(move |column| Some((column, self.what_if(column).ok()?)))
    }

    /// In a finished game, the score for the player who did not move last.
    pub(super) fn final_score(&self) -> Option<i32> {
        self.is_over().then(|| if self.won { -(self.free() as i32 / 2 + 1) } else { 0 })
    }

    /// The mover's pieces and all pieces.
    pub(super) fn bits<B: Bits>(&self) -> (B, B) {
        let convert = |bits| B::truncate(respace(bits, self.size.width(), u128::STRIDE, B::STRIDE));
        (convert(self.own), convert(self.filled))
    }

    /// The same for the position and its mirror image, and for no other of its size. Do not store
    /// it: it may change between versions.
    pub fn key(&self) -> u128 {
        self.frame().key(self.own, self.filled)
    }

    pub(super) fn from_key<B: Bits>(frame: &Frame<B>, key: B) -> Self {
        let convert = |bits: B| respace(bits.into(), frame.size.width(), B::STRIDE, u128::STRIDE);
        let (own, filled) = frame.unkey(key);
        Self::from_bits(frame.size, convert(own), convert(filled))
    }

    pub(super) fn from_bits(size: Size, own: u128, filled: u128) -> Self {
        Self { size, own, filled, won: (own ^ filled).has_four() }
    }

    fn pieces(&self, player: Player) -> u128 {
        if player == self.to_move() { self.own } else { self.own ^ self.filled }
    }

    /// A game that is won has no threats left.
    fn threat_bits(&self, player: Player) -> u128 {
        if self.won { 0 } else { self.frame().threats(self.pieces(player), self.filled) }
    }

    pub(super) fn free(&self) -> usize {
        self.size.cells() - self.ply()
    }

    fn frame(&self) -> Frame<u128> {
        Frame::<u128>::new(self.size)
    }
}

fn coordinates(cells: u128) -> Vec<(usize, usize)> {
    cells.cells().map(|cell| (cell.column(), cell.lowest_index() % u128::STRIDE)).collect()
}

pub(super) fn cell(column: usize, row: usize) -> u128 {
    1 << (column * u128::STRIDE + row)
}

/// The empty 7x6 board.
impl Default for Position {
    fn default() -> Self {
        Self::from_bits(Size::STANDARD, 0, 0)
    }
}

/// As its [grid](Position::to_grid).
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({})", self.to_string().trim_end().replace('\n', "/"))
    }
}
