//! Why a command fails. Each message starts with the protocol's words for it, if it has any.

use crate::go::{HandicapError, Illegal, Point, PointError};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error: a line has at most {} bytes", super::MAX_LINE)]
    LongLine,
    #[error("syntax error: {0} is missing")]
    Missing(&'static str),
    #[error("syntax error: {word} is not {expected}")]
    Malformed { word: String, expected: &'static str },
    #[error("syntax error: {0} is one argument too many")]
    Surplus(String),
    #[error("invalid vertex: {0}")]
    Vertex(PointError),
    #[error("unacceptable size: a side has 1 to 25 points")]
    Size,
    #[error("illegal move: {0}")]
    Illegal(#[from] Illegal),
    #[error("cannot undo")]
    CannotUndo,
    #[error("board not empty")]
    BoardNotEmpty,
    #[error("invalid number of stones: {}", allowed(*.most))]
    StoneCount { most: usize },
    #[error("bad vertex list: {0}")]
    VertexList(HandicapError),
    #[error("cannot load file: {name}: {cause}")]
    Load { name: String, cause: String },
    #[error("vertex must not be empty: there is no stone at {0}")]
    NoStone(Point),
    #[error("unknown: the reading ran out of nodes")]
    Unknown,
}

fn allowed(most: usize) -> String {
    match most {
        ..2 => "this board is too small".to_owned(),
        _ => format!("this board takes 2 to {most}"),
    }
}
