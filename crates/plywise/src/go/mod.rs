//! Go.

pub mod analysis;
pub mod arrays;
mod board;
mod color;
mod effect;
mod game;
pub mod gtp;
mod illegal;
mod numbering;
mod point;
pub mod reading;
mod rules;
mod score;
pub mod sgf;
mod size;
mod snapshot;
mod sparring;
mod svg;
mod text_diagram;
mod viewport;

pub use board::{Atari, Board, Chain, Outcome, PointSet};
pub use color::{Color, ColorError};
pub use game::{Game, HandicapError};
pub use illegal::Illegal;
pub use point::{Point, PointError};
pub use rules::{HandicapBonus, Ko, Rules, RulesError, Scoring};
pub use score::{Score, ScoreError};
pub use size::{Size, SizeError};
pub use snapshot::{CellsError, Placement, Queries, Query, QueryRules, Snapshot, TextError};
pub use sparring::SparringPartner;
pub use svg::{Mark, SvgDiagram};
pub use text_diagram::TextDiagram;
