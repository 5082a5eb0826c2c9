//! A grid drawn with its winning drops marked.

use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};
use plywise::connect4::{Grid, GridRecord, Piece, Wins};

use crate::connect4::board;
use crate::report;

const WIN: char = '*';
const BLOCK: char = '!';
const OUT_OF_REACH: char = '?';

pub(super) fn draw(
    out: &mut Vec<u8>,
    file: &str,
    record: &GridRecord,
    (player, connect): (Piece, usize),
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
    let out_of_reach = explain(out, grid, player, connect);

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
                None if out_of_reach.contains(&(column, row)) => (OUT_OF_REACH, Style::new()),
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

/// Tells of the lines that look like wins and are none, and returns the cells that they lack.
fn explain(out: &mut Vec<u8>, grid: &Grid, player: Piece, connect: usize) -> Vec<(usize, usize)> {
    let name = |(column, row): (usize, usize)| format!("column {}, row {}", column + 1, row + 1);
    let (size, mut lacking) = (grid.size(), Vec::new());
    // Every piece is a line of one.
    let columns = (0..size.width()).filter(|_| connect > 1);
    for cell @ (column, row) in columns.flat_map(|x| (0..size.height()).map(move |y| (x, y))) {
        let lines = || grid.lines_through(column, row, player, connect);
        match (grid.get(column, row), grid.landing_row(column)) {
            (Some(piece), _) if piece.same_color(player) => {
                for line in lines().iter().filter(|line| line.cells()[0] == cell) {
                    let (first, last) = (name(cell), name(line.cells()[line.cells().len() - 1]));
                    _ = writeln!(out, "The line from {first} to {last} was already there.");
                }
            }
            (None, Some(landing)) if landing != row && !lines().is_empty() => {
                let (cell_name, landing) = (name(cell), landing + 1);
                _ = writeln!(
                    out,
                    "A line needs {cell_name} ({OUT_OF_REACH}), but a drop lands in row {landing}."
                );
                lacking.push(cell);
            }
            _ => {}
        }
    }
    lacking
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
