//! The Python package, as pip builds it: beside OpenSpiel, pgx and the Rust call.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use plywise::connect4::{Size, winning_columns};

use super::setup::{Bench, source};
use super::table::{Figure, Table};
use super::timing::{Process, best_of};
use crate::shell;

const BOARDS: usize = 1_000_000;

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let python = with_package(bench, &["open_spiel==2.0.2", "sgfmill==1.1.1"])?;
    let mut rng = fastrand::Rng::with_seed(1);
    let cells: Vec<_> = (0..BOARDS * Size::STANDARD.cells()).map(|_| rng.u8(..3)).collect();
    let boards = bench.cached("boards.bin", |path| Ok(fs::write(path, &cells)?))?;

    let script = source("python_calls.py");
    let calls = Process::new(python).args([script, bench.shared("data/sgf/pro")?, boards]);
    let [
        arrays,
        with_sgfmill,
        spiel_arrays,
        masks,
        spiel_masks,
        planes,
        by_hand,
        bytes,
        longs,
        wins,
    ] = figures(&calls.args([bench.runs.to_string()]))?;
    let (in_rust, answers) =
        best_of(4 * bench.runs, || winning_columns(&cells, Size::STANDARD, 1, 4));
    let expected: u32 = answers?.iter().map(|mask| mask.count_ones()).sum();
    ensure!(wins == f64::from(expected), "Python finds {wins} wins, and Rust {expected}");

    let rate = |rate| Figure::Rate(rate, "positions");
    table
        .row("SGF to OpenSpiel's planes and mask", rate(arrays))
        .peer("sgfmill and OpenSpiel", rate(with_sgfmill))
        .target(50.0);
    table.row("the same", rate(arrays)).peer("OpenSpiel, moves already read", rate(spiel_arrays));
    table
        .row("play, then legal_mask", rate(masks))
        .peer("OpenSpiel", rate(spiel_masks))
        .target(5.0);
    table
        .row("SGF to ladder and preview planes", rate(planes))
        .peer("by hand", rate(by_hand))
        .target(50.0);
    let [bytes, longs] = [bytes, longs].map(Duration::from_secs_f64);
    table.row("winning_moves, 1M boards of int8", bytes).peer("Rust", in_rust).target(0.5);
    table.row("the same as int64", longs).peer("Rust, on bytes", in_rust);
    Ok(())
}

pub(super) fn environments(bench: &Bench, table: &mut Table) -> Result<()> {
    let script =
        Process::new(with_package(bench, &["pgx==2.6.0"])?).args([source("python_envs.py")]);
    let rates: [f64; 6] = figures(&script.args([bench.runs.to_string()]))?;
    let works = [("Connect Four, 4,096", 5.0), ("Go 9x9, 1,024", 100.0), ("Go 19x19, 256", 500.0)];
    for ((work, target), pair) in works.into_iter().zip(rates.as_chunks::<2>().0) {
        let [ours, theirs] = pair.map(|rate| Figure::Rate(rate, "steps"));
        table.row(work, ours).peer("pgx", theirs).target(target);
    }
    Ok(())
}

/// An interpreter that has plywise and `peers`.
fn with_package(bench: &Bench, peers: &[&str]) -> Result<PathBuf> {
    let package = shell::root().to_str().context("the repository's path is not UTF-8")?;
    bench.python(&[&[package], peers].concat())
}

fn figures<const N: usize>(script: &Process) -> Result<[f64; N]> {
    let output = String::from_utf8(script.output()?)?;
    let figures: Vec<f64> = output.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    figures.try_into().map_err(|_| anyhow!("the script printed {output}"))
}
