//! Grids as text. `parser` has `line` read each line and `title` tell which are no part of a grid,
//! `stack` gathers the rows, and `blanks` turns their symbols into pieces.
//! `repeats` passes quickly over records that are written like the one before.

mod blanks;
mod error;
mod heading;
mod line;
mod parser;
mod pattern;
mod reader;
mod repeats;
mod stack;
mod title;

pub use error::GridError;
pub use parser::{Counted, GridParser, GridRecord, Judged};
pub use reader::GridReader;
