//! A grid drawn with its winning drops marked.

use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};
use plywise::connect4::{GridRecord, Piece, Wins};

use crate::connect4::board;
use crate::report;

const WIN: char = '*';
const BLOCK: char = '!';

pub(super) fn draw(
    out: &mut Vec<u8>,
    file: &str,
    record: &GridRecord,
    player: Piece,
    wins: &Wins,
    colored: bool,
) {
    let (grid, size) = (&record.grid, record.grid.size());
    _ = write!(out, "{}:{}: {player} wins in ", report::printable(file), record.line);
    _ = write!(out, "{}", listed(wins.columns(), WIN));
    if !wins.block().is_empty() {
        _ = write!(out, "; the opponent in {}", listed(wins.block(), BLOCK));
    }
    out.push(b'\n');

    let width = if size.width() < 10 { 2 } else { 3 };
    for row in (0..size.height()).rev() {
        for column in 0..size.width() {
            let lands_here = grid.landing_row(column) == Some(row);
            let (symbol, mut style) = match grid.get(column, row) {
                Some(piece) => (piece.symbol(), board::style(Some(piece))),
                None if lands_here && wins.columns().contains(&column) => {
                    (WIN, AnsiColor::Green.on_default())
                }
                None if lands_here && wins.block().contains(&column) => {
                    (BLOCK, Style::new().bold())
                }
                None => ('.', board::style(None)),
            };
            if wins.lines().iter().any(|line| line.cells().contains(&(column, row))) {
                style = style.bold();
            }
            let style = if colored { style } else { Style::new() };
            _ = write!(out, "{style}{symbol:>width$}{style:#}");
        }
        out.push(b'\n');
    }
    (1..=size.width()).for_each(|number| _ = write!(out, "{number:>width$}"));
    out.extend(b"\n\n");
}

/// `no column`, `column 4 (*)` or `columns 1, 5 (*)`.
fn listed(columns: &[usize], mark: char) -> String {
    let numbers: Vec<_> = columns.iter().map(|column| (column + 1).to_string()).collect();
    match &numbers[..] {
        [] => "no column".into(),
        [one] => format!("column {one} ({mark})"),
        _ => format!("columns {} ({mark})", numbers.join(", ")),
    }
}
