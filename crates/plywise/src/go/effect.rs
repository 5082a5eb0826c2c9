//! The placement rule: what a stone does, given its four neighbours.

use super::Color;

/// What stands next to an empty point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Neighbor {
    Edge,
    Empty,
    /// `in_atari`: the empty point is the last liberty of this stone's chain.
    Stone {
        color: Color,
        in_atari: bool,
    },
}

/// What placing a stone does at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It captures nothing, and its chain has a liberty.
    Quiet,
    /// It captures. `breathes`: its chain has a liberty even before the captives are lifted.
    Capture { breathes: bool },
    /// It captures nothing, and its chain has no liberty. `alone`: that chain is the one stone.
    Suicide { alone: bool },
}

/// A point's four neighbours, one bit each in every field. An edge is in none of the first three.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    pub(crate) empty: u32,
    pub(crate) friends: u32,
    pub(crate) enemies: u32,
    /// Counts only where there is a stone.
    pub(crate) in_atari: u32,
}

impl Surroundings {
    #[inline(always)]
    pub(crate) fn effect(self) -> Effect {
        match (self.captures() != 0, self.breaths() != 0) {
            (true, breathes) => Effect::Capture { breathes },
            (false, true) => Effect::Quiet,
            (false, false) => Effect::Suicide { alone: self.friends == 0 },
        }
    }

    /// Whether the effect is legal, without a branch.
    #[inline(always)]
    pub(crate) fn is_legal(self, suicide_allowed: bool) -> bool {
        self.captures() | self.breaths() | (self.friends * u32::from(suicide_allowed)) != 0
    }

    #[inline(always)]
    pub(crate) fn captures(self) -> u32 {
        self.enemies & self.in_atari
    }

    #[inline(always)]
    pub(crate) fn breaths(self) -> u32 {
        self.empty | self.friends & !self.in_atari
    }
}

#[inline(always)]
pub(crate) fn effect(mover: Color, neighbors: [Neighbor; 4]) -> Effect {
    let mut around = Surroundings::default();
    for (side, neighbor) in neighbors.into_iter().enumerate() {
        around.empty |= u32::from(neighbor == Neighbor::Empty) << side;
        if let Neighbor::Stone { color, in_atari } = neighbor {
            around.friends |= u32::from(color == mover) << side;
            around.enemies |= u32::from(color != mover) << side;
            around.in_atari |= u32::from(in_atari) << side;
        }
    }
    around.effect()
}
