//! Cuts a stream into lines, however its bytes arrive.
//!
//! An innermost `[...]` counts as a line. So an array may be wrapped over indented lines, and one
//! line may hold millions of arrays.

/// The most bytes in one line.
pub(super) const MAX_LINE: usize = 1 << 20;

/// Brackets around no more than this are decoration, as in `[R][.]` or `[12] Title`.
const SHORT_BRACKETS: usize = 2;

pub(super) enum Token {
    /// The line in [`Scanner::text`].
    Text,
    /// An empty line, or the end of an outer array.
    Break,
    TooLong,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    LineStart,
    AfterArray,
    /// After a `[`, before anything in it.
    ArrayStart,
    InArray,
    /// After a line end in an array, which goes on if the next line is indented.
    Wrapped,
    InLine,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scanner {
    mode: Mode,
    /// Carriage returns just seen. `\r`, `\r\n` and `\r\r\n` each end one line.
    returns: u8,
    text: Vec<u8>,
    /// Where the array's contents start in `text`.
    contents: usize,
    /// Whether `text` has been handed out.
    spent: bool,
    /// Whether it took the next byte to end the last token.
    peeked: bool,
    lines_ended: usize,
    text_line: usize,
}

/// All that a scanner remembers between lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rest(Mode, u8);

impl Scanner {
    /// `None` in the middle of a line.
    pub(super) fn rest(&self) -> Option<Rest> {
        let between_lines = matches!(self.mode, Mode::LineStart | Mode::AfterArray);
        (between_lines && !self.peeked && (self.spent || self.text.is_empty()))
            .then_some(Rest(self.mode, self.returns))
    }

    pub(super) fn lines_ended(&self) -> usize {
        self.lines_ended
    }

    /// Counts lines that were read by other means.
    pub(super) fn skip(&mut self, lines: usize) {
        self.lines_ended += lines;
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.text
    }

    /// The line on which the last token began, from 1.
    pub(super) fn line(&self) -> usize {
        self.text_line + 1
    }

    /// Takes bytes from the front of `bytes` until a token is complete or they run out.
    pub(super) fn next(&mut self, bytes: &mut &[u8]) -> Option<Token> {
        if std::mem::take(&mut self.spent) {
            self.text.clear();
        }
        self.peeked = false;
        while let Some(&byte) = bytes.first() {
            let token = match (self.returns, byte) {
                (1.., b'\n') | (1, b'\r') => {
                    self.returns = if byte == b'\r' { 2 } else { 0 };
                    *bytes = &bytes[1..];
                    None
                }
                (2, _) => {
                    self.returns = 1;
                    self.end_line()
                }
                (_, b'\n' | b'\r') => {
                    self.returns = u8::from(byte == b'\r');
                    *bytes = &bytes[1..];
                    self.end_line()
                }
                _ => {
                    self.returns = 0;
                    self.take(byte, bytes)
                }
            };
            if self.text.len() > MAX_LINE {
                self.text_line = self.lines_ended;
                return Some(Token::TooLong);
            }
            if token.is_some() {
                self.spent = true;
                return token;
            }
        }
        None
    }

    /// Whether the input ended in a line, which is then in [`Self::text`].
    pub(super) fn finish(&mut self) -> bool {
        matches!(std::mem::take(&mut self.mode), Mode::InLine | Mode::InArray | Mode::Wrapped)
    }

    fn end_line(&mut self) -> Option<Token> {
        self.lines_ended += 1;
        let (mode, token) = match self.mode {
            Mode::LineStart => (Mode::LineStart, Some(Token::Break)),
            Mode::InLine => (Mode::LineStart, Some(Token::Text)),
            Mode::InArray | Mode::Wrapped => (Mode::Wrapped, None),
            Mode::AfterArray | Mode::ArrayStart => {
                self.text.clear();
                self.contents = 0;
                (if self.mode == Mode::ArrayStart { self.mode } else { Mode::LineStart }, None)
            }
        };
        self.mode = mode;
        token
    }

    /// Handles `byte`, the first of `bytes`, which is not a line end.
    fn take(&mut self, byte: u8, bytes: &mut &[u8]) -> Option<Token> {
        let mut token = None;
        let mut length = 1;
        match (self.mode, byte) {
            (Mode::InLine, _) => {
                length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())
            }
            (Mode::Wrapped, b' ' | b'\t' | b']') => {
                self.mode = Mode::InArray;
                length = 0;
            }
            (Mode::Wrapped, _) | (Mode::InArray, b'[') => {
                self.mode = Mode::LineStart;
                self.peeked = true;
                return Some(Token::Text);
            }
            (Mode::InArray, b']') if self.text.len() - self.contents > SHORT_BRACKETS => {
                (self.mode, token) = (Mode::AfterArray, Some(Token::Text));
            }
            (Mode::InArray, b']' | b'#') => self.mode = Mode::InLine,
            (Mode::InArray, _) | (_, b' ' | b'\t' | b',') => {}
            (_, b'[') => (self.mode, self.contents) = (Mode::ArrayStart, self.text.len() + 1),
            (Mode::ArrayStart, b']') => {
                self.text_line = self.lines_ended;
                (self.mode, token) = (Mode::AfterArray, Some(Token::Text));
            }
            (_, b']') => (self.mode, token) = (Mode::AfterArray, Some(Token::Break)),
            (mode, _) => {
                self.text_line = self.lines_ended;
                self.mode = if mode == Mode::ArrayStart { Mode::InArray } else { Mode::InLine };
                length = 0;
            }
        }
        let (taken, rest) = bytes.split_at(length.min(MAX_LINE + 1));
        self.text.extend_from_slice(taken);
        *bytes = rest;
        token
    }
}
