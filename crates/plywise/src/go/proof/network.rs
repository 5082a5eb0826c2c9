//! A small network that guesses which move wins, and how long the proof is. It decides nothing.
//!
//! Each empty point sums a row of weights for each of its features. The sum over all points gives
//! the position's context, and a point and the context together give the move's odds.

use std::sync::{Arc, LazyLock};

use super::terms::Terms;

/// The features of a point, and the values that each can have.
pub(crate) const FEATURES: usize = 29;
pub(crate) const VALUES: usize = 32;
/// A mover in a contest.
pub(crate) const ROLES: usize = 12;
pub(crate) const WIDE: usize = 32;
pub(crate) const SLIM: usize = 16;

pub(crate) type Features = [u8; FEATURES];

/// The outputs for a whole position: the log odds that a pass wins and that nothing does, and the
/// logarithm of the nodes that a win takes to prove. The last is for training alone.
pub(crate) const PASS: usize = 0;
pub(crate) const LOSS: usize = 1;
pub(crate) const WIN_WORK: usize = 2;
pub(crate) const HEADS: usize = 4;

/// The weights' file holds 8-bit numbers, in the order of [`Network::layers`]. Finer steps would
/// order moves no better, and compress worse.
pub(crate) const UNIT: f32 = 16.0;

#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Network {
    pub(crate) features: [[[[f32; WIDE]; VALUES]; FEATURES]; 2],
    pub(crate) roles: [[f32; WIDE]; ROLES],
    pub(crate) context: [[f32; WIDE]; WIDE],
    pub(crate) point_to_move: [[f32; SLIM]; WIDE],
    pub(crate) context_to_move: [[f32; SLIM]; WIDE],
    pub(crate) odds: [f32; SLIM],
    pub(crate) heads: [[f32; HEADS]; WIDE],
}

/// Every layer's result for one position.
#[derive(Default)]
pub(crate) struct Signals {
    pub(crate) points: Vec<[f32; WIDE]>,
    pub(crate) pooled: [f32; WIDE],
    pub(crate) context: [f32; WIDE],
    pub(crate) moves: Vec<[f32; SLIM]>,
    /// The log odds, to base 2, that each point wins.
    pub(crate) odds: Vec<f32>,
    pub(crate) heads: [f32; HEADS],
}

impl Network {
    /// That of races and captures, or that of life, which also knows a connection's shapes.
    pub(crate) fn built_in<S>(terms: &Terms<S>) -> Arc<Self> {
        static LIFE: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("life.bin")).into());
        static RACE: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("race.bin")).into());
        if matches!(terms, Terms::Race(_)) { RACE.clone() } else { LIFE.clone() }
    }

    /// Weights that `bytes` lacks are zero.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut network = Box::new(Self {
            features: [[[[0.0; WIDE]; VALUES]; FEATURES]; 2],
            roles: [[0.0; WIDE]; ROLES],
            context: [[0.0; WIDE]; WIDE],
            point_to_move: [[0.0; SLIM]; WIDE],
            context_to_move: [[0.0; SLIM]; WIDE],
            odds: [0.0; SLIM],
            heads: [[0.0; HEADS]; WIDE],
        });
        for (weight, &byte) in network.layers().into_iter().flatten().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) / UNIT;
        }
        network
    }

    pub(crate) fn layers(&mut self) -> [&mut [f32]; 7] {
        [
            self.features.as_flattened_mut().as_flattened_mut().as_flattened_mut(),
            self.roles.as_flattened_mut(),
            self.context.as_flattened_mut(),
            self.point_to_move.as_flattened_mut(),
            self.context_to_move.as_flattened_mut(),
            &mut self.odds,
            self.heads.as_flattened_mut(),
        ]
    }

    /// Sums run in a fixed order, so every processor gets the same bits and the same search.
    #[inline(always)]
    pub(crate) fn run(&self, role: usize, points: &[Features], signals: &mut Signals) {
        let rows = &self.features[role % 2];
        signals.points.clear();
        let mut pooled = [0.0; WIDE];
        for features in points {
            let mut sum = [0.0; WIDE];
            for (rows, &value) in rows.iter().zip(features) {
                add(&mut sum, &rows[usize::from(value) % VALUES], 1.0);
            }
            let sum = rectified(sum);
            add(&mut pooled, &sum, POOL);
            signals.points.push(sum);
        }
        signals.pooled = pooled;
        signals.context = rectified(product(self.roles[role], &self.context, &pooled));
        signals.heads = product([0.0; HEADS], &self.heads, &signals.context);
        let shared = product([0.0; SLIM], &self.context_to_move, &signals.context);
        signals.moves.clear();
        signals.odds.clear();
        for point in &signals.points {
            let hidden = rectified(product(shared, &self.point_to_move, point));
            signals.odds.push(dot(&hidden, &self.odds));
            signals.moves.push(hidden);
        }
    }
}

/// The weight of one point in the position's sum.
pub(crate) const POOL: f32 = 0.25;

#[inline(always)]
pub(crate) fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * factor;
    }
}

#[inline(always)]
pub(crate) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        for lane in 0..4 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

#[inline(always)]
fn product<const N: usize>(
    mut even: [f32; N],
    rows: &[[f32; N]; WIDE],
    input: &[f32; WIDE],
) -> [f32; N] {
    // Two sums, so that an addition need not wait for the one before.
    let mut odd = [0.0; N];
    for (rows, factors) in rows.as_chunks::<2>().0.iter().zip(input.as_chunks::<2>().0) {
        add(&mut even, &rows[0], factors[0]);
        add(&mut odd, &rows[1], factors[1]);
    }
    add(&mut even, &odd, 1.0);
    even
}

#[inline(always)]
fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    values
}
