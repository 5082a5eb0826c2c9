//! Connect Four. Columns and rows count from 0; row 0 is the bottom.

mod bitboard;
mod book;
mod entry;
mod game;
mod grid;
mod player;
mod position;
mod setup;
mod size;
mod solver;
mod verdict;

pub use book::{Book, BookBuilder, BookError, BookFault, BookTooLarge};
pub use game::{Game, MoveError, Notation};
pub use grid::{
    BatchError, Counted, Grid, GridError, GridParser, GridReader, GridRecord, Piece, PieceError,
    UnknownPlayer, WinningLine, Wins, winning_columns,
};
pub use player::Player;
pub use position::{Illegal, Position, UnsupportedSize};
pub use setup::Unplayable;
pub use size::{Size, SizeError};
pub use solver::{Solver, SolverError, Unsolved};
pub use verdict::Verdict;
