//! A problem as it is posed, and the regions in which it is searched.

use super::area::Area;
use super::footing::safe_stones;
use super::goal::Goal;
use super::outline::Outline;
use super::subject::candidates;
use super::window::Window;
use crate::go::proof::MAX_POINTS;
use crate::go::{Board, Color, Point, Rules};

/// How far the group may stray, in each of its regions.
const REACHES: [usize; 4] = [1, 2, 3, 4];
/// The most groups that an unmarked problem may be about.
const CANDIDATES: usize = 3;
/// A book's move that is this near to a region joins it.
const BOOK_REACH: usize = 3;

/// Who moves, and optionally what is asked, about which stones, and where they may play.
#[derive(Clone, Debug)]
pub struct Problem<'a> {
    pub(crate) board: &'a Board,
    pub(crate) to_move: Color,
    pub(crate) rules: Rules,
    goal: Option<Goal>,
    pub(crate) book: Book,
    stones: Vec<Point>,
    region: Vec<Point>,
    is_about_core: bool,
    pub(crate) is_for_proofs: bool,
}

/// What a problem's own tree says of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Book {
    /// The right first moves. The problem is a question that one of them decides.
    pub(crate) solutions: Vec<Point>,
    /// The points of all its lines.
    pub(crate) lines: Vec<Point>,
}

/// Why a problem has no answer. Points are named by [`Size::label`](crate::go::Size::label).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// A point of the group or the region lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(String),
    /// A point that should choose the group is empty.
    #[error("there is no stone at {0}")]
    NoStone(String),
    /// The stones that choose the group are not of one colour.
    #[error("{black} is black and {white} is white, but a group has one colour")]
    BothColors {
        /// One of the black stones.
        black: String,
        /// One of the white stones.
        white: String,
    },
    /// The stones that are to connect are not of one colour.
    #[error("{black} is black and {white} is white, but only stones of one colour can connect")]
    CannotConnect {
        /// One of the black stones.
        black: String,
        /// One of the white stones.
        white: String,
    },
    /// The stones of a race are all of this colour.
    #[error("the stones are all {0}'s, but a race is between a black chain and a white one")]
    OneColor(Color),
    /// A capture is about one chain, and a race or a connection about two.
    #[error(
        "the goal {goal} is about {}, and the stones that are named are of {named}",
        if *goal == Goal::Capture { "one chain" } else { "two chains" }
    )]
    ChainCount {
        /// What was asked.
        goal: Goal,
        /// How many chains were named.
        named: usize,
    },
    /// Set-up stones have left a chain that no game could leave on the board.
    #[error("the chain at {0} has no liberties")]
    NoLiberties(String),
    /// No stones were chosen, and none are in a fight.
    #[error("no group is in question: none is shut in and short of two eyes, or of liberties")]
    NoGroup,
    /// The given region is too large, or the chosen stones are too far apart.
    #[error(
        "a region has at most {MAX_POINTS} points, its gaps included, and spans at most 60 lines"
    )]
    TooLarge,
}

/// One group that a problem may be about.
#[derive(Clone)]
pub(crate) struct Subject {
    /// From narrow to wide, as far as they differ and are not too large.
    pub(crate) outlines: Vec<Outline>,
    /// Whether the first of several is too narrow for a verdict of death.
    starts_narrow: bool,
    /// One more, for a defender that has found no move.
    pub(crate) widest: Option<Outline>,
    /// The core alone, with no region.
    pub(crate) bare: Outline,
}

impl Subject {
    /// The same question, where it is no life if only other stones than the core's live.
    pub(crate) fn core_alone(&self) -> Self {
        let narrowed = |outline: &Outline| Outline { group: outline.core, ..*outline };
        Self {
            outlines: self.outlines.iter().map(narrowed).collect(),
            widest: self.widest.as_ref().map(narrowed),
            ..*self
        }
    }

    pub(crate) fn first_wide(&self) -> Option<&Outline> {
        self.outlines.get(usize::from(self.starts_narrow))
    }

    pub(crate) fn is_narrow(&self, outline: &Outline) -> bool {
        self.starts_narrow && *outline == self.outlines[0]
    }
}

impl<'a> Problem<'a> {
    /// The problem on `board` as a book would print it, under Japanese rules.
    pub fn new(board: &'a Board, to_move: Color) -> Self {
        Self {
            board,
            to_move,
            rules: Rules::JAPANESE,
            goal: None,
            book: Book::default(),
            stones: Vec::new(),
            region: Vec::new(),
            is_about_core: false,
            is_for_proofs: false,
        }
    }

