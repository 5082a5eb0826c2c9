//! A book's bytes, which are searched where they lie. `docs/connect4-book.md` specifies them.

use std::borrow::Cow;

use super::layer::{self, Layer};
use super::version_1::Records;
use super::{Book, number, slots};
use crate::connect4::entry::Entry;
use crate::connect4::{Position, Size};

const MAGIC: &[u8; 8] = b"PLYWBOOK";
const VERSION: u16 = 2;
/// The checksum ends here, and covers all that follows.
const CHECKED_FROM: usize = 14;
const HEADER_BYTES: usize = 19;
const NO_DEPTH: u8 = 255;
pub(super) const CUT_SHORT: BookError = BookError::Damaged("it is cut short");
pub(super) const IMPOSSIBLE: BookError = BookError::Damaged("its header is impossible");

/// Why bytes were refused as a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a book does.
    #[error("this is not a plywise opening book")]
    NotABook,
    /// A later release wrote them, in the format with this version.
    #[error(
        "the book has format version {0}, and this release reads up to {VERSION}; it needs a newer plywise"
    )]
    Newer(u16),
    /// They have been cut short or changed.
    #[error("the book is damaged: {0}")]
    Damaged(&'static str),
}

/// How the records lie after the header.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Body {
    Version1(Records),
    /// By ply.
    Layers(Vec<Layer>),
}

/// A position's record, in the order of a file: its ply, its slot and its entry.
pub(super) type Record = (usize, u64, Entry);

pub(super) fn record(position: &Position, entry: Entry) -> Record {
    let frame = position.frame();
    let (own, filled) = position.bits(&frame);
    (position.ply(), slots::slot(&frame, own, filled), entry)
}

/// A book for the game that begins at `start`.
pub(super) fn write(start: &Position, depth: Option<usize>, mut records: Vec<Record>) -> Book {
    records.sort_unstable_by_key(|&(ply, slot, _)| (ply, slot));
    records.dedup_by_key(|&mut (ply, slot, _)| (ply, slot));
    let (size, deepest_ply) = (start.size(), records.last().map_or(0, |&(ply, ..)| ply));
    let mut bytes = [MAGIC.as_slice(), &VERSION.to_le_bytes(), &[0; 4]].concat();
    let fields = [
        size.width(),
        size.height(),
        depth.unwrap_or(NO_DEPTH.into()),
        deepest_ply,
        start.connect(),
    ];
    bytes.extend(fields.map(|field| field as u8));
    let mut records = records.into_iter().peekable();
    for ply in 0..=deepest_ply {
        let layer = std::iter::from_fn(|| records.next_if(|record| record.0 == ply));
        layer::write(&layer.map(|(_, slot, entry)| (slot, entry)).collect::<Vec<_>>(), &mut bytes);
    }
    let checksum = crc32fast::hash(&bytes[CHECKED_FROM..]);
    bytes[CHECKED_FROM - 4..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
    open(bytes.into()).expect("what was just written is whole")
}

/// Reads the headers, and no more.
pub(super) fn open(bytes: Cow<'static, [u8]>) -> Result<Book, BookError> {
    if !bytes.starts_with(MAGIC) {
        return Err(BookError::NotABook);
    }
    let header = bytes.first_chunk::<HEADER_BYTES>().ok_or(CUT_SHORT)?;
    let [width, height, depth, deepest_ply, connect] =
        [14, 15, 16, 17, 18].map(|at| usize::from(header[at]));
    let start = |connect| {
        let size = Size::new(width, height).map_err(|_| IMPOSSIBLE)?;
        Position::with_connect(size, connect).map_err(|_| IMPOSSIBLE)
    };
    let (start, body) = match number(&header[8..10]) as u16 {
        0 => return Err(IMPOSSIBLE),
        1 => (start(4)?, Body::Version1(Records::open(&bytes, start(4)?.size())?)),
        VERSION => (start(connect)?, Body::Layers(open_layers(&bytes, width, deepest_ply)?)),
        version => return Err(BookError::Newer(version)),
    };
    Ok(Book { bytes, start, depth: (depth != NO_DEPTH.into()).then_some(depth), deepest_ply, body })
}

fn open_layers(bytes: &[u8], width: usize, deepest_ply: usize) -> Result<Vec<Layer>, BookError> {
    if deepest_ply > slots::last_ply(width) {
        return Err(IMPOSSIBLE);
    }
    let mut start = HEADER_BYTES;
    let next = |_| Layer::open(bytes, start).inspect(|layer| start = layer.end).ok_or(CUT_SHORT);
    (0..=deepest_ply).map(next).collect()
}

pub(super) fn check(book: &Book) -> Result<(), BookError> {
    let (front, checked) = book.bytes.split_at(CHECKED_FROM);
    if u128::from(crc32fast::hash(checked)) != number(&front[CHECKED_FROM - 4..]) {
        return Err(BookError::Damaged("its checksum does not match"));
    }
    match &book.body {
        Body::Version1(records) => records.check(&book.bytes),
        Body::Layers(_) => Ok(()),
    }
}
