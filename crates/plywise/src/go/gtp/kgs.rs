//! The commands that KGS adds.

use super::commands::Command::{Other, Plain, Side};
use super::commands::{DONE, Reply, Topic};
use super::{Engine, Words};
use crate::go::Rules;

pub(super) const COMMANDS: Topic = &[
    ("kgs-rules", Other(rules)),
    ("kgs-time_settings", Other(time_settings)),
    // The sparring partner always takes dead stones off before it passes.
    ("kgs-genmove_cleanup", Side(super::play::genmove)),
    ("kgs-game_over", Plain(|_| DONE)),
];

/// The rules of this game and of those after it. Komi has its own command.
fn rules(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let rules = words.read("a rule set", |name| match name {
        // On KGS they forbid every repetition.
        "chinese" => Some(Rules::CHINESE_OGS),
        _ => name.parse().ok(),
    })?;
    words.end()?;
    engine.rules = Some(rules);
    engine.game.set_rules(rules.with_komi(engine.game.rules().komi()));
    DONE
}

fn time_settings(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    let numbers = words.read("none, absolute, byoyomi or canadian", |system| match system {
        "none" => Some(0),
        "absolute" => Some(1),
        "byoyomi" | "canadian" => Some(3),
        _ => None,
    })?;
    for expected in &["a main time", "a byo-yomi time", "a number of periods or stones"][..numbers]
    {
        words.float(expected)?;
    }
    words.end().and(DONE)
}
