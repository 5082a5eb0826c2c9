//! The words of a command, read as the protocol's types.

use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

use super::Failure;
use crate::go::{Color, Point, PointError, Size};

/// The most characters of a word that a message repeats.
const MAX_QUOTED: usize = 24;

/// The protocol drops control characters, but a tab separates words.
pub(super) fn without_controls(line: &str) -> String {
    line.chars().filter(|&c| c == '\t' || !c.is_control()).collect()
}

/// A message may quote a file. A line break in it could end the response early, and a change of
/// writing direction could reorder it on a screen.
pub(super) fn printable(message: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    message.replace(steers, " ")
}

pub(super) struct Words<'a>(Peekable<SplitWhitespace<'a>>);

impl<'a> Words<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        Self(line.split_whitespace().peekable())
    }

    pub(super) fn is_empty(&mut self) -> bool {
        self.0.peek().is_none()
    }

    /// The command's number, or nothing.
    pub(super) fn id(&mut self) -> &'a str {
        self.0.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default()
    }

    pub(super) fn word(&mut self, expected: &'static str) -> Result<&'a str, Failure> {
        self.0.next().ok_or(Failure::Missing(expected))
    }

    /// The next word in lower case, as `read` understands it.
    pub(super) fn read<T>(
        &mut self,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let word = self.word(expected)?;
        read(&word.to_ascii_lowercase())
            .ok_or_else(|| Failure::Malformed { word: quote(word), expected })
    }

    pub(super) fn parse<T: FromStr>(&mut self, expected: &'static str) -> Result<T, Failure> {
        self.read(expected, |word| word.parse().ok())
    }

    pub(super) fn float(&mut self, expected: &'static str) -> Result<f64, Failure> {
        self.read(expected, |word| word.parse().ok().filter(|number: &f64| number.is_finite()))
    }

    pub(super) fn color(&mut self) -> Result<Color, Failure> {
        self.parse("a colour")
    }

    /// A point, which may be off the board, or `None` for a pass.
    pub(super) fn vertex(&mut self) -> Result<Option<Point>, Failure> {
        let vertex = self.read("a vertex", |word| match word.parse() {
            _ if word == "pass" => Some(Ok(None)),
            Err(PointError::Syntax) => None,
            point => Some(point.map(Some)),
        })?;
        vertex.map_err(Failure::Vertex)
    }

    /// A point of the board.
    pub(super) fn point(&mut self, size: Size) -> Result<Point, Failure> {
        let point = self.vertex()?.filter(|&point| size.contains(point));
        point.ok_or(Failure::Vertex(PointError::OffBoard))
    }

    /// Refuses what is left over. A command calls this before it changes anything.
    pub(super) fn end(&mut self) -> Result<(), Failure> {
        self.0.next().map_or(Ok(()), |word| Err(Failure::Surplus(quote(word))))
    }
}

fn quote(word: &str) -> String {
    let start: String = word.chars().take(MAX_QUOTED).collect();
    format!("{start:?}{}", if start.len() < word.len() { "..." } else { "" })
}
