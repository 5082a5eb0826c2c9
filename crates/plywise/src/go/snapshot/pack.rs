//! Turns up to 64 cells, a byte each, into one word of each bit plane.

#![allow(unsafe_code)]

use super::planes::Word;
use crate::bits::gather;

/// The bytes that stand for each kind of cell.
pub(super) struct Alphabet {
    /// Set in a byte before it is compared with the stones: 0x20 folds ASCII case.
    fold: u8,
    black: [u8; 2],
    white: [u8; 2],
    empty: [u8; 2],
}

pub(super) const LETTERS: Alphabet =
    Alphabet { fold: 0x20, black: *b"bx", white: *b"wo", empty: *b".+" };
pub(super) const NUMBERS: Alphabet =
    Alphabet { fold: 0, black: [1; 2], white: [2; 2], empty: [0; 2] };

impl Alphabet {
    /// The byte's bit in each plane. One outside the alphabet is in neither.
    #[inline(always)]
    pub(super) const fn planes(&self, byte: u8) -> [bool; 2] {
        let empty = (byte == self.empty[0]) | (byte == self.empty[1]);
        let byte = byte | self.fold;
        let black = (byte == self.black[0]) | (byte == self.black[1]);
        let white = (byte == self.white[0]) | (byte == self.white[1]);
        [black | empty, white | empty]
    }

    pub(super) const fn contains(&self, byte: u8) -> bool {
        let [black, white] = self.planes(byte);
        black | white
    }

    /// Fills `words`, which has `cells.len() / 64 + 1` of them. False if some byte is no cell.
    pub(super) fn pack(&self, cells: &[u8], words: &mut [Word]) -> bool {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::pack(self, cells, words) };
        }
        self.pack_portable(cells, words)
    }

    fn pack_portable(&self, cells: &[u8], words: &mut [Word]) -> bool {
        pack_with(cells, words, |block| {
            let mut flags = [[0; 64]; 2];
            for (at, &byte) in block.iter().enumerate() {
                [flags[0][at], flags[1][at]] = self.planes(byte).map(u8::from);
            }
            flags.map(gather)
        })
    }
}

#[inline(always)]
fn pack_with(cells: &[u8], words: &mut [Word], classify: impl Fn(&[u8; 64]) -> Word) -> bool {
    let (blocks, tail) = cells.as_chunks();
    let mut known = u64::MAX;
    for (block, word) in blocks.iter().zip(&mut *words) {
        *word = classify(block);
        known &= word[0] | word[1];
    }
    if !tail.is_empty() {
        // The tail is classified at the end of a block, and whatever precedes it is shifted out.
        let spare = 64 - tail.len();
        let planes = match cells.last_chunk() {
            Some(block) => classify(block),
            None => {
                let mut block = [0; 64];
                block[spare..].copy_from_slice(tail);
                classify(&block)
            }
        };
        let word = [planes[0] >> spare, planes[1] >> spare];
        known &= word[0] | word[1] | u64::MAX << tail.len();
        words[blocks.len()] = word;
    }
    known == u64::MAX
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_cmpeq_epi8, _mm256_movemask_epi8, _mm256_or_si256, _mm256_set1_epi8,
    };

    use super::{Alphabet, Word, pack_with};

    #[target_feature(enable = "avx2")]
    pub(super) fn pack(alphabet: &Alphabet, cells: &[u8], words: &mut [Word]) -> bool {
        let splat = |byte: u8| _mm256_set1_epi8(byte as i8);
        let pair = |bytes: [u8; 2]| [splat(bytes[0]), splat(bytes[1])];
        let either = |bytes, [one, other]: [__m256i; 2]| {
            _mm256_or_si256(_mm256_cmpeq_epi8(bytes, one), _mm256_cmpeq_epi8(bytes, other))
        };
        let fold = splat(alphabet.fold);
        let (black, white) = (pair(alphabet.black), pair(alphabet.white));
        let empty = pair(alphabet.empty);
        let half = |bytes, stone| {
            let stones = either(_mm256_or_si256(bytes, fold), stone);
            u64::from(_mm256_movemask_epi8(_mm256_or_si256(stones, either(bytes, empty))) as u32)
        };
        pack_with(cells, words, |&block| {
            let [low, high]: [__m256i; 2] = bytemuck::cast(block);
            [half(low, black) | half(high, black) << 32, half(low, white) | half(high, white) << 32]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{LETTERS, NUMBERS};

    #[test]
    fn the_portable_path_equals_the_one_picked_at_run_time() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (alphabet, bytes) in [(LETTERS, &b"BWXObwxo.+"[..]), (NUMBERS, &[0, 1, 2])] {
            for stray in 0..=u8::MAX {
                for length in [1, 31, 63, 64, 65, 127, 128, 129, 200] {
                    let mut cells: Vec<u8> =
                        (0..length).map(|_| bytes[rng.usize(..bytes.len())]).collect();
                    cells[rng.usize(..length)] = stray;
                    let (mut fast, mut portable) = ([[0; 2]; 4], [[0; 2]; 4]);
                    let valid = bytes.contains(&stray);
                    assert_eq!(alphabet.pack(&cells, &mut fast), valid);
                    assert_eq!(alphabet.pack_portable(&cells, &mut portable), valid);
                    assert_eq!(fast, portable);
                }
            }
        }
    }
}
