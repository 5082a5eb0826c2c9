//! Tells the lines above a grid from its rows.

use std::collections::BTreeSet;

use super::record::{is_bare, is_blank};
use crate::board_text::fields::{content, fields, integer, marks};
use crate::connect4::Size;

/// By byte, whether a plain word may have it.
const IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; _], 0u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric()
            || matches!(byte, b'.' | b'-' | b'!' | b'?' | b':' | b'(' | b')' | b',');
        byte += 1;
    }
    table
};

/// Whether a line above a grid is a title before it is tried as cells: a few plain words, too short
/// for a board and not as many as a row has.
#[inline]
pub(super) fn is_phrase(line: &[u8], size: Size) -> bool {
    let text = content(line);
    line.len() < size.cells() && phrase_length(text, size) == Some(text.len())
}

/// The length of the plain words at the front of `text`, if they would make a [phrase](is_phrase).
/// A word may end in a comma.
#[inline]
pub(super) fn phrase_length(text: &[u8], size: Size) -> Option<usize> {
    let &[a, b, c, ..] = text else { return None };
    if !([a, b, c].iter().all(u8::is_ascii_alphabetic)
        && [a ^ b, b ^ c, c ^ a].iter().all(|difference| difference & 31 != 0))
    {
        return None;
    }
    let (mut length, mut words, mut last) = (3, 1, c);
    for &byte in text.iter().take(size.cells()).skip(3) {
        match (last, byte) {
            (_, b' ') => {}
            (b',', _) | (b' ', b',') => break,
            _ if !IN_WORD[usize::from(byte)] => break,
            _ => words += usize::from(last == b' '),
        }
        (length, last) = (length + 1, byte);
    }
    let is_one_row = words == 1 && text[..length].trim_ascii_end().len() == size.width();
    (length < size.cells() && words != size.width() && !is_one_row).then_some(length)
}

/// Whether a line that is not a row would be a title above a grid. A board on one line is not
/// one, even with a stray word in it, and nor is a row or board with a word for each cell.
pub(super) fn is_title(text: &[u8], size: Size) -> bool {
    if different_letters(text) < 3 {
        return false;
    }
    let usual = marks(text).filter(|mark| b".012RYXO".contains(mark)).count();
    let is_mostly_cells = 2 * usual > size.cells().max(marks(text).count());
    // A heading has a field for each cell too, but does not repeat itself.
    let all: Vec<_> = fields(text).map(|(_, field)| field).collect();
    let words: Vec<_> = all.iter().filter(|word| word[0].is_ascii_alphabetic()).collect();
    let repeats = words.len() - words.iter().collect::<BTreeSet<_>>().len();
    let is_spelled_out = match all.len() {
        count if count >= size.cells() && 2 * words.len() != count => {
            repeats > 0 || all.windows(2).any(|pair| pair[0] == pair[1])
        }
        count
            if count == size.width()
                && content(text).iter().any(|byte| b"[,;|\t".contains(byte)) =>
        {
            repeats > 0
        }
        count => repeats > 1 && 2 * repeats >= count,
    };
    let is_chat_codes = text.iter().filter(|&&byte| byte == b':').count() >= 2 * size.width();
    !is_mostly_cells && !is_spelled_out && !is_chat_codes
}

/// Whether a line counts the grids below it, numbers the next one, or gives their size.
pub(super) fn is_count(text: &[u8], size: Size, is_first: bool) -> bool {
    let (width, height) = (size.width() as i64, size.height() as i64);
    let numbers: Vec<_> = fields(text).take(3).map(|(_, field)| field).collect();
    let number = |text: &[u8]| integer(text).filter(|_| matches!(text[0], b'1'..=b'9'));
    let is_count = match numbers[..] {
        // Further down, a long number is more likely a bad row.
        [[digits @ .., b'.' | b':'] | digits] => {
            number(digits).is_some() && digits.len() <= if is_first { 9 } else { 4 }
        }
        [one, other] => [[width, height], [height, width]]
            .map(|pair| pair.map(Some))
            .contains(&[one, other].map(number)),
        _ => false,
    };
    is_count && !text.contains(&b'[')
}

/// Whether a line that reads as a row, as `Example` and `Puzzle1` do, is a title all the same.
/// A row of several colours is in one case, and has an empty cell or is red and two others.
pub(super) fn is_word(text: &[u8]) -> bool {
    let letters = different_letters(text);
    let has = |test: fn(&u8) -> bool| content(text).iter().any(test);
    let is_mixed =
        || has(u8::is_ascii_digit) || has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase);
    let is_rowlike =
        || has(|&byte| byte == b'.') || letters == 3 && has(|byte| b"Rr".contains(byte));
    letters >= 3 && (is_mixed() || !is_rowlike())
}

/// Whether a line that reads as `cells` may be no part of a grid: `-------` a rule, `,,,,,,` a
/// spreadsheet's empty row, and `2,,,,,,` or `1000000` a count.
pub(super) fn may_be_margin(text: &[u8], cells: &[u8], size: Size, is_first: bool) -> bool {
    (is_bare(cells)
        || is_first && is_count(text, size, true) && cells.iter().any(|&cell| is_blank(cell)))
        && !text.contains(&b'[')
}

/// Whether a bad line is nearer in length to a whole board than to a row.
pub(super) fn is_board_length(text: &[u8], size: Size) -> bool {
    let count = fields(text).count();
    let length = if count > size.height() { count } else { marks(text).count() };
    2 * length > size.width() + size.cells()
}

fn different_letters(text: &[u8]) -> usize {
    let chunks = fields(text).flat_map(|(_, field)| field.utf8_chunks());
    let letters = chunks.flat_map(|chunk| chunk.valid().chars()).filter(|c| c.is_alphabetic());
    letters.map(|letter| letter.to_ascii_uppercase()).collect::<BTreeSet<_>>().len()
}
