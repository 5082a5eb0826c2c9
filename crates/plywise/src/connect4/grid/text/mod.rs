//! Grids as text: `scanner` cuts bytes into lines, `line` reads each, and `parser` stacks them.
//! `repeats` passes quickly over records that are written like the one before.

mod error;
mod line;
mod parser;
mod reader;
mod repeats;
mod scanner;

pub use error::GridError;
pub use parser::{Counted, GridParser, GridRecord};
pub use reader::GridReader;
