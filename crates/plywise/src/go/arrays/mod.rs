//! Positions as flat arrays, for machine learning.
//!
//! A [`Layout`] writes one game's position, and a [`Sampler`] every position of a record.

mod layout;
mod planes;
mod sampler;

pub use layout::{Layout, LayoutError};
pub use sampler::{Sample, Sampler, Unusable};
