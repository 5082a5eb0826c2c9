//! The answer to "does this group live?".

use super::enclosure::Enclosure;
use super::fate::Fate;
use crate::go::prose::chain_name;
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

    /// Whether every legal move in the [region](Self::region) was answered, and the verdict
    /// does not rest on gaps beside the group's friends. If not, a verdict other than
    /// [`Verdict::Unknown`] is an estimate.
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

    /// What happens and how sure that is, as one paragraph. Its wording may change between
    /// versions.
    pub fn text(&self) -> String {
        self.told(None)
    }

    /// [`text`](Self::text), which is plainer if it is known whether the mover `needs_move`.
    pub(super) fn told(&self, needs_move: Option<bool>) -> String {
        let (mover, owner, group) = (self.to_move, self.defender(), self.name());
        let start = self.key_move(needs_move).map(|point| self.size.label(point));
        let news = match (self.verdict, mover == owner, start) {
            (Verdict::Unknown, _, None) => format!("The fate of {group} is unknown."),
            (Verdict::Unknown, _, Some(at)) => {
                format!("The fate of {group} is unknown; {at} is only a guess.")
            }
            (Verdict::Dead, true, _) => format!("No move saves {group}: it is dead."),
            (Verdict::Dead, false, None) => format!("No move is needed: {group} is dead."),
            (Verdict::Dead, false, Some(at)) if needs_move.is_some() => {
                format!("{at} kills {group}.")
            }
            (Verdict::Dead, false, Some(at)) => format!("After {at}, {group} is dead."),
            (Verdict::Ko { first_threat }, _, start) => {
                let start = start.map_or("There is".into(), |at| format!("After {at}, there is"));
                format!("{start} a ko for {group}; {first_threat} needs the first threat.")
            }
            (Verdict::Alive, is_owner, start) => {
                let lives = self.fate().way_to_live();
                match (is_owner, start) {
                    (true, Some(at)) => format!("After {at}, {group} {lives}."),
                    (true, None) => format!("No move is needed: {group} {lives}."),
                    (false, Some(at)) => format!("No move kills {group}; after {at} it {lives}."),
                    (false, None) => format!("No move kills {group}: it {lives}."),
                }
            }
        };
        format!("{mover} to play. {news} {}", self.certainty())
    }

    /// The move to show, which may be an attacker's that only makes seki.
    pub(in crate::go) fn key_move(&self, needs_move: Option<bool>) -> Option<Point> {
        match needs_move {
            Some(true) => self.first_move.or_else(|| self.line.first()?.1.point()),
            Some(false) => None,
            None => self.first_move,
        }
    }

    fn certainty(&self) -> &'static str {
        match self.verdict {
            Verdict::Unknown if self.region().is_empty() => "It has too much room to be searched.",
            Verdict::Unknown => "The search ran out of time or nodes.",
            _ if self.proved => "This is proved, given that the wall is safe.",
            _ if self.gets_out => "This is an estimate: a group that gets out is taken to live.",
            verdict if !self.enclosure.can_prove(verdict) => {
                "This is an estimate: it takes the gaps beside the group's friends to be closed."
            }
            _ => "This is an estimate: the search stopped short of a proof.",
        }
    }

    /// `the group Black A2 (5 stones)`.
    pub(in crate::go) fn name(&self) -> String {
        format!("the group {}", self.stones_name())
    }

    /// `Black A2 (5 stones)`.
    pub(in crate::go) fn stones_name(&self) -> String {
        let name = |&first| chain_name(self.size, self.defender(), first, self.group().len());
        self.enclosure.core.first().map(name).unwrap_or_default()
    }

    pub(in crate::go) fn fate(&self) -> Fate {
        let Self { verdict, seki, proved, gets_out, .. } = *self;
        Fate { owner: self.defender(), verdict, seki, proved, gets_out }
    }
}

json! {
    impl Answer as "Life", |answer| {
        /// Whose group it is.
        defender: Color = answer.defender(),
        to_move: Color = answer.to_move,
        #[serde(flatten)]
        fate: Fate = answer.fate(),
        /// The best move of `to_move`, unless all fail. A settled group may get one too.
        first_move: Option<String> = answer.first_move.map(|point| answer.size.label(point)),
        group: Vec<String> = answer.size.labels(answer.group()),
        /// The points in play.
        region: Vec<String> = answer.size.labels(answer.region()),
        /// The stones around the region, which are taken to be safe.
        wall: Vec<String> = answer.size.labels(answer.wall()),
        /// The empty points around the region, where only the attacker may play.
        gaps: Vec<String> = answer.size.labels(answer.gaps()),
        line: Vec<crate::go::json::Move> = answer.size.labelled_line(&answer.line),
        text: String = answer.text(),
        nodes: u64 = answer.nodes,
    }
}
