//! The header `N M Q`, and the rows that it declares.

use std::io::Read;

use super::error::{Cause, TextError};
use super::fields::three_integers;
use super::lines::{LINE_LIMIT, Lines};
use super::queries::parse_query;
use super::row::{Row, is_blank, is_column_names};
use crate::go::snapshot::pack::LETTERS;
use crate::go::snapshot::planes::Planes;
use crate::go::{Size, Snapshot};

pub(super) struct Header {
    pub(super) size: Size,
    pub(super) queries: u64,
    pub(super) line: usize,
}

/// Passes over the title, to the first line of exactly three integers.
pub(super) fn read_header(lines: &mut Lines<impl Read>) -> Result<Header, TextError> {
    while lines.advance(LINE_LIMIT)? {
        let Some(numbers) = three_integers(lines.line()) else { continue };
        let [Ok(rows), Ok(columns), Ok(queries)] = numbers.map(u64::try_from) else {
            return Err(lines.error((0, Cause::NegativeHeader)));
        };
        let side = |length| usize::try_from(length).unwrap_or(usize::MAX);
        return match Size::new(side(columns), side(rows)) {
            Ok(size) => Ok(Header { size, queries, line: lines.number() }),
            Err(why) => Err(lines.error((0, Cause::Size(why)))),
        };
    }
    Err(TextError::new(1, Cause::NoHeader))
}

/// The longest line in or next to a board: room for a column number above each cell.
pub(super) fn line_limit(size: Size) -> usize {
    size.width().saturating_mul(12).min(3 * Size::MAX_POINTS) + LINE_LIMIT
}

/// Reads the rows, and nothing after the last.
pub(super) fn read_rows(lines: &mut Lines<impl Read>, size: Size) -> Result<Snapshot, TextError> {
    let (width, height, limit) = (size.width(), size.height(), line_limit(size));
    let mut planes = Planes::new(size);
    let mut loose = Row::default();
    let mut row = 0;
    while row < height {
        // A row of bare cells needs no search for its end.
        if let Some((cells, rest)) = lines.buffered().split_at_checked(width)
            && let Some(ending) = line_ending(rest)
            && planes.set_row(row, cells, &LETTERS)
        {
            lines.take(width, ending);
            row += 1;
            continue;
        }
        let missing = Cause::MissingRows { found: row, height };
        if !lines.advance(limit)? {
            return Err(TextError::new(lines.number(), missing));
        }
        let line = lines.line();
        if !planes.set_row(row, line, &LETTERS) {
            if is_blank(line) || row == 0 && is_column_names(line, width) {
                continue;
            }
            if let Err(fault) = loose.read(line).and_then(|()| loose.fits(line, row, width, height))
            {
                let is_query = parse_query(line, size).is_ok();
                return Err(lines.error(if is_query { (0, missing) } else { fault }));
            }
            planes.set_row(row, &loose.cells, &LETTERS);
        }
        row += 1;
    }
    Ok(Snapshot::new(planes))
}

/// The length of the LF or CRLF that `text` starts with.
#[inline(always)]
pub(super) fn line_ending(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// Refuses a row that follows the last: the board is then not the one that was meant.
pub(super) fn refuse_extra_row<R>(lines: &Lines<R>, size: Size) -> Result<(), TextError> {
    let mut row = Row::default();
    if row.read(lines.line()).is_ok() && row.cells.len() == size.width() {
        return Err(lines.error((0, Cause::ExtraRow(size.height()))));
    }
    Ok(())
}
