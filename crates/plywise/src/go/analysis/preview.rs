//! What a move on one point would do at once.

use super::words::count;
use crate::go::{Color, Game, Illegal, Outcome, Point, Size};

/// A point, and what a stone there would do at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub(super) size: Size,
    pub(super) point: Point,
    pub(super) result: Result<Outcome, Illegal>,
}

/// The signs on the board, in the order of a legend.
pub(super) const SIGNS: [(char, &str); 7] = [
    ('c', "captures"),
    ('k', "starts a ko"),
    ('!', "self-atari"),
    ('-', "suicide, which these rules allow"),
    ('s', "illegal: suicide"),
    ('#', "illegal: ko"),
    ('=', "illegal: superko"),
];

impl Preview {
    /// The preview of a move by `player` at `point`, legal or not.
    pub fn new(game: &Game, player: Color, point: Point) -> Self {
        Self { size: game.size(), point, result: game.what_if_as(player, point) }
    }

    /// Where the stone would go.
    pub fn point(&self) -> Point {
        self.point
    }

    /// What [`Game::what_if_as`](crate::go::Game::what_if_as) says of it.
    ///
    /// # Errors
    ///
    /// Why the move is illegal.
    pub fn outcome(&self) -> Result<&Outcome, Illegal> {
        self.result.as_ref().map_err(|&why| why)
    }

    /// Its sign in diagrams, unless the move is ordinary: `c` captures, `k` starts a ko, `!` is
    /// self-atari and `-` a legal suicide; illegal are `s` suicide, `#` ko and `=` superko.
    pub fn sign(&self) -> Option<char> {
        match &self.result {
            Err(Illegal::Ko) => Some('#'),
            Err(Illegal::Superko { .. }) => Some('='),
            Err(Illegal::Suicide) => Some('s'),
            Err(Illegal::Occupied | Illegal::OffBoard) => None,
            Ok(outcome) if outcome.starts_ko() => Some('k'),
            Ok(outcome) if !outcome.captured().is_empty() => Some('c'),
            Ok(outcome) if outcome.is_suicide() => Some('-'),
            Ok(outcome) => (outcome.liberties() == 1).then_some('!'),
        }
    }

    /// The same in a few words, such as `captures 2 stones`.
    pub fn summary(&self) -> String {
        let outcome = match &self.result {
            Ok(outcome) => outcome,
            Err(Illegal::Suicide) => return "illegal (suicide)".into(),
            Err(Illegal::Ko) => return "illegal (it retakes a ko at once)".into(),
            Err(why) => return format!("illegal ({why})"),
        };
        let stones = |number| count(number, "stone", "stones");
        match (outcome.captured().len(), outcome.liberties()) {
            _ if outcome.starts_ko() => "captures 1 stone and starts a ko".into(),
            (0, 0) => format!("suicide of {}", stones(outcome.self_captured().len())),
            (0, 1) => format!("self-atari of {}", stones(outcome.chain_size())),
            (0, liberties) if outcome.ataris().is_empty() => format!("{liberties} liberties"),
            (0, liberties) => format!("atari, with {liberties} liberties"),
            (captured, 1) => format!("captures {}, but is left in atari", stones(captured)),
            (captured, _) => format!("captures {}", stones(captured)),
        }
    }
}
