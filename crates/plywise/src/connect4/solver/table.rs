//! The transposition table, which threads share without locks.
//!
//! An entry holds its whole key, partly as its place in the table, so it can never be taken for
//! another position's. What it says is true whoever wrote it and when, so a race can lose
//! knowledge but not corrupt it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::connect4::bitboard::Bits;
use crate::connect4::entry::Entry;
use crate::memory::prefetch;

const ENTRY_BITS: usize = 22;
const ENTRY_MASK: u64 = (1 << ENTRY_BITS) - 1;

/// Where a position's entry is or would go.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a, B> {
    words: &'a [AtomicU64; 4],
    tag: B,
}

impl<B> Slot<'_, B> {
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch(self.words, 0);
    }

    /// A number that slots of different positions seldom share.
    #[inline(always)]
    pub(super) fn fingerprint(&self) -> usize {
        std::ptr::from_ref(self.words).addr() / size_of::<Bucket>()
    }
}

/// Four words: half a cache line.
pub(super) type Bucket = [AtomicU64; 4];

/// The fewest buckets with which a 56-bit key's place and tag still give the whole key.
pub(super) const MIN_BUCKETS: usize = 1 << 14;

/// A board representation whose keys the table can hold.
pub(super) trait Key: Bits {
    fn slot(self, buckets: &[Bucket]) -> Slot<'_, Self>;
    fn load(slot: Slot<'_, Self>) -> Entry;
    fn store(slot: Slot<'_, Self>, entry: Entry);
    /// Every key in the table whose entry has at least `effort`, which is 1 or more.
    fn entries(buckets: &[Bucket], effort: u32) -> impl Iterator<Item = (Self, Entry)>;
}

const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
const UNSCRAMBLE: u64 = 0xf1de_83e1_9937_733d;
const _: () = assert!(SCRAMBLE.wrapping_mul(UNSCRAMBLE) == 1);

#[inline(always)]
fn bucket_at(buckets: &[Bucket], fraction: u64) -> &Bucket {
    &buckets[((u128::from(fraction) * buckets.len() as u128) >> 64) as usize]
}

/// Tag and entry share one atomic word, four to a bucket.
impl Key for u64 {
    /// An odd multiplier permutes the 56-bit keys. Those that share one of 2^14 or more buckets
    /// lie within 2^42 of each other, so their low 42 bits, the tag, differ.
    #[inline(always)]
    fn slot(self, buckets: &[Bucket]) -> Slot<'_, Self> {
        let scrambled = (self ^ self >> 29).wrapping_mul(SCRAMBLE << 8);
        Slot { words: bucket_at(buckets, scrambled), tag: scrambled << (ENTRY_BITS - 8) }
    }

    #[inline(always)]
    fn load(slot: Slot<'_, Self>) -> Entry {
        // Only a word with this tag has no high bits left, so if there is one it is the least.
        let word = |way: usize| slot.words[way].load(Relaxed) ^ slot.tag;
        let least = word(0).min(word(1)).min(word(2).min(word(3)));
        entry_of(if least <= ENTRY_MASK { least } else { 0 })
    }

    #[inline(always)]
    fn store(slot: Slot<'_, Self>, entry: Entry) {
        // The position's own word if it has one, else an empty one, else a cheap one. The tag adds
        // a little chance, without which stale entries would hold on to three words for ever.
        let rank = |way: u64| {
            let word = slot.words[way as usize].load(Relaxed);
            let effort = u64::from(entry_of(word).effort());
            let cost = if word == 0 { 1 } else { 2 + effort + (way + (slot.tag >> 62)) % 4 };
            (if word ^ slot.tag <= ENTRY_MASK { 0 } else { cost }) << 2 | way
        };
        let word = &slot.words[(rank(0).min(rank(1)).min(rank(2).min(rank(3))) & 3) as usize];
        let older = word.load(Relaxed) ^ slot.tag;
        let older = entry_of(if older <= ENTRY_MASK { older } else { 0 });
        word.store(slot.tag | u64::from(entry.merged(older).to_bits()), Relaxed);
    }

    fn entries(buckets: &[Bucket], effort: u32) -> impl Iterator<Item = (Self, Entry)> {
        let words = buckets.as_flattened().iter().map(|word| word.load(Relaxed));
        words.enumerate().filter(move |&(_, word)| entry_of(word).effort() >= effort).map(
            |(place, word)| {
                let first = ((place as u128 / 4) << 56).div_ceil(buckets.len() as u128) as u64;
                let scrambled = first + (word >> ENTRY_BITS).wrapping_sub(first) % (1 << 42);
                let folded = scrambled.wrapping_mul(UNSCRAMBLE) % (1 << 56);
                (folded ^ folded >> 29, entry_of(word))
            },
        )
    }
}

/// An 81-bit key and its entry take two words, so a bucket holds two and has a lock: the top bit
/// of its first word. A thread that finds it taken does without the table.
impl Key for u128 {
    fn slot(self, buckets: &[Bucket]) -> Slot<'_, Self> {
        let high = ((self >> 40) as u64).wrapping_mul(SCRAMBLE) >> 7;
        let scrambled = (self as u64 ^ high).wrapping_mul(SCRAMBLE);
        Slot { words: bucket_at(buckets, scrambled), tag: self << ENTRY_BITS }
    }

