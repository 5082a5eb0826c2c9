//! The answer to "can this chain be captured?".

use crate::go::{Color, Point, Size};

/// What becomes of a chain when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It is taken off the board, even if its owner has the ko threats.
    Captured,
    /// It is not captured, even if the attacker has the ko threats. [`Reader::ladder`] and
    /// [`Reader::capture`] say how far each looks.
    ///
    /// [`Reader::ladder`]: super::Reader::ladder
    /// [`Reader::capture`]: super::Reader::capture
    Escapes,
    /// A ko decides.
    Ko {
        /// The side that must find the first threat, and loses the fight if it has none.
        first_threat: Color,
    },
    /// The budget ran out, or the search was cancelled.
    Unknown,
}

/// A verdict on one chain, with the moves that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) size: Size,
    pub(super) stone: Point,
    pub(super) color: Color,
    pub(super) to_move: Color,
    pub(super) verdict: Verdict,
    pub(super) first_move: Option<Point>,
    pub(super) line: Vec<(Color, Option<Point>)>,
    pub(super) nodes: u64,
}

impl Reading {
    /// The stone that was asked about.
    pub fn stone(&self) -> Point {
        self.stone
    }

    /// Whose chain it is.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The side that moves first.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// What becomes of the chain.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The move by which the side to move gets its way, outright or by ko. `None` if it fails,
    /// needs no move, or the verdict is unknown.
    ///
    /// If that side must find the first ko threat, this may be the retake that is banned now.
    pub fn first_move(&self) -> Option<Point> {
        self.first_move
    }

    /// The main line: alternate moves, starting with the side to move. A pass has no point.
    ///
    /// The line of a captured chain ends with its capture. In a ko it shows the side to move
    /// winning, and two passes stand for a threat and its answer.
    pub fn line(&self) -> &[(Color, Option<Point>)] {
        &self.line
    }

    /// How many positions were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// `captured`, `escapes`, `ko` or `unknown`.
impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Captured => "captured",
            Self::Escapes => "escapes",
            Self::Ko { .. } => "ko",
            Self::Unknown => "unknown",
        })
    }
}

json! {
    impl Reading as "Reading", |reading| {
        stone: String = reading.size.label(reading.stone),
        color: Color = reading.color,
        to_move: Color = reading.to_move,
        verdict: String as r#""captured" | "escapes" | "ko" | "unknown""# =
            reading.verdict.to_string(),
        /// In a ko, the side that must find the first threat.
        first_threat: Option<Color> = match reading.verdict {
            Verdict::Ko { first_threat } => Some(first_threat),
            _ => None,
        },
        /// The move by which `to_move` gets its way.
        first_move: Option<String> = reading.first_move.map(|point| reading.size.label(point)),
        line: Vec<crate::go::json::Move> = reading.size.labelled_moves(&reading.line),
        nodes: u64 = reading.nodes,
    }
}
