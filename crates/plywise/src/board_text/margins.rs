//! What people draw around the rows: rules, and the names of columns and rows.

use super::fields::{fields, integer, marks};

/// Whether `line` is a ruled border, as `+---+`, `=====` and Markdown's `|:-:|` are.
pub(crate) fn is_rule(line: &[u8]) -> bool {
    marks(line).all(|mark| b"-=_~+:".contains(&mark))
        && marks(line).any(|mark| b"-=_~".contains(&mark))
        && marks(line).nth(1).is_some()
}

/// Whether `line` opens or closes a block of code in Markdown.
pub(crate) fn is_fence(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"```")
}

/// Whether `line` numbers `count` columns: `1 2 3`, `0 1 2` or `1234567890`.
pub(crate) fn numbers_columns(line: &[u8], count: usize) -> bool {
    [0, 1].into_iter().any(|first| {
        let numbers = first..first + count;
        fields(line).map(|(_, name)| integer(name)).eq(numbers.clone().map(|n| Some(n as i64)))
            || marks(line).eq(numbers.map(|number| b'0' + (number % 10) as u8))
    })
}

/// Whether `line` is the first `count` letters.
pub(crate) fn letters_columns(line: &[u8], count: usize) -> bool {
    marks(line).eq((b'A'..=b'Z').take(count))
}

/// The numbers that `row`, from 0 at the top, may bear: from either end, and from 0 or 1.
pub(crate) fn row_numbers(row: usize, height: usize) -> [i64; 4] {
    [row, row + 1, height - row, height - row - 1].map(|number| number as i64)
}
