//! The transposition table, which threads share without locks.
//!
//! An entry holds its whole key, partly as its place in the table, so it can never be taken for
//! another position's. What it says is true whoever wrote it and when, so a race can lose
//! knowledge but not corrupt it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::connect4::bitboard::Bits;
use crate::connect4::entry::Entry;
use crate::memory::prefetch;

const ENTRY_MASK: u64 = (1 << Entry::BITS) - 1;
/// The part of a 64-bit key that is kept beside its entry.
const TAG_BITS: usize = 64 - Entry::BITS;
/// Half a MiB.
const MIN_BUCKETS: usize = 1 << 14;

/// Where a position's entry is or would go.
pub(super) struct Slot<'a, B: Key> {
    words: &'a B::Words,
    tag: B,
}

impl<B: Key> Copy for Slot<'_, B> {}

impl<B: Key> Clone for Slot<'_, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B: Key> Slot<'_, B> {
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch(std::slice::from_ref(self.words), 0);
    }

    /// A number that slots of different positions seldom share.
    #[inline(always)]
    pub(super) fn fingerprint(&self) -> usize {
        std::ptr::from_ref(self.words).addr() / size_of::<B::Words>()
    }
}

/// Four words: half a cache line.
pub(super) type Bucket = [AtomicU64; 4];

/// A board representation whose keys the table can hold. A key has at most `bits` bits.
pub(super) trait Key: Bits {
    /// The words among which a key has its place.
    type Words: 'static;

    /// The fewest buckets with which a place and a tag still give the whole key.
    fn min_buckets(bits: usize) -> usize;
    fn slot(self, bits: usize, buckets: &[Bucket]) -> Slot<'_, Self>;
    fn load(slot: Slot<'_, Self>) -> Entry;
    fn store(slot: Slot<'_, Self>, entry: Entry);
    /// Every key in the table whose entry has at least `effort`, which is 1 or more.
    fn entries(bits: usize, buckets: &[Bucket], effort: u32)
    -> impl Iterator<Item = (Self, Entry)>;
}

const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
const UNSCRAMBLE: u64 = 0xf1de_83e1_9937_733d;
const _: () = assert!(SCRAMBLE.wrapping_mul(UNSCRAMBLE) == 1);

#[inline(always)]
fn bucket_at<T>(buckets: &[T], fraction: u64) -> &T {
    &buckets[((u128::from(fraction) * buckets.len() as u128) >> 64) as usize]
}

/// Tag and entry share one atomic word, four to a bucket.
impl Key for u64 {
    type Words = Bucket;

    fn min_buckets(bits: usize) -> usize {
        1 << (scrambled_bits(bits) - TAG_BITS)
    }

    /// An odd multiplier permutes the keys of one length. With enough buckets, those that share one
    /// lie within 2^45 of each other, so their low 45 bits, the tag, differ.
    #[inline(always)]
    fn slot(self, bits: usize, buckets: &[Bucket]) -> Slot<'_, Self> {
        let scrambled = (self ^ self >> 32).wrapping_mul(SCRAMBLE);
        let fraction = scrambled << (64 - scrambled_bits(bits));
        Slot { words: bucket_at(buckets, fraction), tag: scrambled << Entry::BITS }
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

    fn entries(
        bits: usize,
        buckets: &[Bucket],
        effort: u32,
    ) -> impl Iterator<Item = (Self, Entry)> {
        let bits = scrambled_bits(bits);
        let words = buckets.as_flattened().iter().map(|word| word.load(Relaxed));
        words.enumerate().filter(move |&(_, word)| entry_of(word).effort() >= effort).map(
            move |(place, word)| {
                let first = ((place as u128 / 4) << bits).div_ceil(buckets.len() as u128) as u64;
                let scrambled = first + (word >> Entry::BITS).wrapping_sub(first) % (1 << TAG_BITS);
                let folded = scrambled.wrapping_mul(UNSCRAMBLE) & u64::MAX >> (64 - bits);
                (folded ^ folded >> 32, entry_of(word))
            },
        )
    }
}

#[inline(always)]
fn scrambled_bits(key_bits: usize) -> usize {
    key_bits.max(TAG_BITS + MIN_BUCKETS.ilog2() as usize)
}

/// Two buckets make a [`Wide`] one.
impl Key for u128 {
    type Words = [AtomicU64; 8];

    fn min_buckets(_: usize) -> usize {
        MIN_BUCKETS
    }

    #[inline(always)]
    fn slot(self, _: usize, buckets: &[Bucket]) -> Slot<'_, Self> {
        let high = ((self >> 40) as u64 ^ (self >> 104) as u64).wrapping_mul(SCRAMBLE) >> 7;
        let scrambled = (self as u64 ^ high).wrapping_mul(SCRAMBLE);
        Slot { words: bucket_at(Wide::all(buckets), scrambled), tag: self }
    }

    #[inline(always)]
    fn load(slot: Slot<'_, Self>) -> Entry {
        let mut ways = Wide(slot.words).read().into_iter().flatten();
        ways.find(|&(key, _)| key == slot.tag).unwrap_or_default().1
    }

    #[inline(always)]
    fn store(slot: Slot<'_, Self>, entry: Entry) {
        Wide(slot.words).write(slot.tag, entry);
    }

    fn entries(_: usize, buckets: &[Bucket], effort: u32) -> impl Iterator<Item = (Self, Entry)> {
        let ways = Wide::all(buckets).iter().filter_map(|words| Wide(words).read()).flatten();
        ways.filter(move |(_, entry)| entry.effort() >= effort)
    }
}

/// A cache line: three keys of two words each, a word of their entries, and a count that is odd
/// during a write. A thread that meets a write does without the table.
struct Wide<'a>(&'a [AtomicU64; 8]);