    /// The rules say whether suicide is allowed, and whether bent four is dead, as it is under
    /// territory scoring.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// What is asked. With no goal it is found: stones of one colour are asked about their life,
    /// and two opposing chains that shut each other in about their race.
    #[must_use]
    pub fn with_goal(self, goal: impl Into<Option<Goal>>) -> Self {
        Self { goal: goal.into(), ..self }
    }

    pub(crate) fn with_book(self, book: Book) -> Self {
        Self { book, ..self }
    }

    /// Asks about the group that has these stones. With none, the solver finds the group. Of a race
    /// or a connection they name both chains, and the verdict is about the first.
    #[must_use]
    pub fn with_group(self, stones: impl IntoIterator<Item = Point>) -> Self {
        Self { stones: stones.into_iter().collect(), ..self }
    }

    /// Asks about these very stones: it is no life to give them all up and live with others.
    pub(crate) fn with_stake(self, stones: impl IntoIterator<Item = Point>) -> Self {
        Self { is_about_core: true, ..self.with_group(stones) }
    }

    /// Keeps play to these points, the group, and the chains that have no liberty elsewhere. With
    /// none, the solver draws the region.
    #[must_use]
    pub fn with_region(self, points: impl IntoIterator<Item = Point>) -> Self {
        Self { region: points.into_iter().collect(), ..self }
    }

    /// For one of many questions: it gives up a proof that is not soon found, and leaves out the
    /// estimates that do not come from the prover.
    pub(crate) fn proofs_only(self) -> Self {
        Self { is_for_proofs: true, ..self }
    }

    /// Whether it names no stones, and so is printed as a problem that the mover can solve.
    pub(crate) fn is_unmarked(&self) -> bool {
        self.stones.is_empty()
    }

    /// A region that was given stays as it is.
    pub(crate) fn may_widen(&self) -> bool {
        self.region.is_empty()
    }

    /// The part of the board that it is about.
    pub(crate) fn window(&self) -> Result<Window, ProblemError> {
        let size = self.board.size();
        let named = || self.stones.iter().chain(&self.region).copied();
        if let Some(point) = named().find(|&point| !size.contains(point)) {
            return Err(ProblemError::OffBoard(point.to_string()));
        }
        if let Some(&point) = self.stones.iter().find(|&&it| self.board.get(it).is_none()) {
            return Err(ProblemError::NoStone(size.label(point)));
        }
        let stones = || size.points().filter(|&point| self.board.get(point).is_some());
        let middle = middle(named()).or_else(|| middle(stones())).ok_or(ProblemError::NoGroup)?;
        let window = Window::around(self.board, middle);
        let is_choked = |&stone: &Point| {
            self.board.chain(stone).is_some_and(|chain| chain.liberty_count() == 0)
        };
        if let Some(stone) = window.points(window.all).into_iter().find(is_choked) {
            return Err(ProblemError::NoLiberties(size.label(stone)));
        }
        Ok(window)
    }

    /// The question about the stones that are named, with no region yet.
    pub(crate) fn named(&self, window: &Window) -> Result<Option<Outline>, ProblemError> {
        let seeds = window.area(&self.stones).ok_or(ProblemError::TooLarge)?;
        let Some((first, Some(color))) = self.stones.first().map(|&it| (it, self.board.get(it)))
        else {
            return Ok(None);
        };
        let chain = Outline::bare(window, color, window.area(&[first]).unwrap_or(seeds));
        let [friends, enemies] = [color, color.opponent()]
            .map(|color| window.stones(color).joined_to(&seeds) - chain.core);
        let label = |stones: Area| self.board.size().label(window.points(stones & seeds)[0]);
        let black_and_white = || {
            let [own, other] = [chain.core, enemies].map(label);
            if color == Color::Black { (own, other) } else { (other, own) }
        };
        let others = friends.parts().count() + enemies.parts().count();
        let is_race = others == 1 && Outline { other: enemies, ..chain }.is_race(window);
        let goal = self.goal.unwrap_or(if is_race { Goal::Race } else { Goal::Life });
        match goal {
            Goal::Life | Goal::Capture if enemies.any() => {
                let (black, white) = black_and_white();
                Err(ProblemError::BothColors { black, white })
            }
            Goal::Connect if enemies.any() => {
                let (black, white) = black_and_white();
                Err(ProblemError::CannotConnect { black, white })
            }
            Goal::Race if self.stones.len() > 1 && !enemies.any() => {
                Err(ProblemError::OneColor(color))
            }
            Goal::Life => Ok(Some(Outline::bare(window, color, seeds))),
            Goal::Capture if others == 0 => Ok(Some(Outline { goal, ..chain })),
            Goal::Race | Goal::Connect if others == 1 => {
                Ok(Some(Outline { goal, other: friends | enemies, ..chain }))
            }
            Goal::Connect if others == 0 && self.stones.len() > 1 => {
                Ok(Some(Outline { goal, other: chain.core, ..chain }))
            }
            _ => Err(ProblemError::ChainCount { goal, named: others + 1 }),
        }
    }

