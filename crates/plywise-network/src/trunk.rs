//! The networks' layers, in fixed point, so that every processor gets the same bits.

use wide::{i16x8, i32x4};

use super::weights::{CHANNELS, Layer, OUTPUTS, VALUE_BITS, WEIGHT_BITS, Weights};

/// Between a block's layers, the first channels are summed over each chain, and the next over the
/// board. So a group can count its eyes however long it is.
const BY_CHAIN: usize = 8;
const BY_BOARD: usize = 4;
/// No kernel takes more cells at once.
const LONGEST_RUN: usize = 8;

/// Some points of a rectangle. The others are as blank as what lies beyond the board's edge.
pub struct Input {
    /// The rectangle's points in a row.
    pub width: usize,
    /// In any order.
    pub points: Vec<InputPoint>,
}

/// What a network is shown of one point.
#[derive(Clone, Copy)]
pub struct InputPoint {
    /// Where it is in the rectangle, row by row.
    pub place: usize,
    /// A bit for each plane.
    pub planes: u32,
    /// The index of the point that stands for its chain or its eye space.
    pub chain: usize,
}

/// Adds the products of pairs of 16-bit numbers to `N` sums, which wrap.
pub(super) trait Lanes<const N: usize>: Copy {
    type Sums: Copy + bytemuck::Pod;

    fn add(self, sums: Self::Sums, weights: &[[i16; 2]; N], values: [i16; 2]) -> Self::Sums;
}

/// What every processor has: SSE2, NEON, WebAssembly's SIMD, or else plain arithmetic.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes<4> for Portable {
    type Sums = i32x4;

    #[inline(always)]
    fn add(self, sums: i32x4, weights: &[[i16; 2]; 4], values: [i16; 2]) -> i32x4 {
        let values: i16x8 = bytemuck::cast(i32x4::splat(bytemuck::cast(values)));
        sums + values.dot(bytemuck::cast(*weights))
    }
}

pub(super) fn run_portably(weights: &Weights, input: &Input) -> Vec<[i32; OUTPUTS]> {
    forward(weights, input, |layer, values, stride, sums| {
        convolve::<_, 4, 2, 4>(Portable, layer, values, stride, sums);
    })
}

/// A *cell* is a point, or the blank that ends each row. A convolution is given the cells of the
/// board with blank ones before and after, and the number of cells in a row.
#[inline(always)]
pub(super) fn forward(
    weights: &Weights,
    input: &Input,
    convolve: impl Fn(&Layer, &[i16], usize, &mut [i32]),
) -> Vec<[i32; OUTPUTS]> {
    let (area, stride, depth) = (input.points.len(), input.width + 1, weights.stem.inputs);
    let cells: Vec<_> = input.points.iter().map(|it| it.place + it.place / input.width).collect();
    let length = cells.iter().max().map_or(0, |last| (last + 1).next_multiple_of(LONGEST_RUN));
    let margin = stride + 1;

    let mut planes = vec![0; (length + 2 * margin) * depth];
    for (&cell, point) in cells.iter().zip(&input.points) {
        for (plane, value) in planes[(margin + cell) * depth..][..depth].iter_mut().enumerate() {
            *value = ((point.planes >> plane & 1) as i16) << VALUE_BITS;
        }
    }
    let mut active = vec![[0; CHANNELS]; length + 2 * margin];
    let mut sums = vec![[0; CHANNELS]; length];
    let mut trunk = vec![[0; CHANNELS]; area];
    let mut by_chain = vec![[0; BY_CHAIN]; area];

    convolve(&weights.stem, &planes, stride, sums.as_flattened_mut());
    add(&mut trunk, &sums, &cells, &mut active[margin..]);
    for [first, second] in &weights.blocks {
        convolve(first, active.as_flattened(), stride, sums.as_flattened_mut());
        for &cell in &cells {
            for (active, &sum) in active[margin + cell].iter_mut().zip(&sums[cell]) {
                *active = narrow(sum).max(0);
            }
        }
        pool(&mut active[margin..], &cells, &input.points, &mut by_chain);
        convolve(second, active.as_flattened(), stride, sums.as_flattened_mut());
        add(&mut trunk, &sums, &cells, &mut active[margin..]);
    }
    let outputs = &mut sums.as_flattened_mut()[..length * OUTPUTS];
    convolve(&weights.head, active.as_flattened(), stride, outputs);
    cells.iter().map(|&cell| outputs.as_chunks().0[cell]).collect()
}

