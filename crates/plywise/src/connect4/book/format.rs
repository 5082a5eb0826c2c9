//! A book's bytes, which are searched where they lie. `docs/connect4-book.md` specifies them.

use std::borrow::Cow;

use crate::connect4::bitboard::{Bits, respace};
use crate::connect4::entry::Entry;
use crate::connect4::{Position, Size};

const MAGIC: &[u8; 8] = b"PLYWBOOK";
const VERSION: u16 = 1;
/// The checksum ends here, and covers all that follows.
const CHECKED_FROM: usize = 14;
const HEADER_BYTES: usize = 24;
const NO_DEPTH: u8 = 255;
const MAX_INDEX_BITS: usize = 24;

/// Odd, so multiplying by it permutes the keys of any bit length.
const SCRAMBLE: u128 = 0xf39c_c060_5ced_c835_9e37_79b9_7f4a_7c15;
/// Newton's iteration, each step of which doubles the correct low bits.
const UNSCRAMBLE: u128 = {
    let mut inverse = SCRAMBLE;
    while inverse.wrapping_mul(SCRAMBLE) != 1 {
        inverse = inverse.wrapping_mul(2u128.wrapping_sub(inverse.wrapping_mul(SCRAMBLE)));
    }
    inverse
};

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

/// Sorted records of scrambled key and entry. The top bits of the keys are left out, and index them.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Records {
    pub(super) bytes: Cow<'static, [u8]>,
    pub(super) layout: Layout,
    pub(super) depth: Option<usize>,
    pub(super) deepest_ply: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) size: Size,
    pub(super) count: usize,
    index_bits: usize,
}

impl Layout {
    /// About a hundred records share a place in the index.
    pub(super) fn new(size: Size, count: usize) -> Self {
        let index_bits = count.max(1).ilog2().saturating_sub(7) as usize;
        let most = MAX_INDEX_BITS.min(size.width() * (size.height() + 1));
        Self { size, count, index_bits: index_bits.min(most) }
    }

    pub(super) fn file_bytes(self) -> u64 {
        self.records_start() as u64 + self.count as u64 * self.record_bytes() as u64
    }

    fn key_bits(self) -> usize {
        self.size.width() * (self.size.height() + 1)
    }

    fn tail_bits(self) -> usize {
        self.key_bits() - self.index_bits
    }

    fn record_bytes(self) -> usize {
        (self.tail_bits() + Entry::BITS).div_ceil(8)
    }

    fn records_start(self) -> usize {
        HEADER_BYTES + 4 * ((1 << self.index_bits) + 1)
    }

    fn scramble<B: Bits>(self, key: B) -> u128 {
        let packed = respace(key.into(), self.size.width(), B::STRIDE, self.size.height() + 1);
        low_bits(packed.wrapping_mul(SCRAMBLE), self.key_bits())
    }

    fn unscramble(self, scrambled: u128) -> u128 {
        let packed = low_bits(scrambled.wrapping_mul(UNSCRAMBLE), self.key_bits());
        respace(packed, self.size.width(), self.size.height() + 1, u128::STRIDE)
    }
}

