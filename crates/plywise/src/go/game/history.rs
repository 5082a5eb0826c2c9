//! Earlier positions, found by their hash.

/// A hash table of the position before each step. Steps leave in the reverse of the order in which
/// they came, so each bucket is a stack.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// The latest step in each bucket. The length is 0 or a power of two.
    buckets: Vec<u32>,
    entries: Vec<Visit>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    hash: u64,
    /// The step before this one in the same bucket.
    earlier: u32,
}

const NO_STEP: u32 = u32::MAX;

/// Enough that an ordinary game never grows the table.
const FIRST_BUCKETS: usize = 1024;

impl History {
    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.entries.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, hash: u64) {
        if self.entries.len() * 2 >= self.buckets.len() {
            self.grow();
        }
        let bucket = self.bucket(hash);
        let earlier = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
        self.entries.push(Visit { hash, earlier });
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(Visit { hash, earlier }) = self.entries.pop() {
            let bucket = self.bucket(hash);
            self.buckets[bucket] = earlier;
        }
    }

    /// The steps that began with this hash, latest first.
    #[inline]
    pub(super) fn steps_from(&self, hash: u64) -> impl Iterator<Item = usize> {
        let mut next = self.buckets.get(self.bucket(hash)).copied().unwrap_or(NO_STEP);
        std::iter::from_fn(move || {
            loop {
                let step = next as usize;
                let entry = self.entries.get(step)?;
                next = entry.earlier;
                if entry.hash == hash {
                    return Some(step);
                }
            }
        })
    }

    #[inline]
    fn bucket(&self, hash: u64) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self) {
        let buckets = FIRST_BUCKETS.max(self.buckets.len() * 2);
        self.buckets.clear();
        self.buckets.resize(buckets, NO_STEP);
        self.entries.reserve(buckets / 2 - self.entries.len());
        for step in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[step].hash);
            self.entries[step].earlier = std::mem::replace(&mut self.buckets[bucket], step as u32);
        }
    }
}
