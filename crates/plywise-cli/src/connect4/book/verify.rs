//! `plywise connect4 book verify`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use plywise::Budget;
use plywise::connect4::{Book, BookFault, Size, Solver};
use plywise_io::ordered_map;
use serde::Serialize;

use crate::connect4::solver_options::read_book;
use crate::options::Threads;
use crate::report::{self, Status};

const EXAMPLES: &str = "\
Examples:
  plywise connect4 book verify
  plywise connect4 book verify 6x5.book --sample 1000";

/// More would only repeat the news.
const FAULTS_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The book to check [default: the built-in one]
    file: Option<PathBuf>,
    /// How many positions to solve again without the book
    #[arg(long, value_name = "N", default_value_t = 40)]
    sample: usize,
    /// Chooses the sample
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Memory for the table of searched positions
    #[arg(long, value_name = "MIB", default_value_t = Solver::DEFAULT_TABLE_MIB)]
    table: usize,
    /// Print the result as an object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Json {
    width: usize,
    height: usize,
    positions: usize,
    depth: Option<usize>,
    solved_again: usize,
    faults: usize,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let book = match &self.file {
            Some(path) => read_book(path)?,
            None => Book::from_bytes(
                Book::built_in(Size::STANDARD)
                    .context("there is no built-in book")?
                    .as_bytes()
                    .to_vec(),
            )?,
        };
        let mut faults = book.faults();
        let solved_again = self.solve_sample(&book, &mut faults)?;
        for fault in faults.iter().take(FAULTS_SHOWN) {
            report::error(format_args!(
                "{fault}: {}",
                fault.position().to_string().trim_end().replace('\n', "/")
            ));
        }

        let mut out = Vec::new();
        if self.json {
            let (size, positions, depth) = (book.size(), book.positions(), book.depth());
            let (width, height, faults) = (size.width(), size.height(), faults.len());
            report::push_json(
                &mut out,
                &Json { width, height, positions, depth, solved_again, faults },
            );
        } else {
            writeln!(
                out,
                "{}\nsolved again: {solved_again}; faults: {}",
                describe(&book),
                faults.len()
            )?;
        }
        io::stdout().write_all(&out)?;
        Ok(if faults.is_empty() { Status::Ok } else { Status::BadRecord })
    }

    fn solve_sample(&self, book: &Book, faults: &mut Vec<BookFault>) -> anyhow::Result<usize> {
        let threads = self.threads.count();
        let solver = Solver::with_connect(book.size(), book.connect(), self.table)?
            .without_book()
            .with_threads(threads);
        let sample = book.sample(self.sample, self.seed);
        let bar = super::progress_bar(0, sample.len());
        let solve = |position| (position, solver.score(position, &Budget::UNLIMITED));
        ordered_map(sample.iter(), threads, sample.len(), solve, |(position, score)| {
            faults.extend(book.fault_in_score(position, score?));
            bar.inc(1);
            anyhow::Ok(())
        })?;
        Ok(sample.len())
    }
}

pub(super) fn describe(book: &Book) -> String {
    let depth =
        book.depth().map_or("unfinished".into(), |depth| format!("exact through ply {depth}"));
    let game = match book.connect() {
        4 => String::new(),
        connect => format!(" for {connect} in a row"),
    };
    format!(
        "a {} book{game} of {}, {depth}",
        book.size(),
        report::count(book.positions(), "position")
    )
}
