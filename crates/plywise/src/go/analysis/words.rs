//! Phrases that the reports share.

use crate::go::diagram::Viewport;
pub(super) use crate::go::prose::{chain_name, fill, list};
use crate::go::{Chain, Point, Size};
pub(super) use crate::plural::count;

/// The most points that a sentence names.
const MAX_NAMED: usize = 6;

/// A chain is named after its first stone from the top left.
pub(super) fn name_of(size: Size, chain: Chain<'_>) -> String {
    chain_name(size, chain.color(), chain.stones()[0], chain.stone_count())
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
