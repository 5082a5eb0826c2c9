//! Connect Four grids: winning drops, and the text they are read from.

mod counting;
mod drops;
mod forms;
mod naive;
mod reading;
