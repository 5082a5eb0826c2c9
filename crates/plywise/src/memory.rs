//! Memory for large tables and boards, where page faults and cache misses cost more than the work.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use bytemuck::Zeroable;

const HUGE_PAGE: usize = 2 << 20;
const CACHE_LINE: usize = 64;

/// Zeroed items, which the system provides only as they are touched, on huge pages if it can.
pub(crate) struct Zeroed<T> {
    block: NonNull<u8>,
    layout: Layout,
    items: NonNull<[T]>,
}

// SAFETY: it owns its items, as a `Box` does.
unsafe impl<T: Send> Send for Zeroed<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for Zeroed<T> {}

impl<T: Zeroable> Zeroed<T> {
    /// `None` if the system refuses that much.
    pub(crate) fn try_new(count: usize) -> Option<Self> {
        const { assert!(align_of::<T>() <= CACHE_LINE && !std::mem::needs_drop::<T>()) };
        let bytes = count.checked_mul(size_of::<T>())?;
        let is_huge = cfg!(target_os = "linux") && bytes >= HUGE_PAGE / 2;
        let align = if is_huge { HUGE_PAGE } else { CACHE_LINE };
        let bytes = bytes.checked_next_multiple_of(align)?;
        // Aligned by hand: asked for a large alignment, the allocator writes the zeros itself.
        let layout = Layout::from_size_align(bytes.checked_add(align)?, 1).ok()?;
        // SAFETY: the layout's size is at least `align`, so not zero.
        let block = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        // SAFETY: the gap is less than `align`, which leaves `bytes` of the block after it.
        let start = unsafe { block.add(block.addr().get().wrapping_neg() % align) };
        #[cfg(target_os = "linux")]
        if is_huge {
            // SAFETY: the range lies in the block, and this advice does not change its contents.
            unsafe { libc::madvise(start.as_ptr().cast(), bytes, libc::MADV_HUGEPAGE) };
        }
        Some(Self { block, layout, items: NonNull::slice_from_raw_parts(start.cast(), count) })
    }

    pub(crate) fn new(count: usize) -> Self {
        Self::try_new(count).expect("out of memory")
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the items are aligned and in the block, and zero is a valid `T`.
        unsafe { self.items.as_ref() }
    }
}

impl<T> DerefMut for Zeroed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { self.items.as_mut() }
    }
}

impl<T> Drop for Zeroed<T> {
    fn drop(&mut self) {
        // SAFETY: the block was allocated with this layout.
        unsafe { alloc::dealloc(self.block.as_ptr(), self.layout) }
    }
}

impl<T: Zeroable> Default for Zeroed<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T: Zeroable + Copy> Clone for Zeroed<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl<T: PartialEq> PartialEq for Zeroed<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

/// Brings `items[index]` towards the cache, if there is such an item.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch of any address is harmless.
    unsafe {
        let place = items.as_ptr().wrapping_add(index);
        std::arch::asm!("prfm pldl1keep, [{0}]", in(reg) place, options(nostack, readonly, preserves_flags));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = (items, index);
}
