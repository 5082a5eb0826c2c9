//! The many spellings of a cell, each as one byte: ASCII in upper case, or a constant from here.

/// Nothing between two delimiters or quotes.
pub(crate) const GAP: u8 = b' ';
/// `null`, `None`, `NaN` and the like.
pub(crate) const NULL: u8 = 0x80;
pub(crate) const MINUS_ONE: u8 = 0x81;
/// A white disc or square. Like the next two, it is a piece on some boards and a hole on others.
pub(crate) const WHITE: u8 = 0x82;
pub(crate) const BLACK: u8 = 0x83;
pub(crate) const BLUE: u8 = 0x84;
/// Where drawn lines meet, as in `┌┬┼`.
pub(crate) const JUNCTION: u8 = 0x85;
const UNKNOWN: u8 = 0xff;

/// Each symbol, its pictures, and its names in words and in chat codes such as `:red_circle:`.
const SPELLINGS: [(u8, &str, &[&str]); 13] = [
    (NULL, "", &["null", "none", "nil", "nan", "na", "<na>", "undefined", "empty", "blank"]),
    (WHITE, "⚪⬜◻◽▫○◯〇□🔘", &["white"]),
    (BLACK, "⚫⬛◼◾▪●⬤■", &["black"]),
    (BLUE, "🔵🟦", &["blue"]),
    (b'R', "🔴🟥", &["red"]),
    (b'Y', "🟡🟨", &["yellow"]),
    (b'G', "🟢🟩", &["green"]),
    (b'P', "🟣🟪", &["purple"]),
    (b'O', "🟠🟧⭕", &["orange", "o"]),
    (b'X', "❌✖✕×", &["x"]),
    (b'.', "·•∙⋅・", &[]),
    (b'-', "–—−➖", &[]),
    (b'+', "➕", &[]),
];
const DIGITS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// Each symbol of `field`, after its offset.
#[inline]
pub(crate) fn symbols(field: &[u8]) -> impl Iterator<Item = (usize, u8)> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (start, text) = (at, &field[at..]);
        let (symbol, length) = match *text.first()? {
            b':' => chat_code(text).unwrap_or((b':', 1)),
            byte @ ..0x80 => (byte.to_ascii_uppercase(), 1),
            _ => picture(text),
        };
        at += length;
        // Variation selectors and the keycap of 1️⃣ change only the look.
        while let [0xef, 0xb8, 0x8e | 0x8f, ..] | [0xe2, 0x83, 0xa3, ..] = field[at..] {
            at += 3;
        }
        Some((start, symbol))
    })
}

/// The symbol that the whole of `field` spells out, as `null`, `red`, `-1` or `2.0` does.
pub(crate) fn word(field: &[u8]) -> Option<u8> {
    if !matches!(field.first()?, b'+' | b'-' | b'0'..=b'9') {
        return named(field);
    }
    // `01` is two cells.
    let text = str::from_utf8(field).ok().filter(|_| !field.iter().all(u8::is_ascii_digit))?;
    let value: f64 = text.parse().ok()?;
    let known = [(0.0, b'0'), (1.0, b'1'), (2.0, b'2'), (-1.0, MINUS_ONE)];
    known.into_iter().find(|&(number, _)| number == value).map(|(_, symbol)| symbol)
}

/// The character that `text` starts with.
pub(crate) fn first_char(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

fn named(name: &[u8]) -> Option<u8> {
    let is_it = |known: &&str| known.as_bytes().eq_ignore_ascii_case(name);
    SPELLINGS.iter().find(|(_, _, names)| names.iter().any(is_it)).map(|&(symbol, ..)| symbol)
}

fn picture(text: &[u8]) -> (u8, usize) {
    let Some(picture) = first_char(text) else { return (UNKNOWN, 1) };
    let symbol = match picture {
        '\u{2500}'..='\u{257f}' => JUNCTION,
        // The wide forms of ASCII, from Chinese and Japanese keyboards.
        '！'..='～' => ((u32::from(picture) - 0xfee0) as u8).to_ascii_uppercase(),
        _ => SPELLINGS.iter().find(|known| known.1.contains(picture)).map_or(UNKNOWN, |it| it.0),
    };
    (symbol, picture.len_utf8())
}

fn chat_code(text: &[u8]) -> Option<(u8, usize)> {
    let length = text[1..].iter().position(|&byte| !byte.is_ascii_lowercase() && byte != b'_')?;
    let name = text[1..=length + 1].strip_suffix(b":").filter(|name| !name.is_empty())?;
    let digit = DIGITS.iter().position(|digit| digit.as_bytes() == name);
    let color = || name.split(|&byte| byte == b'_').find_map(named);
    Some((digit.map(|digit| b'0' + digit as u8).or_else(color).unwrap_or(UNKNOWN), length + 2))
}
