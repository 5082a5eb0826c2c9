//! What happens if I play here? Exact answers for Connect Four and Go.
//!
//! The library opens no files and reads no clock. In both games `what_if` previews a move and
//! `play` commits it.

#[macro_use]
mod json;

mod budget;
pub mod connect4;
pub mod go;
mod memory;
mod plural;
mod xml;

pub use budget::{Budget, Cancel};
