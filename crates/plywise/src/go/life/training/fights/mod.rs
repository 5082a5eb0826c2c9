//! Self-play for the fight network, which `training/fights.py` trains on the games.

mod sparring;

use fastrand::Rng;
use plywise_network::{Input, Network};

use super::questions::Question;
use crate::go::life::Goal;
use crate::go::proof::Spot;
use sparring::Sparring;

/// A position, and what a search made of it.
struct Lesson {
    input: Input,
    /// The moves' chances to be the best. There are none if it is known only that all fail.
    moves: Vec<(Spot, f32)>,
    value: f32,
    length: f32,
}

/// At least `count` lessons from the games of the `network` in that file. `records` draws an SGF file.
/// So many questions in a hundred are `connections`.
///
/// # Panics
/// If the fight network has been run already.
pub fn play_fights(
    network: &[u8],
    seed: u64,
    count: usize,
    connections: u8,
    mut records: impl FnMut(&mut Rng) -> Vec<u8>,
) -> Vec<u8> {
    Network::Fight.replace(network);
    let (mut rng, mut lessons) = (Rng::with_seed(seed), Vec::new());
    while lessons.len() < count {
        let goal = match rng.u8(..10) {
            _ if rng.u8(..100) < connections => Goal::Connect,
            0..6 => Goal::Life,
            6 => Goal::Capture,
            _ => Goal::Race,
        };
        if let Some(question) = Question::random(&mut rng, &mut records, goal) {
            Sparring::new(question.arena(), &mut rng, &mut lessons).play(&question.board);
        }
    }
    lessons.iter().flat_map(Lesson::words).flat_map(u32::to_le_bytes).collect()
}

impl Lesson {
    /// The rows, the columns, the chance of a pass, the value and the length. Then for each cell, column
    /// by column, its planes, how many cells on its chain's is, and its chance. The last column is blank.
    fn words(&self) -> Vec<u32> {
        let Input { width, points } = &self.input;
        let rows = points.iter().map(|point| point.place / width + 1).max().unwrap_or(0);
        let cell = |index: usize| points[index].place % width * rows + points[index].place / width;
        let (mut cells, mut passing) = (vec![[0; 3]; rows * (width + 1)], 0);
        for (index, point) in points.iter().enumerate() {
            cells[cell(index)] =
                [point.planes, cell(point.chain).wrapping_sub(cell(index)) as u32, 0];
        }
        for &(spot, chance) in &self.moves {
            match usize::from(spot) {
                index if index < points.len() => cells[cell(index)][2] = chance.to_bits(),
                _ => passing = chance.to_bits(),
            }
        }
        let head =
            [rows as u32, *width as u32 + 1, passing, self.value.to_bits(), self.length.to_bits()];
        [&head, cells.as_flattened()].concat()
    }
}
