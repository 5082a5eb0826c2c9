//! Grids as text: `scanner` cuts bytes into lines, `line` reads each, and `parser` stacks them.

mod error;
mod line;
mod parser;
mod reader;
mod scanner;

pub use error::GridError;
pub use parser::{GridParser, GridRecord};
pub use reader::GridReader;
