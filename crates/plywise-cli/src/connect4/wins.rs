//! `plywise connect4 wins`.

mod json;
mod show;

use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;
use plywise::connect4::{Counted, GridError, GridParser, GridRecord, Judged, Piece, Size, Wins};
use plywise_io::{Input, for_each_chunk, ordered_map};
use serde::Serialize;

use crate::options::{self, Threads};
use crate::report::{self, Message, Status};

const EXAMPLES: &str = "\
A grid is its rows, top row first: `.` is empty, R is red, and any other letter is another colour.
A whole board may be on one line, as CSV or a JSON array of 0 (empty), 1 (red) and 2.

Examples:
  plywise connect4 wins boards.txt
  plywise connect4 wins --show --player Y boards.txt
  plywise connect4 wins --json --size 8x7 --connect 5 boards.csv
  echo ......./......./......./......./......./RRR.... | plywise connect4 wins";

/// Bytes of input whose answers are written out as one task.
const BATCH_BYTES: usize = 16 << 10;
/// Bytes of answers that are held before they are printed; they should stay in the cache.
const MAX_HELD: usize = 128 << 10;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of grids; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose piece is dropped: a letter, 1 (the same as R) or 2 (the same as Y)
    #[arg(long, value_name = "PIECE", default_value = "R")]
    player: Piece,
    /// Columns by rows, up to 32x32
    #[arg(long, value_name = "WxH", default_value = "7x6")]
    size: Size,
    /// How many in a row win
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=32))]
    connect: u8,
    /// Print an object a grid: winning columns, their lines, columns to block and full columns
    #[arg(long)]
    json: bool,
    /// Draw each grid with its winning drops marked
    #[arg(long, conflicts_with = "json")]
    show: bool,
    #[command(flatten)]
    threads: Threads,
    #[arg(skip = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never)]
    colored: bool,
}

type Parsed = Result<GridRecord, GridError>;

/// Answers not yet printed, and the messages that belong among them.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    /// Each comes after so many bytes of `text`.
    problems: Vec<(usize, Problem)>,
}

enum Problem {
    Unreadable(GridError),
    NoPlayer { line: usize, cause: String },
    Doubtful { line: usize, cause: &'static str },
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    line: usize,
    #[serde(flatten)]
    wins: Option<&'a Wins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        options::for_each_input(&self.files, |input| {
            let file = input.name().to_owned();
            let mut printer = Printer { file: &file, status: Status::Ok, any_answer: false };
            if self.show {
                self.describe(input, &mut printer)?;
            } else {
                self.count(input, &mut printer)?;
            }
            if !printer.any_answer {
                Message::warning(&file, 1, "there is no grid here").print();
            }
            Ok(printer.status)
        })
    }

    /// One thread reads, and another answers.
    fn count(&self, input: Input, printer: &mut Printer<'_>) -> anyhow::Result<()> {
        let file = printer.file;
        let mut parser = GridParser::new(self.size);
        let mut answers = Answers::default();
        let head = json::head(file);
        let flow = for_each_chunk(input, self.threads.count(), |text| {
            let (connect, mut printed) = (self.connect.into(), Ok(()));
            let mut print_if_due = |answers: &mut Answers| {
                let is_due = !answers.problems.is_empty() || answers.text.len() > MAX_HELD;
                if is_due && printed.is_ok() {
                    printed = printer.print(answers);
                }
            };
            if self.json {
                parser.find_wins(text, self.player, connect, |judged| {
                    match judged {
                        Judged::Wins(line, wins) => {
                            json::push(&mut answers.text, &head, line, wins)
                        }
                        Judged::Record(record) => self.answer(file, record, &mut answers),
                    }
                    print_if_due(&mut answers);
                });
            } else {
                parser.count_wins(text, self.player, connect, |counted| {
                    match counted {
                        Counted::Run(counts) => push_counts(&mut answers.text, counts),
                        Counted::Record(record) => self.answer(file, record, &mut answers),
                    }
                    print_if_due(&mut answers);
                });
            }
            match printed.and_then(|()| printer.print(&mut answers)) {
                Ok(()) if !parser.is_finished() => ControlFlow::Continue(()),
                printed => ControlFlow::Break(printed),
            }
        });
        if let ControlFlow::Break(printed) = flow.with_context(|| format!("cannot read {file}"))? {
            printed?;
        }
        parser.finish(|record| self.answer(file, record, &mut answers));
        Ok(printer.print(&mut answers)?)
    }

    /// Drawings cost more than the reading, so they are spread over the threads.
    fn describe(&self, input: Input, printer: &mut Printer<'_>) -> anyhow::Result<()> {
        let file = printer.file;
        let threads = self.threads.count();
        let answer_all = |records: io::Result<Vec<Parsed>>| {
            let mut answers = Answers::default();
            records?.into_iter().for_each(|record| self.answer(file, record, &mut answers));
            io::Result::Ok(answers)
        };
        ordered_map(batches(input, self.size), threads, 2 * threads.get(), answer_all, |answers| {
            let mut answers = answers.with_context(|| format!("cannot read {file}"))?;
            anyhow::Ok(printer.print(&mut answers)?)
        })
    }

    fn answer(&self, file: &str, record: Parsed, answers: &mut Answers) {
        let out = &mut answers.text;
        let judged = record.map_err(Problem::Unreadable).and_then(|record| {
            match record.grid.wins(self.player, self.connect.into()) {
                Ok(wins) => Ok((record, wins)),
                Err(cause) => {
                    Err(Problem::NoPlayer { line: record.line, cause: cause.to_string() })
                }
            }
        });
        let problem = match judged {
            Ok((record, wins)) => {
                let (line, warning) = (record.line, record.warning());
                if self.json {
                    report::push_json(
                        out,
                        &Json { file, line, wins: Some(&wins), warning, error: None },
                    );
                } else if self.show {
                    let question = (self.player, self.connect.into());
                    show::draw(out, file, &record, question, &wins, self.colored);
                } else {
                    push_counts(out, &[wins.columns().len() as u8]);
                }
                warning.map(|cause| Problem::Doubtful { line, cause })
            }
            Err(problem) => {
                let (line, error) = problem.line_and_cause();
                if self.json {
                    report::push_json(
                        out,
                        &Json { file, line, wins: None, warning: None, error: Some(error) },
                    );
                } else {
                    out.extend(if self.show { "invalid\n\n" } else { "invalid\n" }.bytes());
                }
                Some(problem)
            }
        };
        answers.problems.extend(problem.map(|problem| (out.len(), problem)));
    }
}

