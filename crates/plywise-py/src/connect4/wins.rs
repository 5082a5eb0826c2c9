//! Winning drops of a batch.

use std::num::NonZeroUsize;

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use plywise::connect4::winning_columns;
use plywise_io::ordered_map;
use pyo3::{PyResult, Python, pyfunction};

use crate::interrupt::watch_unless;

/// The boards in one thread's share. Their answers stay in the cache until they are spread out.
const SHARE: usize = 1 << 14;
/// A few milliseconds of work.
const QUICK_CELLS: usize = 1 << 22;

/// Sets a byte of `wins` for each column of each board. False if a cell is above 2.
#[pyfunction]
pub(crate) fn winning_moves(
    py: Python<'_>,
    cells: PyReadonlyArray1<'_, u8>,
    size: (usize, usize),
    player: u8,
    connect: usize,
    threads: NonZeroUsize,
    mut wins: PyReadwriteArray1<'_, u8>,
) -> PyResult<bool> {
    let (size, cells, wins) = (super::size(size)?, cells.as_slice()?, wins.as_slice_mut()?);
    let is_quick = cells.len() <= QUICK_CELLS;
    let threads = if is_quick { NonZeroUsize::MIN } else { threads };
    let shares = cells.chunks(SHARE * size.cells()).zip(wins.chunks_mut(SHARE * size.width()));
    watch_unless(py, is_quick, |budget| {
        let judge = |(cells, wins)| {
            winning_columns(cells, size, player, connect)
                .map(|masks| spread(&masks, size.width(), wins))
        };
        let shares = shares.take_while(|_| !budget.is_cancelled());
        ordered_map(shares, threads, 4 * threads.get(), judge, |judged| judged).is_ok()
    })
}

/// Writes the lowest `width` bits of each mask as bytes.
fn spread(masks: &[u32], width: usize, out: &mut [u8]) {
    for (board, &mask) in masks.iter().enumerate() {
        let out = &mut out[board * width..];
        match out.first_chunk_mut() {
            // Bytes that spill into the next board are written again.
            Some(eight) if width < 8 => *eight = seven_bytes(mask).to_le_bytes(),
            _ => (0..width).for_each(|column| out[column] = (mask >> column & 1) as u8),
        }
    }
}

/// Copies of the mask lie 7 bits apart, so bit `i` of copy `i` is bit 0 of byte `i`.
///
/// ```text
/// ... gfedcba gfedcba gfedcba
///         ^        ^        ^
/// ```
fn seven_bytes(mask: u32) -> u64 {
    (u64::from(mask) * 0x0408_1020_4081) & 0x01_0101_0101_0101
}
