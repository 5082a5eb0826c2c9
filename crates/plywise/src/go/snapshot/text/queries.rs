//! The contest format: a header, a board, and a stream of queries.

use std::fmt;
use std::io::Read;

use super::board::{
    Header, LINE_LIMIT, line_ending, line_limit, read_header, read_rows, refuse_extra_row,
};
use super::error::{Cause, TextError};
use super::row::{Flaw, is_blank, is_column_names, is_frame};
use crate::board_text::fields::{fields, integer};
use crate::board_text::lines::Lines;
use crate::go::{Color, ColorError, Point, PointError, Size, Snapshot};

/// A move to judge. Its point is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Who would play.
    pub color: Color,
    /// Where.
    pub point: Point,
    /// The line that asks, from 1.
    pub line: usize,
}

/// The queries of a stream in the contest format: `N M Q`, N rows of M cells, then Q lines of
/// `COLOUR ROW COLUMN`, counted from 1 at the top left.
///
/// It buffers the stream itself, and reads only when it holds no whole line. After an error with a
/// [`query_reason`](TextError::query_reason) the queries go on; any other error is the last item.
///
/// ```
/// use plywise::go::{Queries, QueryRules};
///
/// let text = "3 3 2\n.BW\nB.W\nWWW\nB 1 1\nW 1 1\n";
/// let (board, queries) = Queries::read(text.as_bytes())?;
/// let mut answers = Vec::new();
/// for query in queries {
///     let query = query?;
///     answers.push(board.is_legal(query.color, query.point, QueryRules::NoCapture)?);
/// }
/// assert_eq!(answers, [true, false]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Queries<R> {
    lines: Lines<R>,
    header: Header,
    found: u64,
    ended: bool,
}

impl<R: Read> Queries<R> {
    /// Reads `source`, which is UTF-8, as far as the end of the board.
    pub fn read(source: R) -> Result<(Snapshot, Self), TextError> {
        let mut lines = Lines::new(source);
        let header = read_header(&mut lines)?;
        let board = read_rows(&mut lines, header.size)?;
        Ok((board, Self { lines, header, found: 0, ended: false }))
    }

    /// The stream. Reading from it loses queries.
    pub fn get_mut(&mut self) -> &mut R {
        &mut self.lines.source
    }

    /// How many of the queries that the header declares have not been read yet.
    pub fn remaining(&self) -> u64 {
        self.header.queries.saturating_sub(self.found)
    }

    /// The next query, if it is at hand: already buffered, valid and plainly written. It never
    /// waits, so queries can be gathered in batches. `None` says only that it takes
    /// [`next`](Iterator::next) to go on.
    #[inline(always)]
    pub fn next_ready(&mut self) -> Option<Query> {
        let text = self.lines.buffered().first_chunk().filter(|_| !self.ended)?;
        let (color, point, length) = parse_plain_query(text, self.header.size)?;
        let ending = line_ending(&text[length..])?;
        self.lines.take(length, ending);
        self.found += 1;
        Some(Query { color, point, line: self.lines.number() })
    }

    /// The next query in any form, or the end.
    #[inline(never)]
    fn next_loose(&mut self) -> Result<Option<Query>, TextError> {
        let Header { size, queries: declared, line: header_line } = self.header;
        let first = self.found == 0;
        while self
            .lines
            .advance(if first { line_limit(size) } else { LINE_LIMIT })
            .map_err(TextError::unread)?
        {
            let line = self.lines.line();
            let query = parse_query(line, size);
            if query.is_err() {
                let heads = || {
                    is_column_names(line, size.width())
                        || is_heading(line)
                        || is_frame(line, size.width())
                };
                if is_blank(line) || first && heads() {
                    continue;
                }
                if first {
                    refuse_extra_row(&self.lines, size)?;
                }
            }
            self.found += 1;
            let (color, point) = query.map_err(|fault| TextError::on(&self.lines, fault))?;
            return Ok(Some(Query { color, point, line: self.lines.number() }));
        }
        if self.found == declared {
            return Ok(None);
        }
        Err(TextError::new(header_line, Cause::QueryCount { declared, found: self.found }))
    }
}

