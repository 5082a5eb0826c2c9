//! One line of a diagram: a row of cells, or what people draw around the rows.

use super::error::Cause;
use super::fields::{fields, integer, separator};
use crate::go::point::COLUMN_LETTERS;
use crate::go::snapshot::pack::LETTERS;

/// A row without its separators, numbers and comment.
#[derive(Default)]
pub(super) struct Row {
    pub(super) cells: Vec<u8>,
    /// The number written before it.
    pub(super) label: Option<i64>,
}

/// A fault, after its offset in the line.
pub(super) type Fault = (usize, Cause);

impl Row {
    pub(super) fn read(&mut self, line: &[u8]) -> Result<(), Fault> {
        let start = fields(line).next().map_or(line.len(), |(start, _)| start);
        let number = leading_digits(&line[start..]);
        let mut at = start + number.len();
        self.label = integer(number);
        self.cells.clear();
        while let Some(&byte) = line.get(at) {
            if LETTERS.contains(byte) {
                self.cells.push(byte);
                at += 1;
            } else if let length @ 1.. = separator(&line[at..]) {
                at += length;
            } else if byte == b'#' {
                break;
            } else if self.label.is_some() && self.is_move_mark(line, at) {
                at += 1;
            } else if self.label.is_some() && leading_digits(&line[at..]) == number {
                // The number is repeated on the right, where GNU Go goes on to list the prisoners.
                break;
            } else {
                let text = String::from_utf8_lossy(&line[at..line.len().min(at + 4)]);
                return Err((at, Cause::Cell(text.chars().next().unwrap_or_default())));
            }
        }
        if self.cells.is_empty() && self.label.is_some() {
            return Err((start, Cause::Cell(line[start].into())));
        }
        Ok(())
    }

    /// KataGo numbers the last three moves in the gap after the stone: `. X1. O2.`
    fn is_move_mark(&self, line: &[u8], at: usize) -> bool {
        matches!(line[at - 1..], [b'X' | b'O', b'1'..=b'3', ..])
            && !line.get(at + 1).is_some_and(u8::is_ascii_digit)
    }

    /// Checks that this row, just read from `line`, can be `row` of a board. Rows may be numbered
    /// from the bottom, as in GTP, or from the top.
    pub(super) fn fits(
        &self,
        line: &[u8],
        row: usize,
        width: usize,
        height: usize,
    ) -> Result<(), Fault> {
        if self.cells.len() != width {
            let cells = line.iter().enumerate().filter(|&(_, &byte)| LETTERS.contains(byte));
            let last = cells.take(self.cells.len().min(width + 1)).last();
            let offset = last.map_or(0, |(at, _)| at + usize::from(self.cells.len() < width));
            return Err((offset, Cause::RowLength { found: self.cells.len(), width }));
        }
        match self.label {
            Some(label) if ![height - row, row + 1, row].map(|n| n as i64).contains(&label) => {
                Err((0, Cause::RowLabel { label, row, height }))
            }
            _ => Ok(()),
        }
    }
}

fn leading_digits(text: &[u8]) -> &[u8] {
    &text[..text.iter().take_while(|byte| byte.is_ascii_digit()).count()]
}

/// Whether `line` holds nothing but separators, a comment or a ruled border.
pub(super) fn is_blank(line: &[u8]) -> bool {
    let ruled = |field: &[u8]| field.iter().all(|byte| b"-+=:".contains(byte));
    fields(line).next().is_none()
        || fields(line).all(|(_, field)| ruled(field))
            && fields(line).any(|(_, field)| field.windows(2).any(|pair| pair == b"--"))
}

/// Whether `line` names the `width` columns of a board: `1 2 3`, `0 1 2`, `1234567890` or `A B C`.
pub(super) fn is_column_names(line: &[u8], width: usize) -> bool {
    let names = || fields(line).map(|(_, field)| field);
    let characters = || names().flatten().map(u8::to_ascii_uppercase);
    let numbered_from = |first: usize| {
        let numbers = first..first + width;
        names().map(integer).eq(numbers.clone().map(|number| Some(number as i64)))
            || characters().eq(numbers.map(|number| b'0' + (number % 10) as u8))
    };
    // Past Z, engines go on with AA, AB and so on.
    let gtp_name = |column: usize| {
        let letters = [(column / 25).checked_sub(1), Some(column % 25)];
        letters.into_iter().flatten().map(|letter| COLUMN_LETTERS[letter % 25])
    };
    numbered_from(1)
        || numbered_from(0)
        || characters().eq((0..width).flat_map(gtp_name))
        || characters().eq((b'A'..=b'Z').take(width))
}
