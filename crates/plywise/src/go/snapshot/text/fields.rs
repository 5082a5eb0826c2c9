//! Splits a line at separators, up to its comment.

/// The length of the separator that `text` starts with, or 0. Quotes come from spreadsheets,
/// brackets from printed lists and an engine's last move, and no-break and wide spaces from web
/// pages. A byte-order mark starts a file, and Ctrl-Z ends a DOS one.
#[inline]
pub(super) fn separator(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t' | b',' | b';' | b'|' | 0x1a, ..] => 1,
        [b'"' | b'\'' | b'(' | b')' | b'[' | b']', ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}

/// Each field of `line`, after its offset.
pub(super) fn fields(line: &[u8]) -> impl Iterator<Item = (usize, &[u8])> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        while let length @ 1.. = separator(&line[at..]) {
            at += length;
        }
        let start = at;
        while line.get(at).is_some_and(|&byte| byte != b'#') && separator(&line[at..]) == 0 {
            at += 1;
        }
        (at > start).then(|| (start, &line[start..at]))
    })
}

/// Reads an integer. One that does not fit becomes the nearest that does, still past every limit.
pub(super) fn integer(field: &[u8]) -> Option<i64> {
    let (sign, digits) = match field {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let value = digits.iter().try_fold(0_i64, |value, digit| {
        digit
            .is_ascii_digit()
            .then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    })?;
    (!digits.is_empty()).then_some(sign * value)
}

/// The integers of a line that has exactly three fields, all integers.
pub(super) fn three_integers(line: &[u8]) -> Option<[i64; 3]> {
    let mut numbers = fields(line).map(|(_, field)| integer(field));
    let three = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(three)
}