/// Rounds a sum of products to an activation.
#[inline(always)]
fn narrow(sum: i32) -> i16 {
    let rounded = ((sum >> (WEIGHT_BITS - 1)) + 1) >> 1;
    rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// Adds a layer's `sums` to the `trunk`, and makes what is then positive `active`.
#[inline(always)]
fn add(
    trunk: &mut [[i16; CHANNELS]],
    sums: &[[i32; CHANNELS]],
    cells: &[usize],
    active: &mut [[i16; CHANNELS]],
) {
    for (trunk, &cell) in trunk.iter_mut().zip(cells) {
        for ((trunk, &sum), active) in trunk.iter_mut().zip(&sums[cell]).zip(&mut active[cell]) {
            *trunk = trunk.saturating_add(narrow(sum));
            *active = (*trunk).max(0);
        }
    }
}

#[inline(always)]
fn pool(
    active: &mut [[i16; CHANNELS]],
    cells: &[usize],
    points: &[InputPoint],
    by_chain: &mut [[i32; BY_CHAIN]],
) {
    // A sum levels off at 4.
    const CEILING: f32 = (4 << VALUE_BITS) as f32;
    let level = |sum: f32| {
        // Adding 2^23 leaves the rounded number in the low bits, and needs no check of its range.
        (CEILING * sum / (CEILING + sum) + 8_388_608.0).to_bits() as i16
    };
    let mut by_board = [0; BY_BOARD];
    by_chain.fill([0; BY_CHAIN]);
    for (&cell, &InputPoint { chain, .. }) in cells.iter().zip(points) {
        let (first, rest) = active[cell].split_at(BY_CHAIN);
        by_chain[chain].iter_mut().zip(first).for_each(|(sum, &it)| *sum += i32::from(it));
        by_board.iter_mut().zip(rest).for_each(|(sum, &it)| *sum += i32::from(it));
    }
    let by_board = by_board.map(|sum| level(16.0 * sum as f32 / cells.len() as f32));
    for (&cell, &InputPoint { chain, .. }) in cells.iter().zip(points) {
        let (first, rest) = active[cell].split_at_mut(BY_CHAIN);
        first.iter_mut().zip(by_chain[chain]).for_each(|(it, sum)| *it = level(sum as f32));
        rest[..BY_BOARD].copy_from_slice(&by_board);
    }
}

/// Keeps `VECTORS` vectors of sums for each of `CELLS` cells in registers.
#[inline(always)]
pub(super) fn convolve<L: Lanes<N>, const N: usize, const CELLS: usize, const VECTORS: usize>(
    lanes: L,
    layer: &Layer,
    values: &[i16],
    stride: usize,
    sums: &mut [i32],
) {
    let (values, depth, width) = (values.as_chunks::<2>().0, layer.inputs / 2, layer.biases.len());
    for (run, sums) in sums.chunks_exact_mut(CELLS * width).enumerate() {
        for output in (0..width).step_by(N * VECTORS) {
            let biases = bytemuck::cast_slice(&layer.biases[output..][..N * VECTORS]);
            let mut totals: [[L::Sums; VECTORS]; CELLS] =
                [bytemuck::pod_read_unaligned(biases); CELLS];
            // The three taps of a row read cells that follow one another.
            for (row, pairs) in layer.pairs.chunks_exact(3 * depth * width).enumerate() {
                let values: [_; CELLS] = std::array::from_fn(|cell| {
                    &values[(run * CELLS + row * stride + cell) * depth..][..3 * depth]
                });
                for (pair, pairs) in (0..3 * depth).zip(pairs.chunks_exact(width)) {
                    let pairs = &pairs[output..].as_chunks().0[..VECTORS];
                    for cell in 0..CELLS {
                        for vector in 0..VECTORS {
                            let total = &mut totals[cell][vector];
                            *total = lanes.add(*total, &pairs[vector], values[cell][pair]);
                        }
                    }
                }
            }
            for cell in 0..CELLS {
                let totals = totals[cell];
                sums[cell * width + output..][..N * VECTORS]
                    .copy_from_slice(bytemuck::cast_slice(&totals));
            }
        }
    }
}
