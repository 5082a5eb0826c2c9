//! Finds the boards in a JSON object or a printed dictionary.

use std::ops::Range;

/// The first of these that an object has is its board.
const KEYS: [&str; 5] = ["board", "boards", "grid", "grids", "cells"];

/// What stands between a name and its colon, or before the name.
pub(crate) const ENDS_NAME: &[u8] = b"\"'{, \t\n";

/// Follows strings and brackets, to tell where a value ends.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Nesting {
    depth: usize,
    quote: Option<u8>,
    escaped: bool,
}

impl Nesting {
    /// Whether `byte` closes all that was open.
    pub(super) fn closes(&mut self, byte: u8) -> bool {
        match (self.quote, byte) {
            _ if std::mem::take(&mut self.escaped) => {}
            (Some(_), b'\\') => self.escaped = true,
            (Some(quote), _) => self.quote = (byte != quote).then_some(quote),
            (None, b'"' | b'\'') => self.quote = Some(byte),
            (None, b'[' | b'{' | b'(') => self.depth += 1,
            (None, b']' | b'}' | b')') => self.depth = self.depth.saturating_sub(1),
            (None, _) => {}
        }
        self.depth == 0 && self.quote.is_none()
    }
}

/// Where the boards are in `object`, at any depth.
pub(crate) fn boards(object: &[u8]) -> Vec<Range<usize>> {
    KEYS.iter().map(|key| values(object, key)).find(|found| !found.is_empty()).unwrap_or_default()
}

/// Whether the last name in `text` is one under which a board may be.
pub(crate) fn ends_in_key(text: &[u8]) -> bool {
    KEYS.iter().any(|key| last_name(text).eq_ignore_ascii_case(key.as_bytes()))
}

fn last_name(text: &[u8]) -> &[u8] {
    text.rsplit(|byte| ENDS_NAME.contains(byte)).find(|name| !name.is_empty()).unwrap_or_default()
}

/// The arrays and strings under `key` that hold no further object.
fn values(object: &[u8], key: &str) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(colon) = memchr::memchr(b':', &object[at..]) {
        let name = last_name(&object[at..at + colon]);
        let value = object[at + colon + 1..].trim_ascii_start();
        let value = value.strip_prefix(b"array(").unwrap_or(value);
        at = object.len() - value.len();
        if name.eq_ignore_ascii_case(key.as_bytes()) && matches!(value, [b'[' | b'"' | b'\'', ..]) {
            let mut nesting = Nesting::default();
            let last = value.iter().position(|&byte| byte == b'{' || nesting.closes(byte));
            let end = last.map_or(object.len(), |last| at + last + 1);
            found.extend((object[end - 1] != b'{').then_some(at..end));
            at = end;
        }
    }
    found
}
