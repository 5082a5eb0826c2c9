//! Whether a group lives, two chains connect, or which wins a race.

use super::commands::Command::Other;
use super::commands::{DONE, Reply, Topic, vertex};
use super::{Engine, Failure, Words};
use crate::Budget;
use crate::go::life::{Goal, Lesson, Problem, Solver, Verdict};
use crate::go::reading::PassAlive;
use crate::go::status::Fate;
use crate::go::{Color, Illegal, Point};

pub(super) const COMMANDS: Topic = &[
    ("owl_attack", Other(|engine, words| best_move(engine, words, Color::opponent))),
    ("owl_defend", Other(|engine, words| best_move(engine, words, |owner| owner))),
    ("owl_does_attack", Other(|engine, words| one_move(engine, words, Color::opponent))),
    ("owl_does_defend", Other(|engine, words| one_move(engine, words, |owner| owner))),
    ("connect", Other(|engine, words| connection(engine, words, |owner| owner))),
    ("disconnect", Other(|engine, words| connection(engine, words, Color::opponent))),
    ("analyze_semeai", Other(analyze_semeai)),
    ("report_uncertainty", Other(report_uncertainty)),
    ("unconditional_status", Other(unconditional_status)),
];

/// A client waits for each answer, and a fight that is not soon proved seldom is. Only an enclosed
/// one that has no verdict yet gets the second look.
const FIRST_LOOK: Budget = Budget::nodes(40_000);
const SECOND_LOOK: Budget = Budget::nodes(150_000);

/// The side that moves, given the group's owner.
type Role = fn(Color) -> Color;

fn best_move(engine: &mut Engine, words: &mut Words<'_>, role: Role) -> Reply {
    let (stone, owner) = last_stone(engine, words)?;
    move_for(engine, Goal::Life, &[stone], role(owner))
}

fn connection(engine: &mut Engine, words: &mut Words<'_>, role: Role) -> Reply {
    let (stones, owner) = two_stones(engine, words)?;
    move_for(engine, Goal::Connect, &stones, role(owner))
}

/// With the first chain's owner to move: the codes of its defence and of its attack, and the move.
fn analyze_semeai(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let ([own, other], mover) = two_stones(engine, words)?;
    let answer = ask(engine, Goal::Race, &[other, own], mover, |lesson| lesson.answer().clone())?;
    let rival = answer.rival_fate.ok_or(Failure::Undecided)?;
    let mut sides = [(rival, answer.rival_move), (answer.fate(), answer.first_move)];
    sides.sort_by_key(|(fate, _)| fate.owner != mover);
    let [(defense, saving), (attack, taking)] = sides;
    let codes = [code(defense, mover)?, code(attack, mover)?];
    let play = if codes[1] == 0 { saving.or(taking) } else { taking.or(saving) };
    let less_sure = if defense.proved { attack } else { defense };
    Ok(format!("{} {} {}{}", codes[0], codes[1], vertex(play), doubt(engine, less_sure)))
}

fn two_stones(engine: &Engine, words: &mut Words<'_>) -> Result<([Point; 2], Color), Failure> {
    let first = words.point(engine.game.size())?;
    let (second, _) = last_stone(engine, words)?;
    Ok(([first, second], engine.game.board().get(first).ok_or(Failure::NoStone(first))?))
}

fn move_for(engine: &Engine, goal: Goal, stones: &[Point], mover: Color) -> Reply {
    let (fate, play) = ask(engine, goal, stones, mover, |lesson| {
        let needs_move = lesson.needs_move();
        (lesson.answer().fate(), lesson.answer().key_move(needs_move))
    })?;
    let text = match code(fate, mover)? {
        0 => "0".into(),
        code => format!("{code} {}", vertex(play)),
    };
    Ok(text + doubt(engine, fate))
}

fn one_move(engine: &mut Engine, words: &mut Words<'_>, role: Role) -> Reply {
    let point = words.point(engine.game.size())?;
    let (stone, owner) = last_stone(engine, words)?;
    match engine.game.what_if_as(role(owner), point) {
        Ok(_) => {}
        Err(Illegal::Occupied) => return Err(Failure::NotEmpty(point)),
        Err(_) => return Ok("0".into()),
    }
    let fate =
        ask(engine, Goal::Life, &[stone], role(owner), |it| it.attempt(point.into()).fate())?;
    Ok(code(fate, role(owner))?.to_string() + doubt(engine, fate))
}

fn last_stone(engine: &Engine, words: &mut Words<'_>) -> Result<(Point, Color), Failure> {
    let stone = words.point(engine.game.size())?;
    words.end()?;
    Ok((stone, engine.game.board().get(stone).ok_or(Failure::NoStone(stone))?))
}

fn ask<T>(
    engine: &Engine,
    goal: Goal,
    stones: &[Point],
    mover: Color,
    question: impl FnOnce(&mut Lesson<'_>) -> T,
) -> Result<T, Failure> {
    let problem = Problem::new(engine.game.board(), mover).with_rules(engine.game.rules());
    let (problem, mut solver) =
        (problem.with_goal(goal).with_group(stones.iter().copied()), Solver::new());
    let first = engine.budget.clone().unwrap_or(FIRST_LOOK);
    let mut lesson = solver.lesson(&problem, &first)?;
    if engine.budget.is_none() && lesson.answer().is_cut_short && goal != Goal::Connect {
        lesson = solver.lesson(&problem, &SECOND_LOOK)?;
    }
    Ok(question(&mut lesson))
}

/// As for `attack` and `defend`. Seki is life.
fn code(fate: Fate, mover: Color) -> Result<u8, Failure> {
    match fate.verdict {
        Verdict::Unknown => Err(Failure::Undecided),
        Verdict::Alive => Ok((mover == fate.owner).into()),
        Verdict::Dead => Ok((mover != fate.owner).into()),
        Verdict::Ko { first_threat } => Ok(if first_threat == mover { 3 } else { 2 }),
    }
}

fn doubt(engine: &Engine, fate: Fate) -> &'static str {
    if engine.reports_uncertainty && !fate.proved { " uncertain" } else { "" }
}

fn report_uncertainty(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let is_on = words.read("on or off", |word| ["off", "on"].iter().position(|&it| it == word))?;
    words.end()?;
    engine.reports_uncertainty = is_on == 1;
    DONE
}

fn unconditional_status(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let (board, point) = (engine.game.board(), words.point(engine.game.size())?);
    words.end()?;
    let keeps = |&color: &Color| PassAlive::new(board, color).contains(point);
    let status = match ([Color::Black, Color::White].into_iter().find(keeps), board.get(point)) {
        (None, _) => "undecided",
        (Some(keeper), Some(stone)) if keeper == stone => "alive",
        (Some(_), Some(_)) => "dead",
        (Some(Color::Black), None) => "black_territory",
        (Some(Color::White), None) => "white_territory",
    };
    Ok(status.into())
}
