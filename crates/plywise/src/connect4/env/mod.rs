//! Many games at once, and positions as arrays, for machine learning.
//!
//! ```
//! use plywise::connect4::Position;
//! use plywise::connect4::env::{Env, Layout};
//!
//! let mut env = Env::new(2, &Position::default(), Layout::Plain);
//! for columns in [[0, 3], [1, 3], [0, 3], [1, 3], [0, 3], [1, 3], [0, 4]] {
//!     env.step(&columns)?;
//! }
//! assert_eq!(env.finished()[0].index(), 0);
//! assert_eq!((env.position(0).ply(), env.position(1).ply()), (0, 7));
//! assert_eq!(env.step(&[3, 3]).unwrap_err().to_string(), "game 1: the column is full");
//! # Ok::<(), plywise::connect4::env::StepError>(())
//! ```

mod layout;
mod positions;

use layout::code;
pub use layout::{Layout, LayoutError};
use positions::quiet_drop;
pub use positions::{all_positions, random_positions};

use super::{Illegal, Player, Position};

/// Games that move in step. One that ends starts again in its place.
#[derive(Clone, Debug)]
pub struct Env {
    layout: Layout,
    start: Boards,
    games: Boards,
    /// Each game's columns so far, in a run as long as the board has cells.
    moves: Vec<u8>,
    finished: Vec<Finished>,
    opening: usize,
    rng: fastrand::Rng,
}

/// Positions, with what their arrays are made from. Each has an equal run of every list.
#[derive(Clone, Debug)]
struct Boards {
    positions: Vec<Position>,
    plies: Vec<u8>,
    heights: Vec<u8>,
    cells: Vec<u8>,
}

/// A game that the latest step ended.
#[derive(Clone, Debug)]
pub struct Finished {
    index: usize,
    position: Position,
    moves: Box<[u8]>,
}

/// One of a step's drops cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {index}: {reason}")]
#[non_exhaustive]
pub struct StepError {
    /// The first such game, from 0.
    pub index: usize,
    /// Why not.
    pub reason: Illegal,
}

impl Env {
    /// So many games, which all begin at `start`.
    ///
    /// # Panics
    ///
    /// If `start` is over.
    pub fn new(games: usize, start: &Position, layout: Layout) -> Self {
        assert!(!start.is_over(), "a game to play");
        let size = start.size();
        let mut cells = vec![0; size.cells()];
        layout.read(start, &mut cells);
        let height = |column| (0..size.height()).filter_map(|row| start.get(column, row)).count();
        let heights: Vec<_> = (0..size.width()).map(|column| height(column) as u8).collect();
        let boards = |count| Boards {
            positions: vec![*start; count],
            plies: vec![start.ply() as u8; count],
            heights: heights.repeat(count),
            cells: cells.repeat(count),
        };
        Self {
            layout,
            start: boards(1),
            games: boards(games),
            moves: vec![0; games * size.cells()],
            finished: Vec::new(),
            opening: 0,
            rng: fastrand::Rng::with_seed(0),
        }
    }

    /// From the next [`reset`](Self::reset) on, each game opens with so many random drops, or fewer
    /// if any other would end it.
    #[must_use]
    pub fn with_opening(self, drops: usize) -> Self {
        Self { opening: drops, ..self }
    }

    /// Starts all games again.
    pub fn reset(&mut self) {
        self.finished.clear();
        (0..self.games()).for_each(|index| self.restart(index));
    }

