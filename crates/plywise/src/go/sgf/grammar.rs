//! SGF's tokens, cut from undecoded bytes.

use std::borrow::Cow;

/// How to tell the `]` that closes a value from the second byte of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// `\` and `]` are never part of a character, as in UTF-8 and Latin-1.
    Plain,
    ShiftJis,
    /// GBK, GB18030 and Big5.
    Chinese,
    Iso2022Jp,
    /// The encoding is not known, or the text is mangled: what follows a doubtful `]` decides.
    Guessed,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(RawProperty<'a>),
    /// Bytes that are not SGF, up to where it resumes.
    Junk,
    /// The text ends, perhaps within a property.
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RawProperty<'a> {
    /// The offset of the name.
    pub(super) at: usize,
    pub(super) spelling: &'a [u8],
    pub(super) first: &'a [u8],
    /// Stands after the first value.
    rest: Lexer<'a>,
}

impl<'a> RawProperty<'a> {
    /// The FF[4] name: `B` for `Black`, `SZ` for `SiZe` or `sz`. A move with several values is
    /// setup, as OGS writes the start of a forked game.
    pub(super) fn name(&self) -> Cow<'a, [u8]> {
        let spelling = self.spelling;
        if matches!(spelling, b"B" | b"W") && self.values().nth(1).is_some() {
            return Cow::Borrowed(if spelling == b"B" { b"AB" } else { b"AW" });
        }
        if !spelling.iter().any(u8::is_ascii_lowercase) {
            return Cow::Borrowed(spelling);
        }
        let short: Vec<u8> = spelling.iter().copied().filter(|c| !c.is_ascii_lowercase()).collect();
        let usable = short.first().is_some_and(u8::is_ascii_uppercase);
        Cow::Owned(if usable { short } else { spelling.to_ascii_uppercase() })
    }

    /// The offset of the `]` after the first value.
    pub(super) fn first_end(&self) -> usize {
        self.rest.at - 1
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let mut rest = self.rest;
        std::iter::once(self.first).chain(std::iter::from_fn(move || rest.value()))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    pub(super) text: &'a [u8],
    pub(super) at: usize,
    pub(super) dialect: Dialect,
}

impl<'a> Lexer<'a> {
    /// The next token, and its offset.
    pub(super) fn token(&mut self) -> (usize, Token<'a>) {
        self.skip_space();
        let start = self.at;
        let mark = match self.text.get(start) {
            None => return (start, Token::End),
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            Some(_) => return (start, self.property()),
        };
        self.at += 1;
        (start, mark)
    }

    /// The properties from here to the end of the node.
    pub(super) fn properties(mut self) -> impl Iterator<Item = RawProperty<'a>> {
        std::iter::from_fn(move || {
            loop {
                match self.token().1 {
                    Token::Property(property) => return Some(property),
                    Token::Junk => {}
                    _ => return None,
                }
            }
        })
    }

    fn property(&mut self) -> Token<'a> {
        let at = self.at;
        let spelling = leading_name(&self.text[at..]);
        self.at += spelling.len();
        self.skip_space();
        if spelling.is_empty() || self.text.get(self.at).is_some_and(|&byte| byte != b'[') {
            self.skip_junk();
            return Token::Junk;
        }
        if let Some(first) = self.value() {
            let property = RawProperty { at, spelling, first, rest: *self };
            while self.value().is_some() {}
            if self.text.get(self.at) != Some(&b'[') {
                return Token::Property(property);
            }
        }
        self.at = self.text.len();
        Token::End
    }

    /// The next `[value]`, if there is one and it is closed.
    fn value(&mut self) -> Option<&'a [u8]> {
        self.skip_space();
        let rest = self.text[self.at..].strip_prefix(b"[")?;
        let length = match self.dialect {
            Dialect::Plain => plain_length(rest),
            Dialect::ShiftJis => paired_length(rest, |b| matches!(b, 0x81..=0x9f | 0xe0..=0xfc)),
            Dialect::Chinese => paired_length(rest, |b| matches!(b, 0x81..=0xfe)),
            Dialect::Iso2022Jp => shifted_length(rest),
            Dialect::Guessed => guessed_length(rest),
        }?;
        self.at += length + 2;
        Some(&rest[..length])
    }

    #[inline]
    fn skip_space(&mut self) {
        self.at = self.text.len() - trim_start(&self.text[self.at..]).len();
    }

    /// Junk is mostly the rest of a comment, so a `;` or `)` alone does not end it.
    fn skip_junk(&mut self) {
        while let [byte, rest @ ..] = &self.text[self.at..] {
            let resumes = match byte {
                b';' => starts_property(rest),
                b'(' => trim_start(rest).starts_with(b";"),
                b')' => matches!(trim_start(rest), [] | [b'(' | b')', ..]),
                _ => false,
            };
            if resumes {
                return;
            }
            self.at += 1;
            if *byte == b']' && starts_structure(rest) {
                return;
            }
        }
    }
}

