//! Random questions of every goal, in the regions and with the doubts that the solver would use.

use fastrand::Rng;

use super::puzzles;
use crate::go::life::{Goal, Problem};
use crate::go::proof::{Aim, Arena, Bits, Contest, Enclosure, Forecast, Side, State, settled};
use crate::go::sgf::Record;
use crate::go::status::{Doubts, Outline, Window};
use crate::go::{Board, Color, Point, Rules};

/// Games in larger arenas are longer and each move costs more, so fewer are played.
const CHEAP_POINTS: f32 = 55.0;
/// A spacious region goes so many lines beyond its stones.
const ELBOW_ROOM: usize = 4;
/// A mover with a lower value has no hope.
const HOPELESS: f32 = -0.7;
const MOST_FREE_MOVES: usize = 14;

pub(super) struct Question {
    pub(super) board: Board,
    rules: Rules,
    pub(super) enclosure: Enclosure,
}

impl Question {
    /// `None` if the draw makes no question. `records` draws an SGF file.
    pub(super) fn random(
        rng: &mut Rng,
        records: &mut impl FnMut(&mut Rng) -> Vec<u8>,
        goal: Goal,
    ) -> Option<Self> {
        let (board, stones) = match goal {
            Goal::Life if rng.u8(..100) < 35 => puzzles::group(rng),
            Goal::Race if rng.u8(..100) < 8 => puzzles::race(rng),
            _ => {
                let (board, near) = from_record(&records(rng), rng)?;
                let stones = stones(&board, near, goal, rng)?;
                (board, stones)
            }
        };
        let problem = Problem::new(&board, Color::Black).with_goal(goal).with_group(stones);
        let window = problem.window().ok()?;
        let named = problem.named(&window).ok()??;
        // Most chains that touch are in no race.
        (goal != Goal::Race || named.is_race(&window) || rng.u8(..10) == 0).then_some(())?;
        let mut subject = problem.subject(&window, named).ok()?;
        if rng.u8(..6) == 0 {
            subject = subject.core_alone();
        }
        let outlines: Vec<_> = subject.outlines.into_iter().chain(subject.widest).collect();
        let mut outline = rng.choice(outlines.into_iter().rev().take(3))?;
        let is_link = goal == Goal::Connect;
        let is_spacious = rng.u8(..10) < if is_link { 5 } else { 1 };
        if is_spacious {
            outline = spacious(outline, &window);
        }
        let doubts = match rng.u8(..if is_spacious || is_link { 12 } else { 5 }) {
            0 => Doubts::Against(Side::Defender),
            1 | 2 => Doubts::Against(Side::Attacker),
            _ => Doubts::Likely,
        };
        // As a proof does, each time that the loser has won by a doubt.
        while rng.u8(..10) < if doubts == Doubts::Likely { 2 } else { 7 } {
            let point = rng.choice(window.points(outline.region.grown() - outline.region))?;
            let zone = window.area(&[point])?.squared().squared();
            let doubts = outline.doubts_in(&window, Side::Attacker, zone & outline.region.grown());
            outline = outline.widened(&window, doubts).unwrap_or(outline);
        }
        let enclosure = outline.enclosure(&window, doubts);
        let rules = [Rules::CHINESE, Rules::TROMP_TAYLOR, Rules::JAPANESE][rng.usize(..8).min(2)];
        let crowding = enclosure.points_in_play() as f32 / CHEAP_POINTS;
        let cost = if is_link { crowding } else { crowding * crowding };
        (rng.f32() * cost < 1.0).then_some(Self { board, rules, enclosure })
    }

    pub(super) fn arena<B: Bits>(&self) -> Arena<B> {
        Arena::new(&self.board, self.rules, &self.enclosure)
    }
}

pub(super) fn contest(rng: &mut Rng) -> Contest {
    let aim = if rng.u8(..6) == 0 { Aim::TwoEyes } else { Aim::Survive };
    let master = if rng.bool() { Side::Attacker } else { Side::Defender };
    Contest { aim, master: (rng.u8(..8) > 0).then_some(master) }
}

/// Gives the loser free moves until each side would have hope if it moved first.
pub(super) fn even(
    arena: &Arena<u128>,
    mut position: State,
    contest: Contest,
    rng: &mut Rng,
) -> Option<State> {
    let mut other_has_hope = false;
    for _ in 0..MOST_FREE_MOVES {
        settled(arena, &position).is_none().then_some(())?;
        let forecast = Forecast::of(arena, &position, contest);
        let has_hope = forecast.value() > HOPELESS;
        if has_hope && other_has_hope {
            return Some(if rng.bool() { position } else { position.passed() });
        }
        if !has_hope {
            position = after_likely_move(arena, &position, &forecast, rng)?;
        }
        (position, other_has_hope) = (position.passed(), has_hope);
    }
    None
}

/// The position after a move that is drawn by its odds.
pub(super) fn after_likely_move(
    arena: &Arena<u128>,
    position: &State,
    forecast: &Forecast,
    rng: &mut Rng,
) -> Option<State> {
    let moves = forecast.moves.iter().map(|&(spot, it)| (spot, it + gumbel(rng)));
    let (spot, _) = moves.max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(position.after(arena, &position.liberties(arena), spot))
}

pub(super) fn gumbel(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(1e-9).ln()).ln()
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
