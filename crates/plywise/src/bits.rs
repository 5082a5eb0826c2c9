//! Bit tricks that both games use.

/// Makes a bit of each byte that is 0 or 1. One product moves eight of them to its top byte:
///
/// ```text
/// .......h .......g  …  .......a   ×  0x0102_0408_1020_4080   =   hgfedcba ????????  …
/// ```
#[inline(always)]
pub(crate) fn gather(flags: [u8; 64]) -> u64 {
    flags.as_chunks().0.iter().rfold(0, |bits, &eight| {
        bits << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}
