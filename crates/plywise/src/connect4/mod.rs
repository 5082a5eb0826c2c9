//! Connect Four. Columns and rows count from 0; row 0 is the bottom.

mod size;

pub use size::{Size, SizeError};
