//! A solved problem, and the further questions that it can be asked.

use super::answer::Answer;
use super::problem::{Problem, ProblemError};
use super::proof::memory;
use super::solver::Solver;
use super::study::Setting;
use super::tutor::Tutor;
use crate::Budget;

/// Room for two tables.
const MIN_TABLE_BYTES: usize = 1 << 18;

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
    solver: &'a mut Solver,
    pub(super) problem: &'a Problem<'a>,
    pub(super) answer: Answer,
    budget: Budget,
    spent: u64,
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
        let answer = self.solve(problem, budget)?;
        Ok(Lesson { solver: self, problem, spent: answer.nodes, answer, budget: budget.clone() })
    }
}

impl Lesson<'_> {
    /// What becomes of the group.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Runs `task` from the problem's position. `None` if the group has no region.
    pub(super) fn teach<T>(&mut self, task: impl FnOnce(&mut Tutor, &Answer) -> T) -> Option<T> {
        let Self { solver, problem, answer, budget, spent } = self;
        let (enclosure, rules) = (&answer.enclosure, problem.rules);
        if enclosure.region.is_empty() {
            return None;
        }
        let board = problem.board.clone().with_suicide(rules.allows_suicide());
        let setting = |with_exits| Setting { board: problem.board, rules, enclosure, with_exits };
        if enclosure.exits.is_empty() {
            return Some(setting(false).study(&mut solver.memory, budget, spent, |closed| {
                task(&mut Tutor { board, rules, enclosure, closed, open: None }, answer)
            }));
        }
        // Two studies run by turns, each with half the table and half the nodes that are left.
        if size_of_val(&solver.memory[..]) < MIN_TABLE_BYTES {
            solver.memory = memory(MIN_TABLE_BYTES);
        }
        let half = solver.memory.len() / 2;
        let (first, second) = solver.memory.split_at_mut(half);
        let start = *spent + budget.max_nodes().saturating_sub(*spent) / 2;
        let (mut by_closed, mut by_open) = (start, start);
        let result = setting(false).study(first, budget, &mut by_closed, |closed| {
            setting(true).study(second, budget, &mut by_open, |open| {
                task(&mut Tutor { board, rules, enclosure, closed, open: Some(open) }, answer)
            })
        });
        *spent += (by_closed - start) + (by_open - start);
        Some(result)
    }
}
