//! Connect Four. Columns and rows count from 0; row 0 is the bottom.

mod grid;
mod size;

pub use grid::{
    BatchError, Counted, Grid, GridError, GridParser, GridReader, GridRecord, Piece, PieceError,
    UnknownPlayer, WinningLine, Wins, winning_columns,
};
pub use size::{Size, SizeError};
