//! The memory behind a table.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::ptr::NonNull;

use super::table::Bucket;
use crate::memory_hints::{HUGE_PAGE, prefer_huge_pages};

/// Zeroed buckets, which the system provides only as they are first touched.
pub(super) struct Memory {
    block: NonNull<u8>,
    layout: Layout,
    offset: usize,
    buckets: usize,
}

// SAFETY: it owns its block, which holds nothing but atomics.
unsafe impl Send for Memory {}
// SAFETY: as for `Send`.
unsafe impl Sync for Memory {}

impl Memory {
    pub(super) fn new(buckets: usize) -> Option<Self> {
        let bytes = buckets.checked_mul(size_of::<Bucket>())?;
        let align = if bytes >= HUGE_PAGE { HUGE_PAGE } else { 64 };
        // Aligned by hand: asked for a large alignment, the allocator writes the zeros itself.
        let layout = Layout::from_size_align(bytes.checked_add(align)?, 8).ok()?;
        // SAFETY: the layout's size is at least `align`, so not zero.
        let block = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        let offset = block.addr().get().wrapping_neg() % align;
        let memory = Self { block, layout, offset, buckets };
        if align == HUGE_PAGE {
            prefer_huge_pages(memory.buckets());
        }
        Some(memory)
    }

    pub(super) fn buckets(&self) -> &[Bucket] {
        // SAFETY: `offset < align` leaves room for the buckets and aligns them, and zero is a valid
        // `AtomicU64`.
        unsafe {
            std::slice::from_raw_parts(self.block.as_ptr().add(self.offset).cast(), self.buckets)
        }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // SAFETY: the block was allocated with this layout.
        unsafe { alloc::dealloc(self.block.as_ptr(), self.layout) }
    }
}
