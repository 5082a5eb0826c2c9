//! What a problem that names no stones is about: the first question whose answer hangs on the move.
//! Life comes first. Among captures, races and connections, the network helps to choose.

use super::answer::Answer;
use super::goal::Goal;
use super::inquiry::Inquiry;
use super::outline::Outline;
use super::problem::{Problem, ProblemError, Subject};
use super::race::host;
use super::scene::Scene;
use super::subject::fights;
use crate::go::reading::{self, Reader};
use crate::go::{Color, Point};

/// The first look at the likeliest group, and at each of the other fights.
const GROUP_NODES: u64 = 30_000;
const FIGHT_NODES: u64 = 3_000;
/// The most fights that are looked at.
const FIGHTS: usize = 24;
/// A fight weighs as many as its line has moves, up to this, less these for each halving of its
/// move's chance, and for being only a connection.
const LONG_LINE: usize = 7;
const DOUBT_IN_MOVES: f64 = 2.0;
const CONNECTION_IN_MOVES: f64 = 3.0;

pub(super) fn answer(scene: &Scene) -> Result<Answer, ProblemError> {
    let Scene { problem, window, .. } = scene;
    let (groups, within) = (problem.groups(window)?, problem.within(window)?);
    let mut fights = fights(window, problem.to_move, within, |goal| problem.may_ask(goal));
    fights.retain(|it| it.goal != Goal::Race || host(scene, it).is_none());
    fights.truncate(FIGHTS);
    let Some((first, others)) = groups.split_first() else {
        let likeliest = *fights.first().ok_or(ProblemError::NoGroup)?;
        return Ok(match best_fight(scene, &fights) {
            Some(mut fight) => fight.finish(),
            None => {
                with_hunch(scene, &mut Inquiry::new(scene, problem.subject(window, likeliest)?))
            }
        });
    };

    let mut life = Inquiry::new(scene, first.clone());
    let is_soon_posed = |is_enough| {
        life.run(GROUP_NODES.saturating_sub(scene.budget.spent()), is_enough);
        life.has_verdict() && life.is_the_problem()
    };
    if [Inquiry::has_verdict, Inquiry::has_searched_all].into_iter().any(is_soon_posed) {
        // A race that the same move decides is the better name for it.
        let is_its_race = |it: &&Outline| {
            it.goal == Goal::Race
                && (it.core | it.other).meets(&first.bare.group)
                && it.is_plain_race(window)
        };
        let race = fights.iter().find(is_its_race).and_then(|race| look_at(scene, *race));
        let is_same = |race: &Inquiry| race.best().first_move == life.best().first_move;
        return Ok(race.filter(is_same).unwrap_or(life).finish());
    }
    // The search of the group may leave nothing of the budget.
    let fight = best_fight(scene, &fights);
    let (mut life, is_posed) = chosen(scene, life, others);
    if is_posed != Some(false) {
        let answer = life.finish();
        if is_posed.unwrap_or(answer.first_move.is_some()) {
            return Ok(answer);
        }
    }
    let decided = fight.map(|mut fight| fight.finish()).filter(|it| it.first_move.is_some());
    Ok(decided.unwrap_or_else(|| with_hunch(scene, &mut life)))
}

/// The `first` group, unless the move matters only to one of the `others`, and whether it matters.
fn chosen<'a>(
    scene: &'a Scene<'a>,
    mut first: Inquiry<'a>,
    others: &[Subject],
) -> (Inquiry<'a>, Option<bool>) {
    for is_enough in [Inquiry::has_verdict, Inquiry::has_searched_all] {
        first.run(u64::MAX, is_enough);
        if first.is_the_problem() {
            return (first, Some(true));
        }
    }
    if !first.has_verdict() && !first.best().is_proved() {
        return (first, None);
    }
    let nodes = first.allowance().saturating_mul(2);
    let at_stake = others.iter().find_map(|subject| {
        let mut other = Inquiry::new(scene, subject.clone());
        other.run(nodes, Inquiry::has_verdict);
        (other.has_verdict() && other.is_the_problem()).then_some(other)
    });
    let is_posed = at_stake.is_some();
    (at_stake.unwrap_or(first), Some(is_posed))
}

/// The search of a `fight`, if it soon finds a move that decides it.
fn look_at<'a>(scene: &'a Scene<'a>, fight: Outline) -> Option<Inquiry<'a>> {
    let mut inquiry = Inquiry::new(scene, scene.problem.subject(&scene.window, fight).ok()?);
    inquiry.glance(FIGHT_NODES).then_some(inquiry)
}

/// The move that decides a capture, and the length of its line. A chase soon leaves the region of
/// a glance, so it is read.
fn read(scene: &Scene, capture: &Outline) -> Option<(Point, usize)> {
    let Problem { board, to_move, book, .. } = scene.problem;
    let stone = scene.window.points(capture.core)[0];
    let success = |mover: Color| {
        let budget = scene.budget.part(FIGHT_NODES);
        let reading = Reader::new().capture(&mut (*board).clone(), stone, mover, &budget)?;
        let failure = match mover == capture.defender {
            true => reading::Verdict::Captured,
            false => reading::Verdict::Escapes,
        };
        (reading.verdict() != failure).then_some(reading)
    };
    let reading = success(*to_move)?;
    let first = reading.first_move()?;
    let fits = book.solutions.is_empty() || book.solutions.contains(&first);
    (fits && success(to_move.opponent()).is_some()).then_some((first, reading.line().len()))
}

/// The likeliest to be the problem: one with a long solution, whose move the network likes.
fn best_fight<'a>(scene: &'a Scene<'a>, fights: &[Outline]) -> Option<Inquiry<'a>> {
    let hunch = scene.hunch();
    let weigh = |fight: &Outline| {
        let (inquiry, (first, length)) = if fight.goal == Goal::Capture {
            let solution = read(scene, fight)?;
            (Inquiry::new(scene, scene.problem.subject(&scene.window, *fight).ok()?), solution)
        } else {
            let inquiry = look_at(scene, *fight)?;
            let solution = (inquiry.best().first_move?, inquiry.best().line.len());
            (inquiry, solution)
        };
        let weight = length.min(LONG_LINE) as f64
            - DOUBT_IN_MOVES * hunch.doubt(first)
            - if fight.goal == Goal::Connect { CONNECTION_IN_MOVES } else { 0.0 };
        (weight > 0.0 || scene.problem.has_clue()).then_some((weight, inquiry))
    };
    let weighed = fights.iter().filter_map(weigh);
    weighed.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, inquiry)| inquiry)
}

/// The answer of an `inquiry` that did not seem to hang on the move, with the network's move all the
/// same. A proof keeps its own.
fn with_hunch(scene: &Scene, inquiry: &mut Inquiry) -> Answer {
    let (estimated_move, answer) = (scene.hunch().best, inquiry.finish());
    if answer.is_proved() {
        let estimated_move =
            estimated_move.filter(|_| inquiry.has_verdict() && !inquiry.is_the_problem());
        return Answer { estimated_move, ..answer };
    }
    let first_move = estimated_move.or(answer.first_move);
    let line = if first_move == answer.first_move { answer.line } else { Vec::new() };
    Answer { estimated_move, first_move, line, ..answer }
}
