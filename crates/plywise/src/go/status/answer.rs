//! The answer to "does this group live?".

use super::doubts::Doubts;
use super::fate::Fate;
use super::goal::Goal;
use super::liberties::RaceCount;
use super::outline::Outline;
use super::problem::Problem;
use super::scene::Scene;
use super::window::Window;
use crate::go::proof::{Judgement, Verdict};
use crate::go::{Board, Color, Move, Point, Size};

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// A search with every doubt given to the loser.
    Proof,
    /// The same, but it is not known whether the stones that live are the ones asked about.
    Unplaced,
    /// A search that takes the wall at face value.
    Region,
    /// A search that was not finished.
    Odds,
    Reading,
    /// The count of the liberties in a race.
    Count,
    Network,
}

/// A verdict on a group, with the moves that show it and what was assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) size: Size,
    pub(super) goal: Goal,
    pub(super) defender: Color,
    pub(crate) to_move: Color,
    pub(crate) verdict: Verdict,
    pub(super) seki: bool,
    pub(super) basis: Basis,
    pub(super) gets_out: bool,
    pub(crate) first_move: Option<Point>,
    pub(crate) line: Vec<(Color, Move)>,
    pub(super) group: Vec<Point>,
    pub(super) given_up: Vec<Point>,
    /// The outline's group and core.
    pub(super) kin: Vec<Point>,
    pub(super) core: Vec<Point>,
    pub(super) other: Vec<Point>,
    pub(super) race: Option<[RaceCount; 2]>,
    /// That of the other chain of a race, if it was asked about, and the move that decides it.
    pub(crate) rival_fate: Option<Fate>,
    pub(crate) rival_move: Option<Point>,
    /// If the other side played first, where a count of liberties tells that too.
    pub(crate) if_ignored: Option<Fate>,
    pub(super) estimated_move: Option<Point>,
    /// The nodes that it took to find the verdict, before its proof.
    pub(super) effort: u64,
    /// Whether the budget ran out before the verdict, in a region where more would likely find it.
    pub(crate) is_cut_short: bool,
    pub(super) region: Vec<Point>,
    pub(super) wall: Vec<Point>,
    pub(super) gaps: Vec<Point>,
    /// The gaps through which the group would be out.
    pub(crate) ways_out: Vec<Point>,
    pub(crate) nodes: u64,
}

impl Answer {
    pub(super) fn unknown(scene: &Scene, outline: &Outline, doubts: Doubts) -> Self {
        let (window, enclosure) = (&scene.window, outline.enclosure(&scene.window, doubts));
        Self {
            size: scene.problem.board.size(),
            goal: outline.goal,
            defender: outline.defender,
            to_move: scene.problem.to_move,
            verdict: Verdict::Unknown,
            seki: false,
            basis: Basis::Odds,
            gets_out: false,
            first_move: None,
            line: Vec::new(),
            group: window.points(outline.group),
            given_up: Vec::new(),
            kin: window.points(outline.group),
            core: window.points(outline.core),
            other: window.points(outline.other),
            race: (outline.goal == Goal::Race)
                .then(|| [*outline, outline.reversed()].map(|side| RaceCount::of(window, &side))),
            rival_fate: None,
            rival_move: None,
            if_ignored: None,
            estimated_move: None,
            effort: 0,
            is_cut_short: false,
            region: enclosure.region,
            wall: window.points(outline.taken_as_safe(window, doubts)),
            gaps: enclosure.gaps,
            ways_out: [enclosure.open, enclosure.exits].concat(),
            nodes: 0,
        }
    }

    pub(super) fn judged(self, judgement: &Judgement, basis: Basis) -> Self {
        let Judgement { verdict, seki, gets_out, play: first_move, .. } = *judgement;
        Self { verdict, seki, gets_out, first_move, basis, ..self }
    }

    pub(super) fn outline(&self, window: &Window) -> Option<Outline> {
        let (goal, defender, area) = (self.goal, self.defender, |points| window.area(points));
        let (group, core) = (area(&self.kin)?, area(&self.core)?);
        let (other, region) = (area(&self.other)?, area(&self.region)?);
        Some(Outline { goal, defender, group, core, other, region })
    }

