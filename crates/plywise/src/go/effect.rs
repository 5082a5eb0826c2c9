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

#[inline(always)]
pub(crate) fn effect(mover: Color, neighbors: [Neighbor; 4]) -> Effect {
    let (mut breathes, mut captures, mut alone) = (false, false, true);
    for neighbor in neighbors {
        match neighbor {
            Neighbor::Edge => {}
            Neighbor::Empty => breathes = true,
            Neighbor::Stone { color, in_atari } if color == mover => {
                alone = false;
                breathes |= !in_atari;
            }
            Neighbor::Stone { in_atari, .. } => captures |= in_atari,
        }
    }
    match (captures, breathes) {
        (true, _) => Effect::Capture { breathes },
        (false, true) => Effect::Quiet,
        (false, false) => Effect::Suicide { alone },
    }
}
