//! The moves that capture reading tries, and their order.

use super::fight::Fight;
use super::line::PASS;
use super::search::{Allowance, FREE};
use crate::go::Color;
use crate::go::board::{Cell, Chains, Index, Quad};

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) at: Index,
    score: i32,
    /// What the attacker pays beyond the price of filling a liberty.
    pub(super) surcharge: Allowance,
}

/// The moves of every position on the path.
#[derive(Clone, Default)]
pub(super) struct Candidates {
    moves: Vec<Candidate>,
    from: usize,
    near: Vec<Cell>,
}

impl Candidates {
    pub(super) fn clear(&mut self) {
        self.moves.clear();
    }

    /// Adds a position's moves, and returns where they start.
    pub(super) fn open(
        &mut self,
        fight: &Fight<'_>,
        attacking: bool,
        hint: Option<Index>,
    ) -> usize {
        self.from = self.moves.len();
        if fight.chain().is_empty() {
            self.add(fight.target, 0, 0);
            return self.from;
        }
        let (chains, layout) = (fight.board.chains(), fight.board.layout());
        let (attacker, mut buffer) = (fight.mover(true), [0; FREE]);
        let liberties = chains.first_liberties(fight.chain(), &mut buffer);
        let count = liberties.len();
        for &at in liberties {
            self.add(at, 20 + 10 * room(chains, at), 0);
        }
        if attacking && count == 1 {
            return self.from;
        }
        self.near.clear();
        for stone in chains.stones(fight.chain()) {
            self.note(chains, stone, attacker, if count == 1 { 1 } else { count });
        }
        if count > 1 {
            for &liberty in liberties {
                self.note(chains, liberty, attacker, 2);
                self.note(chains, liberty, fight.defender, 3);
                for at in layout.neighbors(liberty) {
                    if chains.cell(at).is_empty() {
                        self.add(at, 8, 2);
                    }
                }
            }
        }
        for number in 0..self.near.len() {
            let chain = self.near[number];
            let score = 60 / chains.liberty_count(chain).pow(2) as i32;
            for &at in chains.first_liberties(chain, &mut [0; FREE]) {
                self.add(at, score, 2);
            }
        }
        if !attacking {
            self.add(PASS, -100, 0);
        }
        if let Some(at) = hint {
            self.add(at, 1000, 2);
        }
        self.from
    }

    fn note(&mut self, chains: &Chains, at: Index, color: Color, most: usize) {
        for chain in chains.around(at) {
            if chain.is(color)
                && (1..=most).contains(&chains.liberty_count(chain))
                && !self.near.contains(&chain)
            {
                self.near.push(chain);
            }
        }
    }

    fn add(&mut self, at: Index, score: i32, surcharge: Allowance) {
        match self.moves[self.from..].iter_mut().find(|known| known.at == at) {
            Some(known) => known.score += score,
            None => self.moves.push(Candidate { at, score, surcharge }),
        }
    }

    /// Brings the best of the moves from `next` on to that place.
    pub(super) fn pick(&mut self, next: usize) -> Option<Candidate> {
        let best = (next..self.moves.len()).rev().max_by_key(|&place| self.moves[place].score)?;
        self.moves.swap(next, best);
        Some(self.moves[next])
    }

    /// The opponent's key point is often one's own.
    pub(super) fn suggest(&mut self, fight: &Fight<'_>, from: usize, _next: usize, at: Index) {
        self.from = from;
        if fight.board.chains().cell(at).is_empty() {
            self.add(at, 30, 2);
        }
    }

    pub(super) fn reward(&mut self, _attacking: bool, _at: Index, _allowance: Allowance) {}

    pub(super) fn close(&mut self, from: usize) {
        self.moves.truncate(from);
    }
}

fn room(chains: &Chains, at: Index) -> i32 {
    Quad::new(chains.around(at)).equal(Cell::EMPTY).count_ones() as i32
}
