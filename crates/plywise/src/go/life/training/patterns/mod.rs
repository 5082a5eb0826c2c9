//! Trains the pattern network, on random problems that the solver itself has solved.

mod descent;

use std::sync::Arc;

use fastrand::Rng;

use super::puzzles;
use crate::Budget;
use crate::go::life::Problem;
use crate::go::proof::{Aim, Arena, Bits, Contest, Lesson, Network, Search, Side, Status, Temper};
use crate::go::status::Doubts;
use crate::go::{Color, Rules};

/// The most nodes for one contest, which keeps the lessons varied.
const NODES: u64 = 40_000;
/// Moves race, and the quickest proof is the lesson. A steady search would only teach the network
/// its own first guesses, however slow they are to win.
const RACING: Temper = Temper { sharpness: 0.5, loyalty: 1.0, slack: 0.0, overrun: 1.0 };
/// One problem in four gets this milder race, which proves eight times as many positions a node.
const JOGGING: Temper = Temper { sharpness: 1.0, loyalty: 1.2, slack: 0.03, overrun: 5.0 };

const SEED: u64 = 1;
/// The problems and the epochs of each round. A network that knows little solves slowly, so the
/// first rounds are short.
const ROUNDS: [(usize, usize); 7] =
    [(200, 4), (400, 4), (800, 4), (1600, 4), (3000, 4), (4000, 4), (6000, 5)];

/// The whole recipe: from random weights, each round solves problems with the network so far and
/// learns from them. It tells `report` how each went, with the weights after it.
pub fn train(report: &mut dyn FnMut(String, &[u8])) {
    let (mut rng, mut network) = (Rng::with_seed(SEED), Network::from_bytes(&[]));
    descent::scatter(&mut network, &mut rng);
    for (problems, epochs) in ROUNDS {
        let (solver, mut lessons) = (Arc::new((*network).clone()), Vec::new());
        let nodes: u64 = (0..problems).map(|_| solve_one(&solver, &mut rng, &mut lessons)).sum();
        let bits = descent::descend(&mut network, &mut lessons, epochs, &mut rng);
        let news = format!("{} lessons from {nodes} nodes, {bits:.3} bits each", lessons.len());
        report(news, &descent::to_bytes(&mut network));
    }
}

/// Gives the defender or the attacker more moves until the position is close, and learns from each.
fn solve_one(network: &Arc<Network>, rng: &mut Rng, lessons: &mut Vec<Lesson>) -> u64 {
    let (board, stone) = puzzles::random(rng);
    let rules = if rng.u8(..4) == 0 { Rules::CHINESE } else { Rules::JAPANESE };
    let problem = Problem::new(&board, Color::Black).with_group([stone]);
    let Ok(window) = problem.window() else { return 0 };
    let Ok(Some(named)) = problem.named(&window) else { return 0 };
    let Ok(subject) = problem.subject(&window, named) else { return 0 };
    let kinds = [Doubts::Likely, Doubts::Against(Side::Defender), Doubts::Against(Side::Attacker)];
    let doubts = kinds[rng.usize(..kinds.len())];
    let enclosures = subject.outlines.iter().map(|outline| outline.enclosure(&window, doubts));
    let fitting = enclosures.filter(|enclosure| enclosure.points_in_play() <= 64);
    let Some(enclosure) = rng.choice(fitting.rev().take(2).collect::<Vec<_>>()) else { return 0 };
    let [arena, own] = [(); 2].map(|()| Arena::<u64>::new(&board, rules, &enclosure));
    let mut search = Search::new(own, network.clone(), 8 << 20, &Budget::UNLIMITED);
    search.temper = if rng.u8(..4) == 0 { JOGGING } else { RACING };
    search.lessons = Some((rng.fork(), Vec::new()));
    let aim = if rng.u8(..5) == 0 { Aim::TwoEyes } else { Aim::Survive };
    let masters = [
        Some(Side::Attacker),
        Some(Side::Defender),
        Some(Side::Attacker),
        Some(Side::Defender),
        None,
    ];
    let contest = Contest { aim, master: masters[rng.usize(..masters.len())] };
    let mut position = arena.position(&board, Color::White);
    for _ in 0..6 {
        let limit = search.nodes() + NODES;
        let Status::Proved(proof) = search.prove(&position, contest, limit) else { break };
        if proof.winner != position.mover {
            let liberties = position.liberties(&arena);
            let useful = Bits::spots(liberties.moves & proof.zone);
            let Some(spot) = rng.choice(useful.collect::<Vec<_>>()) else { break };
            position = position.after(&arena, &liberties, spot);
        }
        position = position.passed();
    }
    lessons.extend(search.lessons.take().into_iter().flat_map(|(_, found)| found));
    search.nodes()
}