    /// Whether its goal is given, or its solution.
    pub(crate) fn has_clue(&self) -> bool {
        self.goal.is_some() || !self.book.solutions.is_empty()
    }

    pub(crate) fn may_ask(&self, goal: Goal) -> bool {
        self.goal.is_none_or(|given| given == goal)
    }

    /// Where the stones of an unmarked problem are looked for.
    pub(crate) fn within(&self, window: &Window) -> Result<Area, ProblemError> {
        let region = window.area(&self.region).ok_or(ProblemError::TooLarge)?;
        Ok(if self.may_widen() { window.all } else { region.grown() })
    }

    /// The groups whose life an unmarked problem may be about, the likeliest first.
    pub(crate) fn groups(&self, window: &Window) -> Result<Vec<Subject>, ProblemError> {
        let (within, mut found) = (self.within(window)?, candidates(window, 2));
        found.retain(|outline| self.may_ask(Goal::Life) && outline.group.meets(&within));
        // Stones inside the likeliest group's region belong to its fight.
        let fight = found.first().map_or(Area::NONE, |first| first.region - first.group);
        found.retain(|outline| (outline.group - fight).any());
        let subject = |outline: &Outline| {
            let bare = Outline::bare(window, outline.defender, outline.group);
            let mut subject = self.subject(window, bare)?;
            let core = outline.group.parts().max_by_key(Area::count).unwrap_or(outline.group);
            subject
                .outlines
                .iter_mut()
                .chain(&mut subject.widest)
                .for_each(|outline| outline.core = core);
            Ok(subject)
        };
        found.iter().take(CANDIDATES).map(subject).collect()
    }

    /// The regions of a question.
    pub(crate) fn subject(
        &self,
        window: &Window,
        question: Outline,
    ) -> Result<Subject, ProblemError> {
        let bare = Outline { group: question.core, region: Area::NONE, ..question };
        let Outline { defender, core, .. } = bare;
        let mut outlines: Vec<_> = if !self.may_widen() {
            let given = window.area(&self.region).map(|region| bare.given(window, region));
            vec![given.filter(|outline| outline.fits(window)).ok_or(ProblemError::TooLarge)?]
        } else if bare.goal == Goal::Life {
            let safe = safe_stones(window, defender, core);
            let outline = |reach| Outline::around(window, defender, core, reach, safe);
            REACHES.into_iter().map(outline).take_while(|outline| outline.fits(window)).collect()
        } else {
            REACHES[..3].iter().map_while(|&reach| bare.with_room(window, reach)).collect()
        };
        let played = window.area(&self.book.lines).filter(|_| self.may_widen());
        for outline in &mut outlines {
            let near = window.steps(outline.region, BOOK_REACH) & played.unwrap_or(Area::NONE);
            outline.take(window, near & window.empty);
        }
        let starts_narrow = outlines.get(1).is_some_and(|second| *second != outlines[0]);
        let widest = (outlines.len() == REACHES.len()).then(|| outlines.pop()).flatten();
        outlines.dedup();
        let subject = Subject { outlines, starts_narrow, widest, bare };
        Ok(if self.is_about_core { subject.core_alone() } else { subject })
    }
}

/// The middle of the box around `points`.
fn middle(points: impl Iterator<Item = Point>) -> Option<Point> {
    let boxes = points.map(|point| [point.x(), point.x(), point.y(), point.y()]);
    let [left, right, bottom, top] = boxes.reduce(|all, one| {
        [all[0].min(one[0]), all[1].max(one[1]), all[2].min(one[2]), all[3].max(one[3])]
    })?;
    Some(Point::new(left.midpoint(right), bottom.midpoint(top)))
}
