//! The marks and letters that a record puts on a position.

use std::collections::BTreeMap;

use super::Mark;
use crate::go::sgf::Record;
use crate::go::{Color, Point};

/// `M` is the older formats' `MA`.
const SHAPES: [(&str, Mark); 7] = [
    ("TB", Mark::Territory(Color::Black)),
    ("TW", Mark::Territory(Color::White)),
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
    ("MA", Mark::Cross),
    ("M", Mark::Cross),
];
/// More characters do not fit on a stone.
const MAX_LABEL: usize = 3;

/// What is drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Mark(Mark),
    /// Two or three characters.
    Label(String),
}

/// Those of the position after `moves` moves of the main line.
pub(super) fn of(record: &Record, moves: usize) -> BTreeMap<Point, Sign> {
    let mut signs = BTreeMap::new();
    for node in record.standing(moves) {
        for (name, mark) in SHAPES {
            signs.extend(node.points(name).map(|point| (point, Sign::Mark(mark))));
        }
        // The older formats letter a list of points.
        let letters = node.points("L").zip('a'..='z');
        signs.extend(letters.map(|(point, letter)| (point, Sign::Mark(Mark::Letter(letter)))));
        for (point, text) in node.labels() {
            let sign = match text.trim().chars().take(MAX_LABEL).collect::<Vec<_>>()[..] {
                [] => continue,
                [letter] => Sign::Mark(Mark::Letter(letter)),
                ref letters => Sign::Label(letters.iter().collect()),
            };
            signs.insert(point, sign);
        }
    }
    signs
}
