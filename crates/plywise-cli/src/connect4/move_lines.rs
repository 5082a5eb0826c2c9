//! Files with one game a line: its moves, then perhaps a known score or a `#` comment.

use std::io::{self, Read};

use plywise::connect4::{Game, MoveError, Notation, Size};
use plywise::{LineFault, Lines};

use crate::report::Message;

/// Far more than a game and a comment need.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Only a file's line may have a score after its moves. Typed, `445 3` is more likely four moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    File,
    Typed,
}

/// A line that is not only a comment.
pub(super) struct MoveLine {
    pub(super) number: usize,
    text: String,
    origin: Origin,
    list: Option<List>,
}

/// Moves written apart: `4 4 5 3`, `4,4,5,3` or `[4, 4, 5, 3]`.
struct List {
    /// The moves as the library reads them.
    moves: String,
    /// The character of the line at which each stands, from 1.
    places: Vec<usize>,
    score: Option<i32>,
}

/// Why a line holds no game.
pub(super) struct LineError {
    pub(super) cause: String,
    column: usize,
    hint: Option<&'static str>,
}

/// The lines of `input`, each as soon as it ends. An error, such as a line past the length limit,
/// is the last item.
pub(super) fn move_lines(
    input: impl Read,
    origin: Origin,
    size: Size,
) -> impl Iterator<Item = io::Result<MoveLine>> {
    let mut reader = Some(Lines::new(input));
    let lines = std::iter::from_fn(move || {
        let mut lines = reader.take()?;
        let line = match lines.advance(MAX_LINE_BYTES) {
            Ok(false) => return None,
            Ok(true) => {
                MoveLine::new(lines.number(), &String::from_utf8_lossy(lines.line()), origin, size)
            }
            Err((_, LineFault::Io(error))) => return Some(Err(error)),
            Err((number, LineFault::TooLong(limit))) => {
                return Some(Err(io::Error::other(format!(
                    "line {number} is longer than {limit} bytes"
                ))));
            }
        };
        reader = Some(lines);
        Some(Ok(line))
    });
    lines.filter(|line| !line.as_ref().is_ok_and(|line| line.text.trim_start().starts_with('#')))
}

impl MoveLine {
    pub(super) fn new(number: usize, text: &str, origin: Origin, size: Size) -> Self {
        Self {
            number,
            text: text.trim_end().to_owned(),
            origin,
            list: List::read(text, origin, size),
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The moves, written together; past nine columns, with commas between numbers.
    pub(super) fn moves(&self) -> &str {
        self.list.as_ref().map_or(self.parts().0, |list| &list.moves)
    }

    /// The score that follows the moves.
    pub(super) fn known_score(&self) -> Option<i32> {
        self.list.as_ref().map_or(self.parts().1.parse().ok(), |list| list.score)
    }

    /// `start` with the line's moves played.
    pub(super) fn game(&self, start: &Game, notation: Notation) -> Result<Game, LineError> {
        let (game, fault) = self.game_to_fault(start, notation);
        fault.map_or(Ok(game), Err)
    }

    /// `start` with the line's moves played, up to any fault.
    pub(super) fn game_to_fault(
        &self,
        start: &Game,
        notation: Notation,
    ) -> (Game, Option<LineError>) {
        let mut game = start.clone();
        let rest = self.parts().1;
        // With more than a score behind them, the moves are read on up to the blank, which fails.
        let has_score = self.origin == Origin::File && is_score(rest, &game);
        let is_whole = rest.is_empty() || has_score || self.list.is_some();
        let moves = if is_whole { self.moves() } else { self.text.trim_start() };
        let fault = game.play_all(moves, notation).err();
        (game, fault.map(|error| self.error(&error)))
    }

    /// An error that points just past the moves.
    pub(super) fn error_at_end(&self, cause: String) -> LineError {
        let count =
            self.list.as_ref().map_or(self.moves().chars().count(), |list| list.places.len());
        LineError { cause, column: self.place(count), hint: None }
    }

    pub(super) fn report(&self, file: &str, error: &LineError) {
        Message::error(file, self.number, &error.cause)
            .excerpt(&self.text, error.column)
            .hint(error.hint)
            .print();
    }

    fn error(&self, error: &MoveError) -> LineError {
        LineError {
            cause: error.to_string(),
            column: self.place(error.number()),
            hint: crate::options::flag_for(error.kind()),
        }
    }

    /// The character at which move `number` stands. Both count from 1.
    fn place(&self, number: usize) -> usize {
        let listed = self.list.as_ref().and_then(|list| list.places.get(number.checked_sub(1)?));
        let indent = self.text.chars().take_while(|c| c.is_whitespace()).count();
        listed.copied().unwrap_or(indent + number)
    }

    /// The moves, and what stands between them and any comment.
    fn parts(&self) -> (&str, &str) {
        let content = self.text.split('#').next().unwrap_or_default().trim();
        content
            .split_once(char::is_whitespace)
            .map_or((content, ""), |(moves, rest)| (moves, rest.trim_start()))
    }
}

impl List {
    /// `None` unless `text` is a list, which `4 4` in a file is not: that is a move and a score.
    fn read(text: &str, origin: Origin, size: Size) -> Option<Self> {
        let content = text.split('#').next()?.trim_end();
        let separates = |c: char| c.is_whitespace() || ",;[]()\"'".contains(c);
        let (head, last) = content.rsplit_once(separates)?;
        let before = head.trim_end();
        // What follows a list is a score if it is no column, or stands outside the list.
        let is_outside = before.trim_end_matches(',').ends_with([']', ')'])
            || before.contains([',', ';'])
                && !before.ends_with([',', ';'])
                && content[head.len()..].starts_with(char::is_whitespace)
            || origin == Origin::File
                && !before.trim_start().contains(separates)
                && content[head.len()..].starts_with(char::is_whitespace);
        let score = last.parse::<i8>().ok().filter(|_| is_outside || last.starts_with('-'));
        let list = if score.is_some() { head } else { content };
        let (mut items, mut places, mut place) = (Vec::new(), Vec::new(), 1);
        for item in list.split(separates) {
            if !item.is_empty() {
                items.push(item);
                places.push(place);
            }
            place += item.chars().count() + 1;
        }
        let has_long_numbers = size.has_two_digit_columns()
            && items.first().is_some_and(|item| item.starts_with(|c: char| c.is_ascii_digit()));
        let is_move =
            |item: &&str| item.len() == 1 && item.chars().all(|c| c.is_ascii_alphanumeric());
        let moves = items.join(if has_long_numbers { "," } else { "" });
        // A spreadsheet pads a short row, but an empty field before a move is a lost one.
        let mut fields = list.trim_end_matches(separates).split([',', ';']);
        let is_list = (has_long_numbers || items.iter().all(is_move))
            && (items.len() > 1 || list.contains('['))
            && (moves.is_empty() || fields.all(|field| !field.chars().all(separates)));
        is_list.then_some(Self { moves, places, score: score.map(i32::from) })
    }
}

/// `44 53` is a list of moves with a blank in it, as no score on this board is 53.
fn is_score(text: &str, game: &Game) -> bool {
    text.parse::<i32>().is_ok_and(|score| {
        score.unsigned_abs() as usize <= game.position().size().cells().div_ceil(2)
    })
}
