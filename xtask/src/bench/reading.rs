//! Capture problems over GTP, beside GNU Go; and ladders from real games, in this process.

use std::ffi::OsStr;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use plywise::go::reading::{Reader, Verdict};
use plywise::go::sgf::Record;
use plywise::go::{Board, Point, Size};

use super::setup::{Bench, GNU_GO, source};
use super::table::{Figure, Table};
use super::timing::Process;

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    let plywise = bench.plywise()?;
    let ours = score(bench, [plywise.as_os_str(), "go".as_ref(), "gtp".as_ref()])?;
    let theirs = score(bench, GNU_GO.map(OsStr::new))?;
    let right = |count| Figure::Score(count, "right");
    table.row("verdicts", right(ours.0)).peer("GNU Go", right(theirs.0)).limit(right(142.0));
    table.row("verdicts with the move", right(ours.1)).peer("GNU Go", right(theirs.1));
    table.row("all problems", ours.2).peer("GNU Go", theirs.2).limit(3 * theirs.2);

    let mut best = 0.0_f64;
    for _ in 0..bench.runs {
        best = best.max(ladder_rate(bench)?);
    }
    table.row("ladders in professional games", Figure::Rate(best, "ladders"));
    Ok(())
}

/// The right verdicts, those with the right move too, and the best time.
fn score(bench: &Bench, engine: [&OsStr; 3]) -> Result<(f64, f64, Duration)> {
    let files = [source("score_reading.py"), bench.shared("data/reading/problems.tsv")?];
    let scorer = Process::new("python3").args(files).args(engine);
    let mut best = (0.0, 0.0, Duration::MAX);
    for _ in 0..bench.runs {
        let report = String::from_utf8(scorer.output()?)?;
        // "of 157: 127 verdicts, 123 with the move, 0.60 s"
        let words = report.lines().last().unwrap_or_default().split(' ');
        let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        let &[verdicts, moves, seconds] = numbers.first_chunk().context("the scorer's summary")?;
        best = (verdicts, moves, best.2.min(Duration::from_secs_f64(seconds)));
    }
    Ok(best)
}

/// After every tenth move, reads each chain with one liberty (owner first) or two (attacker first).
fn ladder_rate(bench: &Bench) -> Result<f64> {
    let (mut reader, budget) = (Reader::new(), Reader::DEFAULT_BUDGET);
    let (mut ladders, mut time) = (0, Duration::ZERO);
    for file in fs::read_dir(bench.shared("data/sgf/pro")?)? {
        let record = Record::parse(&fs::read(file?.path())?)?;
        let mut game = record.new_game(None);
        for (number, node) in record.main_line().enumerate() {
            if game.size() != Size::square(19) || node.apply(&mut game).is_err() {
                break;
            } else if number % 10 != 0 {
                continue;
            }
            let mut board = game.board().clone();
            let stones = weak_chains(&board);
            let start = Instant::now();
            for stone in stones {
                let chain = board.chain(stone).context("reading leaves the board as it was")?;
                let owner = chain.color();
                let mover = if chain.liberty_count() == 1 { owner } else { owner.opponent() };
                let reading = reader.ladder(&mut board, stone, mover, &budget);
                ladders += u32::from(reading.is_some_and(|r| r.verdict() != Verdict::Unknown));
            }
            time += start.elapsed();
        }
    }
    Ok(f64::from(ladders) / time.as_secs_f64())
}

fn weak_chains(board: &Board) -> Vec<Point> {
    let is_first = |&point: &Point| {
        board.chain(point).is_some_and(|c| c.liberty_count() <= 2 && c.stones()[0] == point)
    };
    board.size().points().filter(is_first).collect()
}
