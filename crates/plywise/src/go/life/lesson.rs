//! A solved problem, and the further questions that it can be asked.

use super::tutor::Tutor;
use super::{Answer, Goal, Problem, ProblemError, Solver, Try, Verdict, cutting};
use crate::Budget;
use crate::go::sgf::Record;
use crate::go::{Color, Move};

/// What a side question may take, besides as many nodes as the answer did.
const ASIDE_NODES: u64 = 100_000;

/// A solved problem. It says what each other move would do, writes and checks solution trees, and
/// draws itself. All of that shares one budget with the answer, and keeps to the answer's region.
///
/// ```
/// use plywise::Budget;
/// use plywise::go::life::{Problem, Solver, Verdict};
/// use plywise::go::{Board, Color};
///
/// let board: Board = "
///     . . . . . . .
///     . . . . . . .
///     . . . . . . .
///     W W W W W . .
///     B B B B W . .
///     . . . B W . ."
///     .parse()?;
/// let (mut solver, problem) = (Solver::new(), Problem::new(&board, Color::Black));
/// let mut lesson = solver.lesson(&problem, &Budget::UNLIMITED)?;
/// let tries = lesson.what_if();
/// let living: Vec<_> = tries.iter().filter(|it| it.verdict() == Verdict::Alive).collect();
/// assert_eq!((living.len(), living[0].play()), (1, "B1".parse()?));
/// assert!(lesson.tree()?.to_string().contains("RIGHT"));
/// println!("{}", lesson.report(&tries));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Lesson<'a> {
    pub(super) solver: &'a mut Solver,
    pub(super) problem: &'a Problem<'a>,
    pub(super) answer: Answer,
    pub(super) budget: Budget,
    /// Once it has been asked.
    pub(super) needs_move: Option<Option<bool>>,
    pub(super) if_ignored: Option<Try>,
    /// The record that poses it, and after how many moves.
    pub(super) record: Option<(&'a Record, usize)>,
    pub(in crate::go) is_mover_assumed: bool,
}

impl Solver {
    /// [`solve`](Self::solve), for a caller that has more to ask.
    ///
    /// # Errors
    ///
    /// As for `solve`.
    pub fn lesson<'a>(
        &'a mut self,
        problem: &'a Problem<'a>,
        budget: &Budget,
    ) -> Result<Lesson<'a>, ProblemError> {
        let budget = budget.rest();
        let answer = self.solve(problem, &budget)?;
        let (needs_move, if_ignored, record, is_mover_assumed) = (None, None, None, false);
        let solver = self;
        Ok(Lesson {
            solver,
            problem,
            answer,
            budget,
            needs_move,
            if_ignored,
            record,
            is_mover_assumed,
        })
    }
}

impl<'a> Lesson<'a> {
    /// The record that poses the problem after `moves` moves. The tree keeps its information.
    #[must_use]
    pub fn with_record(self, record: Option<&'a Record>, moves: usize) -> Self {
        Self { record: record.map(|record| (record, moves)), ..self }
    }

    /// Whether nothing said who moves, so that the report says that it was assumed.
    #[must_use]
    pub fn with_assumed_mover(self, is_mover_assumed: bool) -> Self {
        Self { is_mover_assumed, ..self }
    }

    /// What becomes of the group.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Whether the mover would get less by leaving the group alone. `None` if it gets nothing
    /// anyway, or that is not soon found.
    pub(in crate::go) fn needs_move(&mut self) -> Option<bool> {
        if let Some(known) = self.needs_move {
            return known;
        } else if self.answer.is_guessed() {
            return *self.needs_move.insert(Some(false));
        }
        let (mover, best) = (self.answer.to_move, self.answer.fate());
        let aside = self.answer.nodes.saturating_add(ASIDE_NODES);
        let compare = |tutor: &mut Tutor, _: &Answer| {
            let mut ignored =
                tutor.after(mover, Move::Pass, |tutor| tutor.likely(mover.opponent()));
            if ignored.fate.worth(mover) < best.worth(mover) {
                return ignored.is_finished.then_some(true);
            }
            // That no move is needed is part of the verdict, and as sure as that.
            if best.proved {
                ignored = tutor.after(mover, Move::Pass, |tutor| tutor.rule(mover.opponent()));
            }
            (ignored.is_finished && ignored.fate.proved >= best.proved).then_some(false)
        };
        let found = (!best.is_failure_for(mover)).then(|| self.teach_within(aside, compare));
        *self.needs_move.insert(found.flatten().flatten())
    }

    /// The answer in words, which do not credit a move with what was so already.
    pub(super) fn text(&mut self) -> String {
        let needs_move = self.needs_move();
        self.answer.told(needs_move) + &self.other_way_round() + self.assumption()
    }

    /// Of a race or a connection, what happens if the other side plays first, and to a cutting stone.
    fn other_way_round(&mut self) -> String {
        let (goal, mover) = (self.answer.goal(), self.answer.to_move);
        if !matches!(goal, Goal::Race | Goal::Connect) || self.answer.verdict == Verdict::Unknown {
            return String::new();
        }
        if self.if_ignored.is_none() {
            self.if_ignored = Some(self.attempt(Move::Pass));
        }
        let Some(ignored) = &self.if_ignored else { return String::new() };
        let start = ignored.line().get(1).and_then(|(_, play)| play.point());
        let start = start.filter(|_| !ignored.fate().is_failure_for(mover.opponent()));
        let start =
            start.map(|at| format!(", at {}", self.answer.size.label(at))).unwrap_or_default();
        let counted = self.answer.if_ignored.filter(|_| ignored.verdict() == Verdict::Unknown);
        let fate = counted.unwrap_or(ignored.fate());
        let other = format!(" If {} plays first{start}, {fate}.", mover.opponent());
        let cut =
            if mover == self.answer.defender() { &ignored.line()[1..] } else { &self.answer.line };
        let cutting =
            (goal == Goal::Connect).then(|| cutting::fate(self.problem.board, cut, &self.budget));
        let cutting = cutting.flatten().unwrap_or_default();
        if mover == self.answer.defender() { other + &cutting } else { cutting + &other }
    }

    pub(super) fn assumption(&self) -> &'static str {
        if self.is_mover_assumed { " The mover is assumed, as the problem names none." } else { "" }
    }

    /// The main line, unless there is nothing for it to show.
    pub(super) fn shown_line(&self) -> &[(Color, Move)] {
        if self.needs_move == Some(Some(false)) { &[] } else { &self.answer.line }
    }

    /// Runs `task` from the problem's position. `None` if the group has no region.
    pub(super) fn teach<T>(&mut self, task: impl FnOnce(&mut Tutor, &Answer) -> T) -> Option<T> {
        self.teach_within(u64::MAX, task)
    }

    fn teach_within<T>(
        &mut self,
        nodes: u64,
        task: impl FnOnce(&mut Tutor, &Answer) -> T,
    ) -> Option<T> {
        let scene = self.solver.scene(self.problem, &self.budget.part(nodes)).ok()?;
        Some(task(&mut Tutor::new(&scene, &self.answer)?, &self.answer))
    }
}
