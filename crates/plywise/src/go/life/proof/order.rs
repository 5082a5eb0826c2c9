//! First guesses at the work behind each move. They steer the search, and decide nothing.

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::Side;
use super::position::{Liberties, Position};
use super::settled::{eye_points, interior};
use super::status::Costs;

pub(super) struct Guide {
    wins: [[f32; 256]; 2],
}

impl Guide {
    pub(super) fn new() -> Self {
        Self { wins: [[0.0; 256]; 2] }
    }

    pub(super) fn record_win(&mut self, side: Side, spot: Spot) {
        self.wins[side as usize][usize::from(spot)] += 1.0;
    }

    pub(super) fn guess<'a, B: Bits>(
        &self,
        arena: &'a Arena<B>,
        position: &Position<B>,
        liberties: &Liberties<B>,
        hint: Spot,
    ) -> impl Fn(Spot) -> Costs + use<'a, B> {
        let eyes = eye_points(arena, position, interior(arena, position))
            & !position.stones(Side::Defender);
        let room = eyes.count() as f32;
        let (short, mover) = (liberties.short, position.mover);
        let stones = position.stones(Side::Defender);
        move |spot| {
            let mut appeal = 0.3;
            if spot != NOWHERE {
                let around = arena.neighbors(spot);
                appeal += (around & eyes).count() as f32
                    + f32::from(eyes.has(spot))
                    + 3.0 * f32::from(around.meets(short[0]))
                    + f32::from(around.meets(short[1]))
                    + 0.5 * f32::from(around.meets(stones));
            }
            if spot == hint {
                appeal += 5.0;
            }
            let (kill, live) = (1.0 + room, 1.0 + 16.0 / (1.0 + room));
            let (win, lose) = if mover == Side::Attacker { (kill, live) } else { (live, kill) };
            Costs { win: win * 8.0 / appeal, lose }
        }
    }
}
