//! Counting a finished game.

use super::commands::Command::{Other, Plain};
use super::commands::{Reply, Topic, join};
use super::{Engine, Words};
use crate::go::reading::PassAlive;
use crate::go::{Color, Game, Point};

pub(super) const COMMANDS: Topic =
    &[("final_score", Plain(final_score)), ("final_status_list", Other(final_status_list))];

/// The stones inside the other side's pass-alive territory. Tromp-Taylor removes none.
fn dead_stones(game: &Game) -> Vec<Point> {
    if !game.rules().removes_dead_stones() {
        return Vec::new();
    }
    let board = game.board();
    let alive = [Color::Black, Color::White].map(|color| PassAlive::new(board, color));
    let territory = alive.iter().flat_map(|side| side.territory().iter());
    territory.filter(|&point| board.get(point).is_some()).collect()
}

fn final_score(engine: &mut Engine) -> Reply {
    let score = engine.game.score(&dead_stones(&engine.game));
    Ok(score.expect("each dead stone is a stone").to_string())
}

fn final_status_list(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let wants_dead = words.read("alive, dead or seki", |status| match status {
        "alive" => Some(Some(false)),
        "dead" => Some(Some(true)),
        "seki" => Some(None),
        _ => None,
    })?;
    words.end()?;
    let dead = dead_stones(&engine.game);
    let board = engine.game.board();
    let chains = board.chains_among(board.size().points()).map(|(_, chain)| chain.stones());
    let listed = chains.filter(|stones| wants_dead == Some(dead.contains(&stones[0])));
    Ok(join(listed.map(|stones| join(stones, " ")), "\n"))
}
