//! From a file's bytes to its games, each in its own encoding.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::bounds::{Start, is_packed, skip_remains};
use super::grammar::{Dialect, Lexer, RawProperty, trim_start};
use super::notice::{Damage, Notices, Quote, Repair};
use super::tree::{self, Closure};
use super::{Encoding, Error, MAX_BYTES, MAX_GAMES, Place, Record, Warning, info};

/// The games of an SGF file, one at a time.
///
/// It yields at least one [`Record`]. A damaged game comes with what it holds and an
/// [`error`](Record::error), and so does a file with no game; the games after it are still read.
///
/// ```
/// use plywise::go::sgf::Reader;
///
/// let games: Vec<_> = Reader::new(b"(;B[pd])\n(;B[dd];W[p").collect();
/// assert!(games[0].error().is_none());
/// assert_eq!(games[1].moves().count(), 1);
/// assert_eq!(games[1].error().map(|error| error.place().line()), Some(2));
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    text: Cow<'a, [u8]>,
    /// The offset of the next game's text, and its place.
    at: usize,
    place: Place,
    games: usize,
    /// From the caller or a byte-order mark; it overrides `CA`.
    given: Option<Encoding>,
    /// For games that state no encoding.
    unstated: OnceCell<Dialect>,
    guess: OnceCell<Encoding>,
    /// Some game lacks a `)`, so what looks like its variation may be the next game.
    unbalanced: bool,
}

impl<'a> Reader<'a> {
    /// Reads each game in the encoding that its `CA` names, or else in a guessed one.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::with_encoding(bytes, None)
    }

    /// Reads every game in `encoding`, if there is one, whatever `CA` says. Only a byte-order mark
    /// overrides it.
    pub fn with_encoding(bytes: &'a [u8], encoding: Option<Encoding>) -> Self {
        Self::of(bytes.into(), encoding)
    }

    /// [`with_encoding`](Self::with_encoding) for a reader that owns its bytes.
    pub fn from_vec(bytes: Vec<u8>, encoding: Option<Encoding>) -> Self {
        Self::of(bytes.into(), encoding)
    }

    fn of(mut text: Cow<'a, [u8]>, mut given: Option<Encoding>) -> Self {
        let mut at = 0;
        if let Some((marked, rest)) = Encoding::for_bom(&text) {
            (given, at) = (Some(marked), text.len() - rest.len());
        }
        if let Some(wide) = given.filter(|given| given.is_utf16() && text.len() <= MAX_BYTES) {
            text = wide.decode(&text[at..]).into_owned().into_bytes().into();
            (given, at) = (Some(Encoding::UTF_8), 0);
        }
        Self {
            text,
            at,
            place: Place::START,
            games: 0,
            given,
            unstated: OnceCell::new(),
            guess: OnceCell::new(),
            unbalanced: false,
        }
    }

    fn refuse(&mut self, damage: Damage) -> Record {
        self.at = self.text.len();
        let error = Some(Error { place: self.place, damage });
        Record { number: self.games, error, ..Record::empty() }
    }

    fn guess(&self) -> Encoding {
        *self.guess.get_or_init(|| Encoding::guess(&self.text))
    }

    fn unstated_dialect(&self) -> Dialect {
        *self.unstated.get_or_init(|| {
            if !Encoding::UTF_8.is_valid(&self.text) {
                Dialect::Guessed
            } else if memchr::memchr(0x1b, &self.text).is_some() {
                // ISO-2022-JP is also valid UTF-8.
                self.guess().dialect()
            } else {
                Dialect::Plain
            }
        })
    }

    /// The encoding of the game whose first node is at `body`, unless it has to be guessed.
    fn stated_encoding(&self, text: &[u8], body: usize, notices: &mut Notices) -> Option<Encoding> {
        if self.given.is_some() {
            return self.given;
        }
        let root = trim_start(&text[body..]);
        let at = text.len() - root.strip_prefix(b";").unwrap_or(root).len();
        let lexer = Lexer { text, at, dialect: self.unstated_dialect() };
        let is_charset = |property: &RawProperty<'_>| *property.name() == *b"CA";
        let charset = lexer.properties().find(is_charset)?;
        // A file in which `CA` can be read byte by byte is no longer UTF-16.
        let encoding = info::word(&charset, Encoding::UTF_8)
            .parse()
            .ok()
            .filter(|found: &Encoding| !found.is_utf16());
        if encoding.is_none() {
            let name = Quote::new(charset.first, Encoding::UTF_8);
            notices.repair(charset.at, Repair::UnknownEncoding(name));
        }
        encoding
    }

    /// Reads the game at `start`, with offsets counted from `self.at`.
    fn read(&mut self, start: Start) -> Record {
        let text = &self.text[self.at..];
        let mut notices = Notices::default();
        let body = start.note(text, &mut notices);
        let stated = self.stated_encoding(text, body, &mut notices);
        let dialect = stated.map_or_else(|| self.unstated_dialect(), Encoding::dialect);

        let lexer = Lexer { text, at: body, dialect };
        let quoted_in = stated.unwrap_or(Encoding::UTF_8);
        let tree = tree::build(lexer, quoted_in, self.unbalanced, &mut notices);
        if tree.closure == Closure::Cut && !self.unbalanced {
            self.unbalanced = true;
            return self.read(start);
        }
        let end = skip_remains(text, &tree, &mut notices);
        let game = &text[..tree.end];
        if start.is_loose_variation(text, tree.end) {
            notices.damage(start.at, Damage::Headless);
        }

        let is_utf8 = |dialect| dialect == Dialect::Plain || str::from_utf8(game).is_ok();
        let encoding = match stated {
            Some(encoding) => encoding,
            None if dialect != Dialect::Iso2022Jp && is_utf8(dialect) => Encoding::UTF_8,
            None => {
                notices.repair(start.at, Repair::GuessedEncoding(self.guess()));
                self.guess()
            }
        };

        let mut record = Record {
            number: self.games,
            text: game.into(),
            origin: self.place,
            encoding,
            dialect,
            nodes: tree.nodes,
            main_line: tree.main_line,
            ..Record::empty()
        };
        if (stated.is_some() || dialect != Dialect::Plain) && record.is_garbled() {
            notices.repair(start.at, Repair::Garbled(encoding));
        }
        info::interpret(&mut record, &mut notices);
        let place = |at: usize| self.place.after(&text[..at], encoding);
        notices.repairs.sort_by_key(|&(at, _)| at);
        record.warnings = notices
            .repairs
            .into_iter()
            .map(|(at, repair)| Warning { place: place(at), repair })
            .collect();
        record.error = notices.damage.map(|(at, damage)| Error { place: place(at), damage });
        if end < text.len() {
            self.place = place(end);
        }
        self.at += end;
        record
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let text = &self.text[self.at..];
        if text.is_empty() && self.games > 0 {
            return None;
        }
        self.games += 1;
        if text.len() > MAX_BYTES {
            return Some(self.refuse(Damage::TooManyBytes));
        }
        if is_packed(text) {
            return Some(self.refuse(Damage::Packed));
        }
        if self.games > MAX_GAMES {
            return Some(self.refuse(Damage::TooManyGames));
        }
        Some(match Start::find(text) {
            Some(start) => self.read(start),
            None if trim_start(text).is_empty() => self.refuse(Damage::Empty),
            None if text.iter().all(|&byte| byte == 0) => self.refuse(Damage::Zeros),
            None if memchr::memmem::find(text, b"\0;\0").is_some() => {
                self.refuse(Damage::NoGameAmongZeros)
            }
            None => self.refuse(Damage::NoGame),
        })
    }
}
