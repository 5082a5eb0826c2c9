//! Making moves and taking them back.

use super::commands::Command::{Other, Plain, Side};
use super::commands::{DONE, Reply, Topic, vertex};
use super::{Engine, Failure, Words};
use crate::go::Color;

pub(super) const COMMANDS: Topic = &[
    ("play", Other(play)),
    ("genmove", Side(genmove)),
    ("reg_genmove", Side(reg_genmove)),
    ("undo", Plain(undo)),
];

fn play(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (color, point) = (words.color()?, words.vertex()?);
    words.end()?;
    engine.game.play_move_as(color, point)?;
    DONE
}

pub(super) fn genmove(engine: &mut Engine, color: Color) -> Reply {
    engine.game.keep_history();
    let point = engine.partner.choose(&engine.game, color);
    engine.game.play_move_as(color, point)?;
    Ok(vertex(point))
}

fn reg_genmove(engine: &mut Engine, color: Color) -> Reply {
    engine.game.keep_history();
    Ok(vertex(engine.partner.clone().choose(&engine.game, color)))
}

fn undo(engine: &mut Engine) -> Reply {
    let moves = engine.game.move_number();
    if moves == 0 {
        return Err(Failure::CannotUndo);
    }
    // A record may have set stones up, or changed the turn, since its last move.
    while engine.game.move_number() == moves && engine.game.undo() {}
    DONE
}
