//! The kinds of command, the list of all of them, and those about the engine itself.

use std::fmt::Display;

use super::{Engine, Failure, Words};
use crate::go::{self, Color, Point};

pub(super) type Reply = Result<String, Failure>;

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// Takes no arguments.
    Plain(fn(&mut Engine) -> Reply),
    /// Takes one colour.
    Side(fn(&mut Engine, Color) -> Reply),
    /// Takes the point of one stone.
    Chain(fn(go::Chain<'_>) -> String),
    /// Reads its own arguments.
    Other(fn(&mut Engine, &mut Words<'_>) -> Reply),
}

use Command::{Chain, Other, Plain, Side};

pub(super) const DONE: Reply = Ok(String::new());

/// The commands of one file, by name.
pub(super) type Topic = &'static [(&'static str, Command)];

const TOPICS: &[Topic] = &[
    COMMANDS,
    super::setup::COMMANDS,
    super::handicap::COMMANDS,
    super::play::COMMANDS,
    super::clock::COMMANDS,
    super::score::COMMANDS,
    super::record::COMMANDS,
    super::board::COMMANDS,
    super::capture::COMMANDS,
    super::kgs::COMMANDS,
    super::life::COMMANDS,
];

const COMMANDS: Topic = &[
    ("protocol_version", Plain(|_| Ok("2".into()))),
    ("name", Plain(|_| Ok("plywise".into()))),
    ("version", Plain(|_| Ok(env!("CARGO_PKG_VERSION").into()))),
    ("known_command", Other(known_command)),
    ("list_commands", Plain(|_| Ok(join(all().map(|(name, _)| name), "\n")))),
    ("quit", Plain(quit)),
];

impl Engine {
    pub(super) fn run(&mut self, words: &mut Words<'_>) -> Reply {
        match find(words.word("a command")?).ok_or(Failure::UnknownCommand)? {
            Plain(run) => words.end().and_then(|()| run(self)),
            Side(run) => {
                let color = words.color()?;
                words.end()?;
                run(self, color)
            }
            Chain(run) => {
                let point = words.point(self.game.size())?;
                words.end()?;
                self.game.board().chain(point).map(run).ok_or(Failure::NoStone(point))
            }
            Other(run) => run(self, words),
        }
    }
}

fn all() -> impl Iterator<Item = &'static (&'static str, Command)> {
    TOPICS.iter().copied().flatten()
}

fn find(name: &str) -> Option<Command> {
    all().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, command)| command)
}

pub(super) fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub(super) fn vertex(point: Option<Point>) -> String {
    point.map_or("PASS".into(), |point| point.to_string())
}

fn known_command(_: &mut Engine, words: &mut Words<'_>) -> Reply {
    let name = words.word("a command's name")?;
    words.end()?;
    Ok(find(name).is_some().to_string())
}

fn quit(engine: &mut Engine) -> Reply {
    engine.has_quit = true;
    DONE
}
