//! Time settings, which are checked and then forgotten.

use super::commands::Command::Other;
use super::commands::{DONE, Reply, Topic};
use super::{Engine, Words};

pub(super) const COMMANDS: Topic =
    &[("time_settings", Other(time_settings)), ("time_left", Other(time_left))];

/// The engine keeps no clock. Fractions of a second are not in the protocol, but clients send them.
fn time_settings(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    words.float("a main time")?;
    words.float("a byo-yomi time")?;
    words.parse::<u32>("a number of stones")?;
    words.end().and(DONE)
}

fn time_left(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    words.color()?;
    words.float("a time")?;
    words.parse::<u32>("a number of stones")?;
    words.end().and(DONE)
}
