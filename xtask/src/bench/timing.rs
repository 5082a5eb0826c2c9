//! Best-of-N timing, of whole processes and of calls.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// A command line that can be run many times.
#[derive(Clone, Debug)]
pub(super) struct Process {
    words: Vec<OsString>,
    stdin: Option<PathBuf>,
    /// An exit status that counts as success, besides 0.
    accepted: i32,
}

impl Process {
    pub(super) fn new(program: impl AsRef<OsStr>) -> Self {
        Self { words: vec![program.as_ref().into()], stdin: None, accepted: 0 }
    }

    pub(super) fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }

    pub(super) fn stdin(self, file: &Path) -> Self {
        Self { stdin: Some(file.into()), ..self }
    }

    pub(super) fn accepting(self, status: i32) -> Self {
        Self { accepted: status, ..self }
    }

    fn ensure_success(&self, status: ExitStatus) -> Result<()> {
        let is_accepted = status.success() || status.code() == Some(self.accepted);
        ensure!(is_accepted, "{:?} ended with {status}", self.words);
        Ok(())
    }

    /// What one run prints.
    pub(super) fn output(&self) -> Result<Vec<u8>> {
        let output = self.command(&[])?.stderr(Stdio::inherit()).output()?;
        self.ensure_success(output.status)?;
        Ok(output.stdout)
    }

    /// The wall time of one run, with its output thrown away.
    pub(super) fn time(&self) -> Result<Duration> {
        let mut command = self.command(&[])?;
        let start = Instant::now();
        self.ensure_success(command.stdout(Stdio::null()).status()?)?;
        Ok(start.elapsed())
    }

    /// The peak resident bytes of one run. GNU time measures them, because a direct child's
    /// figure would start from this process's own peak.
    pub(super) fn peak_memory(&self) -> Result<u64> {
        let mut command = self.command(&["time", "--format=%M"])?;
        let output = command.stdout(Stdio::null()).output().context("GNU time is needed")?;
        self.ensure_success(output.status)?;
        let report = String::from_utf8_lossy(&output.stderr);
        Ok(report.lines().last().unwrap_or_default().parse::<u64>()? * 1024)
    }

    fn command(&self, wrapper: &[&str]) -> Result<Command> {
        let mut words = wrapper.iter().map(OsStr::new).chain(self.words.iter().map(OsStr::new));
        let mut command = Command::new(words.next().expect("a process has a program"));
        command.args(words).stdin(match &self.stdin {
            Some(file) => File::open(file)?.into(),
            None => Stdio::null(),
        });
        Ok(command)
    }
}

/// Fails unless all of `others` print what `reference` does.
pub(super) fn same_answers(reference: &Process, others: &[&Process]) -> Result<()> {
    let expected = reference.output()?;
    for other in others {
        ensure!(
            other.output()? == expected,
            "{:?} and {:?} disagree",
            other.words,
            reference.words
        );
    }
    Ok(())
}

/// The best time of each process. They take turns, so a busy spell slows them all alike.
pub(super) fn race<const N: usize>(runs: usize, processes: [&Process; N]) -> Result<[Duration; N]> {
    let mut best = [Duration::MAX; N];
    for _ in 0..runs {
        for (best, process) in best.iter_mut().zip(processes) {
            *best = process.time()?.min(*best);
        }
    }
    Ok(best)
}

/// The best time of `work` in this process, and its last result, for the caller to check.
pub(super) fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut once = || {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed(), result)
    };
    let first = once();
    (1..runs).fold(first, |(best, _), _| {
        let (time, result) = once();
        (best.min(time), result)
    })
}
