//! Canonical Huffman codes, which are read from no more than the count of codes of each length.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) const MAX_LENGTH: usize = 30;

/// The length of each symbol's code, given how often each occurs.
pub(super) fn lengths(counts: &[u64]) -> Vec<usize> {
    // With no symbol rarer than 1 in 2^19, no code passes the greatest length.
    let least = counts.iter().sum::<u64>().div_ceil(1 << 19);
    let mut trees: BinaryHeap<_> =
        counts.iter().map(|&count| count.max(least)).zip(0..).map(Reverse).collect();
    let mut parents = vec![0; counts.len()];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (trees.pop(), trees.pop()) {
        (parents[one.1], parents[other.1]) = (parents.len(), parents.len());
        trees.push(Reverse((one.0 + other.0, parents.len())));
        parents.push(0);
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len().saturating_sub(1)).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.into_iter().take(counts.len()).map(|depth: usize| depth.max(1)).collect()
}

/// The codes for `lengths`, which never decrease.
pub(super) fn codes(lengths: impl Iterator<Item = usize>) -> impl Iterator<Item = u64> {
    lengths.scan((0, 0), |(next, last_length), length| {
        let code = *next << (length - *last_length);
        (*next, *last_length) = (code + 1, length);
        Some(code)
    })
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Decoder {
    /// By length less one: where the longer codes begin, all padded to the greatest length.
    ends: [i32; 32],
    /// Likewise, a symbol's number less its code.
    offsets: [u32; 32],
}

impl Decoder {
    /// From the number of codes of length 1, 2 and so on. `None` if there is no room for so many.
    pub(super) fn new(counts: impl Iterator<Item = u32>) -> Option<Self> {
        let mut decoder = Self { ends: [i32::MAX; _], offsets: [0; _] };
        let (mut code, mut symbol) = (0u32, 0u32);
        for (length, count) in (1..=MAX_LENGTH).zip(counts) {
            decoder.offsets[length - 1] = symbol.wrapping_sub(code);
            let end = code.checked_add(count).filter(|&end| end <= 1 << length)?;
            decoder.ends[length - 1] = (end << (MAX_LENGTH - length)) as i32;
            (code, symbol) = (2 * end, symbol + count);
        }
        Some(decoder)
    }

    /// The number of the symbol whose code stands at the top of `bits`, and that code's length.
    #[inline]
    pub(super) fn decode(&self, bits: u64) -> (usize, u32) {
        let padded = (bits >> (64 - MAX_LENGTH)) as i32;
        let shorter: u32 = self.ends.iter().map(|&end| u32::from(end <= padded)).sum();
        let code = (bits >> (63 - shorter)) as u32;
        (code.wrapping_add(self.offsets[shorter as usize % 32]) as usize, shorter + 1)
    }
}
