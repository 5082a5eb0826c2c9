//! When a line is won. The search, the table, the zones and the kos are the same for every goal.

use super::link::Link;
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
