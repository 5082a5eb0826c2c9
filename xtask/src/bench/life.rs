//! Life and death: enclosed problems beside tsumego.js, and open ones as books print them.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::setup::{Bench, source};
use super::table::{Figure, Table};
use super::timing::Process;
use crate::shell;

/// The parts on which nothing was tuned.
const GOTOOLS_HELD_OUT: &str = r"lv\d+\.(?![1-4]$)\d+";
const ODD_PROBLEMS: &str = "/.*[13579]$";

struct Tally {
    problems: f64,
    right: f64,
    proved: f64,
    /// Proofs against the book.
    against: f64,
    time: Duration,
}

impl Tally {
    fn share(&self) -> Figure {
        Figure::Score(100.0 * self.right / self.problems, "% right")
    }

    fn add_to(&self, table: &mut Table, work: &str, target: f64) {
        let work = format!("{work}: {}, of which {} right and proved", self.problems, self.proved);
        table.row(work, self.share()).limit(Figure::Score(target, "% right"));
        table.row("  against the book", Figure::Score(self.against, "proofs"));
        table.row("  mean time", self.time.div_f64(self.problems));
    }
}

pub(super) fn enclosed(bench: &Bench, table: &mut Table) -> Result<()> {
    let (set, plywise) = (bench.shared("sets/tsumego-solver")?, bench.plywise()?);
    let ours = [plywise.as_os_str()];
    score("gotools", &set, &[], &ours)?.add_to(table, "GoTools, all", 98.5);
    score("gotools", &set, &["--only", GOTOOLS_HELD_OUT], &ours)?.add_to(table, "held out", 98.5);

    let folder = bench.cached("tsumego-js", |path| {
        fs::create_dir_all(path)?;
        let install = ["install", "--silent", "--no-audit", "tsumego.js@1.1.0", "--prefix"];
        shell::run(Command::new("npm").args(install).arg(path))
    })?;
    let (script, package) = (source("tsumego_peer.js"), folder.join("node_modules/tsumego.js"));
    let sample = ["--only", GOTOOLS_HELD_OUT, "--sample", "150"];
    let theirs =
        score("gotools", &set, &sample, &["node".as_ref(), script.as_ref(), package.as_ref()])?;
    let ours = score("gotools", &set, &sample, &ours)?;
    table.row("150 held out", ours.share()).peer("tsumego.js", theirs.share());
    table.row("  time", ours.time).peer("tsumego.js", theirs.time).target(50.0);
    Ok(())
}

pub(super) fn books(bench: &Bench, table: &mut Table) -> Result<()> {
    let (set, plywise) = (bench.shared("sets/tsumego")?, bench.plywise()?);
    for (book, target) in [("Elementary", 95.0), ("Intermediate", 91.0), ("Advanced", 82.0)] {
        let only = format!("Cho.*{book}{ODD_PROBLEMS}");
        let options = ["--only", &only, "--sample", "150", "--seconds", "10"];
        score("books", &set, &options, &[plywise.as_ref()])?.add_to(table, book, target);
    }
    Ok(())
}

pub(super) fn open(bench: &Bench, table: &mut Table) -> Result<()> {
    let (set, plywise) = (bench.shared("sets/study-LD-RZ")?, bench.plywise()?);
    let ours = [plywise.as_ref()];
    score("open", &set, &["--seconds", "10"], &ours)?.add_to(table, "study-LD-RZ", 85.0);
    let set = bench.shared("sets/go-problems")?;
    score("guru", &set, &["--seconds", "2"], &ours)?.add_to(table, "gogameguru", 65.0);
    Ok(())
}

fn score(kind: &str, set: &Path, options: &[&str], engine: &[&OsStr]) -> Result<Tally> {
    let scorer = Process::new("python3").args([source("score_life.py")]).args([kind]).args([set]);
    let report = String::from_utf8(scorer.args(options).args(["--"]).args(engine).output()?)?;
    eprint!("{report}");
    // "of 150: 140 right, 131 of them proved, 12.50 s; 0 proofs against the book; ..."
    let words = report.lines().last().unwrap_or_default().split([' ', ':']);
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let &[problems, right, proved, seconds, against] =
        numbers.first_chunk().context("the scorer's summary")?;
    Ok(Tally { problems, right, proved, against, time: Duration::from_secs_f64(seconds) })
}
