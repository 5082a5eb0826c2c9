//! The board and komi of a new game.

use super::commands::Command::{Other, Plain};
use super::commands::{DONE, Reply, Topic};
use super::{Engine, Failure, Words};
use crate::go::point::COLUMN_LETTERS;
use crate::go::{Rules, Size};

pub(super) const COMMANDS: Topic = &[
    ("boardsize", Other(boardsize)),
    ("rectangular_boardsize", Other(rectangular_boardsize)),
    ("clear_board", Plain(|engine| start(engine, engine.game.size()))),
    ("komi", Other(komi)),
];

fn boardsize(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let side = words.parse("a size")?;
    words.end()?;
    start(engine, acceptable_size(side, side)?)
}

fn rectangular_boardsize(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (width, height) = (words.parse("a width")?, words.parse("a height")?);
    words.end()?;
    start(engine, acceptable_size(width, height)?)
}

pub(super) fn acceptable_size(width: usize, height: usize) -> Result<Size, Failure> {
    let has_names = width.max(height) <= COLUMN_LETTERS.len();
    Size::new(width, height).ok().filter(|_| has_names).ok_or(Failure::Size)
}

/// Komi lasts from game to game; the rules of a loaded record do not.
fn start(engine: &mut Engine, size: Size) -> Reply {
    let rules = engine.rules.unwrap_or(Rules::JAPANESE);
    engine.game.reset(size, rules.with_komi(engine.komi.unwrap_or(rules.komi())));
    DONE
}

fn komi(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let komi = words.float("a number of points")?;
    words.end()?;
    engine.game.set_komi(komi);
    engine.komi = Some(komi);
    DONE
}
