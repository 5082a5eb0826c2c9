//! Memory for large boards, where page faults and cache misses cost more than the work does.

use std::ops::{Deref, DerefMut};

use super::planes::Word;
use crate::memory_hints::{HUGE_PAGE, prefer_huge_pages};

/// Zeroed words, which the system provides only as they are touched, on huge pages if it can.
#[derive(Default)]
pub(super) struct Words {
    block: Vec<Word>,
    start: usize,
}

impl Words {
    pub(super) fn zeroed(count: usize) -> Self {
        let bytes = count * size_of::<Word>();
        if !cfg!(target_os = "linux") || bytes < HUGE_PAGE / 2 {
            return Self { block: vec![[0; 2]; count], start: 0 };
        }
        let bytes = bytes.next_multiple_of(HUGE_PAGE);
        let mut block = vec![[0; 2]; (bytes + HUGE_PAGE) / size_of::<Word>()];
        let gap = block.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let start = gap / size_of::<Word>();
        prefer_huge_pages(&block[start..][..bytes / size_of::<Word>()]);
        block.truncate(start + count);
        Self { block, start }
    }
}

impl Deref for Words {
    type Target = [Word];

    #[inline(always)]
    fn deref(&self) -> &[Word] {
        &self.block[self.start..]
    }
}

impl DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Word] {
        &mut self.block[self.start..]
    }
}

impl Clone for Words {
    fn clone(&self) -> Self {
        Self { block: self.to_vec(), start: 0 }
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
