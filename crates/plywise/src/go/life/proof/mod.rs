//! The prover: who wins a contest in a fixed set of points.

mod arena;
mod bits;
mod contest;
mod order;
mod position;
mod refutation;
mod search;
mod settled;
mod status;
mod table;
mod zone;

pub(super) use arena::Arena;
pub(super) use bits::{Bits, NOWHERE, Spot};
pub(super) use contest::{Contest, Goal, Side};
pub(super) use position::Position;
pub(super) use search::{Search, Stopped};
pub(super) use settled::settled;
pub(super) use table::memory;
