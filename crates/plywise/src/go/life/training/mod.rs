//! Trains the network that orders moves, on random problems that the solver itself has solved.

mod descent;
mod puzzles;

use fastrand::Rng;

use super::Problem;
use super::proof::{Arena, Contest, Goal, Lesson, Network, Search, Side, Status, Temper, memory};
use crate::Budget;
use crate::go::{Color, Rules};

/// The most nodes for one contest, which keeps the lessons varied.
const NODES: u64 = 40_000;
/// Moves race, and the quickest proof is the lesson. A steady search would only teach the network
/// its own first guesses, however slow they are to win.
const RACING: Temper = Temper { sharpness: 0.5, loyalty: 1.0, slack: 0.0, overrun: 1.0 };
/// One problem in four gets this milder race, which proves eight times as many positions a node.
const JOGGING: Temper = Temper { sharpness: 1.0, loyalty: 1.2, slack: 0.03, overrun: 5.0 };

/// One round: solves `problems` with the network in `weights` (random ones if it is empty), and
/// goes over the lessons `epochs` times. Gives the new weights, and tells `report` how it goes.
pub fn train(
    weights: &[u8],
    seed: u64,
    problems: usize,
    epochs: usize,
    report: &mut dyn FnMut(String),
) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    let mut network = Network::from_bytes(weights);
    if weights.is_empty() {
        descent::scatter(&mut network, &mut rng);
    }
    let (mut memory, mut lessons, mut nodes) = (memory(8 << 20), Vec::new(), 0);
    for _ in 0..problems {
        nodes += solve_one(&network, &mut memory, &mut rng, &mut lessons);
    }
    report(format!("{} lessons from {nodes} nodes", lessons.len()));
    descent::descend(&mut network, &mut lessons, epochs, &mut rng, report);
    descent::to_bytes(&mut network)
}

/// Gives the defender or the attacker more moves until the position is close, and learns from each.
fn solve_one(
    network: &Network,
    memory: &mut [u64],
    rng: &mut Rng,
    lessons: &mut Vec<Lesson>,
) -> u64 {
    let (board, stone) = puzzles::random(rng);
    let rules = if rng.u8(..4) == 0 { Rules::CHINESE } else { Rules::JAPANESE };
    let Ok(subjects) = Problem::new(&board, Color::Black).with_group([stone]).subjects() else {
        return 0;
    };
    let fitting =
        subjects[0].enclosures.iter().take(3).filter(|enclosure| enclosure.points_in_play() <= 64);
    let Some(enclosure) = rng.choice(fitting.rev().take(2).collect::<Vec<_>>()) else { return 0 };
    let arena = Arena::<u64>::new(&board, rules, enclosure, rng.u8(..8) == 0);
    let budget = Budget::UNLIMITED;
    let mut search = Search::new(&arena, network, memory, &budget);
    search.temper = if rng.u8(..4) == 0 { JOGGING } else { RACING };
    search.lessons = Some((rng.fork(), Vec::new()));
    let goal = if rng.u8(..5) == 0 { Goal::TwoEyes } else { Goal::Survive };
    let masters = [
        Some(Side::Attacker),
        Some(Side::Defender),
        Some(Side::Attacker),
        Some(Side::Defender),
        None,
    ];
    let contest = Contest { goal, master: masters[rng.usize(..masters.len())] };
    let mut position = arena.position(&board, Color::White);
    for _ in 0..6 {
        let limit = search.nodes() + NODES;
        let Status::Proved(proof) = search.prove(&position, contest, limit) else { break };
        if proof.winner != position.mover {
            let liberties = position.liberties(&arena);
            let useful = super::proof::Bits::spots(liberties.moves & proof.zone);
            let Some(spot) = rng.choice(useful.collect::<Vec<_>>()) else { break };
            position = position.after(&arena, &liberties, spot);
        }
        position = position.passed();
    }
    lessons.extend(search.lessons.take().into_iter().flat_map(|(_, found)| found));
    search.nodes()
}