impl Records {
    /// `entries` go by [`Position::key`], each key once.
    pub(super) fn write(
        size: Size,
        depth: Option<usize>,
        deepest_ply: usize,
        entries: &[(u128, Entry)],
    ) -> Self {
        let layout = Layout::new(size, entries.len());
        let record = |&(key, entry): &(u128, Entry)| {
            layout.scramble(key) << Entry::BITS | u128::from(entry.to_bits())
        };
        let mut records: Vec<_> = entries.iter().map(record).collect();
        records.sort_unstable();

        let mut bytes = [MAGIC.as_slice(), &VERSION.to_le_bytes(), &[0; 4]].concat();
        let depth_byte = depth.map_or(NO_DEPTH.into(), |depth| depth);
        let fields = [size.width(), size.height(), depth_byte, deepest_ply, layout.index_bits, 0];
        bytes.extend(fields.map(|field| field as u8));
        bytes.extend((layout.count as u32).to_le_bytes());
        let stored_bits = layout.tail_bits() + Entry::BITS;
        for head in 0..=1 << layout.index_bits {
            let start = records.partition_point(|record| record >> stored_bits < head);
            bytes.extend((start as u32).to_le_bytes());
        }
        for record in records {
            bytes.extend(&low_bits(record, stored_bits).to_le_bytes()[..layout.record_bytes()]);
        }
        let checksum = crc32fast::hash(&bytes[CHECKED_FROM..]);
        bytes[CHECKED_FROM - 4..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
        Self { bytes: bytes.into(), layout, depth, deepest_ply }
    }

    /// Reads the header, and no more.
    pub(super) fn open(bytes: Cow<'static, [u8]>) -> Result<Self, BookError> {
        if !bytes.starts_with(MAGIC) {
            return Err(BookError::NotABook);
        }
        let header =
            bytes.first_chunk::<HEADER_BYTES>().ok_or(BookError::Damaged("it is cut short"))?;
        let impossible = BookError::Damaged("its header is impossible");
        match number(&header[8..10]) as u16 {
            VERSION => {}
            0 => return Err(impossible),
            version => return Err(BookError::Newer(version)),
        }
        let [width, height, depth, deepest_ply, index_bits] =
            [14, 15, 16, 17, 18].map(|at| usize::from(header[at]));
        let size = Size::new(width, height).ok().filter(|&size| Position::new(size).is_ok());
        let layout = size
            .map(|size| Layout { size, count: number(&header[20..]) as usize, index_bits })
            .filter(|layout| index_bits <= MAX_INDEX_BITS.min(layout.key_bits()))
            .ok_or(impossible)?;
        if (bytes.len() as u64) < layout.file_bytes() {
            return Err(BookError::Damaged("it is cut short"));
        }
        Ok(Self { bytes, layout, depth: (depth != NO_DEPTH.into()).then_some(depth), deepest_ply })
    }

    /// Checks the sum, and that the index leads only to records.
    pub(super) fn check(&self) -> Result<(), BookError> {
        let (front, checked) = self.bytes.split_at(CHECKED_FROM);
        if u128::from(crc32fast::hash(checked)) != number(&front[CHECKED_FROM - 4..]) {
            return Err(BookError::Damaged("its checksum does not match"));
        }
        let starts = (0..=1 << self.layout.index_bits).map(|head| self.start(head));
        if !starts.chain([self.layout.count]).is_sorted() {
            return Err(BookError::Damaged("its index is out of order"));
        }
        Ok(())
    }

    pub(super) fn get<B: Bits>(&self, key: B) -> Entry {
        let (scrambled, tail_bits) = (self.layout.scramble(key), self.layout.tail_bits());
        let (head, tail) = ((scrambled >> tail_bits) as usize, low_bits(scrambled, tail_bits));
        let (mut from, mut to) = (self.start(head), self.start(head + 1));
        while from < to {
            let middle = from.midpoint(to);
            let (found, entry) = self.record(middle);
            if found == tail {
                return entry;
            }
            (from, to) = if found < tail { (middle + 1, to) } else { (from, middle) };
        }
        Entry::default()
    }

    /// Every entry, by [`Position::key`].
    pub(super) fn entries(&self) -> impl Iterator<Item = (u128, Entry)> {
        (0..1 << self.layout.index_bits).flat_map(move |head| {
            (self.start(head)..self.start(head + 1)).map(move |place| {
                let (tail, entry) = self.record(place);
                (self.layout.unscramble((head as u128) << self.layout.tail_bits() | tail), entry)
            })
        })
    }

    fn start(&self, head: usize) -> usize {
        number(&self.bytes[HEADER_BYTES + 4 * head..][..4]) as usize
    }

    fn record(&self, place: usize) -> (u128, Entry) {
        let length = self.layout.record_bytes();
        let record = number(&self.bytes[self.layout.records_start() + place * length..][..length]);
        (record >> Entry::BITS, Entry::from_bits(low_bits(record, Entry::BITS) as u32))
    }
}

/// Little-endian.
fn number(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

fn low_bits(number: u128, bits: usize) -> u128 {
    number & ((1 << bits) - 1)
}
