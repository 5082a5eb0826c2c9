//! How an attempt at a problem stands.

use std::fmt;

use crate::go::{Game, Move, Point, Size};

/// Whether a problem is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub enum Standing {
    /// Right so far.
    Open,
    /// Right to the end.
    Solved,
    /// One of the pupil's moves was wrong.
    Failed,
    /// The solver could not judge the last move.
    Unjudged,
    /// There is nothing to find.
    Unposed,
}

/// What a [`Referee`](super::Referee) says of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub(super) size: Size,
    pub(super) standing: Standing,
    pub(super) task: String,
    pub(super) group: Vec<Point>,
    pub(super) text: String,
    pub(super) reply: Option<Move>,
    pub(super) is_by_tree: bool,
    pub(super) comment: Option<String>,
    pub(super) dispute: Option<String>,
}

impl Ruling {
    pub(super) fn new(start: &Game, standing: Standing, text: String) -> Self {
        Self {
            size: start.size(),
            standing,
            task: format!("{} to play", start.to_move()),
            group: Vec::new(),
            text,
            reply: None,
            is_by_tree: false,
            comment: None,
            dispute: None,
        }
    }

    /// Whether the problem is solved.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// What the pupil is asked, such as `Black to live`. It gives no ko or seki away.
    pub fn task(&self) -> &str {
        &self.task
    }

    /// The stones that the problem is about, unless it has a tree of its own.
    pub fn group(&self) -> &[Point] {
        &self.group
    }

    /// The ruling in words, with what it rests on. They may change between versions.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The other side's move, if it is its turn and it has one to make.
    pub fn reply(&self) -> Option<Move> {
        self.reply
    }

    /// Whether it is the file's word, and not the solver's.
    pub fn is_by_tree(&self) -> bool {
        self.is_by_tree
    }

    /// What the file says of the position.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// In words, that the solver accepts a move which the file lacks.
    pub fn dispute(&self) -> Option<&str> {
        self.dispute.as_deref()
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let standing = match self.standing {
            Standing::Open => "not solved yet",
            Standing::Solved => "solved",
            Standing::Failed => "failed",
            Standing::Unjudged => "not judged",
            Standing::Unposed => "nothing to find",
        };
        write!(f, "{}: {standing}. {}", self.task, self.text)?;
        if let Some(reply) = self.reply {
            write!(f, " The reply is {}.", reply.label(self.size))?;
        }
        self.dispute.iter().try_for_each(|dispute| write!(f, " {dispute}"))
    }
}

/// `C1 was a mistake`.
pub(super) fn blame(size: Size, slip: Move) -> String {
    format!("{} was a mistake", slip.point().map_or("Passing".into(), |it| size.label(it)))
}

json! {
    impl Ruling as "Ruling", |ruling| {
        standing: Standing = ruling.standing,
        /// Such as "Black to live".
        task: &'a str = ruling.task(),
        /// The stones that the problem is about, unless it has a tree of its own.
        group: Vec<String> = ruling.size.labels(ruling.group()),
        text: &'a str = ruling.text(),
        /// The other side's move: such as `"D4"`, or `"pass"`.
        reply: Option<String> = ruling.reply.map(|play| play.label(ruling.size)),
        /// It is the file's word, and not the solver's.
        by_tree: bool = ruling.is_by_tree,
        /// What the file says of the position.
        comment: Option<&'a str> = ruling.comment(),
        /// That the solver accepts a move which the file lacks.
        dispute: Option<&'a str> = ruling.dispute(),
    }
}
