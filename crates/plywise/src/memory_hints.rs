//! Hints to the processor and the system that make memory quicker, and change nothing in it.
#![allow(unsafe_code)]

pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// Asks for huge pages under `items`, which start on a page boundary and are still untouched.
pub(crate) fn prefer_huge_pages<T>(items: &[T]) {
    #[cfg(target_os = "linux")]
    // SAFETY: the range is the slice's own, and this advice does not change its contents.
    unsafe {
        libc::madvise(items.as_ptr().cast_mut().cast(), size_of_val(items), libc::MADV_HUGEPAGE);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = items;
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
