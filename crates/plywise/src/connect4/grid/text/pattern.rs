//! What a model record shares with those that follow it.
//!
//! ```text
//! ⏎ # Puzzle 12⏎ .......⏎ ... .RRR..Y⏎         {"id": 12, "board": [0,0, ... 1,2]}⏎
//! = remarks       cells                        ======free====== cells ============
//! ```
//!
//! A part may differ from the model only in ways that cannot change what the parser would do.

use std::ops::Range;

use super::record::is_plain;
use super::table::Table;
use super::{line, title};
use crate::board_text::object;
use crate::connect4::Size;

/// Bytes are compared this many at a time, and cells are copied half as many at a time. Both may
/// run past their end.
pub(super) const BLOCK: usize = 16;
/// The longest remark or free text, and the most parts. No record then passes the line limit.
const MAX_FREE: usize = 1 << 10;
const MAX_PARTS: usize = 128;

/// How the parser found the cells of the model.
#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    /// `at_line_start`: the model starts a line.
    Lines {
        at_line_start: bool,
    },
    Object,
    Table(&'a Table),
}

enum Part {
    Fixed(Fixed),
    /// Any number of lines that are comments or titles.
    Remarks,
    /// Any run of [`is_free`] bytes but this one.
    Free(u8),
}

/// Bytes that are always the same, around any cells.
struct Fixed {
    length: usize,
    /// The bytes, and all ones where they must match.
    blocks: Vec<(u128, u128)>,
    /// For each few adjacent cells, their first byte and their first cell.
    copies: Vec<(usize, usize)>,
}

pub(super) struct Pattern {
    size: Size,
    parts: Vec<Part>,
    /// Whether all records are as long as the model.
    pub(super) is_rigid: bool,
    /// Where the model's cells are.
    pub(super) places: Vec<usize>,
    /// The lines of the model that are remarks.
    pub(super) remarks: usize,
}

/// Whether `byte` can end no string, bracket or line.
#[inline]
fn is_free(byte: &u8) -> bool {
    matches!(byte, b' ' | b'!' | b'#' | b'+'..=b'9' | b'?' | b'A'..=b'Z' | b'_' | b'a'..=b'z' | 0x80..)
}

impl Pattern {
    /// `model` is one good record, with all that lay between it and the one before. `None` if its
    /// cells cannot be told from the rest.
    pub(super) fn new(model: &[u8], form: Form<'_>, size: Size) -> Option<Self> {
        let (parts, places) = Default::default();
        let mut pattern = Self { size, parts, is_rigid: true, places, remarks: 0 };
        let (board, loose) = match form {
            Form::Lines { at_line_start } => {
                let start = model.iter().position(|byte| !b"\r\n ],".contains(byte))?;
                let may_remark = model[..start].last().map_or(at_line_start, |&end| end == b'\n');
                let (length, lines) =
                    if may_remark { remarks(&model[start..], size) } else { (0, 0) };
                pattern.remarks = lines;
                let loose = (lines > 0).then_some((start..start + length, Part::Remarks));
                (start + length..model.len(), Vec::from_iter(loose))
            }
            Form::Object => values(model)?,
            Form::Table(table) => other_fields(model, table)?,
        };
        pattern.places = board.filter(|&at| is_plain(model[at])).collect();
        if pattern.places.len() != size.cells() || loose.len() > MAX_PARTS {
            return None;
        }
        let mut done = 0;
        for (span, part) in loose {
            pattern.add_fixed(model, done..span.start);
            pattern.parts.push(part);
            (done, pattern.is_rigid) = (span.end, false);
        }
        pattern.add_fixed(model, done..model.len());
        Some(pattern)
    }

    fn add_fixed(&mut self, model: &[u8], span: Range<usize>) {
        let mut bytes = model[span.clone()].to_vec();
        let (mut mask, mut copies) = (vec![u8::MAX; span.len()], Vec::<(usize, usize)>::new());
        for (cell, place) in self.places.iter().enumerate().filter(|(_, at)| span.contains(at)) {
            let at = place - span.start;
            mask[at] = 0;
            let covers =
                |&(from, to): &(usize, usize)| at - from == cell - to && at - from < BLOCK / 2;
            if !copies.last().is_some_and(covers) {
                copies.push((at, cell));
            }
        }
        bytes.resize(span.len().next_multiple_of(BLOCK), 0);
        mask.resize(bytes.len(), 0);
        let pairs = bytes.as_chunks().0.iter().zip(mask.as_chunks().0);
        let blocks =
            pairs.map(|(a, b)| (u128::from_le_bytes(*a), u128::from_le_bytes(*b))).collect();
        let fixed = Part::Fixed(Fixed { length: span.len(), blocks, copies });
        self.parts.extend((!span.is_empty()).then_some(fixed));
    }

