//! Reading format version 1: sorted records of scrambled key and entry. The top bits of the keys are
//! left out, and index them.

use super::format::{BookError, CUT_SHORT, IMPOSSIBLE};
use super::number;
use crate::connect4::bitboard::{Bits, Frame, packed_bits, respace};
use crate::connect4::entry::Entry;
use crate::connect4::{Position, Size};

const HEADER_BYTES: usize = 24;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Records {
    size: Size,
    pub(super) count: usize,
    index_bits: usize,
}

impl Records {
    pub(super) fn open(bytes: &[u8], size: Size) -> Result<Self, BookError> {
        let header = bytes.first_chunk::<HEADER_BYTES>().ok_or(CUT_SHORT)?;
        let (count, index_bits) = (number(&header[20..]) as usize, header[18].into());
        if size.width() > 9
            || size.height() > 8
            || index_bits > MAX_INDEX_BITS.min(packed_bits(size))
        {
            return Err(IMPOSSIBLE);
        }
        let records = Self { size, count, index_bits };
        let length = records.records_start() as u64 + count as u64 * records.record_bytes() as u64;
        if (bytes.len() as u64) < length { Err(CUT_SHORT) } else { Ok(records) }
    }

    /// Checks that the index leads only to records.
    pub(super) fn check(self, bytes: &[u8]) -> Result<(), BookError> {
        let starts = (0..=1 << self.index_bits).map(|head| start(bytes, head));
        let is_sorted = starts.chain([self.count]).is_sorted();
        is_sorted.then_some(()).ok_or(BookError::Damaged("its index is out of order"))
    }

    pub(super) fn get<B: Bits>(self, bytes: &[u8], frame: &Frame<B>, key: B) -> Option<Entry> {
        let packed =
            respace(key.into(), self.size.width(), frame.lines.stride, self.size.height() + 1);
        let scrambled = low_bits(packed.wrapping_mul(SCRAMBLE), packed_bits(self.size));
        let (head, tail) =
            ((scrambled >> self.tail_bits()) as usize, low_bits(scrambled, self.tail_bits()));
        let (mut from, mut to) = (start(bytes, head), start(bytes, head + 1));
        while from < to {
            let middle = from.midpoint(to);
            let (found, entry) = self.record(bytes, middle);
            if found == tail {
                return Some(entry);
            }
            (from, to) = if found < tail { (middle + 1, to) } else { (from, middle) };
        }
        None
    }

    pub(super) fn entries(
        self,
        bytes: &[u8],
        frame: Frame<u128>,
    ) -> impl Iterator<Item = (Position, Entry)> {
        (0..1 << self.index_bits).flat_map(move |head| {
            (start(bytes, head)..start(bytes, head + 1)).map(move |place| {
                let (tail, entry) = self.record(bytes, place);
                let scrambled = (head as u128) << self.tail_bits() | tail;
                let packed = low_bits(scrambled.wrapping_mul(UNSCRAMBLE), packed_bits(self.size));
                let key =
                    respace(packed, self.size.width(), self.size.height() + 1, frame.lines.stride);
                (Position::from_key(&frame, key), entry)
            })
        })
    }

    fn tail_bits(self) -> usize {
        packed_bits(self.size) - self.index_bits
    }

    fn record_bytes(self) -> usize {
        (self.tail_bits() + Entry::BITS).div_ceil(8)
    }

    fn records_start(self) -> usize {
        HEADER_BYTES + 4 * ((1 << self.index_bits) + 1)
    }

    fn record(self, bytes: &[u8], place: usize) -> (u128, Entry) {
        let length = self.record_bytes();
        let record = number(&bytes[self.records_start() + place * length..][..length]);
        (record >> Entry::BITS, Entry::from_bits(low_bits(record, Entry::BITS) as u32))
    }
}

fn start(bytes: &[u8], head: usize) -> usize {
    number(&bytes[HEADER_BYTES + 4 * head..][..4]) as usize
}

fn low_bits(number: u128, bits: usize) -> u128 {
    number & ((1 << bits) - 1)
}
