//! Phrases that the reports share.

use std::fmt;

use crate::go::diagram::Viewport;
use crate::go::{Chain, Color, Point, Size};
pub(super) use crate::plural::count;

/// The most points that a sentence names.
const MAX_NAMED: usize = 6;
/// Where a list of points goes on to the next line.
const LINE_WIDTH: usize = 80;

/// `White C3`, or `White C3 (2 stones)`.
pub(super) fn chain_name(size: Size, color: Color, stone: Point, stones: usize) -> String {
    match stones {
        1 => format!("{color} {}", size.label(stone)),
        _ => format!("{color} {} ({stones} stones)", size.label(stone)),
    }
}

/// A chain is named after its first stone from the top left.
pub(super) fn name_of(size: Size, chain: Chain<'_>) -> String {
    chain_name(size, chain.color(), chain.stones()[0], chain.stone_count())
}

/// `A`, `A and B`, or `A, B and C`.
pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// The points by name if they are few, and otherwise their number.
pub(super) fn stones(size: Size, points: &[Point]) -> String {
    let number = count(points.len(), "stone", "stones");
    if points.len() > MAX_NAMED {
        return number;
    }
    format!("{number} ({})", list(points.iter().map(|&point| size.label(point))))
}

/// Says which part of the board is shown, unless it is the whole.
pub(super) fn window(size: Size, view: &Viewport) -> Option<String> {
    let [first, last] = view.corners().map(|corner| size.label(corner));
    (*view != Viewport::whole(size))
        .then(|| format!("Only the area from {first} to {last} of the {size} board is shown."))
}

/// Writes `text` in lines that fit a terminal, after `first` and then under it.
pub(super) fn fill(f: &mut fmt::Formatter<'_>, first: &str, text: &str) -> fmt::Result {
    let mut line = first.to_owned();
    for word in text.split(' ') {
        if line.len() > first.len() {
            if line.len() + word.len() < LINE_WIDTH {
                line.push(' ');
            } else {
                writeln!(f, "{line}")?;
                line = " ".repeat(first.len());
            }
        }
        line += word;
    }
    writeln!(f, "{line}")
}