    /// If the record at the front of `text` fits, this copies out its cells, and gives its length
    /// and how many of its lines are remarks. Both slices need a [`BLOCK`] to spare.
    #[inline]
    pub(super) fn read(&self, text: &[u8], cells: &mut [u8]) -> Option<(usize, usize)> {
        let (mut rest, mut lines) = (text, 0);
        for part in &self.parts {
            let length = match part {
                Part::Fixed(fixed) => fixed.read(rest, cells)?,
                Part::Remarks => {
                    let length;
                    (length, lines) = remarks(rest, self.size);
                    length
                }
                Part::Free(end) => {
                    rest.iter().take(MAX_FREE).position(|byte| byte == end || !is_free(byte))?
                }
            };
            rest = &rest[length..];
        }
        Some((text.len() - rest.len(), lines))
    }
}

impl Fixed {
    #[inline]
    fn read(&self, text: &[u8], cells: &mut [u8]) -> Option<usize> {
        let text = text.get(..self.length + BLOCK)?;
        let blocks = text.as_chunks().0.iter().zip(&self.blocks);
        let differences =
            blocks.map(|(&own, (bytes, mask))| (u128::from_le_bytes(own) ^ bytes) & mask);
        if differences.fold(0, |all, difference| all | difference) != 0 {
            return None;
        }
        for &(from, to) in &self.copies {
            cells[to..to + BLOCK / 2].copy_from_slice(&text[from..from + BLOCK / 2]);
        }
        Some(self.length)
    }
}

/// The bytes and the lines of the comments and titles at the front of `text`.
#[inline]
fn remarks(text: &[u8], size: Size) -> (usize, usize) {
    let (mut rest, mut lines) = (text, 0);
    while let Some(end) = remark_length(rest, size)
        && let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = &rest[end..]
    {
        (rest, lines) = (next, lines + 1);
    }
    (text.len() - rest.len(), lines)
}

/// Where the first line of `text` has to end, if it is to be a comment or a title.
#[inline]
fn remark_length(text: &[u8], size: Size) -> Option<usize> {
    if *text.first()? != b'#' {
        let words = title::phrase_length(text, size)?;
        if text.get(words) != Some(&b'#') {
            return Some(words);
        }
    }
    let end = memchr::memchr3(b'\n', b'\r', b'[', &text[..text.len().min(MAX_FREE)])?;
    (line::is_comment(&text[..end], size) || title::is_phrase(&text[..end], size)).then_some(end)
}

/// Where a model's board is, and its parts that may differ.
type Layout = (Range<usize>, Vec<(Range<usize>, Part)>);

/// The layout of an object with one board. Its other values are free.
fn values(model: &[u8]) -> Option<Layout> {
    let (open, close) = (memchr::memchr(b'{', model)?, memchr::memrchr(b'}', model)?);
    let is_blank = |text: &[u8]| text.iter().all(|byte| b"\r\n\t ,".contains(byte));
    let [board] = <[_; 1]>::try_from(object::boards(model)).ok()?;
    if !is_blank(&model[..open]) || !is_blank(&model[close + 1..]) || model.contains(&b'\\') {
        return None;
    }
    let (mut loose, mut at, mut follows_key) = (Vec::new(), open, false);
    for run in model.get(open..close)?.chunk_by(|a, b| is_free(a) == is_free(b)) {
        let span = at..at + run.len();
        at = span.end;
        if !is_free(&run[0]) || span.start >= board.start && span.start < board.end {
            continue;
        }
        // A name, and what tells the parser whether the value under it is a board, must stay.
        let is_name =
            model[at..].iter().find(|byte| !object::ENDS_NAME.contains(byte)) == Some(&b':');
        let starts_line = matches!(model[span.start - 1], b'\r' | b'\n');
        let has_value = run.iter().any(|byte| !b" ,".contains(byte));
        if has_value && !is_name && !starts_line && !follows_key {
            loose.push((span, Part::Free(b'"')));
        }
        follows_key =
            if is_name && has_value { object::ends_in_key(run) } else { follows_key && is_name };
    }
    Some((board, loose))
}

/// The layout of a table's line whose cells stand together. Its other fields are free.
fn other_fields(model: &[u8], table: &Table) -> Option<Layout> {
    let start = model.iter().position(|byte| !b"\r\n".contains(byte))?;
    let ((delimiter, cells), mut at) = (table.adjacent_cells()?, start);
    let (mut board, mut loose) = (0..0, Vec::new());
    let line = model[start..].strip_suffix(b"\n").or(model[start..].strip_suffix(b"\r"))?;
    for (number, field) in line.split(|&byte| byte == delimiter).enumerate() {
        let span = at..at + field.len();
        at = span.end + 1;
        match field {
            [cell] if cells.contains(&number) && is_plain(*cell) => {
                board = if number == cells.start { span } else { board.start..span.end };
            }
            _ if !cells.contains(&number) && field.iter().all(is_free) => {
                loose.push((span, Part::Free(delimiter)));
            }
            _ => return None,
        }
    }
    Some((board, loose))
}
