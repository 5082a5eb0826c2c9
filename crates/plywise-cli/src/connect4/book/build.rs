//! `plywise connect4 book build`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use plywise::Budget;
use plywise::connect4::{Book, BookBuilder, Size, Solver};
use plywise_io::{ordered_map, replace_file};

use crate::connect4::solver_options::{MAX_BOOK_MB, read_book};
use crate::options::Threads;
use crate::report::{self, Status};

const EXAMPLES: &str = "\
The file is a valid book at every moment, so a build may be killed, used, and resumed.

Examples:
  plywise connect4 book build 6x5.book --size 6x5 --depth 6
  plywise connect4 book build 7x6.book --table 8192";

/// Saving scans the table, so it is spaced to take at most this share of the time.
const SAVING_SHARE: u32 = 50;
const MIN_SAVE_INTERVAL: Duration = Duration::from_secs(2);
const WINDOW: usize = 1024;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The book to write, or to go on with if it exists
    file: PathBuf,
    /// Columns by rows, with W x (H + 1) at most 128 [default: the file's, or 7x6]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The length of a winning line [default: the file's, or 4]
    #[arg(long, value_name = "N")]
    connect: Option<usize>,
    /// Solve every position with up to this many pieces
    #[arg(long, value_name = "PLY", default_value_t = 8)]
    depth: usize,
    /// The file's greatest size; what the depth leaves goes to the costliest deeper positions
    #[arg(long, value_name = "MB", default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=MAX_BOOK_MB))]
    max_size: u64,
    /// Memory for the table of searched positions
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    table: usize,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let threads = self.threads.count();
        let solver = self.solver()?.with_threads(threads);
        let mut builder = BookBuilder::new(&solver, self.depth, self.max_size as usize * 1_000_000)
            .map_err(|error| anyhow!("{error}; lower --depth or raise --max-size"))?;
        let (pending, total) = (builder.pending(), builder.total());
        if pending.len() < total {
            report::note(format_args!(
                "resuming with {} of {total} positions to solve",
                pending.len()
            ));
        }
        // A path that cannot be written should fail now, not after hours.
        let mut next_save = self.save(&builder.book(), Instant::now())?;
        let bar = super::progress_bar(total - pending.len(), total);
        let solve = |position| (position, solver.score(&position, &Budget::UNLIMITED));
        ordered_map(pending.into_iter(), threads, WINDOW, solve, |(position, score)| {
            builder.record(&position, score?);
            bar.inc(1);
            let now = Instant::now();
            if now >= next_save {
                next_save = self.save(&builder.book(), now)?;
            }
            anyhow::Ok(())
        })?;
        drop(bar);
        let book = builder.book();
        self.save(&book, Instant::now())?;
        report::note(format_args!("{}: {}", self.file.display(), super::verify::describe(&book)));
        Ok(Status::Ok)
    }

    /// A solver whose book is the work so far, and never the built-in one.
    fn solver(&self) -> anyhow::Result<Solver> {
        if !self.file.exists() {
            let (size, connect) = (self.size.unwrap_or_default(), self.connect.unwrap_or(4));
            return Ok(Solver::with_connect(size, connect, self.table)?.without_book());
        }
        let book = read_book(&self.file)?;
        let context = || format!("cannot resume {}", self.file.display());
        let depth = book.depth().unwrap_or(0);
        ensure!(
            depth <= self.depth,
            "{}: it is exact through ply {depth}, and --depth {} would cut it",
            context(),
            self.depth
        );
        let megabytes = book.as_bytes().len().div_ceil(1_000_000);
        ensure!(
            megabytes as u64 <= self.max_size,
            "{}: it needs --max-size {megabytes} or more",
            context()
        );
        Solver::with_connect(
            self.size.unwrap_or(book.size()),
            self.connect.unwrap_or(book.connect()),
            self.table,
        )?
        .with_book(book)
        .with_context(context)
    }

    /// Gives the time for the next save, by how long this one has taken since it was `begun`.
    fn save(&self, book: &Book, begun: Instant) -> anyhow::Result<Instant> {
        replace_file(&self.file, book.as_bytes())
            .with_context(|| format!("cannot write {}", self.file.display()))?;
        Ok(Instant::now() + MIN_SAVE_INTERVAL.max(begun.elapsed() * SAVING_SHARE))
    }
}