/// The records of `input`, in batches that never wait for more of it.
fn batches(mut input: Input, size: Size) -> impl Iterator<Item = io::Result<Vec<Parsed>>> {
    let mut parser = GridParser::new(size);
    let mut buffer = vec![0; BATCH_BYTES];
    std::iter::from_fn(move || {
        let mut records = Vec::new();
        if parser.is_finished() {
            return None;
        }
        match input.read(&mut buffer) {
            Ok(0) => parser.finish(|record| records.push(record)),
            Ok(length) => parser.feed(&buffer[..length], |record| records.push(record)),
            Err(error) => return Some(Err(error)),
        }
        Some(Ok(records))
    })
}

/// Writes counts, which are at most 32, one a line.
fn push_counts(out: &mut Vec<u8>, counts: &[u8]) {
    if counts.iter().fold(0, |most, &count| count.max(most)) < 10 {
        out.extend(counts.iter().flat_map(|count| [b'0' + count, b'\n']));
    } else {
        counts.iter().for_each(|count| _ = writeln!(out, "{count}"));
    }
}

/// Prints one file's answers.
struct Printer<'a> {
    file: &'a str,
    status: Status,
    any_answer: bool,
}

impl Printer<'_> {
    /// Leaves `answers` empty.
    fn print(&mut self, answers: &mut Answers) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let mut printed = 0;
        for (end, problem) in answers.problems.drain(..) {
            out.write_all(&answers.text[printed..end])?;
            printed = end;
            self.status = problem.report(self.file).max(self.status);
        }
        out.write_all(&answers.text[printed..])?;
        self.any_answer |= !answers.text.is_empty();
        answers.text.clear();
        Ok(())
    }
}

impl Problem {
    fn line_and_cause(&self) -> (usize, String) {
        match self {
            Self::Unreadable(error) => (error.line(), error.to_string()),
            Self::NoPlayer { line, cause } => (*line, format!("{cause}; choose one with --player")),
            Self::Doubtful { line, cause } => (*line, cause.to_string()),
        }
    }

    fn report(&self, file: &str) -> Status {
        let (line, cause) = self.line_and_cause();
        match self {
            Self::Unreadable(unreadable) => super::report_grid_error(file, unreadable),
            Self::NoPlayer { .. } => Message::error(file, line, cause).print(),
            Self::Doubtful { .. } => {
                Message::warning(file, line, cause).print();
                return Status::Ok;
            }
        }
        Status::BadRecord
    }
}
