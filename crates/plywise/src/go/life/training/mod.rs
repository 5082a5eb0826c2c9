//! Makes the lessons for the pattern network and the fight network.

mod fights;
mod patterns;
mod puzzles;

pub use fights::play_fights;
pub use patterns::train;
