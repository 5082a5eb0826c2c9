//! The header `N M Q`, and the rows that it declares.

use std::io::Read;

use super::error::{Cause, TextError};
use super::queries::parse_query;
use super::row::{PointRow, Style, is_blank, is_column_names, is_frame};
use crate::board_text::fields::{content, fields, integer};
use crate::board_text::lines::Lines;
use crate::go::snapshot::pack::LETTERS;
use crate::go::snapshot::planes::BitPlanes;
use crate::go::{Size, Snapshot};

/// The longest line that is not a row of the board, in bytes.
pub(super) const LINE_LIMIT: usize = 1 << 20;

pub(super) struct Header {
    pub(super) size: Size,
    pub(super) queries: u64,
    pub(super) line: usize,
}

/// Passes over the title, to the first line of exactly three integers.
pub(super) fn read_header(lines: &mut Lines<impl Read>) -> Result<Header, TextError> {
    while lines.advance(LINE_LIMIT).map_err(TextError::unread)? {
        let Some(numbers) = three_integers(lines.line()) else { continue };
        let [Ok(rows), Ok(columns), Ok(queries)] = numbers.map(u64::try_from) else {
            return Err(TextError::on(lines, (0, Cause::NegativeHeader)));
        };
        let side = |length| usize::try_from(length).unwrap_or(usize::MAX);
        return match Size::new(side(columns), side(rows)) {
            Ok(size) => Ok(Header { size, queries, line: lines.number() }),
            Err(why) => Err(TextError::on(lines, (0, Cause::Size(why)))),
        };
    }
    Err(TextError::new(1, Cause::NoHeader))
}

/// The integers of a line that has exactly three fields, all integers, and is no date.
pub(super) fn three_integers(line: &[u8]) -> Option<[i64; 3]> {
    let mut numbers = fields(line).map(|(_, field)| integer(field));
    let three = [numbers.next()??, numbers.next()??, numbers.next()??];
    (numbers.next().is_none() && !content(line).contains(&b'/')).then_some(three)
}

/// The longest line in or next to a board: room for a column number above each cell.
pub(super) fn line_limit(size: Size) -> usize {
    size.width().saturating_mul(12).min(3 * Size::MAX_POINTS) + LINE_LIMIT
}

/// Reads the rows, and nothing after the last.
pub(super) fn read_rows(lines: &mut Lines<impl Read>, size: Size) -> Result<Snapshot, TextError> {
    let (width, height, limit) = (size.width(), size.height(), line_limit(size));
    let mut planes = BitPlanes::new(size);
    let mut loose = PointRow::default();
    // `0 1 2` names three columns, unless unnumbered digits follow it.
    let mut maybe_top = None;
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
        if !lines.advance(limit).map_err(TextError::unread)? {
            return Err(TextError::new(lines.number(), missing));
        }
        let line = lines.line();
        if !planes.set_row(row, line, &LETTERS) {
            if row == 0 && maybe_top.is_none() && is_column_names(line, width) {
                let is_row = matches!(loose.read_any(line, 0, width, height), Ok(Style::Digits));
                maybe_top = (is_row && height > 1).then(|| loose.cells().to_vec());
                continue;
            }
            if is_blank(line) || is_frame(line, width) {
                continue;
            }
            let style = loose.read_any(line, row, width, height).map_err(|fault| {
                let is_query = parse_query(line, size).is_ok();
                TextError::on(lines, if is_query { (0, missing) } else { fault })
            })?;
            if let Some(top) = maybe_top.take().filter(|_| row == 0 && style == Style::Digits) {
                planes.set_row(0, &top, &LETTERS);
                row = 1;
            }
            planes.set_row(row, loose.cells(), &LETTERS);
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
    let (mut row, width) = (PointRow::default(), size.width());
    let is_row =
        |style| row.read(lines.line(), style, Some(width)).is_ok() && row.cells().len() == width;
    if !is_column_names(lines.line(), width)
        && [Style::Letters, Style::Digits].into_iter().any(is_row)
    {
        return Err(TextError::on(lines, (0, Cause::ExtraRow(size.height()))));
    }
    Ok(())
}
