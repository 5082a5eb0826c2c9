//! The Connect Four solver, with no book, beside `connect-four-ai` and BitBully.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use plywise::Budget;
use plywise::connect4::Solver;

use super::setup::{Bench, source};
use super::table::{Figure, Table};
use super::timing::{Process, race};

/// The first lines of one of Pascal Pons's test sets.
pub(super) struct Set {
    pub(super) path: PathBuf,
    pub(super) lines: Vec<(String, i32)>,
}

impl Set {
    pub(super) fn load(bench: &Bench, name: &str, count: usize) -> Result<Self> {
        let text = fs::read_to_string(bench.shared(&format!("data/connect4/Test_{name}"))?)?;
        let lines: Vec<_> = text.lines().take(count).collect();
        let path = bench.cached(&format!("{name}-{count}.txt"), |path| {
            Ok(fs::write(path, lines.join("\n") + "\n")?)
        })?;
        let parse = |line: &&str| {
            let (moves, score) = line.split_once(' ').context("a line has moves and a score")?;
            Ok((moves.to_owned(), score.parse()?))
        };
        Ok(Self { path, lines: lines.iter().map(parse).collect::<Result<_>>()? })
    }

    /// The time that `solve` takes on each position, reading its moves included.
    pub(super) fn times(
        &self,
        mut solve: impl FnMut(&str) -> Result<i32>,
    ) -> Result<Vec<Duration>> {
        let time = |(moves, score): &(String, i32)| {
            let start = Instant::now();
            ensure!(solve(moves)? == *score, "the score of {moves} is wrong");
            Ok(start.elapsed())
        };
        self.lines.iter().map(time).collect()
    }

    fn mean(&self, solve: impl FnMut(&str) -> Result<i32>) -> Result<Duration> {
        Ok(self.times(solve)?.iter().sum::<Duration>() / self.lines.len() as u32)
    }

    pub(super) fn bitbully_mean(&self, bench: &Bench, mode: &str) -> Result<Duration> {
        let (time, agreeing) = bitbully(bench, &self.path, mode)?;
        ensure!(agreeing == self.lines.len(), "BitBully disagrees with {}", self.path.display());
        Ok(time / agreeing as u32)
    }
}

/// BitBully's time on a file of `MOVES SCORE` lines, and the number of scores that it confirms.
pub(super) fn bitbully(bench: &Bench, file: &Path, mode: &str) -> Result<(Duration, usize)> {
    let python = bench.python(&["bitbully==0.0.79"])?;
    let script = source("bitbully_peer.py");
    let output =
        String::from_utf8(Process::new(python).args([&script, file]).args([mode]).output()?)?;
    let (seconds, agreeing) = output.trim().split_once(' ').context("BitBully gave no result")?;
    Ok((Duration::from_secs_f64(seconds.parse()?), agreeing.parse()?))
}

pub(super) fn score(solver: &Solver, moves: &str) -> Result<i32> {
    Ok(solver.score(&moves.parse()?, &Budget::UNLIMITED)?)
}

pub(super) fn run(bench: &Bench, table: &mut Table) -> Result<()> {
    easy_sets(bench, table)?;
    hard_sets(bench, table)?;
    empty_boards(table)?;
    whole_process(bench, table)
}

fn easy_sets(bench: &Bench, table: &mut Table) -> Result<()> {
    for name in ["L3_R1", "L2_R1", "L1_R1"] {
        let set = Set::load(bench, name, 1000)?;
        let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
        for _ in 0..bench.runs {
            let solver = Solver::default().without_book();
            ours = ours.min(set.mean(|moves| score(&solver, moves))?);
            let mut peer = connect_four_ai::Solver::empty();
            // Touches its table, so that its page faults are not timed.
            peer.reset();
            let solve =
                |moves: &str| Ok(peer.solve(&connect_four_ai::Position::from_moves(moves)?).into());
            theirs = theirs.min(set.mean(solve)?);
        }
        table.row(name, ours).peer("connect-four-ai", theirs).target(1.0);
    }
    Ok(())
}

/// These are slow enough to run once.
fn hard_sets(bench: &Bench, table: &mut Table) -> Result<()> {
    let set = Set::load(bench, "L2_R2", 1000)?;
    let solver = Solver::default().without_book();
    let ours = set.mean(|moves| score(&solver, moves))?;
    table.row("L2_R2", ours).peer("BitBully", set.bitbully_mean(bench, "warm")?).target(4.0);

    for (name, count, target) in [("L1_R2", 200, 2.5), ("L1_R3", 20, 4.0)] {
        let set = Set::load(bench, name, count)?;
        let ours = set.mean(|moves| score(&Solver::default().without_book(), moves))?;
        let theirs = set.bitbully_mean(bench, "cleared")?;
        table.row(format!("{name}, first {count}"), ours).peer("BitBully", theirs).target(target);
    }
    Ok(())
}

/// The time and the nodes that an empty board takes, with a table of 1 GiB.
fn solve_empty(size: &str, score: i32, threads: usize) -> Result<(Duration, u64)> {
    let threads = NonZeroUsize::try_from(threads)?;
    let solver = Solver::new(size.parse()?, 1024)?.without_book().with_threads(threads);
    let start = Instant::now();
    ensure!(solver.score(&solver.start(), &Budget::UNLIMITED)? == score, "{size} scores {score}");
    Ok((start.elapsed(), solver.nodes()))
}

fn empty_boards(table: &mut Table) -> Result<()> {
    let solve = |threads| solve_empty("7x6", 1, threads);
    // Twice each, as the first use of so much memory can be slow.
    let [one, two, one_again, two_again] = [solve(1)?, solve(2)?, solve(1)?, solve(2)?];
    let ((on_one, nodes), (on_two, _)) = (one.min(one_again), two.min(two_again));
    table.row("the empty board, 1 GiB", on_one);
    table.row("the same", Figure::Cost(nodes as f64, "nodes"));
    table.row("the same, two threads", on_two).peer("one thread", on_one).target(1.5);
    for (size, score) in [("9x4", -1), ("8x5", 1)] {
        table.row(format!("the empty {size} board, 1 GiB"), solve_empty(size, score, 1)?.0);
    }
    Ok(())
}

fn whole_process(bench: &Bench, table: &mut Table) -> Result<()> {
    let solve = Process::new(bench.plywise()?).args(["connect4", "solve", "--no-book"]);
    let [easy] = race(bench.runs, [&solve.clone().stdin(&Set::load(bench, "L1_R1", 1)?.path)])?;
    table.row("one easy position, whole process", easy).limit(Duration::from_millis(10));
    let peak = solve.stdin(&Set::load(bench, "L1_R3", 3)?.path).peak_memory()?;
    table
        .row("peak memory, 64 MiB table", Figure::Bytes(peak))
        .limit(Figure::Bytes((64 << 20) + 16_000_000));
    Ok(())
}
