//! One file's faults, damage and warnings, each on a line as a compiler prints them.

use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use plywise::go::TextDiagram;
use plywise::go::sgf::{Fault, Place, Record, Report};

use super::{Args, Origin};
use crate::report::printable;

const ERROR: (&str, Style) = ("error", AnsiColor::Red.on_default().bold());
const WARNING: (&str, Style) = ("warning", AnsiColor::Yellow.on_default().bold());

/// Each diagram replays its line, and more than a screenful helps nobody.
const MAX_DIAGRAMS: usize = 10;
const DIAGRAM_SIDE: usize = 9;

pub(super) struct Findings<'a> {
    args: &'a Args,
    file: &'a str,
    diagrams_left: usize,
}

impl<'a> Findings<'a> {
    pub(super) fn new(args: &'a Args, file: &'a str, with_diagrams: bool) -> Self {
        Self { args, file, diagrams_left: if with_diagrams { MAX_DIAGRAMS } else { 0 } }
    }

    pub(super) fn write(
        &mut self,
        out: &mut Vec<u8>,
        record: &Record,
        report: &Report,
    ) -> io::Result<()> {
        let line =
            |out: &mut Vec<u8>, (level, style): (&str, Style), place: Place, text: &dyn Display| {
                let (file, line, column) = (printable(self.file), place.line(), place.column());
                write!(out, "{file}:{line}:{column}: {style}{level}{style:#}: ")?;
                if report.game() > 1 {
                    write!(out, "game {}: ", report.game())?;
                }
                writeln!(out, "{}", printable(&text.to_string()))
            };
        for warning in report.warnings().iter().filter(|_| !self.args.no_warnings) {
            line(out, WARNING, warning.place(), &warning.message())?;
        }
        for fault in report.faults() {
            line(out, ERROR, fault.place(), &format_args!("{fault} ({} rules)", report.rules()))?;
            if self.diagrams_left > 0 {
                self.diagrams_left -= 1;
                draw(out, self.args, record, fault)?;
            }
        }
        report.error().map_or(Ok(()), |error| line(out, ERROR, error.place(), &error.message()))
    }
}

pub(super) fn write_duplicate(
    out: &mut impl Write,
    repeat: &Origin,
    original: &Origin,
) -> io::Result<()> {
    let [repeat, original] = [repeat, original].map(|Origin { file, game }| match game {
        1 => printable(file).into_owned(),
        _ => format!("{} (game {game})", printable(file)),
    });
    let style = WARNING.1;
    writeln!(out, "{repeat}: {style}duplicate{style:#}: repeats {original}")
}

fn draw(out: &mut Vec<u8>, args: &Args, record: &Record, fault: &Fault) -> io::Result<()> {
    let Some(point) = fault.play().point().filter(|&point| record.size().contains(point)) else {
        return Ok(());
    };
    let game = record.game_before(fault, args.rules);
    let diagram = TextDiagram::new(game.board()).window(point, DIAGRAM_SIDE).circle(point);
    writeln!(out)?;
    diagram.to_string().lines().try_for_each(|line| writeln!(out, "    {line}"))?;
    writeln!(out, "    X is Black, O is White, ( ) is the move\n")
}
