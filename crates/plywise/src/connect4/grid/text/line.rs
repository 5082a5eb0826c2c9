//! What one line of text means.

use super::error::Flaw;
use crate::connect4::{Piece, Size};

type Cell = Option<Piece>;

pub(super) enum Line {
    Empty,
    /// A comment or a line of column labels.
    Ignored,
    Row,
    /// A whole board.
    Board,
    /// A flaw, and the byte at which it is.
    Bad(Flaw, usize),
}

/// Reads `text`, and leaves its cells in `cells`.
pub(super) fn read(text: &str, size: Size, cells: &mut Vec<Cell>) -> Line {
    cells.clear();
    if text.len() == size.width() {
        // The usual row needs no splitting.
        cells.extend(text.bytes().map_while(|byte| cell(byte.into())));
        if cells.len() == size.width() {
            return Line::Row;
        }
        cells.clear();
    }
    if text.starts_with("```") {
        return Line::Empty;
    }
    let content = without_comment(text);
    if fields(content).next().is_none() {
        return match content {
            _ if content.len() < text.len() => Line::Ignored,
            _ if content.contains(['|', '[']) => Line::Bad(Flaw::Count(0), 0),
            _ => Line::Empty,
        };
    }
    let (flaw, at) = match read_cells(content, size, cells).map(|()| cells.len()) {
        Ok(count) if count == size.width() => return Line::Row,
        Ok(count) if count == size.cells() => return Line::Board,
        Ok(count) => (Flaw::Count(count), content.trim_end().len()),
        Err(flaw) => flaw,
    };
    if are_labels(content, size) { Line::Ignored } else { Line::Bad(flaw, at) }
}

/// The cell written `symbol`, if there is one.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    if matches!(symbol, '.' | '0') { Some(None) } else { Piece::new(symbol).map(Some) }
}

fn read_cells(content: &str, size: Size, cells: &mut Vec<Cell>) -> Result<(), (Flaw, usize)> {
    let count = fields(content).count();
    let unsplit = count == 1
        || count == size.height() && fields(content).all(|row| row.len() == size.width());
    for field in fields(content) {
        let is_joined = !unsplit && field.len() > 1;
        if is_joined && let Some(cell) = decimal_cell(field) {
            cells.push(cell);
            continue;
        }
        let start = field.as_ptr().addr() - content.as_ptr().addr();
        for (at, symbol) in field.char_indices() {
            cells.push(cell(symbol).ok_or((Flaw::Symbol(symbol), start + at))?);
        }
        if is_joined {
            return Err((Flaw::Joined, start));
        }
    }
    Ok(())
}

/// A cell from an array of floats, such as `1.0` or `2.000e+00`.
fn decimal_cell(field: &str) -> Option<Cell> {
    // Anything else, such as `01` or `1.`, could be two cells.
    let is_decimal = field.contains(['e', 'E']) || field.len() > 2 && field.find('.') == Some(1);
    let value: f64 = field.parse().ok().filter(|_| is_decimal)?;
    [0.0, 1.0, 2.0]
        .into_iter()
        .zip("012".chars())
        .find(|&(known, _)| known == value)
        .and_then(|(_, digit)| cell(digit))
}

fn without_comment(text: &str) -> &str {
    // Taken for a comment, a spreadsheet's error in the first cell would hide a whole board.
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!"];
    match text.split_once('#') {
        Some((content, rest)) if !ERRORS.iter().any(|error| rest.starts_with(error)) => content,
        _ => text,
    }
}

fn fields(content: &str) -> impl Iterator<Item = &str> + Clone {
    let separates = |c: char| {
        matches!(c, ',' | ';' | '|' | '/' | '[' | ']' | '"' | '\'' | '\u{feff}' | '\x1a')
            || c.is_whitespace()
    };
    content.split(separates).filter(|field| !field.is_empty())
}

/// Whether the line names each column or each cell: `1 2 3`, `012`, `a b c` or `c0,c1,c2`.
fn are_labels(content: &str, size: Size) -> bool {
    let labels = fields(content);
    let is_name = |label: &str| {
        label.starts_with(char::is_alphabetic) && label.ends_with(|c: char| c.is_ascii_digit())
    };
    [size.width(), size.cells()].into_iter().any(|count| {
        let counts_from = |first: usize| {
            let numbers = first..first + count;
            let last_digits = numbers.clone().map(|n| char::from(b'0' + (n % 10) as u8));
            labels.clone().map(|label| label.parse().ok()).eq(numbers.map(Some))
                || labels.clone().flat_map(str::chars).eq(last_digits)
        };
        let all_names = count > 2 && labels.clone().count() == count && labels.clone().all(is_name);
        counts_from(0) || counts_from(1) || all_names
    })
}

/// Whether a line that reads as a row is the columns' letters, `a b c d`.
pub(super) fn is_alphabet(text: &str, size: Size) -> bool {
    let symbols = symbols(text).map(|symbol| symbol.to_ascii_lowercase());
    size.width() > 3 && symbols.eq(('a'..).take(size.width()))
}

/// Whether a line that is not a row would be a title above a grid. A board on one line is not
/// one, even with a stray word in it or with `null` for each empty cell.
pub(super) fn is_title(text: &str, size: Size) -> bool {
    let usual = symbols(text).filter(|symbol| ".012RYXOryxo".contains(*symbol)).count();
    let is_mostly_cells = 2 * usual > size.cells().max(symbols(text).count());
    // A heading has a field for each cell too, but does not repeat itself.
    let words = fields(without_comment(text));
    let is_spelled_out = words.clone().count() == size.cells()
        && words.clone().zip(words.skip(1)).any(|(word, next)| word == next);
    different_letters(text) >= 3 && !is_mostly_cells && !is_spelled_out
}

/// Whether a line that reads as a row, as `Example` and `Puzzle1` do, is a title all the same.
/// A row of several colours is in one case, and has an empty cell or is red and two others.
pub(super) fn is_word(text: &str) -> bool {
    let letters = different_letters(text);
    let has = |test: fn(&char) -> bool| symbols(text).any(|symbol| test(&symbol));
    let is_mixed = || {
        has(char::is_ascii_digit) || has(char::is_ascii_lowercase) && has(char::is_ascii_uppercase)
    };
    let is_rowlike = || has(|&c| c == '.') || letters == 3 && has(|c| matches!(c, 'R' | 'r'));
    letters >= 3 && (is_mixed() || !is_rowlike())
}

/// Whether a bad line is nearer in length to a whole board than to a row.
pub(super) fn is_board_length(text: &str, size: Size) -> bool {
    let count = fields(without_comment(text)).count();
    let length = if count > size.height() { count } else { symbols(text).count() };
    2 * length > size.width() + size.cells()
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    fields(without_comment(text)).flat_map(str::chars)
}

/// Counts no further than 4.
fn different_letters(text: &str) -> usize {
    let mut seen = ['\0'; 4];
    let mut count = 0;
    for letter in without_comment(text).chars().filter(|c| c.is_alphabetic()) {
        let letter = letter.to_ascii_uppercase();
        if count < seen.len() && !seen.contains(&letter) {
            seen[count] = letter;
            count += 1;
        }
    }
    count
}
