//! Arguments that several commands share.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Context;
use plywise_io::Input;

use crate::report::{self, Status};

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Threads to use; the output is the same at any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(crate) fn count(&self) -> NonZeroUsize {
        let asked = self.threads.and_then(|count| NonZeroUsize::new(count.into()));
        asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

pub(crate) fn open(path: &Path) -> anyhow::Result<Input> {
    Input::open(path).with_context(|| format!("cannot open {}", path.display()))
}

/// Whether `path` is standard input, and someone types it.
pub(crate) fn is_typed(path: &Path) -> bool {
    path == Path::new("-") && io::stdin().is_terminal()
}

/// Says what is awaited if one of `paths` is typed, as the command would otherwise seem to hang.
pub(crate) fn prompt(paths: &[PathBuf], what: &str) {
    if paths.iter().any(|path| is_typed(path)) {
        report::note(format_args!("type or paste {what}, then press Ctrl-D; or name a file"));
    }
}

/// Runs `answer` on each file, or on standard input if there is none. A file that cannot be read
/// is reported, and the rest are still answered.
pub(crate) fn for_each_input(
    paths: &[PathBuf],
    mut answer: impl FnMut(Input) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    let stdin = [PathBuf::from("-")];
    let mut worst = Status::Ok;
    let paths = if paths.is_empty() { &stdin } else { paths };
    prompt(paths, "the positions");
    for path in paths {
        worst = worst.max(match open(path).and_then(&mut answer) {
            Ok(status) => status,
            Err(error) if report::is_closed_pipe(&error) => return Err(error),
            Err(error) => report::failure(&error),
        });
    }
    Ok(worst)
}

/// The flag that might put this kind of the library's errors right.
pub(crate) fn flag_for(kind: &str) -> Option<&'static str> {
    match kind {
        "zero" => Some("use --zero-based if 0 is the leftmost column"),
        "past-last-column" => Some("use --size for another board"),
        _ => None,
    }
}
