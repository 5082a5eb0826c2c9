//! The built-in opening book beside BitBully's: speed, and agreement.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use plywise::Budget;
use plywise::connect4::{Book, Game, Size, Solver};

use super::setup::Bench;
use super::solver::{Set, bitbully, score};
use super::table::{Figure, Table};
use super::timing::{Process, race};
use crate::shell;

/// For each ply at which all columns are timed.
const POSITIONS: u32 = 50;

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let set = Set::load(bench, "L1_R3", 1000)?;
    let solver = Solver::default();
    let times = set.times(|moves| score(&solver, moves))?;
    let (ours, theirs) = (times.iter().sum::<Duration>() / 1000, set.bitbully_mean(bench, "book")?);
    table.row("L1_R3, all 1,000", ours).peer("BitBully", theirs).target(1.0);
    let (&slowest, (moves, _)) = times.iter().zip(&set.lines).max().context("the set is empty")?;
    table.row(format!("the slowest of them, `{moves}`"), slowest);

    (8..=12).try_for_each(|ply| all_columns(bench, table, ply))?;

    let ply_seven = bench.cached("ply-7.txt", |path| Ok(fs::write(path, "4453267\n")?))?;
    let solve = Process::new(bench.plywise()?).args(["connect4", "solve", "-a"]).stdin(&ply_seven);
    let [columns] = race(bench.runs, [&solve])?;
    table.row("all columns at ply 7, whole process", columns).limit(Duration::from_millis(10));

    let (scores, listing) = (opening_scores()?, shell::target_dir().join("bench/openings.txt"));
    fs::write(&listing, &scores)?;
    let ((_, agreeing), count) = (bitbully(bench, &listing, "book")?, scores.lines().count());
    table
        .row(
            "scores through ply 12 that BitBully's book confirms",
            Figure::Cost(agreeing as f64, "positions"),
        )
        .check(format!("all {count}"), agreeing == count);
    Ok(())
}

/// Positions from random play. BitBully is given the position after each drop.
fn all_columns(bench: &Bench, table: &mut Table, ply: usize) -> Result<()> {
    let (solver, mut rng) = (Solver::default(), fastrand::Rng::with_seed(ply as u64));
    let (mut ours, mut lines) = (Duration::ZERO, String::new());
    for _ in 0..POSITIONS {
        let mut game = Game::default();
        for _ in 0..ply {
            game = rng.choice(unfinished_children(&game)).context("every drop ends the game")?;
        }
        let start = Instant::now();
        let scores = solver.column_scores(game.position(), &Budget::UNLIMITED)?;
        ours += start.elapsed();
        for child in unfinished_children(&game) {
            let score = scores[child.moves()[ply]].context("a playable column has a score")?;
            writeln!(lines, "{child} {}", -score)?;
        }
    }
    let listing = shell::target_dir().join("bench/columns.txt");
    fs::write(&listing, &lines)?;
    let (theirs, agreeing) = bitbully(bench, &listing, "book")?;
    ensure!(agreeing == lines.lines().count(), "BitBully disagrees with {}", listing.display());
    table
        .row(format!("all columns at ply {ply}"), ours / POSITIONS)
        .peer("BitBully", theirs / POSITIONS);
    Ok(())
}

fn unfinished_children(game: &Game) -> Vec<Game> {
    let child = |column| {
        let mut child = game.clone();
        (child.play(column).is_ok() && !child.position().is_over()).then_some(child)
    };
    (0..game.position().size().width()).filter_map(child).collect()
}

/// A `MOVES SCORE` line for each unfinished position within the book's depth, mirror images once.
fn opening_scores() -> Result<String> {
    let book = Book::built_in(Size::STANDARD).context("there is no built-in book")?;
    let (mut text, mut seen, mut games) = (String::new(), HashSet::new(), vec![Game::default()]);
    while let Some(game) = games.pop() {
        let mut mirror = Game::default();
        game.moves().iter().try_for_each(|column| mirror.play(6 - column))?;
        if seen.contains(mirror.position()) || !seen.insert(*game.position()) {
            continue;
        }
        writeln!(
            text,
            "{game} {}",
            book.score(game.position()).context("the book is unfinished")?
        )?;
        if Some(game.moves().len()) < book.depth() {
            games.extend(unfinished_children(&game));
        }
    }
    Ok(text)
}
