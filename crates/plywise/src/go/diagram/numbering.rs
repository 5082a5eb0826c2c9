//! A line of play as books print it: every stone stays, and a later move on its point is a note.

use std::collections::HashMap;

use super::viewport::Viewport;
use crate::go::{Board, Color, Point};

#[derive(Debug, Default)]
pub(super) struct Numbering {
    pub(super) stones: HashMap<Point, (Color, usize)>,
    /// The moves that the diagram cannot show: `5 at 1`, `6 at D4`, `7 passes`.
    notes: Vec<String>,
}

impl Numbering {
    pub(super) fn new(
        board: &Board,
        view: &Viewport,
        line: &[(Color, Option<Point>)],
        first: usize,
    ) -> Self {
        let mut numbering = Self::default();
        let mut outside = 0;
        for (&(color, point), number) in line.iter().zip(first..) {
            let Some(point) = point else {
                numbering.notes.push(format!("{number} passes"));
                continue;
            };
            if !view.contains(point) {
                outside += 1;
            } else if let Some((_, earlier)) = numbering.stones.get(&point) {
                numbering.notes.push(format!("{number} at {earlier}"));
            } else if board.get(point).is_some() {
                numbering.notes.push(format!("{number} at {}", board.size().label(point)));
            } else {
                numbering.stones.insert(point, (color, number));
            }
        }
        if outside > 0 {
            numbering.notes.push(format!("{outside} more outside the diagram"));
        }
        numbering
    }

    pub(super) fn notes(&self) -> Option<String> {
        (!self.notes.is_empty()).then(|| self.notes.join(", ") + ".")
    }
}
