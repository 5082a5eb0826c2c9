//! The rules that a query is judged by, and its result.

use std::fmt;
use std::str::FromStr;

use crate::go::{Illegal, Rules, RulesError};

/// How a [`Snapshot`](super::Snapshot) judges a move. A [`Rules`] converts into it.
///
/// ```
/// use plywise::go::{QueryRules, Rules};
///
/// assert_eq!("no-capture".parse(), Ok(QueryRules::NoCapture));
/// assert_eq!("aga".parse(), Ok(QueryRules::from(Rules::AGA)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum QueryRules {
    /// The contest's question: nothing is captured, and the stone's chain needs a liberty.
    #[default]
    NoCapture,
    /// Go as it is played: captures come first. Only the suicide option matters, as a snapshot has
    /// no history for a ko.
    Game(Rules),
}

impl From<Rules> for QueryRules {
    fn from(rules: Rules) -> Self {
        Self::Game(rules)
    }
}

impl fmt::Display for QueryRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCapture => f.pad("no-capture"),
            Self::Game(rules) => rules.fmt(f),
        }
    }
}

impl FromStr for QueryRules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.trim().replace([' ', '_'], "-").eq_ignore_ascii_case("no-capture") {
            return Ok(Self::NoCapture);
        }
        text.parse().map(Self::Game)
    }
}

/// What a stone on an empty point of a [`Snapshot`](super::Snapshot) would do.
///
/// It serialises as `{"legal": true, "reason": "capture", "captured": 8}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(super) legal: bool,
    pub(super) suicide: bool,
    pub(super) captured: usize,
}

impl Placement {
    /// Whether the rules allow the move: `Go!` rather than `No go!`.
    pub const fn is_legal(self) -> bool {
        self.legal
    }

    /// Whether the stone's chain is left with no liberty, which some rules allow.
    pub const fn is_suicide(self) -> bool {
        self.suicide
    }

    /// The number of opposing stones that the move captures.
    pub const fn captured(self) -> usize {
        self.captured
    }

    /// One word for programs: `capture`, `suicide`, or `liberty` for a move that is neither.
    pub const fn reason(self) -> &'static str {
        match (self.suicide, self.captured) {
            (true, _) => Illegal::Suicide.reason(),
            (false, 0) => "liberty",
            (false, _) => "capture",
        }
    }
}

json! {
    impl Placement, |placement| {
        legal: bool = placement.legal,
        reason: &'static str = placement.reason(),
        captured: usize = placement.captured,
    }
}
