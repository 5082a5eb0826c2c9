//! The networks' files, which `training/layers.py` writes.
//!
//! No turn of the board changes a layer: it only shuffles the taps and the channels. So most weights
//! come in sets of eight equal ones, and the file holds the first of each set.

use std::sync::OnceLock;

pub(super) const CHANNELS: usize = 48;
/// The head's eight channels, and eight idle ones that fill a vector.
pub(super) const OUTPUTS: usize = 16;
/// Weights have this many bits after the point, and activations that many.
pub(super) const WEIGHT_BITS: u32 = 12;
pub(super) const VALUE_BITS: u32 = 9;

/// In the order of [`Network`].
pub(super) const FILES: [&[u8]; 2] =
    [include_bytes!("../board.bin"), include_bytes!("../fight.bin")];

static IN_USE: [OnceLock<Weights>; 2] = [const { OnceLock::new() }; 2];

/// They have the same layers, and are shown different planes.
#[derive(Clone, Copy)]
pub enum Network {
    /// Judges a whole board.
    Board,
    /// Judges one fight, in its region.
    Fight,
}

impl Network {
    /// How many planes it is shown.
    pub const fn planes(self) -> usize {
        match self {
            Self::Board => 16,
            Self::Fight => 32,
        }
    }

    /// For training: runs the network in `file` from now on. The built-in one must not have run.
    #[doc(hidden)]
    pub fn replace(self, file: &[u8]) {
        let is_first = IN_USE[self as usize].set(Weights::read(file, self.planes())).is_ok();
        assert!(is_first, "the network has run already");
    }

    pub(super) fn weights(self) -> &'static Weights {
        IN_USE[self as usize].get_or_init(|| {
            let files = cfg_select! {
                all(feature = "_late", target_family = "wasm") => crate::late::files(),
                _ => FILES,
            };
            Weights::read(files[self as usize], self.planes())
        })
    }
}

/// Rows down and columns right.
type Step = (i32, i32);

/// A *field* is the channels that turns shuffle among themselves, one for each image of a step. So
/// (0, 1) has four channels and (1, 2) eight. Here is each step, and how many fields have it.
const TRUNK: &[(Step, usize)] = &[((0, 0), 16), ((0, 1), 3), ((1, 1), 1), ((1, 2), 2)];

pub(super) struct Weights {
    pub(super) stem: Layer,
    pub(super) blocks: Vec<[Layer; 2]>,
    pub(super) head: Layer,
}

/// A 3x3 convolution.
pub(super) struct Layer {
    pub(super) inputs: usize,
    /// By tap, then by pair of inputs, then by output.
    pub(super) pairs: Vec<[i16; 2]>,
    /// One for each output, with as many bits after the point as a product has.
    pub(super) biases: Vec<i32>,
}

impl Weights {
    fn read(file: &[u8], planes: usize) -> Self {
        let words = file.strip_prefix(b"plywise1").expect("the built-in file").as_chunks().0;
        let mut words = words.iter().map(|&word| i16::from_le_bytes(word));
        let mut next = || words.next().expect("the built-in file is whole");
        let (blocks, trunk) = (next(), &shuffles(TRUNK));
        let plain = |count| shuffles(&[((0, 0), count)]);
        Self {
            stem: Layer::read(&plain(planes), trunk, &mut next),
            blocks: (0..blocks)
                .map(|_| [0; 2].map(|_| Layer::read(trunk, trunk, &mut next)))
                .collect(),
            head: Layer::read(trunk, &plain(8), &mut next),
        }
    }
}

impl Layer {
    fn read(inputs: &[[usize; 8]], outputs: &[[usize; 8]], next: &mut impl FnMut() -> i16) -> Self {
        let width = outputs.len().next_multiple_of(OUTPUTS);
        let mut pairs = vec![[0; 2]; 9 * inputs.len() / 2 * width];
        for (output, to) in outputs.iter().enumerate() {
            for (input, from) in inputs.iter().enumerate() {
                for tap in 0..9 {
                    let images = (0..8).map(|turn| {
                        let (row, column) = turned((tap / 3 - 1, tap % 3 - 1), turn);
                        (to[turn], from[turn], 3 * row + column + 4)
                    });
                    if images.clone().all(|image| image >= (output, input, tap)) {
                        let weight = next();
                        for (output, input, tap) in images {
                            let pair = (tap as usize * inputs.len() + input) / 2;
                            pairs[pair * width + output][input % 2] = weight;
                        }
                    }
                }
            }
        }
        let mut biases = vec![0; width];
        for (output, to) in outputs.iter().enumerate() {
            let first = to.iter().copied().find(|&image| image < output);
            biases[output] = first.map_or_else(|| i32::from(next()) << VALUE_BITS, |it| biases[it]);
        }
        Self { inputs: inputs.len(), pairs, biases }
    }
}

fn turned((row, column): Step, turn: usize) -> Step {
    let (row, column) = if turn & 4 == 0 { (row, column) } else { (column, row) };
    (if turn & 2 == 0 { row } else { -row }, if turn & 1 == 0 { column } else { -column })
}

/// For each channel, where each turn takes it.
fn shuffles(fields: &[(Step, usize)]) -> Vec<[usize; 8]> {
    let mut found = Vec::new();
    for step in fields.iter().flat_map(|&(step, count)| std::iter::repeat_n(step, count)) {
        let square = (-2..=2).flat_map(|row| (-2..=2).map(move |column| (row, column)));
        let images: Vec<_> =
            square.filter(|&it| (0..8).any(|turn| turned(step, turn) == it)).collect();
        let first = found.len();
        let channel = |step| first + images.partition_point(|&it| it < step);
        found
            .extend(images.iter().map(|&it| std::array::from_fn(|turn| channel(turned(it, turn)))));
    }
    found
}
