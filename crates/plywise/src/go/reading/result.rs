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

/// Points are written by [`Size::label`], and a pass as `pass`.
#[cfg(feature = "serde")]
impl serde::Serialize for Reading {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        #[derive(serde::Serialize)]
        struct Move {
            color: Color,
            point: String,
        }

        let label = |point| self.size.label(point);
        let line = self.line.iter().map(|&(color, point)| Move {
            color,
            point: point.map_or_else(|| "pass".to_owned(), label),
        });
        let first_threat = match self.verdict {
            Verdict::Ko { first_threat } => Some(first_threat),
            _ => None,
        };
        let mut fields = serializer.serialize_struct("Reading", 8)?;
        fields.serialize_field("stone", &label(self.stone))?;
        fields.serialize_field("color", &self.color)?;
        fields.serialize_field("to_move", &self.to_move)?;
        fields.serialize_field("verdict", &self.verdict.to_string())?;
        fields.serialize_field("first_threat", &first_threat)?;
        fields.serialize_field("first_move", &self.first_move.map(label))?;
        fields.serialize_field("line", &line.collect::<Vec<_>>())?;
        fields.serialize_field("nodes", &self.nodes)?;
        fields.end()
    }
}
