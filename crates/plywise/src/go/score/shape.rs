//! The small eye spaces that one move reduces to a single eye.

use super::regions::components;
use crate::go::PointSet;
use crate::go::board::{Index, Indexing};

/// No larger space is a single eye.
pub(crate) const LARGEST_EYE: usize = 6;

/// How many of `shape` are next to `at`.
pub(crate) fn degree(indexing: Indexing, shape: &[Index], at: Index) -> usize {
    indexing.neighbors(at).into_iter().filter(|side| shape.contains(side)).count()
}

/// The point from which an attacker keeps connected points from becoming two eyes. It touches all
/// the others, or all but one that completes a square.
///
/// ```text
///                      .      . .      . .
/// . v .     . v .    . v .    . v .    . v .     but not    . . . .
///             .        .                 .
/// ```
pub(crate) fn vital_point(indexing: Indexing, shape: &[Index]) -> Option<Index> {
    if shape.len() > LARGEST_EYE {
        return None;
    }
    let vital = shape.iter().copied().max_by_key(|&at| degree(indexing, shape, at))?;
    let mut far =
        shape.iter().filter(|&&at| at != vital && !indexing.neighbors(vital).contains(&at));
    match (far.next(), far.next()) {
        (None, _) => Some(vital),
        (Some(&corner), None) => (degree(indexing, shape, corner) == 2).then_some(vital),
        _ => None,
    }
}

/// Whether an eye space stays one eye, though its owner moves first. Some of its points may hold
/// `guests`: opposing stones, which would leave one eye when they are captured.
pub(crate) fn is_one_eye(indexing: Indexing, space: &[Index], guests: &PointSet) -> bool {
    if space.len() > 2 * LARGEST_EYE {
        return false;
    }
    let (taken, empty): (Vec<Index>, Vec<Index>) = space.iter().partition(|&&at| guests.has(at));
    let parts = |points: &[Index], gap: Option<Index>| {
        components(indexing, points.iter().copied(), |at| Some(at) != gap && points.contains(&at))
            .len()
    };
    if empty.iter().any(|&at| parts(space, Some(at)) > 1) {
        return false;
    }
    if taken.is_empty() || space.len() <= 2 {
        return space.len() <= 4;
    }
    let far = empty.iter().filter(|&&at| degree(indexing, &taken, at) == 0).count();
    let is_bulky = far <= 1 && parts(&taken, None) == 1 && vital_point(indexing, &taken).is_some();
    is_bulky || vital_point(indexing, space).is_some_and(|vital| guests.has(vital))
}
