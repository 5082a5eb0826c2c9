//! The prover: who wins a contest in a fixed set of points.

mod arena;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod big_eye;
mod bits;
mod choice;
mod contest;
mod enclosure;
mod forecast;
mod foresight;
mod guide;
#[cfg(feature = "_training")]
mod lesson;
mod line;
mod link;
mod lookahead;
pub(crate) mod network;
mod node;
mod plan;
mod position;
mod precedents;
mod race;
mod refutation;
mod search;
mod settled;
mod siege;
mod sight;
mod status;
mod study;
mod table;
mod terms;
mod verdict;
mod zone;

pub(crate) use arena::Arena;
pub(crate) use bits::{Bits, NOWHERE, Spot};
pub(crate) use contest::{Aim, Contest, Side};
pub(crate) use enclosure::{Enclosure, MAX_POINTS};
pub(crate) use foresight::Foresight;
pub(crate) use line::{Line, playable};
pub(crate) use link::Link;
pub(crate) use network::Network;
pub(crate) use position::Position;
pub(crate) use race::{EYE_MOVES, Race};
pub(crate) use search::Search;
pub(crate) use settled::{settled, way_out};
pub(crate) use status::{Guess, Status};
pub(crate) use study::{Judgement, State, Stopped, Study, Unfinished, Win, survival};
pub(crate) use terms::Terms;
pub use verdict::Verdict;
#[cfg(feature = "_training")]
pub(crate) use {
    choice::Temper,
    forecast::{Forecast, choices, input, softmax},
    lesson::{Lesson, Solution},
    lookahead::{Branch, Lookahead, SOFTNESS},
    sight::SQUARE,
};