    fn load(slot: Slot<'_, Self>) -> Entry {
        let mut found = Entry::default();
        with_pair(slot.words, |pair| {
            if let Some(own) = pair.iter().find(|&&wide| wide ^ slot.tag <= ENTRY_MASK.into()) {
                found = entry_of(*own);
            }
        });
        found
    }

    fn store(slot: Slot<'_, Self>, entry: Entry) {
        with_pair(slot.words, |pair| {
            let (way, entry) =
                match pair.iter().position(|&wide| wide ^ slot.tag <= ENTRY_MASK.into()) {
                    Some(way) => (way, entry.merged(entry_of(pair[way]))),
                    None => (
                        usize::from(
                            pair[0] != 0
                                && entry_of(pair[1]).effort() <= entry_of(pair[0]).effort(),
                        ),
                        entry,
                    ),
                };
            pair[way] = slot.tag | u128::from(entry.to_bits());
        });
    }

    fn entries(buckets: &[Bucket], effort: u32) -> impl Iterator<Item = (Self, Entry)> {
        let pairs = buckets.iter().flat_map(|words| {
            let mut copy = [0; 2];
            with_pair(words, |pair| copy = *pair);
            copy
        });
        pairs
            .filter(move |&wide| entry_of(wide).effort() >= effort)
            .map(|wide| (wide >> ENTRY_BITS, entry_of(wide)))
    }
}

#[inline(always)]
fn entry_of(word: impl Into<u128>) -> Entry {
    Entry::from_bits((word.into() as u64 & ENTRY_MASK) as u32)
}

#[inline(always)]
fn with_pair(words: &Bucket, edit: impl FnOnce(&mut [u128; 2])) {
    const LOCK: u64 = 1 << 63;
    let first = words[0].fetch_or(LOCK, Acquire);
    if first & LOCK != 0 {
        return;
    }
    let join = |high: u64, low: &AtomicU64| u128::from(high) << 64 | u128::from(low.load(Relaxed));
    let mut pair = [join(first, &words[1]), join(words[2].load(Relaxed), &words[3])];
    edit(&mut pair);
    words[1].store(pair[0] as u64, Relaxed);
    words[2].store((pair[1] >> 64) as u64, Relaxed);
    words[3].store(pair[1] as u64, Relaxed);
    words[0].store((pair[0] >> 64) as u64, Release);
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::memory::Zeroed;

    /// Entries that follow from their keys, so that one under the wrong key shows.
    fn entry_for(key: impl Into<u128>) -> Entry {
        Entry::new((key.into() % 61) as i32 - 30, 0, 5)
    }

    fn holds_only_what_was_stored<B: Key>(key_bits: u32, buckets: usize) {
        let memory = Zeroed::new(buckets);
        let hammer = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut stored = HashMap::new();
            for _ in 0..100_000 {
                let key = B::truncate(rng.u128(..1 << key_bits));
                B::store(key.slot(&memory), entry_for(key));
                stored.insert(key.into(), entry_for(key));
                let near = key ^ B::ONE << rng.usize(..key_bits as usize);
                assert_eq!(B::load(near.slot(&memory)), Entry::default());
                let found = B::load(key.slot(&memory));
                assert!(found == entry_for(key) || found == Entry::default());
            }
            stored
        };
        let stored: HashMap<u128, Entry> = std::thread::scope(|scope| {
            let other = scope.spawn(|| hammer(1));
            hammer(2).into_iter().chain(other.join().unwrap()).collect()
        });
        let kept = B::entries(&memory, 1);
        assert!(
            kept.inspect(|&(key, entry)| assert_eq!(stored[&key.into()], entry)).count() > buckets
        );
    }

    #[test]
    fn every_entry_gives_back_its_whole_key_after_a_race() {
        holds_only_what_was_stored::<u64>(56, MIN_BUCKETS);
        holds_only_what_was_stored::<u64>(56, MIN_BUCKETS + 4321);
        holds_only_what_was_stored::<u128>(81, MIN_BUCKETS);
    }
}
