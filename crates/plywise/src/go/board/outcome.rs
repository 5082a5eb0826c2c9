//! What a legal move would do.

use crate::go::{Point, Size};

/// What a legal move would do. Lists of points run row by row from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) size: Size,
    pub(super) removed: Vec<Point>,
    pub(super) chain_size: usize,
    pub(super) liberties: usize,
    pub(super) ataris: Vec<Atari>,
}

/// An opposing chain that a move would leave with one liberty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atari {
    pub(super) stone: Point,
    pub(super) chain_size: usize,
    pub(super) liberty: Point,
}

impl Outcome {
    /// The opposing stones that the move captures.
    pub fn captured(&self) -> &[Point] {
        if self.is_suicide() { &[] } else { &self.removed }
    }

    /// The mover's own stones that a permitted suicide removes, the new one included.
    pub fn self_captured(&self) -> &[Point] {
        if self.is_suicide() { &self.removed } else { &[] }
    }

    /// Whether the move removes its own chain, which some rules permit.
    pub fn is_suicide(&self) -> bool {
        self.liberties == 0
    }

    /// The number of stones in the new stone's chain.
    pub fn chain_size(&self) -> usize {
        self.chain_size
    }

    /// The liberties of the new stone's chain, once the captured stones are gone.
    pub fn liberties(&self) -> usize {
        self.liberties
    }

    /// The opposing chains that the move puts in atari.
    pub fn ataris(&self) -> &[Atari] {
        &self.ataris
    }

    /// Whether a ko starts: the opponent may not at once retake on the one captured point.
    pub fn starts_ko(&self) -> bool {
        self.removed.len() == 1 && self.chain_size == 1 && self.liberties == 1
    }
}

impl Atari {
    /// A stone of the chain, next to the move.
    pub fn stone(&self) -> Point {
        self.stone
    }

    /// The number of stones in the chain.
    pub fn chain_size(&self) -> usize {
        self.chain_size
    }

    /// The chain's last liberty.
    pub fn liberty(&self) -> Point {
        self.liberty
    }
}

json! {
    impl Outcome as "Outcome", |outcome| {
        captured: Vec<String> = outcome.size.labels(outcome.captured()),
        /// The mover's own stones, lost by a suicide that the rules allow.
        self_captured: Vec<String> = outcome.size.labels(outcome.self_captured()),
        chain_size: usize = outcome.chain_size,
        liberties: usize = outcome.liberties,
        /// The opposing chains that are left with one liberty.
        ataris: Vec<ChainInAtari> =
            outcome.ataris.iter().map(|atari| ChainInAtari::new(outcome.size, atari)).collect(),
        starts_ko: bool = outcome.starts_ko(),
    }
}

json! {
    struct ChainInAtari(size: Size, atari: &Atari) {
        stone: String = size.label(atari.stone),
        chain_size: usize = atari.chain_size,
        liberty: String = size.label(atari.liberty),
    }
}