impl Wide<'_> {
    const ENTRIES: usize = 6;
    const COUNT: usize = 7;

    #[inline(always)]
    fn all(buckets: &[Bucket]) -> &[[AtomicU64; 8]] {
        buckets.as_flattened().as_chunks().0
    }

    #[inline(always)]
    fn read(&self) -> Option<[(u128, Entry); 3]> {
        let count = self.0[Self::COUNT].load(Acquire);
        let ways = self.ways();
        fence(Acquire);
        (count.is_multiple_of(2) && self.0[Self::COUNT].load(Relaxed) == count).then_some(ways)
    }

    #[inline(always)]
    fn write(&self, key: u128, entry: Entry) {
        let count = self.0[Self::COUNT].fetch_or(1, Acquire);
        if !count.is_multiple_of(2) {
            return;
        }
        fence(Release);
        // The position's own way if it has one, else a cheap one, with a little chance.
        let ways = self.ways();
        let cost = |&way: &usize| match ways[way] {
            (kept, _) if kept == key => 0,
            (_, kept) if kept == Entry::default() => 1,
            (_, kept) => 2 + kept.effort() + (way as u32 + count as u32 % 3) % 3,
        };
        let way = (0..3).min_by_key(cost).unwrap_or(0);
        let (older_key, older) = ways[way];
        let entry = if older_key == key { entry.merged(older) } else { entry };
        let change = u64::from(entry.to_bits() ^ older.to_bits()) << (way * Entry::BITS);
        self.0[2 * way].store(key as u64, Relaxed);
        self.0[2 * way + 1].store((key >> 64) as u64, Relaxed);
        self.0[Self::ENTRIES].store(self.0[Self::ENTRIES].load(Relaxed) ^ change, Relaxed);
        self.0[Self::COUNT].store(count + 2, Release);
    }

    #[inline(always)]
    fn ways(&self) -> [(u128, Entry); 3] {
        let word = |at: usize| self.0[at].load(Relaxed);
        let entries = word(Self::ENTRIES);
        let way = |way: usize| {
            let key = u128::from(word(2 * way + 1)) << 64 | u128::from(word(2 * way));
            (key, entry_of(entries >> (way * Entry::BITS)))
        };
        [way(0), way(1), way(2)]
    }
}

#[inline(always)]
fn entry_of(word: u64) -> Entry {
    Entry::from_bits((word & ENTRY_MASK) as u32)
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

    fn holds_only_what_was_stored<B: Key>(key_bits: usize, extra_buckets: usize) {
        let buckets = B::min_buckets(key_bits) + extra_buckets;
        let memory = Zeroed::new(buckets);
        let hammer = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut stored = HashMap::new();
            for _ in 0..100_000 {
                let key = B::truncate(rng.u128(..) >> (128 - key_bits));
                B::store(key.slot(key_bits, &memory), entry_for(key));
                stored.insert(key.into(), entry_for(key));
                let near = key ^ B::ONE << rng.usize(..key_bits);
                assert_eq!(B::load(near.slot(key_bits, &memory)), Entry::default());
                let found = B::load(key.slot(key_bits, &memory));
                assert!(found == entry_for(key) || found == Entry::default());
            }
            stored
        };
        let stored: HashMap<u128, Entry> = std::thread::scope(|scope| {
            let other = scope.spawn(|| hammer(1));
            hammer(2).into_iter().chain(other.join().unwrap()).collect()
        });
        let kept = B::entries(key_bits, &memory, 1);
        assert!(
            kept.inspect(|&(key, entry)| assert_eq!(stored[&key.into()], entry)).count()
                > MIN_BUCKETS
        );
    }

    #[test]
    fn every_entry_gives_back_its_whole_key_after_a_race() {
        holds_only_what_was_stored::<u64>(56, 0);
        holds_only_what_was_stored::<u64>(59, 4321);
        holds_only_what_was_stored::<u64>(64, 0);
        holds_only_what_was_stored::<u128>(128, 0);
    }
}
