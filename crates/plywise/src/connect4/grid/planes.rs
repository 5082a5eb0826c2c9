//! Turns records of up to 64 bytes into bit planes, with AVX2 where there is any.

#![allow(unsafe_code)]

use std::array;

use super::packed::{LANES, Packing};
use crate::bits::gather;

/// Records compared before their planes are worked on.
const BATCH: usize = 64;

/// The three bytes that a cell may hold.
#[derive(Clone, Copy)]
pub(super) struct Symbols {
    pub(super) empty: u8,
    pub(super) own: u8,
    pub(super) other: u8,
    /// Whether to stop at a board with no empty cell.
    pub(super) refuse_full: bool,
}

/// Records of one length, with their cells in the same places and the same bytes between them.
pub(super) struct Records {
    packing: Packing,
    refuse_full: bool,
    length: usize,
    /// The model with every cell the player's, with every cell empty, and with every cell the
    /// other's. Each byte of a good record matches at least one of the three.
    models: [[u8; 64]; 3],
    /// All ones in the bytes past the record's end.
    beyond: [u8; 64],
}

/// The planes of one record; only the bits of its cells mean anything.
struct Planes {
    own: u64,
    empty: u64,
    fits: bool,
}

impl Records {
    /// Records laid out as `model`, which has 1 to 64 bytes.
    pub(super) fn new(model: &[u8], packing: Packing, symbols: Symbols) -> Self {
        let (length, model) = (model.len(), padded(model));
        let filled = |symbol| {
            array::from_fn(|at| if packing.cells >> at & 1 == 1 { symbol } else { model[at] })
        };
        let models = [symbols.own, symbols.empty, symbols.other].map(filled);
        let beyond = array::from_fn(|at| if at < length { 0 } else { u8::MAX });
        Self { packing, refuse_full: symbols.refuse_full, length, models, beyond }
    }

    /// Adds `summary` of each record's winning cells to `out`, and stops at the first that does
    /// not fit the model.
    pub(super) fn judge<T: Copy + Default>(
        &self,
        text: &[u8],
        summary: impl Fn(&Packing, u64) -> T,
        out: &mut Vec<T>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has both features.
            return unsafe { avx2::judge(self, text, summary, out) };
        }
        self.judge_with(text, |bytes| self.compare(bytes), summary, out);
    }

    #[inline(always)]
    fn judge_with<T: Copy + Default>(
        &self,
        mut text: &[u8],
        compare: impl Fn(&[u8; 64]) -> Planes,
        summary: impl Fn(&Packing, u64) -> T,
        out: &mut Vec<T>,
    ) {
        let cells = self.packing.cells;
        let full_is_fine = u64::from(!self.refuse_full);
        let (mut own, mut empty, mut results) = ([0; BATCH], [0; BATCH], [T::default(); BATCH]);
        let mut tail;
        loop {
            let mut count = 0;
            while count < BATCH {
                let bytes = match text.first_chunk() {
                    Some(bytes) => bytes,
                    None if text.len() < self.length => break,
                    None => {
                        tail = padded(text);
                        &tail
                    }
                };
                let found = compare(bytes);
                (own[count], empty[count]) = (found.own & cells, found.empty & cells);
                if !found.fits || empty[count] | full_is_fine == 0 {
                    break;
                }
                text = &text[self.length..];
                count += 1;
            }
            let planes = own.as_chunks::<LANES>().0.iter().zip(empty.as_chunks().0);
            let groups = results.as_chunks_mut::<LANES>().0.iter_mut().zip(planes);
            for (results, (&own, &empty)) in groups.take(count.div_ceil(LANES)) {
                let winning = self.packing.winning_cells(own, empty);
                for (result, cells) in results.iter_mut().zip(winning) {
                    *result = summary(&self.packing, cells);
                }
            }
            out.extend_from_slice(&results[..count]);
            if count < BATCH {
                return;
            }
        }
    }

    #[inline(always)]
    fn compare(&self, bytes: &[u8; 64]) -> Planes {
        let matches = |model: usize, at: usize| bytes[at] == self.models[model][at];
        let fits = |at| matches(0, at) | matches(1, at) | matches(2, at) | (self.beyond[at] != 0);
        Planes {
            own: gather(array::from_fn(|at| matches(0, at).into())),
            empty: gather(array::from_fn(|at| matches(1, at).into())),
            fits: (0..64).fold(true, |all, at| all & fits(at)),
        }
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 64] {
    let mut padded = [0; 64];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _MM_HINT_T0, _mm_prefetch, _mm256_and_si256, _mm256_cmpeq_epi8,
        _mm256_movemask_epi8, _mm256_or_si256,
    };

    use super::{Packing, Planes, Records};

    const PREFETCH_DISTANCE: usize = 2048;

    #[target_feature(enable = "avx2,popcnt")]
    pub(super) fn judge<T: Copy + Default>(
        records: &Records,
        text: &[u8],
        summary: impl Fn(&Packing, u64) -> T,
        out: &mut Vec<T>,
    ) {
        records.judge_with(text, |bytes| compare(records, bytes), summary, out);
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn compare(records: &Records, bytes: &[u8; 64]) -> Planes {
        // The kernel's copy may have left the text in a far cache.
        _mm_prefetch::<_MM_HINT_T0>(bytes.as_ptr().wrapping_add(PREFETCH_DISTANCE).cast());
        let halves = |bytes: [u8; 64]| -> [__m256i; 2] { bytemuck::cast(bytes) };
        let half = |half: usize| {
            let text = halves(*bytes)[half];
            let matches =
                |model: usize| _mm256_cmpeq_epi8(text, halves(records.models[model])[half]);
            let (own, empty) = (matches(0), matches(1));
            let rest = _mm256_or_si256(matches(2), halves(records.beyond)[half]);
            (own, empty, _mm256_or_si256(_mm256_or_si256(own, empty), rest))
        };
        let (low, high) = (half(0), half(1));
        let mask = |half| _mm256_movemask_epi8(half) as u32;
        let bits = |low, high| u64::from(mask(low)) | u64::from(mask(high)) << 32;
        Planes {
            own: bits(low.0, high.0),
            empty: bits(low.1, high.1),
            fits: mask(_mm256_and_si256(low.2, high.2)) == u32::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Packing, Records, Symbols};
    use crate::connect4::Size;

    #[test]
    fn the_portable_path_equals_the_one_in_use() {
        let mut rng = fastrand::Rng::with_seed(1);
        let model = b"\n.......\n.......\n.......\n.......\n.......\n.......\n";
        let symbols = Symbols { empty: b'.', own: b'R', other: b'Y', refuse_full: false };
        let records = Records::new(model, Packing::new(Size::STANDARD, 4, 1, 8), symbols);
        for _ in 0..200 {
            let fill = |byte| if byte == b'.' { b".RRY"[rng.usize(..4)] } else { byte };
            let mut text: Vec<u8> = model.repeat(150).into_iter().map(fill).collect();
            let damaged = rng.usize(..text.len());
            text[damaged] = rng.u8(128..);
            let (mut chosen, mut portable) = (Vec::new(), Vec::new());
            records.judge(&text, |_, cells| cells, &mut chosen);
            records.judge_with(&text, |bytes| records.compare(bytes), |_, c| c, &mut portable);
            assert_eq!(chosen, portable);
            assert_eq!(chosen.len(), damaged / model.len());
        }
    }
}
