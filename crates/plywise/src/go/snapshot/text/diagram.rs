//! A board on its own, whose size may have to be seen from its rows.

use std::str::FromStr;

use super::board::{read_header, read_rows, refuse_extra_row};
use super::error::{Cause, TextError};
use super::fields::{fields, three_integers};
use super::lines::Lines;
use super::row::{Row, is_blank, is_column_names};
use crate::go::snapshot::pack::LETTERS;
use crate::go::{Size, Snapshot};

/// Reads a diagram: rows of `B` or `X`, `W` or `O`, and `.` or `+`, in either case.
///
/// It takes what [`Queries`](super::Queries) does, but the header is optional and queries are
/// ignored. So it also reads the boards that GTP engines print for `showboard`.
///
/// ```
/// use plywise::go::{Color, Snapshot};
///
/// let board: Snapshot = "
///        A B C
///      2 . X O 2
///      1 . + . 1     BLACK (X) has captured 0 stones
///        A B C".parse()?;
/// assert_eq!(board.stone("C2".parse()?), Some(Color::White));
/// assert_eq!(board.to_string(), ".BW\n...\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Snapshot {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = text.as_bytes();
        let mut lines = text.split(|byte| b"\r\n".contains(byte));
        match lines.find_map(three_integers) {
            None => without_header(text),
            // These may be the numbers of three columns.
            Some([1, 2, 3] | [0, 1, 2]) => with_header(text).or_else(|_| without_header(text)),
            Some(_) => with_header(text),
        }
    }
}

fn with_header(text: &[u8]) -> Result<Snapshot, TextError> {
    let mut lines = Lines::new(text);
    let size = read_header(&mut lines)?.size;
    let board = read_rows(&mut lines, size)?;
    refuse_more_rows(&mut lines, size)?;
    Ok(board)
}

fn refuse_more_rows(lines: &mut Lines<&[u8]>, size: Size) -> Result<(), TextError> {
    while lines.advance(usize::MAX)? {
        refuse_extra_row(lines, size)?;
    }
    Ok(())
}

/// Measures the board, then reads it as if a header had declared it.
fn without_header(text: &[u8]) -> Result<Snapshot, TextError> {
    let mut lines = Lines::new(text);
    let mut row = Row::default();
    let (mut title_lines, mut width, mut height) = (0, 0, 0);
    let mut numbered = false;
    while lines.advance(usize::MAX)? {
        let line = lines.line();
        if height == 0 && !looks_like_a_row(line, &mut row) {
            title_lines += 1;
        } else if is_column_names(line, width) || numbered && is_caption(line, &mut row) {
            break;
        } else if !is_blank(line) {
            row.read(line).map_err(|fault| lines.error(fault))?;
            if height == 0 {
                (width, numbered) = (row.cells.len(), row.label.is_some());
            }
            height += 1;
        }
    }
    if height == 0 {
        return Err(TextError::new(1, Cause::NoBoard));
    }
    let size = Size::new(width, height).map_err(|why| lines.error((0, Cause::Size(why))))?;
    refuse_more_rows(&mut lines, size)?;

    let mut lines = Lines::new(text);
    for _ in 0..title_lines {
        lines.advance(usize::MAX)?;
    }
    read_rows(&mut lines, size)
}

/// Tells a row, even a mistyped one, from a title: at least half of it is cells. A lone cell among
/// letters is not enough, or `Go` and `A B` would be rows.
fn looks_like_a_row(line: &[u8], row: &mut Row) -> bool {
    let marks = || fields(line).flat_map(|(_, field)| field).filter(|mark| !mark.is_ascii_digit());
    let cells = marks().filter(|&&mark| LETTERS.contains(mark)).count();
    let among_letters = cells == 1 && marks().all(u8::is_ascii_alphabetic);
    let reads = row.read(line).is_ok();
    cells > 0 && (reads || 2 * cells >= marks().count() && !among_letters && !is_blank(line))
}

/// Whether `line` is text under numbered rows. Their numbers show whether one is missing.
fn is_caption(line: &[u8], row: &mut Row) -> bool {
    !is_blank(line) && !looks_like_a_row(line, row) && row.label.is_none()
}
