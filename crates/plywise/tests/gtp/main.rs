//! The GTP engine and its sparring partner.

mod commands;
mod protocol;
mod sparring;

use plywise::go::gtp::Engine;

/// The responses to `script`, without the white space that ends each.
fn replies(engine: &mut Engine, script: &str) -> Vec<String> {
    let responses = script.lines().filter_map(|line| engine.respond(line));
    responses.map(|response| response.trim_end().to_owned()).collect()
}

/// Runs commands, separated by `;`, that must all succeed, and gives the last one's answer.
#[track_caller]
fn ask(engine: &mut Engine, commands: &str) -> String {
    let replies = replies(engine, &commands.replace(';', "\n"));
    assert!(replies.iter().all(|reply| reply.starts_with('=')), "{commands}: {replies:?}");
    replies.last().unwrap()[1..].trim().to_owned()
}

/// An engine for which a file's name is its text, so that `loadsgf` can take a record in place.
fn engine() -> Engine {
    Engine::new().with_loader(|name| Ok(name.replace('|', ";").into_bytes()))
}
