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

/// Maps whole vectors, the last overlapping the one before, so no byte is left for a slow loop.
#[inline(always)]
pub(crate) fn map_bytes<T>(from: &[u8], to: &mut [T], map: impl Fn(u8) -> T + Copy) {
    const WIDTH: usize = 32;
    let to = &mut to[..from.len()];
    let map_all =
        |from: &[u8], to: &mut [T]| to.iter_mut().zip(from).for_each(|(to, &byte)| *to = map(byte));
    let Some(last) = from.len().checked_sub(WIDTH) else { return map_all(from, to) };
    let whole = from.len() / WIDTH * WIDTH;
    map_all(&from[..whole], &mut to[..whole]);
    let mut tail = [0; WIDTH];
    tail.copy_from_slice(&from[last..]);
    map_all(&tail, &mut to[last..][..WIDTH]);
}
