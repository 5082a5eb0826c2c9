//! How far capture reading looks.

/// What the attacker may still spend on moves that do not force.
pub(super) type Allowance = i32;

/// With this many liberties a chain has escaped.
pub(super) const FREE: usize = 5;

/// What survives an attack with this allowance escapes.
pub(super) const HORIZON: Allowance = 20;

/// How much the allowance grows from round to round.
pub(super) const ROUND: Allowance = 4;

/// Until it has seen so many positions, a defender tries its last resorts at every turn.
pub(super) const SHORT: u64 = 1_000;

/// A reading goes on more selectively after this many positions, or this share of its budget.
pub(super) const LONG: u64 = 15_000;
pub(super) const LONG_SHARE: u64 = 70;

/// Some moves are free, so this bounds the recursion. Ladders do not count.
pub(super) const MAX_PLY: usize = 120;
