use super::trunk::{forward, run_portably};
use super::weights::Layer;
use super::*;

/// Each sum by itself, from the definition.
fn convolve_naively(layer: &Layer, values: &[i16], stride: usize, sums: &mut [i32]) {
    let width = layer.biases.len();
    for (index, sum) in sums.iter_mut().enumerate() {
        let (cell, output) = (index / width, index % width);
        *sum = layer.biases[output];
        for tap in 0..9 {
            for input in 0..layer.inputs {
                let value = values[(cell + tap / 3 * stride + tap % 3) * layer.inputs + input];
                let weight =
                    layer.pairs[(tap * layer.inputs + input) / 2 * width + output][input % 2];
                *sum = sum.wrapping_add(i32::from(value) * i32::from(weight));
            }
        }
    }
}

#[test]
fn every_kernel_equals_the_naive_one() {
    let mut rng = fastrand::Rng::with_seed(1);
    let sizes = [(1, 1), (2, 7), (5, 5), (9, 9), (13, 8), (19, 19)];
    for ((width, height), network) in
        sizes.into_iter().zip([Network::Board, Network::Fight].repeat(3))
    {
        let places: Vec<_> = (0..width * height).filter(|&it| it == 0 || rng.u8(..5) > 0).collect();
        let point = |&place| InputPoint {
            place,
            planes: rng.u32(..) & rng.u32(..),
            chain: rng.usize(..places.len()),
        };
        let (weights, input) =
            (network.weights(), Input { width, points: places.iter().map(point).collect() });
        let expected = forward(weights, &input, convolve_naively);
        assert_eq!(run_portably(weights, &input), expected);
        #[cfg(target_arch = "x86_64")]
        x86::kernels().for_each(|run| assert_eq!(run(weights, &input), expected));
    }
}
