//! Tells the lines above a grid from its rows.

use std::collections::BTreeSet;

use super::blanks::is_blank;
use crate::board_text::fields::{content, fields, integer, marks};
use crate::board_text::margins::letters_columns;
use crate::board_text::symbols::{GAP, word};
use crate::connect4::Size;

/// Whether a line that reads as a row is the columns' letters, `a b c d`.
pub(super) fn is_alphabet(text: &[u8], size: Size) -> bool {
    size.width() > 3 && letters_columns(text, size.width())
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

/// Whether a line is surely a comment, or above a grid a title. It is quick, and knows only the
/// plainer titles. The line starts with `#` or a letter, and holds no `[`.
#[inline]
pub(super) fn is_plain_remark(line: &[u8], size: Size) -> bool {
    let text = content(line);
    // One bit for each letter: those that occur, and those that start a word.
    let (mut letters, mut initials) = (0_u32, 0_u32);
    let (mut count, mut words, mut usual, mut colons) = (0, 0, 0, 0);
    let (mut is_in_field, mut has_comma) = (false, false);
    for (at, &byte) in text.iter().enumerate() {
        let mut is_mark = true;
        match byte {
            b'A'..=b'Z' | b'a'..=b'z' => {
                const USUAL: u32 = 1 << (b'R' & 31) | 1 << (b'Y' & 31) | 1 << (b'X' & 31) | 1 << 15;
                let bit = 1 << (byte & 31);
                letters |= bit;
                initials |= if is_in_field { 0 } else { bit };
                words += usize::from(!is_in_field);
                usual += usize::from(bit & USUAL != 0);
            }
            b'.' | b'0'..=b'9' => usual += 1,
            b'-' | b'_' | b'!' | b'?' => {}
            // Neither starts a chat code or leaves a field empty.
            b':' if !matches!(text.get(at + 1), Some(b'a'..=b'z' | b'_')) => colons += 1,
            b',' if matches!(text[at..], [_, b' ', next, ..] if next.is_ascii_alphanumeric()) => {
                (is_mark, has_comma) = (false, true);
            }
            b'(' if !is_in_field => is_mark = false,
            b' ' | b')' | b'/' => is_mark = false,
            _ => return false,
        }
        count += usize::from(is_mark && !is_in_field);
        is_in_field = is_mark;
    }
    let (width, cells) = (size.width(), size.cells());
    let first = || text.iter().take_while(|byte| !b" ,()/".contains(byte)).count();
    let is_no_cell = |(_, field): (usize, &[u8])| field.len() > 1 && word(field).is_none();
    let may_be_cells = match count {
        0 => return true,
        1 => [width, cells].contains(&first()),
        _ => {
            count >= cells
                || count == size.height() && first() == width
                || count == width && !fields(text).any(is_no_cell)
        }
    };
    let repeats = words - initials.count_ones() as usize;
    let may_be_spelled_out = match count == width && has_comma {
        true => repeats > 0,
        false => repeats > 1 && 2 * repeats >= count,
    };
    let is_wordy = letters.count_ones() >= 3 && 2 * usual <= cells && colons < 2 * width;
    is_wordy && !may_be_cells && !may_be_spelled_out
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

/// Whether `cells` are all empty, and written as a rule or an empty row would be.
pub(super) fn is_bare(cells: &[u8]) -> bool {
    matches!(cells, [b'-' | b'_' | GAP, ..]) && cells.iter().all(|&cell| cell == cells[0])
}

/// Whether a bad line is nearer in length to a whole board than to a row.
pub(super) fn is_board_length(text: &[u8], size: Size) -> bool {
    let count = fields(text).count();
    let length = if count > size.height() { count } else { marks(text).count() };
    2 * length > size.width() + size.cells()
}

/// Counts no further than 4.
fn different_letters(text: &[u8]) -> usize {
    let mut seen = ['\0'; 4];
    let mut count = 0;
    let chunks = fields(text).flat_map(|(_, field)| field.utf8_chunks());
    for letter in chunks.flat_map(|chunk| chunk.valid().chars()).filter(|c| c.is_alphabetic()) {
        let letter = letter.to_ascii_uppercase();
        if count < seen.len() && !seen.contains(&letter) {
            seen[count] = letter;
            count += 1;
        }
    }
    count
}
