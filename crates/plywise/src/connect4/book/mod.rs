//! Opening books: scores that were searched for once and kept.

mod build;
mod format;
mod verify;

use std::fmt;

use super::bitboard::{Bits, Frame};
use super::entry::Entry;
use super::{Position, Size};
pub use build::{BookBuilder, BookTooLarge};
pub use format::BookError;
use format::Records;
pub use verify::BookFault;

/// The exact scores of all positions through some ply, and bounds on costly ones beyond it.
///
/// A [`Solver`](super::Solver) consults its book at every depth that the book covers.
#[derive(Clone, PartialEq, Eq)]
pub struct Book(Records);

impl Book {
    /// The book that comes with the library, if it has one for `size`: 7x6, with the `book` feature.
    pub fn built_in(size: Size) -> Option<Self> {
        #[cfg(feature = "book")]
        static BYTES: &[u8] = include_bytes!("../../../books/7x6.book");
        #[cfg(not(feature = "book"))]
        static BYTES: &[u8] = &[];
        // A test checks the sum, so that no run has to read the whole book.
        Records::open(BYTES.into()).ok().map(Self).filter(|book| book.size() == size)
    }

    /// The book in a file's bytes, which must be whole and unchanged.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, BookError> {
        let records = Records::open(bytes.into())?;
        records.check()?;
        Ok(Self(records))
    }

    /// The bytes of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The board that it is for.
    pub fn size(&self) -> Size {
        self.0.layout.size
    }

    /// The number of positions that it knows something of, mirror images counted once.
    pub fn positions(&self) -> usize {
        self.0.layout.count
    }

    /// The ply through which it has every unfinished position's score; `None` for a partial book.
    pub fn depth(&self) -> Option<usize> {
        self.0.depth
    }

    /// The exact score of `position`, if the book has it.
    pub fn score(&self, position: &Position) -> Option<i32> {
        (position.size() == self.size()).then(|| self.entry(position.key()).score())?
    }

    pub(super) fn deepest_ply(&self) -> usize {
        self.0.deepest_ply
    }

    #[inline(never)]
    pub(super) fn entry<B: Bits>(&self, key: B) -> Entry {
        self.0.get(key)
    }

    fn entries(&self) -> impl Iterator<Item = (Position, Entry)> {
        let frame = Frame::<u128>::new(self.size());
        self.0.entries().map(move |(key, entry)| (Position::from_key(&frame, key), entry))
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

/// The unfinished positions through ply `depth`, mirror images once, each after its children.
/// Neighbours in this order have much of their search in common. `None` if they exceed `limit`.
fn openings(root: Position, depth: usize, limit: usize) -> Option<Vec<Position>> {
    let mut seen = std::collections::HashSet::new();
    let mut ordered = Vec::new();
    let mut stack = vec![(root, false)];
    while let Some((position, expanded)) = stack.pop() {
        if expanded {
            ordered.push(position);
        } else if !position.is_over() && position.ply() <= depth && seen.insert(position.key()) {
            stack.push((position, true));
            stack.extend(position.children().map(|(_, child)| (child, false)));
        }
        if seen.len() > limit {
            return None;
        }
    }
    Some(ordered)
}
