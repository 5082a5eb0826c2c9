//! Stones, their chains and the chains' exact liberty counts. No rule of play is known here.

use std::hint::select_unpredictable;

use super::cell::{Cell, Tally};
use super::{Index, Layout, PointSet};
use crate::go::{Color, Size};

/// A point's link in its chain's ring of stones and, at the chain's root, the chain's totals.
#[derive(Clone, Copy, Debug)]
struct Record {
    liberties: Tally,
    stones: u32,
    next: u32,
}

/// What it takes to reverse [`Chains::place`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    /// The placed stone, as if it were its own root.
    pub(super) stone: Cell,
    /// A captured chain keeps its records, to come back on undo. This one was written over.
    overwritten: Record,
    host_liberties: Tally,
    absorbed: [Cell; 3],
}

/// An arrangement of stones. A board hands it out for questions by [`Index`].
#[derive(Clone)]
pub(crate) struct Chains {
    layout: Layout,
    cells: Vec<Cell>,
    records: Vec<Record>,
    empty: PointSet,
    stones: [usize; 2],
    hash: u64,
}

impl Chains {
    pub(super) fn new(size: Size) -> Self {
        let layout = Layout::new(size);
        let mut chains = Self {
            layout,
            cells: vec![Cell::EDGE; layout.len()],
            records: vec![Record { liberties: Tally::NONE, stones: 0, next: 0 }; layout.len()],
            empty: PointSet::new(layout),
            stones: [0; 2],
            hash: 0,
        };
        chains.clear();
        chains
    }

