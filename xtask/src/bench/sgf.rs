//! `go check` as a whole process: beside sgfmill, on two threads, and on many files.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::setup::{Bench, source};
use super::table::{Figure, Table};
use super::timing::{Process, race};

const COPIES: usize = 50;
/// A folder's names are held, to be sorted. Nothing else grows with the number of files.
const NAMES_BYTES: u64 = 256 * 106_100;

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let plywise = bench.plywise()?;
    let games = bench.shared("data/sgf/pro")?;
    let many = bench.cached("many-games", |folder| copy_many(&games, folder))?;
    // Some of the games have an illegal move.
    let check = |threads, rules, folder: &Path| {
        let options = ["go", "check", "--threads", threads, "--rules", rules];
        Process::new(&plywise).args(options).args([folder]).accepting(1)
    };

    let script = source("sgfmill_replay.py");
    let sgfmill = Process::new(bench.python(&["sgfmill==1.1.1"])?).args([&script, &games]);
    // It takes seconds, so one run both times it and gives its answer.
    let start = Instant::now();
    let answer = String::from_utf8(sgfmill.output()?)?;
    let in_python = start.elapsed();
    let summary = String::from_utf8(check("1", "japanese", &games).output()?)?;
    ensure!(summary.contains(answer.trim()), "sgfmill finds {answer}");

    let few = check("1", "chinese-ogs", &games);
    let [ours] = race(4 * bench.runs, [&few])?;
    table.row("2,122 games, positional superko", ours).peer("sgfmill", in_python).target(150.0);

    let [one, two] =
        ["1", "2"].map(|threads| check(threads, "chinese-ogs", &games).args([&games; 9]));
    let [on_one, on_two] = race(2 * bench.runs, [&one, &two])?;
    table.row("the same ten times, two threads", on_two).peer("one thread", on_one).target(1.7);

    let (long, short) = (check("1", "chinese-ogs", &many).peak_memory()?, few.peak_memory()?);
    table
        .row("peak memory, 106,100 files", Figure::Bytes(long))
        .peer("2,122 files", Figure::Bytes(short))
        .check("256 bytes a name", long <= short + NAMES_BYTES);
    Ok(())
}

/// Fills `folder` with `COPIES` names for each game. Links spare the disk.
fn copy_many(games: &Path, folder: &Path) -> Result<()> {
    _ = fs::remove_dir_all(folder);
    fs::create_dir(folder)?;
    for game in fs::read_dir(games)? {
        let game = game?;
        let copy = |number| folder.join(format!("{number:02}-{}", game.file_name().display()));
        fs::copy(game.path(), copy(0))?;
        (1..COPIES).try_for_each(|number| fs::hard_link(copy(0), copy(number)))?;
    }
    Ok(())
}
