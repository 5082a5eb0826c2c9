//! An arena as it lies on the board, for the networks, which look at shapes.

use super::contest::Side;
use crate::go::{Point, Size};

/// How far the plan goes beyond the arena.
const MARGIN: i32 = 2;

pub(crate) struct Plan {
    pub(super) width: usize,
    /// Who holds each point that is not in play, row by row; nobody if it is off the board.
    pub(super) owners: Vec<Option<Side>>,
    /// The place of each spot among those.
    pub(super) places: Vec<usize>,
}

impl Plan {
    pub(super) fn new(size: Size, havens: &[Point], points: &[Point]) -> Self {
        let span = |axis: fn(Point) -> u32| {
            let values = points.iter().map(|&point| axis(point) as i32);
            values.clone().min().unwrap_or(0) - MARGIN..values.max().unwrap_or(0) + MARGIN + 1
        };
        let (columns, rows) = (span(Point::x), span(Point::y));
        let owner = |x, y| {
            let point = size.step(Point::new(0, 0), x, y)?;
            Some(if havens.contains(&point) { Side::Defender } else { Side::Attacker })
        };
        let place = |point: &Point| {
            (point.y() as i32 - rows.start) as usize * columns.len()
                + (point.x() as i32 - columns.start) as usize
        };
        Self {
            width: columns.len(),
            owners: rows.clone().flat_map(|y| columns.clone().map(move |x| owner(x, y))).collect(),
            places: points.iter().map(place).collect(),
        }
    }

    /// With no margin, and turned so that its rows are its long side: their length, and the places.
    pub(super) fn packed(&self) -> (usize, impl Iterator<Item = usize>) {
        let margin = MARGIN as usize;
        let (width, height) =
            (self.width - 2 * margin, self.owners.len() / self.width - 2 * margin);
        let place = move |&place: &usize| {
            let (x, y) = (place % self.width - margin, place / self.width - margin);
            if width < height { x * height + y } else { y * width + x }
        };
        (width.max(height), self.places.iter().map(place))
    }
}
