//! The prover: who wins a contest in a fixed set of points.

mod arena;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod big_eye;
mod bits;
mod choice;
mod contest;
mod guide;
#[cfg(feature = "_training")]
mod lesson;
pub(super) mod network;
mod node;
mod plan;
mod position;
mod precedents;
mod refutation;
mod search;
mod settled;
mod siege;
mod status;
mod table;
mod zone;

pub(super) use arena::Arena;
pub(super) use bits::{Bits, NOWHERE, Spot};
pub(super) use contest::{Contest, Goal, Side};
pub(super) use network::Network;
pub(super) use position::Position;
pub(super) use search::Search;
pub(super) use settled::{settled, way_out};
pub(super) use status::{Guess, Status};
pub(super) use table::memory;
#[cfg(feature = "_training")]
pub(super) use {
    choice::Temper,
    guide::SIGHT,
    lesson::{Lesson, Solution},
};
