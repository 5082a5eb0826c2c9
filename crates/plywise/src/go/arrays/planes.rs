//! A byte for each point, kept up to date move by move.

use super::Layout;
use crate::go::board::{Cell, Chains, Index};
use crate::go::{Board, Color, Game, Point, PointSet, Size};

/// How many earlier positions PettingZoo shows.
const EARLIER: usize = 7;

/// A position, with its points in a layout's order.
#[derive(Clone, Debug)]
pub(super) struct PointBytes {
    size: Size,
    layout: Layout,
    stones: Vec<u8>,
    pub(super) liberties: Vec<u8>,
    /// A [`pair`] for each earlier position, the latest lowest. Empty unless the layout shows them.
    earlier: Vec<u16>,
    /// The place of each of the board's indices; see [`Self::following`].
    places: Vec<u32>,
}

impl PointBytes {
    pub(super) fn new(size: Size, layout: Layout) -> Self {
        let earlier = vec![0; if layout == Layout::PettingZoo { size.area() } else { 0 }];
        Self {
            size,
            layout,
            stones: vec![0; size.area()],
            liberties: vec![0; size.area()],
            earlier,
            places: Vec::new(),
        }
    }

    /// Bytes that can [`follow`](Self::follow) the moves on `board`.
    pub(super) fn following(board: &Board, layout: Layout) -> Self {
        let (size, mut places) = (board.size(), vec![0; board.indexing().len()]);
        for (row, column) in (0..size.area()).map(|at| (at / size.width(), at % size.width())) {
            places[board.indexing().row_start(row) + column] =
                (layout.row(size, row) * size.width() + column) as u32;
        }
        Self { places, ..Self::new(size, layout) }
    }

    pub(super) fn of(game: &Game, layout: Layout) -> Self {
        let mut planes = Self::new(game.size(), layout);
        if layout == Layout::PettingZoo {
            let mut rewound = game.clone();
            for (age, (mover, _)) in game.moves().rev().take(EARLIER).enumerate() {
                while rewound.move_number() + age >= game.move_number() && rewound.undo() {}
                planes.read(rewound.board());
                for (earlier, &stone) in planes.earlier.iter_mut().zip(&planes.stones) {
                    *earlier |= pair(stone, mover) << (2 * age);
                }
            }
        }
        planes.read(game.board());
        planes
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
            *earlier = *earlier << 2 | pair(stone, mover);
        }
        let Some(at) = point.and_then(|point| board.indexing().index(point)) else { return };
        // Only the chains that touch the stone, or a stone that it removed, have changed.
        let (chains, place) = (board.chains(), self.place(at));
        if !chains.cell(at).is_empty() {
            self.stones[place] = code(mover);
            self.recount(chains, chains.cell(at));
        }
        chains.adjacent(at, mover.opponent()).for_each(|chain| self.recount(chains, chain));
        for removed in board.last_captured().filter_map(|point| board.indexing().index(point)) {
            let place = self.place(removed);
            (self.stones[place], self.liberties[place]) = (0, 0);
            for chain in chains.around(removed).into_iter().filter(|cell| cell.color().is_some()) {
                // A chain that touches many removed stones is walked once.
                if self.liberties[self.place(chain.root())] != liberty_byte(chains, chain) {
                    self.recount(chains, chain);
                }
            }
        }
    }

    /// Sets a flag for each point of `legal`. Few empty points are illegal, so this is quicker
    /// than unpacking the set.
    pub(super) fn write_legal(&self, board: &Board, legal: &PointSet, flags: &mut [bool]) {
        map_bytes(&self.stones, flags, |stone| stone == 0);
        let illegal = board.chains().empty().indices_not_in(legal);
        illegal.for_each(|at| flags[self.place(at)] = false);
    }

    #[inline]
    fn recount(&mut self, chains: &Chains, chain: Cell) {
        let (count, places, liberties) =
            (liberty_byte(chains, chain), &self.places[..], &mut self.liberties[..]);
        chains.stones(chain).for_each(|stone| liberties[places[stone] as usize] = count);
    }

    #[inline]
    fn place(&self, at: Index) -> usize {
        self.places[at] as usize
    }

    /// Becomes `other`, with the point at `sources[i]` moved to place `i`.
    pub(super) fn gather(&mut self, other: &Self, sources: &[u32]) {
        gather(&mut self.stones, &other.stones, sources);
        gather(&mut self.liberties, &other.liberties, sources);
        gather(&mut self.earlier, &other.earlier, sources);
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
                let points = self.stones.iter().zip(&self.earlier);
                for (out, (&stone, earlier)) in out.as_chunks_mut::<17>().0.iter_mut().zip(points) {
                    let [low, high] = (earlier << 2 | pair(stone, to_move)).to_le_bytes();
                    out[..8].copy_from_slice(&SPREAD[usize::from(low)]);
                    out[8..16].copy_from_slice(&SPREAD[usize::from(high)]);
                    out[16] = white_to_move;
                }
            }
        }
    }
}

/// Maps whole vectors, the last overlapping the one before, so no byte is left for a slow loop.
#[inline(always)]
fn map_bytes<T>(from: &[u8], to: &mut [T], map: impl Fn(u8) -> T + Copy) {
    const WIDTH: usize = 32;
    let to = &mut to[..from.len()];
    let map_all =
        |from: &[u8], to: &mut [T]| to.iter_mut().zip(from).for_each(|(to, &byte)| *to = map(byte));
    let Some(last) = from.len().checked_sub(WIDTH) else { return map_all(from, to) };
    let whole = from.len() / WIDTH * WIDTH;
    map_all(&from[..whole], &mut to[..whole]);
    let mut tail = [0; WIDTH];
    tail.copy_from_slice(&from[last..]);
    map_all(&tail, &mut to[last..][..WIDTH]);
}

pub(super) fn gather<T: Copy>(to: &mut [T], from: &[T], sources: &[u32]) {
    to.iter_mut().zip(sources).for_each(|(to, &source)| *to = from[source as usize]);
}

fn code(color: Color) -> u8 {
    color as u8 + 1
}

fn liberty_byte(chains: &Chains, chain: Cell) -> u8 {
    chains.liberty_count(chain).min(255) as u8
}

/// Bit 0 for a stone of the side that waits, bit 1 for one of the side to move.
fn pair(stone: u8, to_move: Color) -> u16 {
    u16::from(stone == code(to_move.opponent())) | u16::from(stone == code(to_move)) << 1
}

/// Each byte's bits as bytes, lowest first.
static SPREAD: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        table[entry / 8][entry % 8] = ((entry / 8) >> (entry % 8) & 1) as u8;
        entry += 1;
    }
    table
};