    /// Fixes all random choices to come.
    pub fn set_seed(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    /// The seed that would give the same choices from now on.
    pub fn seed(&self) -> u64 {
        self.rng.get_seed()
    }

    /// Makes a drop in each game.
    ///
    /// # Errors
    ///
    /// If one cannot be made, and then no game has changed.
    ///
    /// # Panics
    ///
    /// Unless there is one column for each game.
    pub fn step(&mut self, columns: &[usize]) -> Result<(), StepError> {
        assert_eq!(columns.len(), self.games(), "one column for each game");
        for (index, &column) in columns.iter().enumerate() {
            self.check(index, column)?;
        }
        self.finished.clear();
        for (index, &column) in columns.iter().enumerate() {
            if self.drop_into(index, column) {
                let (position, moves) = (*self.position(index), self.moves(index).into());
                self.finished.push(Finished { index, position, moves });
                self.restart(index);
            }
        }
        Ok(())
    }

    /// Puts one game where `columns` lead from the start.
    ///
    /// # Errors
    ///
    /// If a drop cannot be made or ends the game, and then nothing has changed.
    pub fn set_moves(&mut self, index: usize, columns: &[usize]) -> Result<(), StepError> {
        let end = columns.iter().try_fold(self.start.positions[0], |now, &at| now.what_if(at));
        let end = end.and_then(|end| if end.is_over() { Err(Illegal::GameOver) } else { Ok(()) });
        end.map_err(|reason| StepError { index, reason })?;
        self.clear(index);
        columns.iter().for_each(|&column| _ = self.drop_into(index, column));
        Ok(())
    }

    /// For each game, a column drawn evenly from the legal ones.
    pub fn random_actions(&mut self) -> Vec<usize> {
        let size = self.start.positions[0].size();
        let draw = |heights: &[u8]| loop {
            let column = self.rng.u32(..size.width() as u32) as usize;
            if usize::from(heights[column]) < size.height() {
                break column;
            }
        };
        self.games.heights.chunks_exact(size.width()).map(draw).collect()
    }

    /// How many games there are.
    pub fn games(&self) -> usize {
        self.games.positions.len()
    }

    /// Where one game stands. It is never over.
    pub fn position(&self, index: usize) -> &Position {
        &self.games.positions[index]
    }

    /// Whose turn it is in one game.
    #[inline]
    pub fn to_move(&self, index: usize) -> Player {
        if self.games.plies[index].is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// One game's columns since the start.
    pub fn moves(&self, index: usize) -> &[u8] {
        let plies = usize::from(self.start.plies[0])..usize::from(self.games.plies[index]);
        &self.moves[index * self.start.cells.len()..][plies]
    }

    /// The games that the latest step ended, in order.
    pub fn finished(&self) -> &[Finished] {
        &self.finished
    }

    /// Writes every game's board, one after another.
    ///
    /// # Panics
    ///
    /// Unless `out` has the layout's [`shape`](Layout::shape) for each game.
    pub fn write_observations(&self, out: &mut [i8]) {
        let length = self.layout.shape(self.start.positions[0].size()).iter().product();
        assert_eq!(out.len(), self.games() * length, "one board for each game");
        let boards = self.games.cells.chunks_exact(self.start.cells.len());
        for (index, (cells, out)) in boards.zip(out.chunks_exact_mut(length)).enumerate() {
            self.layout.spread(cells, code(self.to_move(index)), out);
        }
    }

    /// Writes, for each game and column, 1 if it can be played and otherwise 0.
    ///
    /// # Panics
    ///
    /// If `out` has another length than that.
    pub fn write_legal(&self, out: &mut [u8]) {
        assert_eq!(out.len(), self.games.heights.len(), "one flag for each column of each game");
        let rows = self.start.positions[0].size().height() as u8;
        out.iter_mut().zip(&self.games.heights).for_each(|(out, &at)| *out = u8::from(at < rows));
    }

    #[inline]
    fn check(&self, index: usize, column: usize) -> Result<(), StepError> {
        let size = self.start.positions[0].size();
        let reason = match self.games.heights[index * size.width()..][..size.width()].get(column) {
            None => Illegal::NoSuchColumn,
            Some(&height) if usize::from(height) == size.height() => Illegal::ColumnFull,
            Some(_) => return Ok(()),
        };
        Err(StepError { index, reason })
    }

    /// Makes a legal drop, and tells whether it ends the game.
    #[inline(always)]
    fn drop_into(&mut self, index: usize, column: usize) -> bool {
        let mover = code(self.to_move(index));
        let Boards { positions, plies, heights, cells } = &mut self.games;
        let (position, ply) = (&mut positions[index], &mut plies[index]);
        position.play(column).expect("the drop was checked");
        let size = position.size();
        let height = &mut heights[index * size.width() + column];
        cells[index * size.cells() + self.layout.place(size, column, (*height).into())] = mover;
        self.moves[index * size.cells() + usize::from(*ply)] = column as u8;
        (*height, *ply) = (*height + 1, *ply + 1);
        position.winner().is_some() || usize::from(*ply) == size.cells()
    }

    fn clear(&mut self, index: usize) {
        let Self { start, games, .. } = self;
        (games.positions[index], games.plies[index]) = (start.positions[0], start.plies[0]);
        for (to, from) in [(&mut games.heights, &start.heights), (&mut games.cells, &start.cells)] {
            to[index * from.len()..][..from.len()].copy_from_slice(from);
        }
    }

    fn restart(&mut self, index: usize) {
        self.clear(index);
        for _ in 0..self.opening {
            let Some(column) = quiet_drop(&self.games.positions[index], &mut self.rng) else {
                break;
            };
            self.drop_into(index, column);
        }
    }
}

impl Finished {
    /// Its place among the games.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its last position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Its columns since the start.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }
}
