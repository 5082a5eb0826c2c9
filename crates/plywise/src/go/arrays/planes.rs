//! A byte for each point, kept up to date move by move.

use std::sync::Arc;

use super::Layout;
use crate::bits::map_bytes;
use crate::go::board::{Cell, Chains, Index};
use crate::go::{Board, Color, Game, Point, Size};
use crate::memory::prefetch;

/// How many earlier positions are kept.
const EARLIER: usize = 7;
/// How many points are unpacked at a time.
const RUN: usize = 96;

/// A position, with its points in a layout's order. A point's *place* is its number in that order.
#[derive(Clone, Debug)]
pub(super) struct PointBytes {
    size: Size,
    layout: Layout,
    /// 0 for an empty point, 1 for Black and 2 for White.
    pub(super) stones: Vec<u8>,
    /// Empty if they are not wanted.
    pub(super) liberties: Vec<u8>,
    /// Two bits for the stone in each earlier position, the latest lowest. Empty unless wanted.
    earlier: Vec<u16>,
    /// Both bits are set for each earlier position in which Black moved.
    blacks_turns: u16,
    order: Arc<Order>,
}

#[derive(Debug, Default)]
struct Order {
    /// For each of the board's indices.
    places: Vec<u32>,
    /// For each place.
    indices: Vec<u32>,
}

impl PointBytes {
    /// No stones. They can be [`read`](Self::read), but not followed.
    pub(super) fn blank(size: Size, layout: Layout, with_history: bool) -> Self {
        let has_history = with_history || layout == Layout::PettingZoo;
        Self {
            size,
            layout,
            stones: vec![0; size.area()],
            liberties: vec![0; size.area()],
            earlier: vec![0; if has_history { size.area() } else { 0 }],
            blacks_turns: 0,
            order: Arc::default(),
        }
    }

    /// These bytes, able to [`follow`](Self::follow) the moves on `board`.
    pub(super) fn following(self, board: &Board) -> Self {
        let (width, indexing) = (self.size.width(), board.indexing());
        let index = |place| {
            (indexing.row_start(self.layout.row(self.size, place / width)) + place % width) as u32
        };
        let indices: Vec<_> = (0..self.size.area()).map(index).collect();
        let mut places = vec![0; indexing.len()];
        (0..).zip(&indices).for_each(|(place, &at)| places[at as usize] = place);
        Self { order: Arc::new(Order { places, indices }), ..self }
    }

    /// These bytes with no liberties. They can be followed, but not [`read`](Self::read).
    pub(super) fn without_liberties(self) -> Self {
        Self { liberties: Vec::new(), ..self }
    }

    pub(super) fn of(game: &Game, layout: Layout, with_history: bool) -> Self {
        let mut bytes = Self::blank(game.size(), layout, with_history);
        if !bytes.earlier.is_empty() {
            let mut rewound = game.clone();
            for (age, (mover, _)) in game.moves().rev().take(EARLIER).enumerate() {
                while rewound.move_number() + age >= game.move_number() && rewound.undo() {}
                bytes.read(rewound.board());
                for (earlier, &stone) in bytes.earlier.iter_mut().zip(&bytes.stones) {
                    *earlier |= u16::from(stone) << (2 * age);
                }
                bytes.blacks_turns |= turn_bits(mover) << (2 * age);
            }
        }
        bytes.read(game.board());
        bytes
    }

    pub(super) fn clear(&mut self) {
        self.stones.fill(0);
        self.liberties.fill(0);
        self.earlier.fill(0);
    }

    /// Takes every stone from `board`.
    pub(super) fn read(&mut self, board: &Board) {
        let (chains, width) = (board.chains(), self.size.width());
        for row in 0..self.size.height() {
            let from = board.indexing().row_start(row);
            let to = self.layout.row(self.size, row) * width;
            let points = self.stones[to..to + width].iter_mut().zip(&mut self.liberties[to..]);
            for (at, (stone, liberties)) in (from..).zip(points) {
                let cell = chains.cell(at);
                *stone = cell.color().map_or(0, code);
                *liberties = liberty_byte(chains, cell) * u8::from(!cell.is_empty());
            }
        }
    }

    /// Follows the move that `board` has just seen.
    pub(super) fn follow(&mut self, board: &Board, mover: Color, point: Option<Point>) {
        for (earlier, &stone) in self.earlier.iter_mut().zip(&self.stones) {
            *earlier = *earlier << 2 | u16::from(stone);
        }
        self.blacks_turns = self.blacks_turns << 2 | turn_bits(mover);
        let Some(at) = point.and_then(|point| board.indexing().index(point)) else { return };
        self.stones[self.order.places[at] as usize] = code(mover);
        board.last_captives().for_each(|at| self.stones[self.order.places[at] as usize] = 0);
        if !self.liberties.is_empty() {
            self.follow_liberties(board, mover, at);
        }
    }

