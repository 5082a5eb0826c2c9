//! The answer to "does this group live?".

use super::enclosure::Enclosure;
use crate::go::{Color, Move, Point, Size};

/// What becomes of a group when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The defender ends with living stones, though the attacker has the ko threats. Seki counts,
    /// and so does giving up stones to live with others.
    Alive,
    /// It cannot, though it has the threats itself.
    Dead,
    /// The side with the threats wins.
    Ko {
        /// The side that must find the first threat, and loses the fight if it has none.
        first_threat: Color,
    },
    /// The budget ran out, or the region is too large.
    Unknown,
}

/// `alive`, `dead`, `ko` or `unknown`.
impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Alive => "alive",
            Self::Dead => "dead",
            Self::Ko { .. } => "ko",
            Self::Unknown => "unknown",
        })
    }
}

/// A verdict on a group, with the moves that show it and what was assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) size: Size,
    pub(super) enclosure: Enclosure,
    pub(super) to_move: Color,
    pub(super) verdict: Verdict,
    pub(super) seki: bool,
    pub(super) proved: bool,
    pub(super) gets_out: bool,
    pub(super) first_move: Option<Point>,
    pub(super) line: Vec<(Color, Move)>,
    pub(super) nodes: u64,
}

impl Answer {
    /// The size of the board, which names its points.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whose group it is.
    pub fn defender(&self) -> Color {
        self.enclosure.defender
    }

    /// The side that moves first.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// What becomes of the group.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether it is alive but cannot get two eyes: seki, or a double ko.
    pub fn is_seki(&self) -> bool {
        self.seki
    }

    /// Whether every legal move in the [region](Self::region) was answered. If not, a verdict
    /// other than [`Verdict::Unknown`] is an estimate.
    pub fn is_proved(&self) -> bool {
        self.proved
    }

    /// Whether the verdict rests on the group's getting out to open board, where it is only
    /// estimated to live.
    pub fn gets_out(&self) -> bool {
        self.gets_out
    }

    /// The mover's best: a clean success before a ko, and two eyes before seki. `None` if every
    /// move fails, or the mover does best to leave the group alone.
    ///
    /// If the mover must find the first ko threat, this may be the retake that is banned now.
    pub fn first_move(&self) -> Option<Point> {
        self.first_move
    }

    /// The main line, until the winner need not answer any more. In a ko it shows the mover
    /// winning, and two passes stand for a threat and its answer.
    pub fn line(&self) -> &[(Color, Move)] {
        &self.line
    }

    /// The defender's stones in the region.
    pub fn group(&self) -> &[Point] {
        &self.enclosure.group
    }

    /// The points where both sides may play, and the stones that may be captured.
    pub fn region(&self) -> &[Point] {
        &self.enclosure.region
    }

    /// The stones around the region, which are taken to be safe.
    pub fn wall(&self) -> &[Point] {
        &self.enclosure.wall
    }

    /// The empty points around the region, where only the attacker may play.
    pub fn gaps(&self) -> &[Point] {
        &self.enclosure.gaps
    }

    /// How many positions were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
