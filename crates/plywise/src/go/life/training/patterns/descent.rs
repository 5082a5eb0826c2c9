//! Gradient descent on the network, by Adam.

use fastrand::Rng;

use crate::go::proof::network::{
    Features, HEADS, LOSS, PASS, POOL, SLIM, Signals, UNIT, WIDE, WIN_WORK, add, dot,
};
use crate::go::proof::{Lesson, Network, SQUARE, Solution};

/// The work of a loss. To guess it helps the network to tell losses apart.
const LOSS_WORK: usize = HEADS - 1;
const BATCH: usize = 256;
const RATE: f32 = 0.003;
/// How much an error in the work counts, beside one in the move.
const WORK_WEIGHT: f32 = 0.05;
/// How hard the sum of the odds is drawn to 1. Only their differences count, so they would drift.
const ANCHOR: f32 = 0.01;

/// Only a point's own value starts at random, so that the rows of values which never occur stay 0.
pub(super) fn scatter(network: &mut Network, rng: &mut Rng) {
    for (layer, spread) in network.layers().into_iter().zip([0.9, 0.2, 0.3, 0.5, 0.2, 0.3, 0.1]) {
        layer.fill_with(|| (rng.f32() - 0.5) * spread);
    }
    network.features.iter_mut().for_each(|rows| rows[1..].as_flattened_mut().fill([0.0; WIDE]));
}

pub(super) fn to_bytes(network: &mut Network) -> Vec<u8> {
    network
        .layers()
        .into_iter()
        .flatten()
        .map(|weight| ((*weight * UNIT).round() as i8).cast_unsigned())
        .collect()
}

/// Gives the bits by which a lesson surprised in the last epoch.
pub(super) fn descend(
    network: &mut Network,
    lessons: &mut [Lesson],
    epochs: usize,
    rng: &mut Rng,
) -> f64 {
    let [mut slope, mut momentum, mut spread] = [(); 3].map(|()| Network::from_bytes(&[]));
    let (mut signals, mut points) = (Signals::default(), Vec::new());
    let (mut step, steps) = (0.0, (epochs * lessons.len().div_ceil(BATCH)) as f32);
    let symmetries: [_; 8] = std::array::from_fn(symmetry);
    let mut surprise = 0.0;
    for _ in 0..epochs {
        rng.shuffle(lessons);
        surprise = 0.0;
        for batch in lessons.chunks(BATCH) {
            for lesson in batch {
                let turn = &symmetries[rng.usize(..8)];
                points.clear();
                points.extend(lesson.points.iter().map(|features| turned(features, turn)));
                network.run(lesson.role, &points, &mut signals);
                surprise += f64::from(add_slope(network, lesson, &points, &signals, &mut slope));
            }
            step += 1.0;
            let rate = RATE * f32::min(step / 200.0, 1.0) * (1.0 - step / steps);
            let moments = momentum.layers().into_iter().zip(spread.layers());
            for ((weights, slopes), (momenta, spreads)) in
                network.layers().into_iter().zip(slope.layers()).zip(moments)
            {
                for ((weight, slope), (momentum, spread)) in
                    weights.iter_mut().zip(slopes).zip(momenta.iter_mut().zip(spreads))
                {
                    // The small constants keep unused weights out of the slow subnormal numbers.
                    *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                    *spread = 0.995 * *spread + 0.005 * (*slope * *slope + 1e-4);
                    *weight -= rate * (*momentum / spread.sqrt() + 0.01 * *weight);
                    *slope = 0.0;
                }
            }
        }
    }
    surprise / lessons.len() as f64
}

/// Where each point in sight goes under one of the board's eight symmetries.
fn symmetry(which: usize) -> [u8; SQUARE.len()] {
    SQUARE.map(|(x, y)| {
        let (x, y) = (if which & 1 == 0 { x } else { -x }, if which & 2 == 0 { y } else { -y });
        let image = if which & 4 == 0 { (x, y) } else { (y, x) };
        SQUARE.iter().position(|&step| step == image).unwrap_or(0) as u8
    })
}

