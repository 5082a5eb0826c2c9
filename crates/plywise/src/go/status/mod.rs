//! The one place that decides whether stones are safe, and whether that is proved.
//!
//! ```text
//! problem -> subject, unmarked     the goal and the stones, as they are named or found
//!         -> hunch                 the network's move, where none are named
//!         -> outline, chains       their regions, from narrow to wide
//! inquiry -> likely search         a verdict, with the wall taken at face value
//!         -> confirm -> doubts     the same again, with every doubt given to the loser
//!         -> guess, count          an estimate, where that fails
//! ```

mod answer;
mod area;
mod chains;
mod confirm;
mod count;
mod doubts;
mod fate;
mod footing;
mod goal;
mod group_status;
mod groups;
mod guess;
mod hunch;
mod inquiry;
mod liberties;
mod lookahead;
mod outline;
mod problem;
mod race;
mod sacrifice;
mod scene;
mod solver;
mod subject;
mod unmarked;
mod window;
mod words;

pub use answer::Answer;
pub(crate) use confirm::{Confirmation, Confirmer};
pub(crate) use doubts::Doubts;
pub(crate) use fate::Fate;
pub use goal::{Goal, GoalError};
pub use group_status::GroupStatus;
pub(crate) use group_status::Life;
pub(crate) use groups::{race_at, shut_in};
pub use liberties::RaceCount;
pub(crate) use problem::Book;
pub use problem::{Problem, ProblemError};
pub(crate) use scene::Scene;
pub use solver::Solver;
#[cfg(feature = "_training")]
pub(crate) use {outline::Outline, window::Window};
