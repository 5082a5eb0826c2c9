//! The solver: which group a problem is about, and its answer.

use std::time::Duration;

use super::answer::{Answer, Basis};
use super::inquiry::Inquiry;
use super::problem::{Problem, ProblemError, Subject};
use super::scene::Scene;
use super::{Goal, race, unmarked};
use crate::Budget;
use crate::go::proof::Verdict;

/// Solves problems of every [`Goal`]. It keeps nothing from one to the next, so an answer under a node
/// budget is always the same.
#[derive(Debug)]
pub struct Solver {
    table_bytes: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// What each front end gives a problem by default. It is a time, since a node costs many times
    /// more on an open board than in a closed corner.
    pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

    /// A solver each of whose tables may grow to 64 MiB. Two or three are in use at a time, and
    /// those of easy problems stay small.
    pub fn new() -> Self {
        Self::with_table_bytes(64 << 20)
    }

    /// A solver each of whose tables may grow to about `bytes`.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { table_bytes: bytes }
    }

    /// What becomes of the problem's group.
    ///
    /// # Errors
    ///
    /// If the group or region is badly chosen, or there is no group to find.
    pub fn solve(&mut self, problem: &Problem, budget: &Budget) -> Result<Answer, ProblemError> {
        let scene = self.scene(problem, budget)?;
        let answer = match problem.named(&scene.window)? {
            Some(named) if named.goal == Goal::Race => race::answer(&scene, named)?,
            Some(named) => about_named(&scene, &problem.subject(&scene.window, named)?),
            None => unmarked::answer(&scene)?,
        };
        Ok(Answer { nodes: scene.budget.spent(), ..answer })
    }

    pub(crate) fn scene<'a>(
        &self,
        problem: &'a Problem<'a>,
        budget: &Budget,
    ) -> Result<Scene<'a>, ProblemError> {
        let (window, table_bytes) = (problem.window()?, self.table_bytes);
        Ok(Scene { problem, window, table_bytes, budget: budget.rest(), hunch: Default::default() })
    }
}

/// The named stones are given up only if they cannot be kept, and the rest needs the move. Friends
/// that live whoever moves say nothing about them.
fn about_named(scene: &Scene, subject: &Subject) -> Answer {
    let mut inquiry = Inquiry::new(scene, subject.clone());
    let answer = inquiry.finish();
    let is_lost = answer.core.iter().all(|stone| answer.given_up.contains(stone));
    let is_unplaced = !answer.is_proved() && !answer.gets_out && answer.verdict == Verdict::Alive;
    if !(is_lost || is_unplaced) || answer.core == answer.kin {
        return answer;
    }
    let is_sacrifice = inquiry.hangs_on_the_move(inquiry.allowance().saturating_mul(10));
    let mut alone = Inquiry::new(scene, subject.core_alone());
    if is_sacrifice != Some(false) {
        alone.run(inquiry.allowance().saturating_mul(4), |_| false);
        let is_kept = alone.best().verdict == Verdict::Alive && alone.best().is_proved();
        let is_unsure = is_lost && is_sacrifice.is_none();
        let basis = if is_unsure { Basis::Unplaced } else { answer.basis };
        return if is_kept { alone.finish() } else { Answer { basis, ..answer } };
    }
    Some(alone.finish()).filter(|it| it.verdict != Verdict::Unknown).unwrap_or(answer)
}
