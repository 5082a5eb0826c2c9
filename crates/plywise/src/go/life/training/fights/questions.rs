//! Random questions of every goal, in the regions and with the doubts that the solver would use.

use fastrand::Rng;

use crate::go::life::training::puzzles;
use crate::go::life::{Goal, Problem};
use crate::go::proof::{Arena, Side};
use crate::go::sgf::Record;
use crate::go::status::{Doubts, Outline, Window};
use crate::go::{Board, Color, Point, Rules};

/// Games in larger arenas are longer and each move costs more, so fewer are played.
const CHEAP_POINTS: f32 = 55.0;
/// A spacious region goes so many lines beyond its stones.
const ELBOW_ROOM: usize = 4;

/// A board and an arena on it, unless the draw makes no question. So many draws in a hundred are
/// `connections`.
pub(super) fn random(
    rng: &mut Rng,
    records: &mut impl FnMut(&mut Rng) -> Vec<u8>,
    connections: u8,
) -> Option<(Board, Arena<u128>)> {
    let goal = match rng.u8(..10) {
        _ if rng.u8(..100) < connections => Goal::Connect,
        0..6 => Goal::Life,
        6 => Goal::Capture,
        _ => Goal::Race,
    };
    let is_puzzle = goal != Goal::Connect && rng.u8(..100) < 30;
    let (board, near) =
        if is_puzzle { puzzles::random(rng) } else { from_record(&records(rng), rng)? };
    let stones = stones(&board, near, goal, rng)?;
    let problem = Problem::new(&board, Color::Black).with_goal(goal).with_group(stones);
    let window = problem.window().ok()?;
    let mut subject = problem.subject(&window, problem.named(&window).ok()??).ok()?;
    if rng.u8(..6) == 0 {
        subject = subject.core_alone();
    }
    let outlines: Vec<_> = subject.outlines.into_iter().chain(subject.widest).collect();
    let mut outline = rng.choice(outlines.into_iter().rev().take(3))?;
    let is_spacious = rng.u8(..10) < if goal == Goal::Connect { 5 } else { 3 };
    if is_spacious {
        outline = spacious(outline, &window);
    }
    while rng.u8(..5) == 0 {
        let doubts = outline.doubts_in(&window, Side::Attacker, outline.region.grown());
        outline = outline.widened(&window, doubts).unwrap_or(outline);
    }
    let doubts = match rng.u8(..if is_spacious || goal == Goal::Connect { 12 } else { 4 }) {
        0 => Doubts::Against(Side::Defender),
        1 => Doubts::Against(Side::Attacker),
        _ => Doubts::Likely,
    };
    let enclosure = outline.enclosure(&window, doubts);
    let rules = [Rules::CHINESE, Rules::TROMP_TAYLOR, Rules::JAPANESE][rng.usize(..8).min(2)];
    let arena = Arena::<u128>::new(&board, rules, &enclosure);
    let crowding = arena.all.count_ones() as f32 / CHEAP_POINTS;
    let cost = if goal == Goal::Connect { crowding } else { crowding * crowding };
    (rng.f32() * cost < 1.0).then_some((board, arena))
}

/// The outline with all the doubts near its stones taken in, as far as they fit.
fn spacious(mut outline: Outline, window: &Window) -> Outline {
    let near = (0..ELBOW_ROOM).fold(outline.core | outline.other, |near, _| near.squared());
    loop {
        let doubts = outline.doubts_in(window, Side::Defender, outline.region.grown());
        let chains = (doubts - window.empty).parts_where(|chain| chain.meets(&near));
        match outline.widened(window, chains | doubts & near) {
            Some(wider) => outline = wider,
            None => return outline,
        }
    }
}

/// A position of a game, and one of its last moves. A book would print only the stones near that.
fn from_record(bytes: &[u8], rng: &mut Rng) -> Option<(Board, Point)> {
    let record = Record::parse(bytes).ok()?;
    let moves = rng.usize(..=record.moves().count());
    let game = record.replay(Some(Rules::JAPANESE), Some(moves)).ok()?;
    let near = game.moves().nth_back(rng.usize(..12))?.1?;
    if rng.u8(..4) > 0 {
        return Some((game.board().clone(), near));
    }
    let (mut board, range) = (Board::new(game.size()), rng.u32(3..7));
    for point in game.size().points().filter(|&point| apart(point, near) <= range) {
        if let Some(color) = game.board().get(point) {
            board.play(color, point).ok()?;
        }
    }
    Some((board, near))
}

fn apart(one: Point, other: Point) -> u32 {
    one.x().abs_diff(other.x()).max(one.y().abs_diff(other.y()))
}

/// The stones of a question about the fight `near` a point.
fn stones(board: &Board, near: Point, goal: Goal, rng: &mut Rng) -> Option<Vec<Point>> {
    let around = |centre: Point, range: u32| -> Vec<_> {
        let points = board.size().points().filter(|&point| apart(point, centre) <= range);
        points.filter_map(|point| Some((point, board.chain(point)?))).collect()
    };
    let most_liberties = if goal == Goal::Capture { 4 } else { 12 };
    let mut chains = around(near, if goal == Goal::Life { rng.u32(..3) } else { 2 });
    chains.retain(|(_, chain)| chain.liberty_count() <= most_liberties);
    let (first, own) = rng.choice(chains)?;
    let mut others = around(first, if goal == Goal::Race { 1 } else { rng.u32(1..5) });
    others.retain(|(_, chain)| (chain.color() == own.color()) == (goal == Goal::Connect));
    match goal {
        Goal::Life | Goal::Capture => Some(vec![first]),
        Goal::Connect => Some(vec![first, rng.choice(others)?.0]),
        _ => {
            others.retain(|(_, chain)| chain.liberty_count().abs_diff(own.liberty_count()) <= 3);
            Some(vec![first, rng.choice(others)?.0])
        }
    }
}
