//! The records of one ply, in [slot](super::slots) order, each coded with its distance from the last.
//!
//! Where a ply is complete, nearly every distance is 1, and a record costs little more than the
//! entropy of its score. A position that play cannot reach has no record, so a grid that shows one
//! is searched, where a plain retrieval structure would give it some other position's score.

use std::collections::HashMap;

use super::huffman::{self, Decoder, MAX_LENGTH};
use super::number;
use super::slots::SLOT_BITS;
use crate::connect4::entry::Entry;

/// A cache line.
const BLOCK_BYTES: usize = 64;
const MOST_IN_BLOCK: usize = 255;
const INDEX_BYTES: usize = 8;
const SYMBOL_BYTES: usize = 4;

/// Where a ply's parts lie in its book's bytes.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Layer {
    decoder: Decoder,
    symbols: usize,
    index: usize,
    blocks: usize,
    pub(super) end: usize,
}

impl Layer {
    /// `None` unless a whole one begins at `start`.
    pub(super) fn open(bytes: &[u8], start: usize) -> Option<Self> {
        let (&longest, rest) = bytes.get(start..)?.split_first()?;
        let longest = Some(usize::from(longest)).filter(|&longest| longest <= MAX_LENGTH)?;
        let (block_count, counts) = rest.get(..4 + 3 * longest)?.split_at(4);
        let counts = counts.chunks(3).map(|count| number(count) as u32);
        let symbols = start + 5 + 3 * longest;
        let after = |at: usize, count: u128, each: usize| {
            usize::try_from(at as u128 + count * each as u128)
                .ok()
                .filter(|&end| end <= bytes.len())
        };
        let index = after(symbols, counts.clone().map(u128::from).sum(), SYMBOL_BYTES)?;
        let blocks = after(index, number(block_count), INDEX_BYTES)?;
        let end = after(blocks, number(block_count), BLOCK_BYTES)?;
        Some(Self { decoder: Decoder::new(counts)?, symbols, index, blocks, end })
    }

    pub(super) fn get(&self, bytes: &[u8], slot: u64) -> Option<Entry> {
        let after =
            self.index(bytes).partition_point(|&item| u64::from_le_bytes(item) >> 8 <= slot);
        let (found, entry) =
            self.block(bytes, after.checked_sub(1)?).find(|&(found, _)| found >= slot)?;
        (found == slot).then_some(entry)
    }

    pub(super) fn records(&self, bytes: &[u8]) -> impl Iterator<Item = (u64, Entry)> {
        (0..self.index(bytes).len()).flat_map(move |block| self.block(bytes, block))
    }

    pub(super) fn count(&self, bytes: &[u8]) -> usize {
        self.index(bytes).iter().map(|item| usize::from(item[0])).sum()
    }

    /// For each block, its first slot and then, in the low byte, the number of its records.
    fn index<'a>(&self, bytes: &'a [u8]) -> &'a [[u8; INDEX_BYTES]] {
        bytes[self.index..self.blocks].as_chunks().0
    }

    #[inline]
    fn block(&self, bytes: &[u8], block: usize) -> impl Iterator<Item = (u64, Entry)> {
        let symbols = bytes[self.symbols..self.index].as_chunks::<SYMBOL_BYTES>().0;
        let item = u64::from_le_bytes(self.index(bytes)[block]);
        let mut padded = [0; BLOCK_BYTES + 8];
        padded[..BLOCK_BYTES]
            .copy_from_slice(&bytes[self.blocks + block * BLOCK_BYTES..][..BLOCK_BYTES]);
        let bits_at = move |at: u32| {
            Some(u64::from_be_bytes(*padded.get(at as usize / 8..)?.first_chunk()?) << (at % 8))
        };
        let (mut slot, mut at) = ((item >> 8).wrapping_sub(1), 0);
        (0..item as u8).map_while(move |_| {
            let (symbol, length) = self.decoder.decode(bits_at(at)?);
            let symbol = u32::from_le_bytes(*symbols.get(symbol)?);
            let extra = (symbol >> Entry::BITS).min(SLOT_BITS);
            slot = slot.wrapping_add((bits_at(at + length)? >> 1 | 1 << 63) >> (63 - extra));
            at += length + extra;
            Some((slot, Entry::from_bits(symbol % (1 << Entry::BITS))))
        })
    }
}

/// Appends a layer of `records`, which are in the order of their slots.
pub(super) fn write(records: &[(u64, Entry)], out: &mut Vec<u8>) {
    // A distance is 1 and then some extra bits. How many is part of the symbol.
    let symbol = |distance: u64, entry: Entry| distance.ilog2() << Entry::BITS | entry.to_bits();
    let mut counts = HashMap::new();
    for (index, &(slot, entry)) in records.iter().enumerate() {
        // Any record may come to begin a block, where its distance is 1.
        counts.entry(symbol(1, entry)).or_insert(0);
        let distance = index.checked_sub(1).map_or(1, |last| slot - records[last].0);
        *counts.entry(symbol(distance, entry)).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable();
    let (symbols, counts): (Vec<u32>, Vec<u64>) = counts.into_iter().unzip();
    let mut table: Vec<_> = huffman::lengths(&counts).into_iter().zip(symbols).collect();
    table.sort_unstable();
    let codes = huffman::codes(table.iter().map(|&(length, _)| length));
    let codes: HashMap<_, _> =
        table.iter().zip(codes).map(|(&(length, symbol), code)| (symbol, (code, length))).collect();

    let (mut index, mut blocks, mut rest) = (Vec::new(), Vec::new(), records);
    while let Some(&(first, _)) = rest.first() {
        let (mut block, mut at, mut last, mut count) =
            ([0; BLOCK_BYTES], 0, first.wrapping_sub(1), 0);
        for &(slot, entry) in rest.iter().take(MOST_IN_BLOCK) {
            let distance = slot.wrapping_sub(last);
            let ((code, length), extra) =
                (codes[&symbol(distance, entry)], distance.ilog2() as usize);
            if at + length + extra > 8 * BLOCK_BYTES {
                break;
            }
            for (bits, length) in [(code, length), (distance, extra)] {
                for bit in (0..length).rev() {
                    block[at / 8] |= (bits >> bit & 1) as u8 * (0x80 >> (at % 8));
                    at += 1;
                }
            }
            (last, count) = (slot, count + 1);
        }
        index.push((first << 8 | count as u64).to_le_bytes());
        blocks.push(block);
        rest = &rest[count..];
    }

    let longest = table.last().map_or(0, |&(length, _)| length);
    out.push(longest as u8);
    out.extend((blocks.len() as u32).to_le_bytes());
    for length in 1..=longest {
        out.extend(&table.iter().filter(|code| code.0 == length).count().to_le_bytes()[..3]);
    }
    out.extend(table.iter().flat_map(|(_, symbol)| symbol.to_le_bytes()));
    out.extend(index.as_flattened());
    out.extend(blocks.as_flattened());
}
