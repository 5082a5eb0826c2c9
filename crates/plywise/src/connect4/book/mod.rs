//! Opening books: scores that were searched for once and kept.

mod build;
mod format;
mod huffman;
mod layer;
mod slots;
mod verify;
mod version_1;

use std::borrow::Cow;
use std::fmt;

use super::bitboard::{Bits, Frame};
use super::entry::Entry;
use super::{Position, Size};
pub use build::{BookBuilder, BookTooLarge};
use format::Body;
pub use format::BookError;
pub use verify::BookFault;

/// The exact scores of all positions through some ply, and bounds on costly ones beyond it.
///
/// A [`Solver`](super::Solver) consults its book at every depth that the book covers.
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    bytes: Cow<'static, [u8]>,
    start: Position,
    depth: Option<usize>,
    deepest_ply: usize,
    body: Body,
}

impl Book {
    /// The book that comes with the library, if it has one for `size`: 7x6, with the `book` feature.
    pub fn built_in(size: Size) -> Option<Self> {
        #[cfg(feature = "book")]
        static BYTES: &[u8] = include_bytes!("../../../books/7x6.book");
        #[cfg(not(feature = "book"))]
        static BYTES: &[u8] = &[];
        // A test checks the sum, so that no run has to read the whole book.
        format::open(BYTES.into()).ok().filter(|book| book.size() == size)
    }

    /// The book in a file's bytes, which must be whole and unchanged.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, BookError> {
        let book = format::open(bytes.into())?;
        format::check(&book).map(|()| book)
    }

    /// The bytes of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The board that it is for.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The length of the winning lines in the game that it is for.
    pub fn connect(&self) -> usize {
        self.start.connect()
    }

    /// The number of positions that it knows something of, mirror images counted once.
    pub fn positions(&self) -> usize {
        match &self.body {
            Body::Version1(records) => records.count,
            Body::Layers(layers) => layers.iter().map(|layer| layer.count(&self.bytes)).sum(),
        }
    }

    /// The ply through which it has every unfinished position's score; `None` for a partial book.
    pub fn depth(&self) -> Option<usize> {
        self.depth
    }

    /// The exact score of `position`, if the book has it.
    pub fn score(&self, position: &Position) -> Option<i32> {
        position.is_of_same_game(&self.start).then(|| self.entry_of(position).score())?
    }

    /// Its first plies alone, to `ply` at most, in the present format: a small book to load first.
    #[must_use]
    pub fn through_ply(&self, ply: usize) -> Self {
        let ply = ply.min(slots::last_ply(self.size().width()));
        let records = self
            .entries_through(ply)
            .filter(|(position, _)| !position.is_over())
            .map(|(position, entry)| format::record(&position, entry));
        format::write(&self.start, self.depth.map(|depth| depth.min(ply)), records.collect())
    }

    pub(super) fn deepest_ply(&self) -> usize {
        self.deepest_ply
    }

    #[inline(never)]
    pub(super) fn entry<B: Bits>(&self, frame: &Frame<B>, own: B, filled: B) -> Entry {
        match &self.body {
            Body::Version1(records) => records.get(&self.bytes, frame, frame.key(own, filled)),
            Body::Layers(layers) => (layers.get(filled.count() as usize))
                .and_then(|layer| layer.get(&self.bytes, slots::slot(frame, own, filled))),
        }
        .unwrap_or_default()
    }

    /// Its [`entry`](Self::entry), and what follows from those of the positions one drop earlier:
    /// the player who dropped has gained no more than they allow.
    pub(super) fn inferred_entry<B: Bits>(&self, frame: &Frame<B>, own: B, filled: B) -> Entry {
        let (entry, other) = (self.entry(frame, own, filled), own ^ filled);
        if entry.score().is_some() {
            return entry;
        }
        let last_drops = other & !(filled >> 1);
        last_drops.cells().fold(entry, |entry, cell| {
            let least = -self.entry(frame, other ^ cell, filled ^ cell).upper();
            entry.merged(Entry::new(least, least, 0))
        })
    }

    fn entry_of(&self, position: &Position) -> Entry {
        let frame = position.frame();
        let (own, filled) = position.bits(&frame);
        self.entry(&frame, own, filled)
    }

    fn entries(&self) -> impl Iterator<Item = (Position, Entry)> {
        self.entries_through(usize::from(u8::MAX))
    }

    fn entries_through(&self, last: usize) -> Box<dyn Iterator<Item = (Position, Entry)> + '_> {
        match &self.body {
            Body::Version1(records) => {
                let entries = records.entries(&self.bytes, self.start.frame());
                Box::new(entries.filter(move |(position, _)| position.ply() <= last))
            }
            Body::Layers(layers) => {
                Box::new(layers.iter().take(last + 1).enumerate().flat_map(move |(ply, layer)| {
                    let decode = move |(slot, entry)| {
                        Some((slots::position(&self.start, ply, slot)?, entry))
                    };
                    layer.records(&self.bytes).filter_map(decode)
                }))
            }
        }
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("size", &self.size())
            .field("positions", &self.positions())
            .field("depth", &self.depth())
            .finish()
    }
}

/// Little-endian.
fn number(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte))
}
