//! Capture problems over GTP, beside GNU Go; and ladders from real games, in this process.

use std::ffi::OsStr;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use plywise::go::reading::{Reader, Verdict};
use plywise::go::sgf::Record;
use plywise::go::{Board, Color, Point, Size};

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

    let budget = Reader::DEFAULT_BUDGET;
    let (mut reader, mut best) = (Reader::new(), [0.0_f64; 2]);
    for _ in 0..bench.runs {
        let (alone, verdicts) = ladder_rate(bench, |board, stone, mover| {
            reader.ladder_verdict(board, stone, mover, &budget)
        })?;
        let (with_line, readings) = ladder_rate(bench, |board, stone, mover| {
            Some(reader.ladder(board, stone, mover, &budget)?.verdict())
        })?;
        ensure!(verdicts == readings, "a ladder's verdict alone is not that of its reading");
        best = [best[0].max(alone), best[1].max(with_line)];
    }
    table.row("ladders in professional games, the verdict", Figure::Rate(best[0], "ladders"));
    table.row("the same, with the line", Figure::Rate(best[1], "ladders"));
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
fn ladder_rate(
    bench: &Bench,
    mut read: impl FnMut(&mut Board, Point, Color) -> Option<Verdict>,
) -> Result<(f64, Vec<Option<Verdict>>)> {
    let (mut verdicts, mut time) = (Vec::new(), Duration::ZERO);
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
            // A copy has no room in its journal, and growing that is no part of reading.
            board.pass();
            board.undo();
            let stones = weak_chains(&board);
            let start = Instant::now();
            verdicts
                .extend(stones.into_iter().map(|(stone, mover)| read(&mut board, stone, mover)));
            time += start.elapsed();
        }
    }
    Ok((verdicts.len() as f64 / time.as_secs_f64(), verdicts))
}

fn weak_chains(board: &Board) -> Vec<(Point, Color)> {
    let question = |point| {
        let chain =
            board.chain(point).filter(|c| c.liberty_count() <= 2 && c.stones()[0] == point)?;
        let owner = chain.color();
        Some((point, if chain.liberty_count() == 1 { owner } else { owner.opponent() }))
    };
    board.size().points().filter_map(question).collect()
}
