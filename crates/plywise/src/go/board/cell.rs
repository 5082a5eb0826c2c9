//! The packed words that a board is made of.

use wide::u32x4;

use super::Index;
use crate::go::Color;

/// What is at an index. Two stones are in one chain exactly when their cells are equal.
///
/// ```text
/// 31                          2 1  0
/// [ index of the chain's root  |kind]    kind: 0 empty, 1 black, 2 white, 3 edge
/// ```
///
/// Empty points and edges have root 0, a spare record, so updates need not test for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u32);

impl Cell {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const EDGE: Self = Self(3);

    #[inline]
    pub(super) fn stone(color: Color, root: Index) -> Self {
        Self((root as u32) << 2 | (color as u32 + 1))
    }

    /// The stone that stands for the whole chain.
    #[inline]
    pub(crate) fn root(self) -> Index {
        (self.0 >> 2) as Index
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub(crate) fn is(self, color: Color) -> bool {
        self.0 & 3 == color as u32 + 1
    }

    #[inline]
    pub(crate) fn color(self) -> Option<Color> {
        match self.0 & 3 {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        }
    }

    /// The colour of a cell that is known to hold a stone.
    #[inline]
    pub(super) fn owner(self) -> Color {
        if self.0 & 1 == 1 { Color::Black } else { Color::White }
    }

    /// This stone's share of a position's hash. Computed, as a table would grow with the board.
    #[inline]
    pub(super) fn key(color: Color, at: Index) -> u64 {
        let spread = u64::from(Self::stone(color, at).0).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (spread ^ spread >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        mixed ^ mixed >> 32
    }
}

/// Four cells in one vector. Each question is answered with a bit for each, lowest first.
#[derive(Clone, Copy)]
pub(crate) struct Quad(u32x4);

impl Quad {
    #[inline(always)]
    pub(crate) fn new([a, b, c, d]: [Cell; 4]) -> Self {
        Self(u32x4::from_array([a.0, b.0, c.0, d.0]))
    }

    #[inline(always)]
    pub(crate) fn equal(self, cell: Cell) -> u32 {
        self.0.simd_eq(u32x4::splat(cell.0)).to_bitmask()
    }

    #[inline(always)]
    pub(crate) fn colored(self, color: Color) -> u32 {
        Self(self.0 & u32x4::splat(3)).equal(Cell::stone(color, 0))
    }
}

/// A set of liberties, known by its count and its sum, so that one addition updates both.
///
/// ```text
/// 63                    32 31          0
/// [ sum of their indices  |   count    ]
/// ```
///
/// The sum names the last liberty once the others are known. It may wrap without harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally(u64);

impl Tally {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn of(at: Index) -> Self {
        Self((at as u64) << 32 | 1)
    }

    /// Each liberty moved on by `distance`: the sum grows by count × distance.
    #[inline]
    pub(super) fn shifted(self, distance: Index) -> Self {
        Self(self.0.wrapping_mul(Self::of(distance).0))
    }

    /// A bit for each of four that has one liberty.
    #[inline(always)]
    pub(super) fn in_atari([a, b, c, d]: [Self; 4]) -> u32 {
        u32x4::from_array([a.0 as u32, b.0 as u32, c.0 as u32, d.0 as u32])
            .simd_eq(u32x4::splat(1))
            .to_bitmask()
    }

    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline]
    pub(super) fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        self.0 as u32 as usize
    }

    /// The liberty, when there is just one.
    #[inline]
    pub(super) fn last(self) -> Index {
        (self.0 >> 32) as Index
    }
}
