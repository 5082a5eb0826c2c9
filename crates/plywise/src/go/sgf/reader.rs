//! From a file's bytes to its games, each in its own encoding.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::bounds::{Start, is_binary, is_other_format, is_packed, skip_remains};
use super::foreign::Format;
use super::grammar::{Dialect, Lexer, trim_start};
use super::info::{self, FoxSigns};
use super::notice::{Damage, Notices, Quote, Repair};
use super::tree::{self, Closure};
use super::{Encoding, Error, MAX_BYTES, MAX_GAMES, Place, Record, Warning};
use crate::board_text::object;

/// The games of an SGF, GIB, NGF or UGF file, one at a time.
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
    guess: OnceCell<Encoding>,
    /// The format, if it is not SGF.
    foreign: Option<Format>,
    /// Some game lacks a `)`, so what looks like its variation may be the next game.
    unbalanced: bool,
}

impl<'a> Reader<'a> {
    /// Reads each game in the encoding that it states, or else in a guessed one.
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
            foreign: Format::of(&text[at..]),
            text,
            at,
            place: Place::START,
            games: 0,
            given,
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

    /// One game's guess is the file's, which has more text to go by. Files get joined, though, so a
    /// game that is valid UTF-8 is spared a guess that is not.
    fn guess_for(&self, game: &[u8]) -> Encoding {
        let is_spared =
            self.guess().dialect() != Dialect::Iso2022Jp && Encoding::UTF_8.is_valid(game);
        if is_spared { Encoding::UTF_8 } else { self.guess() }
    }

    /// The encoding of the game whose first node is at `body`, unless it has to be guessed.
    fn stated_encoding(&self, text: &[u8], body: usize, notices: &mut Notices) -> Option<Encoding> {
        if self.given.is_some() {
            return self.given;
        }
        let root = trim_start(&text[body..]);
        let at = text.len() - root.strip_prefix(b";").unwrap_or(root).len();
        let mut fox = FoxSigns::default();
        let charset = Lexer { text, at, dialect: Dialect::Guessed }.properties().find(|property| {
            let name = property.name();
            fox.see(&name, property);
            *name == *b"CA"
        });
        let Some(charset) = charset else { return fox.is_fox().then_some(Encoding::UTF_8) };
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
        let dialect = stated.map_or_else(|| self.guess().guessed_dialect(), Encoding::dialect);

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

        let encoding = stated.unwrap_or_else(|| self.guess_for(game));
        if stated.is_none() && encoding != Encoding::UTF_8 {
            notices.repair(start.at, Repair::GuessedEncoding(encoding));
        }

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
        if record.is_garbled() {
            notices.repair(start.at, Repair::Garbled(encoding));
        }
        info::interpret(&mut record, &mut notices);
        let place = |at: usize| self.place.after(&text[..at], encoding);
        record.take_notices(notices, place);
        if end < text.len() {
            self.place = place(end);
        }
        self.at += end;
        record
    }

    /// Reads the first game of a file that starts with something else. Any long file has bytes that
    /// look like the start of a game, so what is found must show that it is one.
    fn search(&mut self, first: Start) -> Record {
        let must_be_whole = is_other_format(&self.text[self.at..][..first.at]);
        let skipped = Warning { place: self.place, repair: Repair::TextBefore };
        while let Some(start) = Start::find(&self.text[self.at..]) {
            let mut record = self.read(start);
            let says_something = record.facts.iter().any(Option::is_some)
                || record
                    .nodes()
                    .any(|node| node.play().is_some() || node.setup().next().is_some());
            if says_something && !(must_be_whole && record.error.is_some()) {
                if record.origin != skipped.place {
                    record.warnings.retain(|warning| warning.repair != Repair::TextBefore);
                    record.warnings.insert(0, skipped);
                }
                return record;
            }
        }
        self.place = skipped.place;
        self.refuse(Damage::NoGame)
    }

    fn convert(&mut self, format: Format) -> Record {
        let text = &self.text[self.at..];
        let game = &text[..format.game_length(text)];
        let stated = self.given.or_else(|| format.stated_encoding(game));
        let encoding = stated.unwrap_or_else(|| self.guess_for(game));
        let mut record = format.read(&encoding.decode(game), self.place.line());
        let repairs = [
            (stated.is_none() && encoding != Encoding::UTF_8, Repair::GuessedEncoding(encoding)),
            (!encoding.is_valid(game), Repair::Garbled(encoding)),
        ];
        let repairs = repairs.into_iter().filter(|&(applies, _)| applies);
        record
            .warnings
            .splice(..0, repairs.map(|(_, repair)| Warning { place: self.place, repair }));
        (self.at, self.place) = (self.at + game.len(), self.place.after(game, encoding));
        Record { number: self.games, ..record }
    }
}

/// Whether a program that also takes diagrams should give `bytes` to a [`Reader`]: they hold a
/// record, sound or damaged, or are something that is no diagram either, such as a picture.
///
/// ```
/// use plywise::go::sgf::is_for_reader;
///
/// assert!(is_for_reader(b"(;B[aa") && is_for_reader(b"%PDF-1.7"));
/// assert!(!is_for_reader(b"X O\n. .") && !is_for_reader(br#"{"board": ["X."], "moves": []}"#));
/// ```
pub fn is_for_reader(bytes: &[u8]) -> bool {
    let mut reader = Reader::new(bytes);
    let text = trim_start(&reader.text[reader.at..]);
    let is_other_object =
        text.starts_with(b"{") && text.contains(&b':') && object::boards(text).is_empty();
    if is_other_object || is_binary(text) {
        return true;
    }
    let error = reader.next().and_then(|record| record.error);
    !error.is_some_and(|error| matches!(error.damage, Damage::NoGame | Damage::Empty))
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
        if let Some(format) = self.foreign {
            return Some(self.convert(format));
        }
        Some(match Start::find(text) {
            Some(start) if self.games == 1 && start.follows_text(text) => self.search(start),
            Some(start) => self.read(start),
            None if trim_start(text).is_empty() => self.refuse(Damage::Empty),
            None if text.iter().all(|&byte| byte == 0) => self.refuse(Damage::Zeros),
            None if text.windows(3).take(64).any(|bytes| bytes == b"\0;\0") => {
                self.refuse(Damage::NoGameAmongZeros)
            }
            None => self.refuse(Damage::NoGame),
        })
    }
}
