//! Counted professional games over GTP, beside GNU Go. Each engine runs once.

use std::ffi::OsStr;
use std::time::Duration;

use anyhow::{Context, Result};

use super::setup::{Bench, GNU_GO, source};
use super::table::{Figure, Table};
use super::timing::Process;

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let plywise = bench.plywise()?;
    let (games, ours, our_time) =
        score(bench, [plywise.as_os_str(), "go".as_ref(), "gtp".as_ref()])?;
    let (_, theirs, their_time) = score(bench, GNU_GO.map(OsStr::new))?;
    let right = |count| Figure::Score(count, "games");
    for (number, work) in ["exact", "within a point", "right winner"].into_iter().enumerate() {
        let row = table.row(format!("{work}, of {games}"), right(ours[number]));
        row.peer("GNU Go", right(theirs[number]))
            .check("at least as many", ours[number] >= theirs[number]);
    }
    table.row("time", our_time).peer("GNU Go", their_time).target(10.0);
    Ok(())
}

/// The games; how many are exact, within a point and have the right winner; and the time.
fn score(bench: &Bench, engine: [&OsStr; 3]) -> Result<(f64, [f64; 3], Duration)> {
    let scorer = Process::new("python3").args([source("score_endings.py")]);
    let scorer = scorer.args(bench.games.map(|games| format!("--games={games}")));
    let report = scorer.args([bench.shared("data/sgf/pro")?]).args(engine).output()?;
    // "of 520: 431 exact, 490 within a point, 510 with the right winner, 40.2 s"
    let report = String::from_utf8(report)?;
    let words = report.lines().last().unwrap_or_default().split([' ', ':']);
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let &[games, exact, close, winners, seconds] =
        numbers.first_chunk().context("the scorer's summary")?;
    Ok((games, [exact, close, winners], Duration::from_secs_f64(seconds)))
}
