//! Makes the lessons for the pattern networks and the fight network.

mod fights;
mod patterns;
mod puzzles;
mod questions;

pub use fights::play_fights;
pub use patterns::train;
