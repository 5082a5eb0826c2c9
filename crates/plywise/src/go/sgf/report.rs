//! The verdict on one game.

use super::{Error, Fault, Warning};
use crate::go::{Color, Rules, Size};

/// What checking one game found. With the `serde` feature it is a line of `go check --json`.
///
/// ```
/// use plywise::go::{Illegal, sgf::Reader};
///
/// for record in Reader::new(b"(;SZ[9];B[cc];W[gg](;B[cg])(;B[gg]))") {
///     let report = record.check(None);
///     assert_eq!((report.moves(), report.is_sound()), (3, false));
///     assert_eq!(report.faults()[0].reason(), Illegal::Occupied);
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub(super) file: Option<String>,
    pub(super) game: usize,
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) rules_assumed: bool,
    pub(super) komi: Option<f64>,
    pub(super) players: [Option<String>; 2],
    pub(super) ranks: [Option<String>; 2],
    pub(super) result: Option<String>,
    pub(super) date: Option<String>,
    pub(super) event: Option<String>,
    pub(super) handicap: usize,
    pub(super) fingerprint: Option<u64>,
    pub(super) moves: usize,
    pub(super) stones: [usize; 2],
    pub(super) faults: Vec<Fault>,
    pub(super) warnings: Vec<Warning>,
    pub(super) error: Option<Error>,
}

impl Report {
    /// This report with the name of the game's file, for its serialised form.
    #[must_use]
    pub fn with_file(self, name: impl Into<String>) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// Whether the game is undamaged and every move of every variation is legal.
    pub fn is_sound(&self) -> bool {
        self.faults.is_empty() && self.error.is_none()
    }

    /// The game's number in its file, from 1.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The rules that it was checked under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether Japanese rules were used because neither the caller nor the record named any.
    pub fn rules_assumed(&self) -> bool {
        self.rules_assumed
    }

    /// The moves of the main line, passes included, up to and including its first fault.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The stones of `color` at the end of the main line, or just before its first fault.
    pub fn stones(&self, color: Color) -> usize {
        self.stones[color as usize]
    }

    /// The record's [`fingerprint`](super::Record::fingerprint).
    pub fn fingerprint(&self) -> Option<u64> {
        self.fingerprint
    }

    /// The first illegal move of each line, in file order. What follows one is not checked.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The reader's repairs, and oddities of play that break no rule.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Where the game first breaks, if it is damaged.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }
}

json! {
    impl Report as "Report", |report| {
        file: Option<&'a str> as "null" = report.file.as_deref(),
        /// Its number in the file, from 1.
        game: usize = report.game,
        width: usize = report.size.width(),
        height: usize = report.size.height(),
        rules: &'static str = report.rules.name(),
        rules_assumed: bool = report.rules_assumed,
        komi: Option<f64> = report.komi,
        black: Option<&'a str> = report.players[0].as_deref(),
        white: Option<&'a str> = report.players[1].as_deref(),
        moves: usize = report.moves,
        stones: crate::go::json::ByColor = crate::go::json::ByColor::new(|it| report.stones(it)),
        faults: &'a [Fault] = &report.faults,
        warnings: Vec<String> = report.warnings.iter().map(Warning::to_string).collect(),
        error: Option<String> = report.error.as_ref().map(Error::to_string),
        result: Option<&'a str> = report.result.as_deref(),
        date: Option<&'a str> = report.date.as_deref(),
        event: Option<&'a str> = report.event.as_deref(),
        black_rank: Option<&'a str> = report.ranks[0].as_deref(),
        white_rank: Option<&'a str> = report.ranks[1].as_deref(),
        handicap: usize = report.handicap,
        /// The same for every copy of the game, also one that is turned or mirrored.
        fingerprint: Option<String> = report.fingerprint.map(|hash| format!("{hash:016x}")),
    }
}
