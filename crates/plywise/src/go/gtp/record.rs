//! Games as records.

use std::fmt::Display;

use super::commands::Command::Other;
use super::commands::{DONE, Reply, Topic};
use super::setup::acceptable_size;
use super::{Engine, Failure, Words};
use crate::go::sgf::Record;

pub(super) const COMMANDS: Topic = &[("loadsgf", Other(loadsgf)), ("printsgf", Other(printsgf))];

fn loadsgf(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let name = words.word("a file's name")?;
    let before: usize = if words.is_empty() { 0 } else { words.parse("a move number")? };
    words.end()?;
    let refuse =
        |cause: &dyn Display| Failure::Load { name: name.into(), cause: cause.to_string() };
    let bytes = (engine.loader)(name).map_err(|why| refuse(&why))?;
    let record = Record::parse(&bytes).map_err(|why| refuse(&why))?;
    acceptable_size(record.size().width(), record.size().height()).map_err(|why| refuse(&why))?;
    // As in GNU Go, move 0 stands for the end.
    let game = record.replay(engine.rules, before.checked_sub(1));
    let mut game = game.map_err(|fault| refuse(&format_args!("{}: {fault}", fault.place())))?;
    engine.komi = record.komi().or(engine.komi);
    game.set_komi(engine.komi.unwrap_or(game.rules().komi()));
    engine.game = game;
    Ok(engine.game.to_move().to_string().to_ascii_lowercase())
}

/// As in GNU Go, no name or `-` makes the record the response.
fn printsgf(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let name = if words.is_empty() { "-" } else { words.word("a file's name")? };
    words.end()?;
    let refuse = |cause| Failure::Save { name: name.into(), cause };
    let record = Record::from_game(&engine.game, &[]).map_err(std::io::Error::other);
    let sgf = record.map_err(refuse)?.to_string();
    if name == "-" {
        return Ok(sgf.trim_end().into());
    }
    (engine.saver)(name, &sgf).map_err(refuse).and(DONE)
}