fn turned(features: &Features, turn: &[u8; SQUARE.len()]) -> Features {
    let mut turned = *features;
    for (&value, &place) in features.iter().zip(turn) {
        turned[usize::from(place)] = value;
    }
    turned[SQUARE.len()] = turn[usize::from(features[SQUARE.len()])];
    turned
}

/// Adds the gradient of the lesson's error to `slope`, and gives the bits by which it surprised.
fn add_slope(
    network: &Network,
    lesson: &Lesson,
    points: &[Features],
    signals: &Signals,
    slope: &mut Network,
) -> f32 {
    let possible = |odds: f32, is_possible: bool| if is_possible { odds } else { f32::MIN };
    let moves = signals.odds.iter().enumerate();
    let mut errors: Vec<f32> = moves
        .map(|(index, &odds)| possible(odds, lesson.legal >> index & 1 == 1))
        .chain([possible(signals.heads[PASS], lesson.passes), signals.heads[LOSS]])
        .collect();
    let top = errors.iter().copied().fold(f32::MIN, f32::max);
    errors.iter_mut().for_each(|odds| *odds = (*odds - top).max(-60.0).exp2());
    let total: f32 = errors.iter().sum();
    errors.iter_mut().for_each(|error| *error /= total);
    let (right, work) = match lesson.solution {
        Solution::Point(index) => (index, WIN_WORK),
        Solution::Pass => (points.len(), WIN_WORK),
        Solution::Loss => (points.len() + 1, LOSS_WORK),
    };
    let surprise = -errors[right].max(1e-9).log2();
    let drift = ANCHOR * (top + total.log2());
    errors.iter_mut().for_each(|error| *error *= 1.0 + drift);
    errors[right] -= 1.0;

    let mut heads = [0.0; HEADS];
    (heads[PASS], heads[LOSS]) = (errors[points.len()], errors[points.len() + 1]);
    heads[work] = WORK_WEIGHT * (signals.heads[work] - (lesson.work as f32).log2());
    let mut context = back(&network.heads, &mut slope.heads, &signals.context, &heads);
    let mut shared = [0.0; SLIM];
    let mut at_points = vec![[0.0; WIDE]; points.len()];
    for (index, hidden) in
        signals.moves.iter().enumerate().filter(|&(index, _)| errors[index].abs() > 1e-3)
    {
        add(&mut slope.odds, hidden, errors[index]);
        let error = gated(network.odds.map(|weight| weight * errors[index]), hidden);
        add(&mut shared, &error, 1.0);
        at_points[index] =
            back(&network.point_to_move, &mut slope.point_to_move, &signals.points[index], &error);
    }
    add(
        &mut context,
        &back(&network.context_to_move, &mut slope.context_to_move, &signals.context, &shared),
        1.0,
    );
    let context = gated(context, &signals.context);
    add(&mut slope.roles[lesson.role], &context, 1.0);
    let pooled = back(&network.context, &mut slope.context, &signals.pooled, &context);
    for ((mut error, signal), features) in at_points.into_iter().zip(&signals.points).zip(points) {
        add(&mut error, &pooled, POOL);
        let error = gated(error, signal);
        for (rows, &value) in slope.features[lesson.role % 2].iter_mut().zip(features) {
            add(&mut rows[usize::from(value)], &error, 1.0);
        }
    }
    surprise
}

/// Takes the `error` of a product back to its `input`, and adds to the `slopes` of its `rows`.
fn back<const N: usize>(
    rows: &[[f32; N]; WIDE],
    slopes: &mut [[f32; N]; WIDE],
    input: &[f32; WIDE],
    error: &[f32; N],
) -> [f32; WIDE] {
    std::array::from_fn(|row| {
        add(&mut slopes[row], error, input[row]);
        dot(&rows[row], error)
    })
}

/// No error flows through a unit that was off.
fn gated<const N: usize>(error: [f32; N], signal: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|lane| if signal[lane] > 0.0 { error[lane] } else { 0.0 })
}
