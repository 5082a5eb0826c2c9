//! Counts winning drops in records that differ from a model record only in their cells.
//!
//! Programs write every record alike. So once the parser has read one, whatever its form, those
//! that follow need only be compared with it.

use super::line;
use crate::connect4::grid::batch::{self, Judge};
use crate::connect4::grid::packed::Packing;
use crate::connect4::grid::planes::{Records, Symbols};
use crate::connect4::{Piece, Size};

/// The most cells to copy out before judging them; they should stay in the nearest cache.
const GATHERED_CELLS: usize = 8192;

pub(super) struct Repeats {
    size: Size,
    player: Piece,
    connect: usize,
    /// The latest spelling of each kind of cell; one model may not show all three.
    symbols: Symbols,
    /// Where the model's cells are.
    places: Vec<usize>,
    pub(super) counts: Vec<u8>,
}

impl Repeats {
    pub(super) fn new(size: Size, player: Piece, connect: usize) -> Self {
        let own = player.symbol() as u8;
        let symbols = Symbols { empty: b'.', own, other: own, refuse_full: false };
        let connect = batch::bounded(connect);
        Self { size, player, connect, symbols, places: Vec::new(), counts: Vec::new() }
    }

    /// Sets `counts` for the records at the front of `text` that repeat `model`: one good record,
    /// with all that lay between it and the one before.
    pub(super) fn count(&mut self, model: &[u8], text: &[u8]) {
        self.counts.clear();
        if !self.learn(model) {
            return;
        }
        match self.packing().filter(|_| model.len() <= 64) {
            Some(packing) => Records::new(model, packing, self.symbols).judge(
                text,
                batch::count,
                &mut self.counts,
            ),
            None => self.gather(model, text),
        }
    }

    /// How the records write an empty cell.
    pub(super) fn blank(&self) -> u8 {
        self.symbols.empty
    }

    /// False if the model has a title or comment, whose letters could be taken for cells.
    fn learn(&mut self, model: &[u8]) -> bool {
        let mut symbols = self.symbols;
        self.places.clear();
        for (at, &byte) in model.iter().enumerate() {
            match line::is_plain(byte).then(|| Piece::new(byte.into())) {
                Some(None) => symbols.empty = byte,
                Some(Some(piece)) if piece.same_color(self.player) => symbols.own = byte,
                Some(Some(_)) => symbols.other = byte,
                None => continue,
            }
            self.places.push(at);
        }
        // In a grid that looks full, any other letter may mean empty.
        symbols.refuse_full =
            [symbols.own, symbols.other].iter().any(|byte| !b"RYry12".contains(byte));
        let only_cells = self.places.len() == self.size.cells();
        if only_cells {
            self.symbols = symbols;
        }
        only_cells
    }

    /// The cells where they lie, if each row is unbroken and the rows are evenly spaced.
    fn packing(&self) -> Option<Packing> {
        let (width, first) = (self.size.width(), self.places[0]);
        let pitch = self.places.get(width).map_or(width, |second_row| second_row - first);
        let is_regular = self.places.chunks(width).enumerate().all(|(row, places)| {
            places[0] == first + row * pitch && places[width - 1] == places[0] + width - 1
        });
        (is_regular && self.places.last() < Some(&64))
            .then(|| Packing::new(self.size, self.connect, first, pitch))
    }

    /// Copies the cells out of each record, for any other layout.
    fn gather(&mut self, model: &[u8], text: &[u8]) {
        let mut between = vec![u8::MAX; model.len()];
        self.places.iter().for_each(|&at| between[at] = 0);
        let fits = |record: &&[u8]| {
            let differences = record.iter().zip(model).zip(&between).map(|((a, b), c)| (a ^ b) & c);
            differences.fold(0, |all, difference| all | difference) == 0
        };
        let mut records = text.chunks_exact(model.len()).take_while(fits);
        let judge = Judge::new(self.size, self.connect, self.symbols);
        let mut cells = Vec::new();
        // Batches grow, so that little is copied in vain where runs are short.
        let mut batch = 1;
        loop {
            cells.clear();
            for record in records.by_ref().take(batch) {
                cells.extend(self.places.iter().map(|&at| record[at]));
            }
            let before = self.counts.len();
            judge.counts(&cells, &mut self.counts);
            if self.counts.len() - before < batch {
                return;
            }
            batch = (4 * batch).min(GATHERED_CELLS / self.size.cells());
        }
    }
}
