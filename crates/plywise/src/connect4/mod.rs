//! Connect Four. Columns and rows count from 0; row 0 is the bottom.

mod analysis;
mod bitboard;
mod book;
mod entry;
mod game;
mod grid;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod json;
mod opponent;
mod player;
mod position;
mod puzzle;
mod reason;
mod review;
mod setup;
mod size;
mod solver;
mod svg;
mod verdict;

pub use analysis::Analysis;
pub use book::{Book, BookBuilder, BookError, BookFault, BookTooLarge};
pub use game::{Game, MoveError, Notation};
pub use grid::{
    BatchError, Counted, Grid, GridError, GridParser, GridReader, GridRecord, Piece, PieceError,
    UnknownPlayer, WinningLine, Wins, winning_columns,
};
pub use opponent::{Opponent, Strength, StrengthError};
pub use player::{GameResult, Player};
pub use position::{Illegal, Position, UnsupportedSize};
pub use puzzle::{Puzzle, PuzzleError};
pub use reason::{Reason, ReasonKind};
pub use review::{Grade, GradedMove, Review, Tally};
pub use setup::Unplayable;
pub use size::{Size, SizeError};
pub use solver::{Solver, SolverError, Unsolved};
pub use verdict::Verdict;
