//! Which moves look best, whatever the reason for trying them.

use super::fight::Fight;
use super::limits::{Allowance, MAX_PLY};
use super::line::PASS;
use crate::go::board::Index;

/// Points this far apart share a record of wins; on 19x19 none do.
const RECORDS: usize = 512;

/// What has won elsewhere in this reading.
#[derive(Clone, Default)]
pub(super) struct Order {
    /// The latest winning move at each depth.
    killers: Vec<Index>,
    /// For each point and side, its wins, weighted by the allowance left.
    wins: Vec<[u16; 2]>,
}

impl Order {
    pub(super) fn clear(&mut self) {
        self.killers.clear();
        self.killers.resize(MAX_PLY, PASS);
        self.wins.clear();
        self.wins.resize(RECORDS, [0; 2]);
    }

    pub(super) fn reward(&mut self, ply: usize, attacking: bool, at: Index, weight: Allowance) {
        self.killers[ply] = at;
        let wins = &mut self.wins[at % RECORDS][usize::from(attacking)];
        *wins = wins.saturating_add(weight as u16);
    }

    /// Captures, ataris, room and earlier wins count for a move, and self-atari against it.
    pub(super) fn merit(&self, fight: &Fight<'_>, attacking: bool, at: Index) -> i32 {
        let (chains, color) = (fight.board.chains(), fight.mover(attacking));
        let around = chains.around(at);
        // An estimate of the stone's liberties, which counts shared ones twice.
        let mut room = 0;
        let (mut joins, mut merit) = (false, 0);
        for (side, &cell) in around.iter().enumerate() {
            if cell.is_empty() {
                room += 1;
            } else if cell.color().is_some() && !around[..side].contains(&cell) {
                match (cell.is(color), chains.liberty_count(cell)) {
                    (true, liberties) => (room, joins) = (room + liberties - 1, true),
                    (false, 1) => (room, merit) = (room + 2, merit + 20),
                    (false, 2) => merit += 10,
                    (false, _) => {}
                }
            }
        }
        merit += match room {
            0 | 1 if joins => -60,
            0 | 1 => -30,
            _ => 4 * room.min(4) as i32,
        };
        if self.killers[fight.ply()] == at {
            merit += if attacking { 20 } else { 40 };
        }
        let wins = u32::from(self.wins[at % RECORDS][usize::from(attacking)]);
        merit + 4 * (wins + 1).ilog2() as i32
    }
}