    /// The same question on a `board` where play has gone on, or the fate if a capture has settled it.
    pub(crate) fn asked_again<'a>(
        &self,
        board: &'a Board,
        mover: Color,
    ) -> Result<Problem<'a>, Fate> {
        let left = |points: &[Point], color| -> Vec<Point> {
            points.iter().copied().filter(|&point| board.get(point) == Some(color)).collect()
        };
        let (mut own, other) =
            (left(&self.group, self.defender), left(&self.other, self.other_color()));
        if own.is_empty() && self.goal == Goal::Life {
            // Stones that were played since may live where the first ones stood.
            own = left(&self.region, self.defender);
        }
        let ended = |verdict| Err(Fate { verdict, proved: true, ..self.fate().unknown() });
        match (own.is_empty(), other.is_empty(), self.goal) {
            (true, ..) | (_, true, Goal::Connect) => ended(Verdict::Dead),
            (_, true, Goal::Race) => ended(Verdict::Alive),
            _ => Ok(Problem::new(board, mover)
                .with_goal(self.goal)
                .with_group([own, other].concat())),
        }
    }

    /// Whether it is the fight network's, in a region that is too wide to be searched.
    pub(crate) fn is_foreseen(&self) -> bool {
        self.goal == Goal::Connect && self.basis == Basis::Network
    }

    pub(super) fn other_color(&self) -> Color {
        if self.goal == Goal::Race { self.defender.opponent() } else { self.defender }
    }

    /// The answer about the rival of a chain that loses its race.
    pub(super) fn of_winner(&self) -> Self {
        Self {
            defender: self.defender.opponent(),
            verdict: Verdict::Alive,
            group: self.other.clone(),
            kin: self.other.clone(),
            core: self.other.clone(),
            other: self.core.clone(),
            race: self.race.map(|[loser, winner]| [winner, loser]),
            ..self.clone()
        }
    }

    /// What the problem asks, as it was given or found.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The chain that the [group](Self::group) races against, or is to be joined with.
    pub fn other(&self) -> &[Point] {
        &self.other
    }

    /// In a race, the liberties of the group and then of the other chain.
    pub fn race(&self) -> Option<[RaceCount; 2]> {
        self.race
    }

    /// What the network would play, where no stones were named and no fate was found to hang on the
    /// move.
    pub fn estimated_move(&self) -> Option<Point> {
        self.estimated_move
    }

    /// How hard the problem is, from 0 to about 10, for sorting a set. One more is four times the
    /// search for the verdict.
    pub fn difficulty(&self) -> f64 {
        (5.0 * crate::go::network::halvings(self.effort as f32 + 1.0, 1.0)).round() / 10.0
    }

    /// The size of the board, which names its points.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whose group it is.
    pub fn defender(&self) -> Color {
        self.defender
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

    /// Whether the verdict holds against every legal move in the [region](Self::region), with every
    /// doubt about what lies around it given to the loser. If not, a verdict other than
    /// [`Verdict::Unknown`] is an estimate.
    pub fn is_proved(&self) -> bool {
        self.basis == Basis::Proof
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

    /// The stones that the verdict is about.
    pub fn group(&self) -> &[Point] {
        &self.group
    }

    /// The stones of a group that is proved alive which the proof does not save. The opponent can
    /// take each of their chains, though perhaps not all of them.
    pub fn given_up(&self) -> &[Point] {
        &self.given_up
    }

    /// The points where both sides may play, and the stones that may be captured.
    pub fn region(&self) -> &[Point] {
        &self.region
    }

    /// The stones around the region, which are taken to be safe.
    pub fn wall(&self) -> &[Point] {
        &self.wall
    }

    /// The empty points around the region.
    pub fn gaps(&self) -> &[Point] {
        &self.gaps
    }

    /// How many positions were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn fate(&self) -> Fate {
        let Self { goal, defender: owner, verdict, seki, gets_out, .. } = *self;
        Fate { goal, owner, verdict, seki, proved: self.is_proved(), gets_out }
    }
}

json! {
    impl Answer as "Life", |answer| {
        goal: Goal = answer.goal,
        /// Whose group it is.
        defender: Color = answer.defender(),
        to_move: Color = answer.to_move,
        #[serde(flatten)]
        fate: Fate = answer.fate(),
        /// The best move of `to_move`, unless all fail. A settled group may get one too.
        first_move: Option<String> = answer.first_move.map(|point| answer.size.label(point)),
        group: Vec<String> = answer.size.labels(answer.group()),
        /// The stones of `group` that are lost though it is proved alive.
        given_up: Vec<String> = answer.size.labels(answer.given_up()),
        /// The chain that `group` races against, or is to be joined with.
        other: Vec<String> = answer.size.labels(answer.other()),
        /// In a race, the liberties of `group` and then of `other`.
        race: Option<Vec<RaceCount>> = answer.race.map(Vec::from),
        /// What the network would play, where no fate was found to hang on the move.
        estimated_move: Option<String> = answer.estimated_move.map(|it| answer.size.label(it)),
        /// From 0 to about 10, for sorting a set.
        difficulty: f64 = answer.difficulty(),
        /// The points in play.
        region: Vec<String> = answer.size.labels(answer.region()),
        /// The stones around the region, which are taken to be safe.
        wall: Vec<String> = answer.size.labels(answer.wall()),
        /// The empty points around the region.
        gaps: Vec<String> = answer.size.labels(answer.gaps()),
        line: Vec<crate::go::json::Move> = answer.size.labelled_line(&answer.line),
        text: String = answer.text(),
        nodes: u64 = answer.nodes,
    }
}
