//! Questions about the stones as they stand.

use super::commands::Command::{Chain, Other, Plain, Side};
use super::commands::{Reply, Topic, join};
use super::{Engine, Failure, Words};
use crate::go::{Color, PointError, TextDiagram};

pub(super) const COMMANDS: Topic = &[
    ("showboard", Plain(showboard)),
    ("is_legal", Other(is_legal)),
    ("list_stones", Side(list_stones)),
    ("captures", Side(|engine, color| Ok(engine.game.board().prisoners(color).to_string()))),
    ("countlib", Chain(|chain| chain.liberty_count().to_string())),
    ("findlib", Chain(|chain| join(chain.liberties(), " "))),
];

fn showboard(engine: &mut Engine) -> Reply {
    let board = engine.game.board();
    let [black, white] = [Color::Black, Color::White].map(|color| board.prisoners(color));
    Ok(format!(
        "\n{}Captured by Black (X): {black}, by White (O): {white}",
        TextDiagram::new(board)
    ))
}

fn is_legal(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (color, point) = (words.color()?, words.vertex()?);
    words.end()?;
    if point.is_some_and(|point| !engine.game.size().contains(point)) {
        return Err(Failure::Vertex(PointError::OffBoard));
    }
    Ok(u8::from(point.is_none_or(|point| engine.game.is_legal_as(color, point))).to_string())
}

fn list_stones(engine: &mut Engine, color: Color) -> Reply {
    let board = engine.game.board();
    Ok(join(board.size().points().filter(|&point| board.get(point) == Some(color)), " "))
}