    pub(super) fn clear(&mut self) {
        let size = self.layout.size();
        for row in 0..size.height() {
            self.cells[self.layout.row_start(row)..][..size.width()].fill(Cell::EMPTY);
        }
        self.empty.fill();
        self.stones = [0; 2];
        self.hash = 0;
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub(crate) fn cell(&self, at: Index) -> Cell {
        self.cells[at]
    }

    /// The cells at [`Layout::neighbors`].
    #[inline(always)]
    pub(crate) fn around(&self, at: Index) -> [Cell; 4] {
        let [up, left, right, down] = self.layout.neighbors(at);
        [self.cells[up], self.cells[left], self.cells[right], self.cells[down]]
    }

    /// The distinct chains of `color` next to `at`.
    #[inline]
    pub(crate) fn adjacent(&self, at: Index, color: Color) -> impl Iterator<Item = Cell> + use<> {
        let around = self.around(at);
        let is_new = move |&side: &usize| !around[..side].contains(&around[side]);
        (0..4)
            .filter(move |&side| around[side].is(color))
            .filter(is_new)
            .map(move |side| around[side])
    }

    #[inline]
    pub(crate) fn empty(&self) -> &PointSet {
        &self.empty
    }

    #[inline]
    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub(super) fn count(&self, color: Color) -> usize {
        self.stones[color as usize]
    }

    #[inline]
    pub(crate) fn stone_count(&self, chain: Cell) -> usize {
        self.records[chain.root()].stones as usize
    }

    /// Exact, in constant time. Meaningless for an empty point or an edge.
    #[inline]
    pub(crate) fn liberty_count(&self, chain: Cell) -> usize {
        self.tally(chain).count()
    }

    #[inline]
    pub(super) fn tally(&self, chain: Cell) -> Tally {
        self.records[chain.root()].liberties
    }

    /// The stone after this one in its chain's ring.
    #[inline]
    pub(crate) fn next_stone(&self, stone: Index) -> Index {
        self.records[stone].next as Index
    }

    #[inline]
    pub(crate) fn stones(&self, chain: Cell) -> impl Iterator<Item = Index> {
        let root = chain.root();
        let following =
            move |&stone: &Index| Some(self.next_stone(stone)).filter(|&next| next != root);
        std::iter::successors(Some(root), following)
    }

    /// Every liberty of a chain, once each.
    pub(crate) fn liberties(&self, chain: Cell) -> impl Iterator<Item = Index> {
        // A liberty is reported by the first of its neighbours that is in the chain.
        let reporter =
            move |at| self.layout.neighbors(at).into_iter().find(|&n| self.cells[n] == chain);
        let reported_by = move |stone| {
            let neighbors = self.layout.neighbors(stone).into_iter();
            neighbors.filter(move |&at| self.cells[at].is_empty() && reporter(at) == Some(stone))
        };
        self.stones(chain).flat_map(reported_by).take(self.liberty_count(chain))
    }

    /// The chain's liberties, or as many as fit in `buffer`. Quicker than
    /// [`liberties`](Self::liberties) for a few, and free for a chain in atari.
    #[inline]
    pub(crate) fn first_liberties<'a>(&self, chain: Cell, buffer: &'a mut [Index]) -> &'a [Index] {
        let mut unseen = self.tally(chain);
        let wanted = unseen.count().min(buffer.len());
        let (mut found, mut stone) = (0, chain.root());
        while found < wanted && unseen.count() > 1 {
            stone = self.next_stone(stone);
            for at in self.layout.neighbors(stone) {
                if self.cells[at].is_empty() && found < wanted && !buffer[..found].contains(&at) {
                    buffer[found] = at;
                    found += 1;
                    unseen = unseen.minus(Tally::of(at));
                }
            }
        }
        if found < wanted {
            buffer[found] = unseen.last();
        }
        &buffer[..wanted]
    }

    /// Puts a stone on an empty point and joins it to its friends. It captures nothing.
    #[inline(always)]
    pub(super) fn place(&mut self, color: Color, at: Index) -> Placement {
        let around = self.around(at);
        self.adjust_liberties(around, Tally::NONE.minus(Tally::of(at)));

        // With no friend the stone is its own host, so that case takes no branch.
        let stone = Cell::stone(color, at);
        let [a, b, c, d] = around;
        let friend_or = |cell: Cell, other| select_unpredictable(cell.is(color), cell, other);
        let mut host = friend_or(a, friend_or(b, friend_or(c, friend_or(d, stone))));
        let is_other = |cell: Cell| cell.is(color) & (cell != host);
        let connects = is_other(b) | is_other(c) | is_other(d);
        if connects {
            host = self.largest(around, color);
        }

        let alone = Record { liberties: Tally::NONE, stones: 0, next: at as u32 };
        let overwritten = std::mem::replace(&mut self.records[at], alone);
        let gained = self.liberties_new_to(host, at);
        let record = &mut self.records[host.root()];
        let Record { liberties: host_liberties, stones, next } = *record;
        *record =
            Record { liberties: host_liberties.plus(gained), stones: stones + 1, next: at as u32 };
        self.records[at].next = next;
        self.cells[at] = host;
        self.toggle(color, at, 1);

        let absorbed = if connects { self.absorb_friends(at) } else { [Cell::EMPTY; 3] };
        Placement { stone, overwritten, host_liberties, absorbed }
    }

    /// Reverses the latest change, which was this placement.
    #[inline]
    pub(super) fn unplace(&mut self, placement: &Placement) {
        let at = placement.stone.root();
        let root = self.cells[at].root();
        if !placement.absorbed[0].is_empty() {
            for &chain in placement.absorbed.iter().rev().filter(|chain| !chain.is_empty()) {
                self.release(chain, root);
            }
        }
        let next = self.records[at].next;
        let record = &mut self.records[root];
        *record = Record { liberties: placement.host_liberties, stones: record.stones - 1, next };
        self.records[at] = placement.overwritten;
        self.lift(at);
    }

    /// Empties a point. Its chain is left broken, so every stone of it must go.
    #[inline(always)]
    pub(super) fn lift(&mut self, at: Index) {
        let color = std::mem::replace(&mut self.cells[at], Cell::EMPTY).owner();
        self.adjust_liberties(self.around(at), Tally::of(at));
        self.toggle(color, at, -1);
    }

    /// Reverses the latest change, which lifted this stone of `chain`.
    #[inline]
    pub(super) fn unlift(&mut self, at: Index, chain: Cell) {
        self.adjust_liberties(self.around(at), Tally::NONE.minus(Tally::of(at)));
        self.cells[at] = chain;
        self.toggle(chain.owner(), at, 1);
    }

    /// Sets distinct points, given in order, by building anew each chain that loses a stone.
    /// No earlier [`Placement`] can be reversed afterwards.
    pub(super) fn overwrite(&mut self, edits: &[(Index, Option<Color>)]) {
        let mut survivors = Vec::new();
        for &(at, _) in edits {
            let Some(color) = self.cells[at].color() else { continue };
            let mut stone = at;
            while !self.cells[stone].is_empty() {
                self.lift(stone);
                if edits.binary_search_by_key(&stone, |edit| edit.0).is_err() {
                    survivors.push((stone, Some(color)));
                }
                stone = self.next_stone(stone);
            }
        }
        for &(at, color) in survivors.iter().chain(edits) {
            if let Some(color) = color {
                self.place(color, at);
            }
        }
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, at: Index, stones: isize) {
        self.empty.toggle(at);
        self.hash ^= Cell::key(color, at);
        self.stones[color as usize] = self.stones[color as usize].wrapping_add_signed(stones);
    }

    /// All four are read before any is written, so a chain that is met twice changes once.
    #[inline(always)]
    fn adjust_liberties(&mut self, [a, b, c, d]: [Cell; 4], change: Tally) {
        let records = &mut self.records[..];
        let read = |chain: Cell| (chain.root(), records[chain.root()].liberties);
        for (root, liberties) in [read(a), read(b), read(c), read(d)] {
            records[root].liberties = liberties.plus(change);
        }
    }

    /// The empty neighbours of `at` that no other stone of `host` touches.
    ///
    /// ```text
    ///     N
    ///  NW u NE       u is new to the host unless it holds N, NW or NE,
    /// W l @ r E      and likewise l, r and d.
    ///  SW d SE
    ///     S
    /// ```
    #[inline(always)]
    fn liberties_new_to(&self, host: Cell, at: Index) -> Tally {
        let stride = self.layout.stride();
        let [up, left, right, down] = self.layout.neighbors(at);
        let free = |at: Index| self.cells[at] != host;
        let (nw, ne, sw, se) = (free(up - 1), free(up + 1), free(down - 1), free(down + 1));
        let liberty = |at, is_new: bool| Tally::of(at).only_if(self.cells[at].is_empty() & is_new);
        liberty(up, nw & ne & free(up - stride))
            .plus(liberty(left, nw & sw & free(left - 1)))
            .plus(liberty(right, ne & se & free(right + 1)))
            .plus(liberty(down, sw & se & free(down + stride)))
    }

    /// The smaller chains join the largest, so a stone is relabelled at most log n times.
    #[inline]
    fn largest(&self, around: [Cell; 4], color: Color) -> Cell {
        let mut best = (0, Cell::EMPTY);
        for chain in around {
            let stones = self.stone_count(chain);
            best = select_unpredictable(chain.is(color) & (stones > best.0), (stones, chain), best);
        }
        best.1
    }

    fn absorb_friends(&mut self, at: Index) -> [Cell; 3] {
        let host = self.cells[at];
        let mut absorbed = [Cell::EMPTY; 3];
        for place in &mut absorbed {
            let mut other = Cell::EMPTY;
            for cell in self.around(at) {
                other = select_unpredictable(cell.is(host.owner()) & (cell != host), cell, other);
            }
            if other.is_empty() {
                break;
            }
            self.absorb(other, host);
            *place = other;
        }
        absorbed
    }

    #[inline]
    fn absorb(&mut self, chain: Cell, host: Cell) {
        let Record { stones, next, .. } = self.records[chain.root()];
        let (mut gained, mut stone) = (Tally::NONE, chain.root());
        for _ in 0..stones {
            gained = gained.plus(self.liberties_new_to(host, stone));
            self.cells[stone] = host;
            stone = self.next_stone(stone);
        }
        let record = &mut self.records[host.root()];
        record.liberties = record.liberties.plus(gained);
        record.stones += stones;
        // Swapping one link of each ring makes them one ring; swapping again parts them.
        self.records[chain.root()].next = std::mem::replace(&mut record.next, next);
    }

    /// Reverses [`absorb`](Self::absorb), but for the host's liberties.
    fn release(&mut self, chain: Cell, host_root: Index) {
        let Record { stones, next, .. } = self.records[chain.root()];
        let record = &mut self.records[host_root];
        record.stones -= stones;
        self.records[chain.root()].next = std::mem::replace(&mut record.next, next);
        let mut stone = chain.root();
        for _ in 0..stones {
            self.cells[stone] = chain;
            stone = self.next_stone(stone);
        }
    }
}
