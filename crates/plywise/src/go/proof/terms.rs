//! When a line is won. The search, the table, the zones and the kos are the same for every goal.

use super::arena::Arena;
use super::bits::{Bits, Spot};
use super::link::Link;
use super::position::{Liberties, Position};
use super::race::Race;

/// `S` is a set of points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Terms<S> {
    Life,
    Race(Race<S>),
    Link(Link<S>),
}

impl<S> Terms<S> {
    pub(super) fn map<T>(&self, set: impl Fn(&S) -> T) -> Terms<T> {
        match self {
            Self::Life => Terms::Life,
            Self::Race(Race { prey, horizon }) => {
                Terms::Race(Race { prey: set(prey), horizon: *horizon })
            }
            Self::Link(Link { ends, reach, joins_outside }) => Terms::Link(Link {
                ends: ends.each_ref().map(set),
                reach: *reach,
                joins_outside: *joins_outside,
            }),
        }
    }
}

impl<B: Bits> Terms<B> {
    /// The pattern network knows only life, so the other goals have their own advice. This adds to the
    /// log odds of the moves, and gives the log odds that the mover wins.
    pub(super) fn advise(
        &self,
        arena: &Arena<B>,
        position: &Position<B>,
        liberties: &Liberties<B>,
        odds: &mut [f32; 256],
    ) -> f32 {
        let mut favour = |spots: B, bonus: f32| {
            (spots & liberties.moves).spots().for_each(|it: Spot| odds[usize::from(it)] += bonus);
        };
        match self {
            Self::Life => 0.0,
            Self::Race(race) => race.advise(arena, position, liberties, &mut favour),
            Self::Link(link) => link.advise(arena, position, liberties, &mut favour),
        }
    }
}
