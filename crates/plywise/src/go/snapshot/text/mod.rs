//! Reads diagrams and the contest format, as people save them.

mod board;
mod diagram;
mod error;
mod fields;
mod lines;
mod queries;
mod row;

pub use error::TextError;
pub use queries::{Queries, Query};
