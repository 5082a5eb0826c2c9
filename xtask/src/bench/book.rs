//! The built-in opening book beside BitBully's: speed, and agreement.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use plywise::connect4::{Book, Game, Size, Solver};

use super::setup::Bench;
use super::solver::{Set, bitbully, score};
use super::table::{Figure, Table};
use super::timing::{Process, race};
use crate::shell;

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let set = Set::load(bench, "L1_R3", 1000)?;
    let solver = Solver::default();
    let times = set.times(|moves| score(&solver, moves))?;
    let (ours, theirs) = (times.iter().sum::<Duration>() / 1000, set.bitbully_mean(bench, "book")?);
    table
        .row("L1_R3, all 1,000", ours)
        .peer("BitBully", theirs)
        .check("within 30x", ours <= 30 * theirs);
    let (&slowest, (moves, _)) = times.iter().zip(&set.lines).max().context("the set is empty")?;
    table.row(format!("the slowest of them, `{moves}`"), slowest);

    let ply_seven = bench.cached("ply-7.txt", |path| Ok(fs::write(path, "4453267\n")?))?;
    let solve = Process::new(bench.plywise()?).args(["connect4", "solve", "-a"]).stdin(&ply_seven);
    let [columns] = race(bench.runs, [&solve])?;
    table.row("all columns at ply 7, whole process", columns).limit(Duration::from_millis(10));

    let (scores, listing) = (opening_scores()?, shell::target_dir().join("bench/openings.txt"));
    fs::write(&listing, &scores)?;
    let ((_, agreeing), count) = (bitbully(bench, &listing, "book")?, scores.lines().count());
    table
        .row(
            "scores through ply 8 that BitBully's book confirms",
            Figure::Cost(agreeing as f64, "positions"),
        )
        .check(format!("all {count}"), agreeing == count);
    Ok(())
}

/// A `MOVES SCORE` line for each unfinished position through ply 8, mirror images once.
fn opening_scores() -> Result<String> {
    let book = Book::built_in(Size::STANDARD).context("there is no built-in book")?;
    let (mut text, mut seen, mut games) = (String::new(), HashSet::new(), vec![Game::default()]);
    while let Some(game) = games.pop() {
        let mut mirror = Game::default();
        game.moves().iter().try_for_each(|column| mirror.play(6 - column))?;
        if game.position().is_over()
            || seen.contains(mirror.position())
            || !seen.insert(*game.position())
        {
            continue;
        }
        writeln!(
            text,
            "{game} {}",
            book.score(game.position()).context("the book is unfinished")?
        )?;
        for column in game.position().legal_columns().into_iter().filter(|_| game.moves().len() < 8)
        {
            games.push_mut(game.clone()).play(column)?;
        }
    }
    Ok(text)
}
