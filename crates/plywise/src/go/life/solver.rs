//! Answers problems: from a narrow region to a wide one, and from a closed wall to an open one.

use super::answer::{Answer, Verdict};
use super::enclosure::Enclosure;
use super::line::playable;
use super::problem::{Problem, ProblemError, Subject};
use super::proof::memory;
use super::study::{Setting, Unfinished};
use crate::Budget;
use crate::memory::Zeroed;

/// Solves life-and-death problems. It keeps its table's memory from one to the next, but nothing
/// in it, so an answer under a node budget is always the same.
pub struct Solver {
    pub(super) memory: Zeroed<u64>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver whose table may grow to 64 MiB. Easy problems touch little of it.
    pub fn new() -> Self {
        Self::with_table_bytes(64 << 20)
    }

    /// A solver whose table may grow to about `bytes`.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { memory: memory(bytes) }
    }

    /// What becomes of the problem's group.
    ///
    /// # Errors
    ///
    /// If the group or region is badly chosen, or there is no group to find.
    pub fn solve(&mut self, problem: &Problem, budget: &Budget) -> Result<Answer, ProblemError> {
        let subjects = problem.subjects()?;
        let mut nodes = 0;
        let answer = self.answer(problem, &subjects[0], budget, &mut nodes);
        Ok(Answer { nodes, ..answer })
    }

    fn answer(
        &mut self,
        problem: &Problem,
        subject: &Subject,
        budget: &Budget,
        nodes: &mut u64,
    ) -> Answer {
        let mut best = Answer::unknown(problem, subject.enclosures.last().unwrap_or(&subject.bare));
        for enclosure in &subject.enclosures {
            let answer = self.within(problem, enclosure, false, budget, nodes);
            if !answer.proved {
                return Answer {
                    proved: false,
                    ..if best.verdict == Verdict::Unknown { answer } else { best }
                };
            }
            best = answer;
            // More room can only help the defender.
            if best.verdict == Verdict::Alive && !best.seki {
                break;
            }
        }
        if best.verdict == Verdict::Alive || best.enclosure.exits.is_empty() {
            return best;
        }
        let open = self.within(problem, &best.enclosure, true, budget, nodes);
        match open.verdict {
            _ if !open.proved => Answer { proved: false, ..best },
            verdict if verdict == best.verdict && problem.to_move == best.defender() => best,
            verdict if verdict == best.verdict => open,
            _ => Answer { proved: false, gets_out: true, ..open },
        }
    }

    fn within(
        &mut self,
        problem: &Problem,
        enclosure: &Enclosure,
        with_exits: bool,
        budget: &Budget,
        nodes: &mut u64,
    ) -> Answer {
        let setting = Setting { board: problem.board, rules: problem.rules, enclosure, with_exits };
        let unknown = Answer::unknown(problem, enclosure);
        setting.study(&mut self.memory, budget, nodes, |study| {
            let state = study.arena.position(problem.board, problem.to_move);
            let (judgement, proved) = match study.judge(&state) {
                Ok(judgement) => (judgement, true),
                Err(Unfinished(Some(likely))) => (likely, false),
                Err(Unfinished(None)) => return unknown,
            };
            Answer {
                verdict: judgement.verdict,
                seki: judgement.seki,
                proved,
                first_move: study.arena.point(judgement.play),
                line: playable(problem.board, problem.rules, study.line(&state, &judgement)),
                ..unknown
            }
        })
    }
}

impl Answer {
    fn unknown(problem: &Problem, enclosure: &Enclosure) -> Self {
        Self {
            size: problem.board.size(),
            enclosure: enclosure.clone(),
            to_move: problem.to_move,
            verdict: Verdict::Unknown,
            seki: false,
            proved: false,
            gets_out: false,
            first_move: None,
            line: Vec::new(),
            nodes: 0,
        }
    }
}
