//! The key to a diagram's marks, in centred rows.

use std::fmt;

use super::paragraph::{self, SERIF};
use super::{Mark, canvas};
use crate::xml::Escaped;

const FONT_SIZE: f64 = 13.0;
const ROW_HEIGHT: f64 = 20.0;
const MARK_WIDTH: f64 = 18.0;
/// The space between two entries.
const GAP: f64 = 8.0;

type Entry = (Mark, String);

pub(super) struct Legend<'a> {
    rows: Vec<&'a [Entry]>,
}

impl<'a> Legend<'a> {
    pub(super) fn new(mut entries: &'a [Entry], room: f64) -> Self {
        let mut rows = Vec::new();
        while !entries.is_empty() {
            let fitting = (2..=entries.len()).take_while(|&n| width(&entries[..n]) <= room).last();
            let (row, rest) = entries.split_at(fitting.unwrap_or(1));
            rows.push(row);
            entries = rest;
        }
        Self { rows }
    }

    pub(super) fn height(&self) -> f64 {
        self.rows.len() as f64 * ROW_HEIGHT
    }

    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>, center: f64, top: f64) -> fmt::Result {
        for (number, row) in self.rows.iter().enumerate() {
            let middle = top + (number as f64 + 0.5) * ROW_HEIGHT;
            let mut left = center - ((width(row) - GAP) / 2.0).round();
            for entry @ (mark, meaning) in *row {
                canvas::sign(f, left + MARK_WIDTH / 2.0 - 2.0, middle, "black", *mark)?;
                let (x, y, meaning) = (left + MARK_WIDTH, middle + 4.5, Escaped(meaning));
                writeln!(
                    f,
                    r#"<text x="{x}" y="{y}" font-family="{SERIF}" font-size="{FONT_SIZE}" text-anchor="start">{meaning}</text>"#
                )?;
                left += entry_width(entry);
            }
        }
        Ok(())
    }
}

fn entry_width((_, meaning): &Entry) -> f64 {
    MARK_WIDTH + (paragraph::width(meaning) * FONT_SIZE).round() + GAP
}

fn width(row: &[Entry]) -> f64 {
    row.iter().map(entry_width).sum()
}
