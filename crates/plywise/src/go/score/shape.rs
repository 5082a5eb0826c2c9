//! The small eye spaces that one move reduces to a single eye.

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