    /// Only the chains that touch the stone, or a stone that it removed, have changed.
    #[inline]
    fn follow_liberties(&mut self, board: &Board, mover: Color, at: Index) {
        let chains = board.chains();
        if !chains.cell(at).is_empty() {
            self.recount(chains, chains.cell(at));
        }
        chains.adjacent(at, mover.opponent()).for_each(|chain| self.recount(chains, chain));
        for removed in board.last_captives() {
            let place = self.place(removed);
            self.liberties[place] = 0;
            for chain in chains.around(removed).into_iter().filter(|cell| cell.color().is_some()) {
                // A chain that touches many removed stones is walked once.
                if self.liberties[self.place(chain.root())] != liberty_byte(chains, chain) {
                    self.recount(chains, chain);
                }
            }
        }
    }

    /// Brings towards the cache the start of what a move or an observation reads.
    #[inline]
    pub(super) fn prefetch(&self) {
        (0..self.stones.len()).step_by(64).take(8).for_each(|at| prefetch(&self.stones, at));
        (0..self.earlier.len()).step_by(32).take(16).for_each(|at| prefetch(&self.earlier, at));
    }

    #[inline]
    fn recount(&mut self, chains: &Chains, chain: Cell) {
        let (count, places, liberties) =
            (liberty_byte(chains, chain), &self.order.places[..], &mut self.liberties[..]);
        chains.stones(chain).for_each(|stone| liberties[places[stone] as usize] = count);
    }

    #[inline]
    pub(super) fn place(&self, at: Index) -> usize {
        self.order.places[at] as usize
    }

    #[inline]
    pub(super) fn index(&self, place: usize) -> Index {
        self.order.indices[place] as Index
    }

    /// Becomes `other`, [gathered](gather) from `sources`.
    pub(super) fn gather(&mut self, other: &Self, sources: Option<&[u32]>) {
        gather(&mut self.stones, &other.stones, sources);
        gather(&mut self.liberties, &other.liberties, sources);
        gather(&mut self.earlier, &other.earlier, sources);
        self.blacks_turns = other.blacks_turns;
    }

    /// Writes a byte of each point's history, from bit `first`, with the mover's stones first.
    pub(super) fn write_history(&self, mover: Color, first: u32, layer: &mut [u8]) {
        let swapped = if mover == Color::White { u16::MAX } else { 0 };
        for (out, stones) in layer.iter_mut().zip(history(&self.stones, &self.earlier)) {
            *out = (swap_sides(stones, swapped) >> first) as u8;
        }
    }

    pub(super) fn write_stones(&self, to_move: Color, out: &mut [u8]) {
        let (area, white_to_move) = (self.stones.len(), u8::from(to_move == Color::White));
        match self.layout {
            Layout::Plain => out.copy_from_slice(&self.stones),
            Layout::OpenSpiel => {
                assert_eq!(out.len(), 4 * area, "four planes");
                for (plane, wanted) in out.chunks_exact_mut(area).zip([1, 2, 0]) {
                    map_bytes(&self.stones, plane, |stone| u8::from(stone == wanted));
                }
                out[3 * area..].fill(white_to_move);
            }
            Layout::PettingZoo => {
                assert_eq!(out.len(), 17 * area, "17 planes");
                // In each position, the side that waited comes first.
                let swapped = self.blacks_turns << 2 | turn_bits(to_move);
                let runs = self.stones.chunks(RUN).zip(self.earlier.chunks(RUN));
                for (out, (now, earlier)) in out.chunks_mut(17 * RUN).zip(runs) {
                    // A loop of its own, so that it is vectorised.
                    let mut run = [0; RUN];
                    for (to, stones) in run.iter_mut().zip(history(now, earlier)) {
                        *to = swap_sides(stones, swapped);
                    }
                    for (out, stones) in out.as_chunks_mut::<17>().0.iter_mut().zip(&run) {
                        let [low, high] = stones.to_le_bytes();
                        out[..8].copy_from_slice(&SPREAD[usize::from(low)]);
                        out[8..16].copy_from_slice(&SPREAD[usize::from(high)]);
                        out[16] = white_to_move;
                    }
                }
            }
        }
    }
}

/// Moves what is at `sources[i]` to place `i`; with no sources, it copies.
#[inline]
pub(super) fn gather<T: Copy>(to: &mut [T], from: &[T], sources: Option<&[u32]>) {
    let Some(sources) = sources else { return to.copy_from_slice(from) };
    to.iter_mut().zip(sources).for_each(|(to, &source)| *to = from[source as usize]);
}

/// Each point's stone in eight positions, the present one lowest.
#[inline(always)]
fn history(now: &[u8], earlier: &[u16]) -> impl Iterator<Item = u16> {
    now.iter().zip(earlier).map(|(&now, earlier)| earlier << 2 | u16::from(now))
}

fn code(color: Color) -> u8 {
    color as u8 + 1
}

fn liberty_byte(chains: &Chains, chain: Cell) -> u8 {
    chains.liberty_count(chain).min(255) as u8
}

fn turn_bits(mover: Color) -> u16 {
    if mover == Color::Black { 0b11 } else { 0 }
}

/// Exchanges Black's bit and White's in each pair of which `pairs` has both.
#[inline(always)]
fn swap_sides(stones: u16, pairs: u16) -> u16 {
    let occupied = (stones | stones >> 1) & 0x5555;
    stones ^ (3 * occupied) & pairs
}

/// Each byte's bits as bytes, lowest first.
pub(super) static SPREAD: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        table[entry / 8][entry % 8] = ((entry / 8) >> (entry % 8) & 1) as u8;
        entry += 1;
    }
    table
};
