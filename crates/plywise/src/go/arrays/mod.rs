//! Positions as flat arrays, for machine learning.
//!
//! A [`Layout`] writes one game's stones, and [`Planes`] what a network is shown of them. A
//! [`Sampler`] gives every position of a record, and an [`Env`] steps many games at once.

mod env;
mod features;
mod layout;
mod legality;
mod planes;
mod sample;
mod sampler;
mod source;
mod tactics;
mod targets;

pub use env::{Env, Finished, StepError};
pub use features::{Channels, Feature, FeatureError, Planes};
pub use layout::{Layout, LayoutError};
pub use sample::Sample;
pub use sampler::{Sampler, Unusable};
pub use source::Source;
pub use targets::{Certainty, Targets};
