//! Trains a pattern network, on random problems that the solver itself has solved.

mod descent;

use std::sync::Arc;

use fastrand::Rng;

use super::questions::{self, Question, after_likely_move, even};
use crate::Budget;
use crate::go::Color;
use crate::go::life::Goal;
use crate::go::proof::{Bits, Contest, Forecast, Lesson, Network, Search, State, Status, Temper};

/// The most nodes for one contest, which keeps the lessons varied.
const NODES: u64 = 20_000;
/// Moves race, and the quickest proof is the lesson. A steady search would only teach the network
/// its own first guesses, however slow they are to win.
const RACING: Temper = Temper { sharpness: 0.5, loyalty: 1.0, slack: 0.0, overrun: 1.0 };
/// One problem in four gets this milder race, which proves eight times as many positions a node.
const JOGGING: Temper = Temper { sharpness: 1.0, loyalty: 1.2, slack: 0.03, overrun: 5.0 };

/// A fight is played on until the fight network guesses no more than such a length.
const LENGTHS: std::ops::Range<u8> = 10..16;

const SEED: u64 = 1;
/// The millions of nodes and the epochs of each round. A network that knows little solves slowly, so
/// the first rounds are short. Races, whose nodes cost more, do without the last.
const ROUNDS: [(u64, usize); 7] = [(2, 6), (4, 5), (8, 4), (16, 4), (32, 4), (64, 4), (160, 4)];

/// The whole recipe, for life or for races: from random weights, each round solves problems with the
/// network so far and learns from them. `records` draws an SGF file. It tells `report` how each round
/// went, with the weights after it.
pub fn train(
    goal: Goal,
    mut records: impl FnMut(&mut Rng) -> Vec<u8>,
    mut report: impl FnMut(String, &[u8]),
) {
    let (mut rng, mut network) = (Rng::with_seed(SEED), Network::from_bytes(&[]));
    descent::scatter(&mut network, &mut rng);
    let mut lessons = Vec::new();
    for &(millions, epochs) in &ROUNDS[..ROUNDS.len() - usize::from(goal == Goal::Race)] {
        let (solver, mut nodes, mut problems) = (Arc::new((*network).clone()), 0, 0);
        // The lessons are in no order, and newer ones are better.
        lessons.truncate(lessons.len() / 2);
        while nodes < millions * 1_000_000 {
            let goal = if goal == Goal::Race && rng.u8(..30) == 0 { Goal::Capture } else { goal };
            let Some(question) = Question::random(&mut rng, &mut records, goal) else { continue };
            let Some(start) = close_position(&question, &mut rng) else { continue };
            let is_narrow = question.enclosure.points_in_play() <= u64::WIDTH;
            let solve = if is_narrow { solve::<u64> } else { solve::<u128> };
            nodes += solve(&question, start, &solver, &mut rng, &mut lessons);
            problems += 1;
        }
        let bits = descent::descend(&mut network, &mut lessons, epochs, &mut rng);
        let news = format!("{problems} problems, {} lessons, {bits:.3} bits each", lessons.len());
        report(news, &descent::to_bytes(&mut network));
    }
}

/// A position of the `question` that hangs on the move, and is not too long to prove.
fn close_position(question: &Question, rng: &mut Rng) -> Option<(State, Contest)> {
    let (arena, contest) = (question.arena(), questions::contest(rng));
    let (mut position, longest) = (arena.position(&question.board, Color::Black), rng.u8(LENGTHS));
    for _ in 0..longest {
        position = even(&arena, position, contest, rng)?;
        let forecast = Forecast::of(&arena, &position, contest);
        if forecast.length <= longest.into() {
            return Some((position, contest));
        }
        position = after_likely_move(&arena, &position, &forecast, rng)?;
    }
    None
}

/// Learns from a position with each side to move, and from those after the loser's free moves.
fn solve<B: Bits>(
    question: &Question,
    (start, contest): (State, Contest),
    network: &Arc<Network>,
    rng: &mut Rng,
    lessons: &mut Vec<Lesson>,
) -> u64 {
    let mut search =
        Search::new(question.arena::<B>(), network.clone(), 8 << 20, &Budget::UNLIMITED);
    search.temper = if rng.u8(..4) == 0 { JOGGING } else { RACING };
    search.lessons = Some((rng.fork(), Vec::new()));
    let mut position = start.narrowed();
    for _ in 0..4 {
        let limit = search.nodes() + NODES;
        let Status::Proved(proof) = search.prove(&position, contest, limit) else { break };
        if proof.winner != position.mover {
            let liberties = position.liberties(&search.arena);
            let useful = Bits::spots(liberties.moves & proof.zone);
            let Some(spot) = rng.choice(useful.collect::<Vec<_>>()) else { break };
            position = position.after(&search.arena, &liberties, spot);
        }
        position = position.passed();
    }
    lessons.extend(search.lessons.take().into_iter().flat_map(|(_, found)| found));
    search.nodes()
}
