//! Go.

pub mod analysis;
pub mod arrays;
mod board;
mod color;
mod diagram;
mod effect;
mod game;
pub mod gtp;
mod illegal;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod json;
mod moves;
mod point;
pub mod reading;
mod rules;
mod score;
pub mod sgf;
mod size;
mod snapshot;
mod sparring;

pub use board::{Atari, Board, Chain, Outcome, PointSet};
pub use color::{Color, ColorError};
pub use diagram::{Mark, SvgDiagram, TextDiagram};
pub use game::{Game, HandicapError};
pub use illegal::Illegal;
pub use moves::Move;
pub use point::{Point, PointError};
pub use rules::{HandicapBonus, Ko, Rules, RulesError, Scoring};
pub use score::{Score, ScoreError};
pub use size::{Size, SizeError};
pub use snapshot::{CellsError, Placement, Queries, Query, QueryRules, Snapshot, TextError};
pub use sparring::SparringPartner;
