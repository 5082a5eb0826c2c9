//! Go.

mod color;
mod effect;
mod illegal;
mod point;
mod rules;
pub mod sgf;
mod size;

pub use color::{Color, ColorError};
pub use illegal::Illegal;
pub use point::{Point, PointError};
pub use rules::{HandicapBonus, Ko, Rules, RulesError, Scoring};
pub use size::{Size, SizeError};
