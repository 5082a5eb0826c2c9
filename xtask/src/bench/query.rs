//! `go query` beside the C baseline and `wc -l`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::setup::Bench;
use super::table::{Figure, Table};
use super::timing::{Process, race, same_answers};

/// Each generated shape, and how many times the baseline's speed it should be read at.
const TARGETS: [(&str, f64); 4] = [("random", 5.0), ("dense", 5.0), ("snake", 2.0), ("comb", 2.0)];

/// The cell at a row and column of a board with the given side.
type Pattern = fn(usize, usize, usize) -> u8;

/// Boards that defeat one shortcut or another.
const HARD: [(&str, Pattern); 4] =
    [("spiral", spiral), ("solid", solid), ("blocks", blocks), ("checkers", checkers)];

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let (plywise, baseline) = (bench.plywise()?, bench.baseline("baseline_go")?);
    let query = |file: &Path| Process::new(&plywise).args(["go", "query"]).args([file]);
    let compare = |table: &mut Table, name: String, file: &Path, target: Option<f64>| {
        let (ours, theirs) = (query(file), Process::new(&baseline).stdin(file));
        same_answers(&theirs, &[&ours])?;
        let with_captures = ours.clone().args(["--rules", "japanese"]);
        same_answers(&theirs.clone().args(["captures"]), &[&with_captures])?;
        let floor = Process::new("wc").args(["-l"]).args([file]);
        let [time, in_c, counting] = race(bench.runs, [&ours, &theirs, &floor])?;
        let row = table.row(name, time).peer("C baseline", in_c);
        if let Some(target) = target {
            row.target(target);
            table.row("the same", time).peer("`wc -l`", counting);
        }
        anyhow::Ok(())
    };

    for (side, queries) in [("1000", "10000"), ("3163", "100000")] {
        for (shape, target) in TARGETS {
            let file = bench.input(&["go", shape, side, queries])?;
            compare(table, format!("{shape}, side {side}"), &file, Some(target))?;
        }
    }
    for (shape, pattern) in HARD {
        compare(table, format!("{shape}, side 3163"), &draw(bench, shape, pattern, 3163)?, None)?;
    }

    let small = query(&bench.input(&["go", "comb", "1000", "10000"])?).peak_memory()?;
    table
        .row("peak memory, comb, side 1000", Figure::Bytes(small))
        .limit(Figure::Bytes(16_000_000));
    let large = query(&draw(bench, "spiral", spiral, 10_000)?).peak_memory()?;
    table
        .row("peak memory, spiral, side 10,000", Figure::Bytes(large))
        .limit(Figure::Bytes(400_000_000));
    Ok(())
}

/// A board in `pattern`, with 100,000 queries scattered over its empty points.
fn draw(bench: &Bench, name: &str, pattern: Pattern, side: usize) -> Result<PathBuf> {
    const QUERIES: usize = 100_000;
    bench.cached(&format!("go-{name}-{side}.txt"), |path| {
        let mut out = BufWriter::new(File::create(path)?);
        let mut empties = Vec::new();
        writeln!(out, "{side} {side} {QUERIES}")?;
        for row in 0..side {
            let cells: Vec<u8> = (0..side).map(|column| pattern(row, column, side)).collect();
            empties.extend((0..side).filter(|&at| cells[at] == b'.').map(|column| (row, column)));
            out.write_all(&cells)?;
            writeln!(out)?;
        }
        for number in 0..QUERIES {
            let hash = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let (row, column) = empties[(hash >> 32) as usize % empties.len()];
            writeln!(out, "{} {} {}", ["B", "W"][(hash >> 31 & 1) as usize], row + 1, column + 1)?;
        }
        Ok(out.flush()?)
    })
}

/// One chain in atari winds to the centre, and half its length is vertical.
fn spiral(row: usize, column: usize, side: usize) -> u8 {
    let ring = row.min(column).min(side - 1 - row).min(side - 1 - column);
    let is_door = column == ring && row == ring + 1;
    if row + column == 0 { b'.' } else { b"BW"[(ring + usize::from(is_door)) % 2] }
}

/// One chain in atari covers the board.
fn solid(row: usize, column: usize, side: usize) -> u8 {
    if (row, column) == (side / 2, side / 2) { b'.' } else { b'B' }
}

/// Chains of 16x16, each with one eye.
fn blocks(row: usize, column: usize, _: usize) -> u8 {
    if (row % 16, column % 16) == (8, 8) { b'.' } else { b"BW"[(row / 16 + column / 16) % 2] }
}

/// Every stone is a chain of its own.
fn checkers(row: usize, column: usize, _: usize) -> u8 {
    if (row % 9, column % 9) == (4, 4) { b'.' } else { b"BW"[(row + column) % 2] }
}