impl<R: Read> Iterator for Queries<R> {
    type Item = Result<Query, TextError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        if let Some(query) = self.next_ready() {
            return Some(Ok(query));
        }
        let next = self.next_loose();
        self.ended = next.as_ref().is_err_and(|error| error.query_reason().is_none());
        next.transpose()
    }
}

impl<R> fmt::Debug for Queries<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queries").field("line", &self.lines.number()).finish_non_exhaustive()
    }
}

/// Reads a query written as the contest writes it, and gives its length too.
#[inline(always)]
fn parse_plain_query(text: &[u8; 24], size: Size) -> Option<(Color, Point, usize)> {
    let (row, row_digits) = leading_number(*text[2..].first_chunk()?);
    let (column, column_digits) = leading_number(*text[3 + row_digits..].first_chunk()?);
    // Colours come in no order, so they must not be told apart by a branch.
    let color = if text[0] == b'B' { Color::Black } else { Color::White };
    let letter = b"BW"[color as usize];
    if [text[0], text[1], text[2 + row_digits]] != [letter, b' ', b' '] {
        return None;
    }
    let point = size.point(row.wrapping_sub(1), column.wrapping_sub(1))?;
    Some((color, point, 3 + row_digits + column_digits))
}

/// The value and the count of the digits that `text` starts with, found without a branch. They are
/// moved to the end of the word, and neighbours are joined three times:
///
/// ```text
/// "3163 17\n"  →  0 0 0 0 3 1 6 3  →  00 00 31 63  →  0000 3163  →  3163
/// ```
#[inline(always)]
fn leading_number(text: [u8; 8]) -> (usize, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(text) ^ (EACH * 0x30);
    let above_nine = (values.wrapping_add(EACH * 0x76) | values) & (EACH * 0x80);
    let count = above_nine.trailing_zeros() / 8;
    let digits = values.unbounded_shl(64 - 8 * count);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul(10_000) + (fours >> 32)) as u32 as usize, count as usize)
}

/// Reads `COLOUR ROW COLUMN`, or a colour and a GTP point.
pub(super) fn parse_query(line: &[u8], size: Size) -> Result<(Color, Point), Flaw> {
    let mut fields = fields(line);
    let (Some((color_at, color)), Some((at, first))) = (fields.next(), fields.next()) else {
        return Err((0, Cause::Query));
    };
    let color = match color {
        b"B" | b"b" | b"X" | b"x" => Color::Black,
        b"W" | b"w" | b"O" | b"o" => Color::White,
        name => String::from_utf8_lossy(name)
            .parse()
            .map_err(|why: ColorError| (color_at, Cause::Color(why)))?,
    };
    let point = match (fields.next(), fields.next()) {
        (_, Some((extra_at, _))) => return Err((extra_at, Cause::Query)),
        (Some((second_at, second)), None) => {
            let from_zero = |field, at| {
                let ordinal = integer(field).ok_or((at, Cause::Query))?;
                Ok(usize::try_from(ordinal - 1).unwrap_or(usize::MAX))
            };
            size.point(from_zero(first, at)?, from_zero(second, second_at)?)
        }
        (None, None) => match size.parse_point(&String::from_utf8_lossy(first)) {
            Err(why @ PointError::ColumnI) => return Err((at, Cause::Point(why))),
            Err(PointError::Syntax) => return Err((at, Cause::Query)),
            point => point.ok(),
        },
    };
    Ok((color, point.ok_or((at, Cause::OffBoard(size)))?))
}

/// Whether `line` is a spreadsheet's heading for the queries.
fn is_heading(line: &[u8]) -> bool {
    let names: Vec<_> = fields(line).take(4).map(|(_, name)| name.to_ascii_lowercase()).collect();
    matches!(&names[..], [_, row, column] if row == b"row" && column.starts_with(b"col"))
}
