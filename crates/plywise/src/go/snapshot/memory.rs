//! Memory for large boards, where page faults and cache misses cost more than the work does.

#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};

use super::planes::Word;

const HUGE_PAGE: usize = 2 << 20;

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
        #[cfg(target_os = "linux")]
        // SAFETY: the range lies in the block, and this advice does not change its contents.
        unsafe {
            libc::madvise(block.as_mut_ptr().byte_add(gap).cast(), bytes, libc::MADV_HUGEPAGE);
        }
        let start = gap / size_of::<Word>();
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

/// Brings `items[index]` towards the cache, if there is such an item.
#[inline(always)]
pub(super) fn prefetch<T: Copy>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(items.get(index).copied());
}
