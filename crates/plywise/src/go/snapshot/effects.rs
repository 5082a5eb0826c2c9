//! The placement rule as a table, so that no branch depends on a neighbour's colour.

use std::sync::LazyLock;

use super::planes::BitPlanes;
use crate::go::Color;
use crate::go::effect::{Effect, Neighbor, effect};

/// What a stone would do among an empty point's four neighbours.
#[derive(Clone, Copy)]
pub(super) struct Effects(&'static [Effect; 4]);

/// [`effect`] for each arrangement of neighbours. A neighbour is two bits, its own in the mover's
/// plane and in the other.
static EFFECTS: LazyLock<[[Effect; 4]; 256]> = LazyLock::new(|| {
    std::array::from_fn(|arrangement| {
        [0, 1, 2, 3].map(|ataris| {
            let neighbor = |side: usize| match arrangement >> (2 * side) & 3 {
                0 => Neighbor::Edge,
                1 => Neighbor::Stone { color: Color::Black, in_atari: ataris & 1 != 0 },
                2 => Neighbor::Stone { color: Color::White, in_atari: ataris & 2 != 0 },
                _ => Neighbor::Empty,
            };
            effect(Color::Black, [0, 1, 2, 3].map(neighbor))
        })
    })
});

impl Effects {
    #[inline(always)]
    pub(super) fn of(planes: &BitPlanes, address: usize, mover: Color) -> Self {
        let mut arrangement = 0;
        for at in planes.around(address) {
            let word = &planes.words()[at / 64];
            let bit = |color: Color| word[color as usize] >> (at % 64) & 1;
            arrangement = arrangement << 2 | bit(mover.opponent()) << 1 | bit(mover);
        }
        Self(&EFFECTS[arrangement as usize])
    }

    /// The effect of a stone here, given whether all the mover's chains next to it are in atari,
    /// and whether any of the opponent's is. The rule needs to know no more.
    #[inline(always)]
    pub(super) fn effect(self, friends_in_atari: bool, enemy_in_atari: bool) -> Effect {
        self.0[usize::from(friends_in_atari) | usize::from(enemy_in_atari) << 1]
    }
}
