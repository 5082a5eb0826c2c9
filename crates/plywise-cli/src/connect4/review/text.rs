//! Reviews in words, and the plot of a game's value.

use std::fmt::{self, Write};

use plywise::connect4::{Game, GameResult, Grade, GradedMove, Player, Review, Tally};

use crate::connect4::board::{View, signed};
use crate::connect4::reasons;
use crate::report;

const PLAYERS: [Player; 2] = [Player::First, Player::Second];
/// Rows of the plot on each side of the draw line.
const PLOT_ROWS: u32 = 4;

pub(super) fn full(game: &Game, review: &Review, view: View) -> String {
    let mut text = String::from("Move  Player  Column  Verdict        Grade\n");
    let grades = by_move(review);
    for ((position, &column), graded) in game.positions().iter().zip(game.moves()).zip(&grades) {
        let (number, name, column) =
            (position.ply() + 1, view.name(position.to_move()), view.column(column));
        let words = graded.map_or("unknown".into(), |graded| {
            format!("{:<13}  {}", graded.verdict, grade(graded, view))
        });
        _ = writeln!(text, "{number:>4}  {name:<6}  {column:>6}  {words}");
    }
    _ = write!(text, "\n{}\n{}\n", plot(&grades, view), view.board(game.position(), None));
    _ = writeln!(text, "{}.", view.state(game.position()));
    if let count @ 1.. = review.ungraded().len() {
        _ = writeln!(
            text,
            "The search reached its limit, and left {} ungraded.",
            report::count(count, "move")
        );
    }
    match review.turning_move().and_then(|number| grades[number - 1]) {
        Some(turn) => {
            let (name, after) = (view.name(turn.player), outcome(turn.score));
            _ = writeln!(
                text,
                "The game turned at move {}, where {name} made {} {after}.",
                turn.number,
                outcome(turn.best_score)
            );
        }
        None if review.ungraded().is_empty() => {
            text.push_str("The game never turned: no move changed the result.\n")
        }
        None => text.push_str("Where the game turned is unknown.\n"),
    }
    // A side whose moves are all ungraded did not make "no moves".
    for player in PLAYERS
        .into_iter()
        .filter(|&player| review.ungraded().is_empty() || review.tally(player).moves > 0)
    {
        _ = writeln!(text, "{}: {}", view.name(player), describe(review.tally(player)));
    }
    for graded in review.moves() {
        let (Some(played), Some(better)) = (&graded.why, &graded.better_why) else { continue };
        _ = writeln!(text, "\nMove {}, {}:", graded.number, view.name(graded.player));
        for reason in [played, better] {
            let (column, phrase) = (view.column(reason.column()), reasons::phrase(reason, view));
            _ = writeln!(text, "  Column {column} {}: it {phrase}.", reason.verdict());
        }
    }
    text
}

/// One game of many, in one line.
pub(super) fn summary(review: &Review) -> String {
    let result = match review.result() {
        GameResult::First => "first wins",
        GameResult::Second => "second wins",
        GameResult::Draw => "draw",
        GameResult::Unfinished => "unfinished",
    };
    let turn = match (review.turning_move(), review.ungraded()) {
        (Some(number), _) => format!("turned at move {number}"),
        (None, []) => "never turned".into(),
        (None, _) => "turn unknown".into(),
    };
    let [first, second] = PLAYERS
        .map(|player| review.tally(player))
        .map(|tally| format!("{}/{}", tally.perfect, tally.moves));
    let ungraded = match review.ungraded().len() {
        0 => String::new(),
        count => format!("; ungraded: {count}"),
    };
    format!("{result}, {turn}; perfect moves: first {first}, second {second}{ungraded}")
}

/// An item for each move of a game from the empty board: `None` if it is ungraded.
fn by_move(review: &Review) -> Vec<Option<&GradedMove>> {
    let mut grades = vec![None; review.moves().len() + review.ungraded().len()];
    for graded in review.moves() {
        grades[graded.number - 1] = Some(graded);
    }
    grades
}

fn grade(graded: &GradedMove, view: View) -> String {
    let Some(better) = graded.better.map(|column| view.column(column)) else {
        return graded.grade.to_string();
    };
    let missed = match (graded.missed_win, graded.missed_block) {
        (true, _) => ", missed a win",
        (_, true) => ", missed a block",
        _ => "",
    };
    format!("{}{missed}: column {better} {}", graded.grade, graded.best_verdict)
}

fn outcome(score: i32) -> &'static str {
    ["a loss", "a draw", "a win"][(score.signum() + 1) as usize]
}

fn describe(tally: Tally) -> String {
    let Some(share) = tally.share() else { return "no moves".into() };
    let Tally { moves, perfect, mistakes, .. } = tally;
    format!("{perfect} of {moves} moves perfect ({:.0}%), mistakes: {mistakes}", share * 100.0)
}

/// One bar a move: up while the first player wins, down while the second does. An ungraded move
/// leaves a gap.
fn plot(grades: &[Option<&GradedMove>], view: View) -> String {
    let value = |graded: &GradedMove| {
        if graded.player == Player::First { graded.score } else { -graded.score }
    };
    let values: Vec<_> = grades.iter().map(|graded| graded.map(value)).collect();
    let scale =
        values.iter().flatten().map(|value| value.unsigned_abs()).max().unwrap_or(0).max(PLOT_ROWS);
    let height =
        |value: i32| (value.unsigned_abs() * PLOT_ROWS).div_ceil(scale) as i32 * value.signum();
    let mut text = String::new();
    let mut row = |label: String, marks: String| {
        _ = writeln!(text, "{}", format!("{label:>11} {marks}").trim_end())
    };
    let top = PLOT_ROWS as i32;
    for level in (-top..=top).rev() {
        let label = match level {
            0 => "draw".into(),
            _ if level == top => format!("{} {}", view.name(Player::First), signed(scale as i32)),
            _ if level == -top => format!("{} {}", view.name(Player::Second), signed(scale as i32)),
            _ => String::new(),
        };
        let mark = |&value: &Option<i32>| match (value, level) {
            (Some(0), 0) => '#',
            (Some(_), 0) => '-',
            (Some(value), _) if height(value) * level.signum() >= level.abs() => '#',
            _ => ' ',
        };
        row(label, values.iter().map(mark).collect());
    }
    row(
        "mistakes".into(),
        grades
            .iter()
            .map(|graded| {
                if graded.is_some_and(|graded| graded.grade == Grade::Mistake) { '?' } else { ' ' }
            })
            .collect(),
    );
    let fives = (5..=values.len()).step_by(5).map(|number| format!("{number:<5}"));
    row(
        "move".into(),
        std::iter::once("1   ".into()).chain(fives).collect::<Vec<String>>().concat(),
    );
    text
}

/// What the games of a file add up to, by side.
#[derive(Default)]
pub(super) struct Totals {
    games: usize,
    wins: [usize; 2],
    tallies: [Tally; 2],
}

impl Totals {
    pub(super) fn add(&mut self, review: &Review) {
        self.games += 1;
        for (side, won) in [GameResult::First, GameResult::Second].into_iter().enumerate() {
            self.wins[side] += usize::from(review.result() == won);
            self.tallies[side] += review.tally(PLAYERS[side]);
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..2).try_for_each(|side| {
            let (player, tally) = (PLAYERS[side], describe(self.tallies[side]));
            writeln!(f, "{player}: won {} of {}; {tally}", self.wins[side], self.games)
        })
    }
}
