//! `plywise go query`.

use std::fmt;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use plywise::go::{
    Color, Illegal, Placement, Point, Queries, Query, QueryRules, Rules, Snapshot, TextError,
};
use plywise_io::Input;
use serde::Serialize;

use super::rules_arg;
use crate::options;
use crate::report::{self, Message, Status, count, push_json};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A line `N M Q`, N rows of M cells (B, W or .), then Q lines `COLOUR ROW COLUMN`
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// With a named rule set, captures come first and `Go!` means legal; ko is not judged
    #[arg(
        long,
        default_value = "no-capture",
        value_parser = rules_arg::parser_with::<QueryRules>(&["no-capture"])
    )]
    rules: QueryRules,
    /// Print one JSON object a query, with the reason, the captures, the chain's size and a liberty
    #[arg(long)]
    json: bool,
    /// Draw each stone's chain with its liberties, or the stones that surround it
    #[arg(long, conflicts_with = "json")]
    show: bool,
}

const EXAMPLES: &str = r"Examples:
  plywise go query queries.txt                   Would each stone have a liberty?
  plywise go query --rules japanese queries.txt  Is each move legal?
  plywise go query --show queries.txt            Why?
  printf '1 2 1\nW.\nB 1 2\n' | plywise go query --rules aga --json

Rows and columns count from 1 at the top left. No file, or -, is standard input.";

/// Queries whose part of the board is fetched from memory together.
const BATCH: usize = 48;

/// The input, and the answers not yet written. They are written before each read, which batches
/// them for a file and keeps none from a program that waits for it before asking again.
struct Exchange {
    input: Input,
    answers: Vec<u8>,
}

impl Exchange {
    fn flush(&mut self) -> io::Result<()> {
        if !self.answers.is_empty() {
            io::stdout().write_all(&self.answers)?;
            self.answers.clear();
        }
        Ok(())
    }
}

impl Read for Exchange {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.flush()?;
        self.input.read(buffer)
    }
}

#[derive(Serialize)]
struct Answered {
    line: usize,
    color: Color,
    #[serde(flatten)]
    cell: Cell,
    answer: &'static str,
    #[serde(flatten)]
    placement: Placement,
    chain_size: usize,
    liberty: Option<Cell>,
}

/// From 1 at the top left.
#[derive(Serialize)]
struct Cell {
    row: usize,
    column: usize,
}

impl Cell {
    fn of(board: &Snapshot, point: Point) -> Self {
        Self { row: board.size().height() - point.y() as usize, column: point.x() as usize + 1 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

#[derive(Serialize)]
struct Invalid<'a> {
    line: usize,
    answer: &'static str,
    reason: &'static str,
    error: &'a str,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let is_typed = options::is_typed(&self.file);
        if is_typed {
            report::note("type `ROWS COLUMNS QUERIES`, the rows, and then queries such as `B 1 2`");
        }
        let input = options::open(&self.file)?;
        let name = input.name().to_owned();
        let (board, mut queries) = match Queries::read(Exchange { input, answers: Vec::new() }) {
            Ok(read) => read,
            Err(error) => return report_text_error(&name, error),
        };
        let mut status = Status::Ok;
        let mut batch = Vec::with_capacity(BATCH);
        // A file may hold more queries than it declares, but someone who types expects to be done.
        while !(is_typed && queries.remaining() == 0)
            && let Some(first) = queries.next()
        {
            match first {
                Ok(query) => batch.push(query),
                Err(error) => {
                    let out = queries.get_mut();
                    if let Some(reason) = error.query_reason() {
                        self.invalid(error.line(), reason, &error.message(), out)?;
                    }
                    out.flush()?;
                    status = report_text_error(&name, error)?;
                }
            }
            while batch.len() < BATCH
                && let Some(query) = queries.next_ready()
            {
                board.prefetch(query.point);
                batch.push(query);
            }
            let out = queries.get_mut();
            for query in batch.drain(..) {
                if let Err(why) = self.answer(&board, query, &mut out.answers) {
                    let text = format!("{}: {why}", Cell::of(&board, query.point));
                    self.invalid(query.line, why.reason(), &text, out)?;
                    Message::error(&name, query.line, text).print();
                    status = Status::BadRecord;
                }
            }
        }
        queries.get_mut().flush()?;
        Ok(status)
    }

    #[inline]
    fn answer(&self, board: &Snapshot, query: Query, out: &mut Vec<u8>) -> Result<(), Illegal> {
        if self.json || self.show {
            return self.explain(board, query, out);
        }
        // Both answers are copied as eight bytes, so that choosing one takes no branch.
        let legal = usize::from(board.is_legal(query.color, query.point, self.rules)?);
        out.extend_from_slice([b"No go!\n ", b"Go!\n    "][legal]);
        out.truncate(out.len() - [1, 4][legal]);
        Ok(())
    }

    #[inline(never)]
    fn explain(&self, board: &Snapshot, query: Query, out: &mut Vec<u8>) -> Result<(), Illegal> {
        let Query { color, point, line, .. } = query;
        let placement = board.what_if(color, point, self.rules)?;
        let chain = board.placed_chain(color, point, self.rules)?;
        let answer = if placement.is_legal() { "Go!" } else { "No go!" };
        let (cell, chain_size) = (Cell::of(board, point), chain.stone_count());
        let liberty = chain.liberty().map(|point| Cell::of(board, point));
        if self.json {
            push_json(out, &Answered { line, color, cell, answer, placement, chain_size, liberty });
            return Ok(());
        }
        let stones = |number| count(number, "stone");
        _ = writeln!(out, "line {line}, {color} at {cell}: {answer}");
        if placement.captured() > 0 {
            _ = write!(out, "It captures {} (x). ", stones(placement.captured()));
        }
        _ = write!(out, "Its chain of {} has ", stones(chain_size));
        let captives = board.what_if(color, point, Rules::JAPANESE)?.captured();
        _ = match liberty {
            Some(liberty) => writeln!(out, "a liberty (*) at {liberty}."),
            None if placement.is_legal() => writeln!(out, "no liberty; these rules allow suicide."),
            None if captives > 0 => {
                writeln!(out, "no liberty. In a game it would capture {}.", stones(captives))
            }
            None => writeln!(out, "no liberty."),
        };
        _ = writeln!(out, "{chain}");
        Ok(())
    }

    /// Keeps a bad query's place, and writes it out ahead of its message.
    fn invalid(
        &self,
        line: usize,
        reason: &'static str,
        error: &str,
        out: &mut Exchange,
    ) -> io::Result<()> {
        if self.json {
            push_json(&mut out.answers, &Invalid { line, answer: "invalid", reason, error });
        } else {
            out.answers.extend(if self.show { "invalid\n\n" } else { "invalid\n" }.bytes());
        }
        out.flush()
    }
}

pub(super) fn report_text_error(name: &str, error: TextError) -> anyhow::Result<Status> {
    let error = match error.into_io() {
        // It may be the input's or, through `Exchange`, the output's.
        Ok(failure) => return Err(failure).with_context(|| format!("cannot answer {name}")),
        Err(error) => error,
    };
    let message = Message::error(name, error.line(), error.message());
    match error.excerpt() {
        Some((text, column)) => message.excerpt(text, column).print(),
        None => message.print(),
    }
    Ok(Status::BadRecord)
}