/// Drops white space, with the no-break space, wide space and byte-order mark that pasting leaves.
#[inline]
pub(super) fn trim_start(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t'..=b'\r', rest @ ..]
    | [0xc2, 0xa0, rest @ ..]
    | [0xe3, 0x80, 0x80, rest @ ..]
    | [0xef, 0xbb, 0xbf, rest @ ..] = text
    {
        text = rest;
    }
    text
}

fn leading_name(text: &[u8]) -> &[u8] {
    if !text.first().is_some_and(u8::is_ascii_alphabetic) {
        return &[];
    }
    let length = text.iter().take_while(|&&c| c.is_ascii_alphanumeric() || c == b'_').count();
    &text[..length]
}

/// The name, if `text` begins with `NAME[`.
fn property_name(text: &[u8]) -> Option<&[u8]> {
    let text = trim_start(text);
    let name = leading_name(text);
    (!name.is_empty() && trim_start(&text[name.len()..]).starts_with(b"[")).then_some(name)
}

/// The name, if `text` begins with `;NAME[`.
pub(super) fn first_name(text: &[u8]) -> Option<&[u8]> {
    trim_start(text).strip_prefix(b";").and_then(property_name)
}

pub(super) fn starts_property(text: &[u8]) -> bool {
    property_name(text).is_some()
}

/// Whether `text` could follow a property.
pub(super) fn starts_structure(text: &[u8]) -> bool {
    matches!(trim_start(text), [] | [b';' | b'(' | b')', ..]) || starts_property(text)
}

fn trailing_backslashes(text: &[u8]) -> usize {
    text.iter().rev().take_while(|&&byte| byte == b'\\').count()
}

#[inline]
fn plain_length(text: &[u8]) -> Option<usize> {
    if let Some(end) = short_length(text) {
        return Some(end);
    }
    memchr::memchr_iter(b']', text)
        .find(|&end| trailing_backslashes(&text[..end]).is_multiple_of(2))
}

/// The first `]`, if it comes soon and before any `\`. Most values are too short to repay the start
/// of a vector search.
#[inline]
fn short_length(text: &[u8]) -> Option<usize> {
    text.iter().take(24).position(|byte| b"]\\".contains(byte)).filter(|&end| text[end] == b']')
}

/// After a byte above ASCII, `]` and `\` may each be half of a character.
fn guessed_length(text: &[u8]) -> Option<usize> {
    if let Some(end) = short_length(text)
        && text[..end].last().is_none_or(u8::is_ascii)
    {
        return Some(end);
    }
    memchr::memchr_iter(b']', text).find(|&end| {
        let backslashes = trailing_backslashes(&text[..end]);
        let rest = &text[end + 1..];
        if text[..end - backslashes].last().is_none_or(u8::is_ascii) {
            return backslashes.is_multiple_of(2);
        }
        starts_structure(rest) || (backslashes == 0 && trim_start(rest).starts_with(b"["))
    })
}

/// For encodings in which a lead byte takes the next one with it.
fn paired_length(text: &[u8], leads: impl Fn(u8) -> bool) -> Option<usize> {
    let (mut at, mut escaped) = (0, false);
    loop {
        let byte = *text.get(at)?;
        if byte == b']' && !escaped {
            return Some(at);
        }
        escaped = byte == b'\\' && !escaped;
        at += 1;
        if leads(byte) {
            if matches!(&text[at..], [b']', rest @ ..] if would_be_swallowed(rest)) {
                return Some(at);
            }
            at += 1;
        }
    }
}

/// Whether `text` begins with the game's end or a whole property, as in `;B[aa]`. Within a value
/// that `]` would be escaped, so the character before was only half of one.
fn would_be_swallowed(text: &[u8]) -> bool {
    let (mut rest, mut closes) = (trim_start(text), false);
    while let [mark @ (b';' | b'(' | b')'), tail @ ..] = rest {
        (rest, closes) = (trim_start(tail), *mark == b')');
    }
    let is_whole = || memchr::memchr(b']', rest).is_some_and(|end| rest[end - 1] != b'\\');
    if rest.is_empty() { closes } else { starts_property(rest) && is_whole() }
}

/// In ISO-2022-JP, `ESC $ x` and `ESC ( I` leave ASCII, and any other `ESC ( x` returns to it.
fn shifted_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut escaped, mut ascii) = (0, false, true);
    loop {
        match text[at..] {
            [] => return None,
            [0x1b, kind @ (b'$' | b'('), set @ (b'@' | b'B' | b'I' | b'J'), ..] => {
                ascii = kind == b'(' && set != b'I';
                at += 2;
            }
            [b']', ..] if ascii && !escaped => return Some(at),
            [byte, ..] => escaped = ascii && byte == b'\\' && !escaped,
        }
        at += 1;
    }
}
