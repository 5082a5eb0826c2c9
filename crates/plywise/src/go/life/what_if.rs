//! The verdict after each move in the region.

use super::lesson::Lesson;
use super::tutor::Tutor;
use super::{Answer, Problem, Verdict};
use crate::go::proof::Line;
use crate::go::status::Fate;
use crate::go::{Color, Move, Size};

/// One first move, and what then becomes of the group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    size: Size,
    play: Move,
    pub(super) fate: Fate,
    is_best: bool,
    line: Line,
}

impl Try {
    /// The move. A pass stands for any move elsewhere.
    pub fn play(&self) -> Move {
        self.play
    }

    /// What becomes of the group.
    pub fn verdict(&self) -> Verdict {
        self.fate.verdict
    }

    /// As [`Answer::is_seki`].
    pub fn is_seki(&self) -> bool {
        self.fate.seki
    }

    /// As [`Answer::is_proved`].
    pub fn is_proved(&self) -> bool {
        self.fate.proved
    }

    /// As [`Answer::gets_out`].
    pub fn gets_out(&self) -> bool {
        self.fate.gets_out
    }

    /// Whether it gets as much as the answer's move does. Where every move fails, none is best.
    pub fn is_best(&self) -> bool {
        self.is_best
    }

    /// The move and what follows, which for a wrong try is its refutation.
    pub fn line(&self) -> &[(Color, Move)] {
        &self.line
    }

    pub(in crate::go) fn fate(&self) -> Fate {
        self.fate
    }

    fn new(answer: &Answer, play: Move, fate: Fate, sequel: Line) -> Self {
        let (mover, best) = (answer.to_move, answer.fate());
        // The network has looked longer at the best move than at a try.
        let is_too_good = !fate.proved && fate.worth(mover) > best.worth(mover);
        let fate = if answer.is_foreseen() && is_too_good { best } else { fate };
        let is_best = !best.is_failure_for(mover) && fate.worth(mover) >= best.worth(mover);
        let line = [(mover, play)].into_iter().chain(sequel).collect();
        Self { size: answer.size, play, fate, is_best, line }
    }
}

impl Lesson<'_> {
    /// Each legal move in the region, row by row from the top left, and then the pass. The
    /// attacker also tries the gaps. Those that the budget does not reach are unknown.
    pub fn what_if(&mut self) -> Vec<Try> {
        self.teach(tries).unwrap_or_default()
    }

    /// One legal move, anywhere on the board.
    pub(in crate::go) fn attempt(&mut self, play: Move) -> Try {
        let mover = self.answer.to_move;
        let inside = self.teach(|tutor, _| {
            play.point().is_none_or(|point| tutor.may_play(mover, point)).then(|| {
                tutor.after(mover, play, |tutor| {
                    let ruling = tutor.rule(mover.opponent());
                    (ruling.fate, tutor.line(&ruling))
                })
            })
        });
        let (fate, sequel) = inside.flatten().unwrap_or_else(|| self.solve_after(play));
        Try::new(&self.answer, play, fate, sequel)
    }

    /// A move outside the region may change the region, so the problem is posed anew.
    fn solve_after(&mut self, play: Move) -> (Fate, Line) {
        let Problem { board, to_move, rules, .. } = *self.problem;
        let (unknown, mut board) = (self.answer.fate().unknown(), board.clone());
        _ = board.play_move(to_move, play);
        let problem = match self.answer.asked_again(&board, to_move.opponent()) {
            Ok(problem) => problem.with_rules(rules),
            Err(ended) => return (ended, Vec::new()),
        };
        let Ok(answer) = self.solver.solve(&problem, &self.budget) else {
            return (unknown, Vec::new());
        };
        (answer.fate(), answer.line)
    }
}

fn tries(tutor: &mut Tutor, answer: &Answer) -> Vec<Try> {
    let (mover, size) = (answer.to_move, answer.size);
    // The answer's own move may be a retake that is banned now, and so not among the plays.
    let own = answer.first_move.map(|point| Try {
        line: answer.line.clone(),
        ..Try::new(answer, point.into(), answer.fate(), Vec::new())
    });
    let (mut tries, mut others) = (Vec::from_iter(own), tutor.plays(mover));
    others.retain(|&point| Some(point) != answer.first_move);
    let plays = tutor.easiest_first(mover, others).into_iter().map(Move::Play).chain([Move::Pass]);
    let rule = |play| (play, tutor.after(mover, play, |tutor| tutor.rule(mover.opponent())));
    for (play, ruling) in plays.map(rule).collect::<Vec<_>>() {
        let sequel = tutor.after(mover, play, |tutor| tutor.line(&ruling));
        tries.push(Try::new(answer, play, ruling.fate, sequel));
    }
    tries.sort_by_key(|it| it.play.point().and_then(|at| size.index(at)).unwrap_or(usize::MAX));
    tries
}

json! {
    impl Try as "LifeTry", |attempt| {
        /// Such as `"D4"`, or `"pass"` for any move elsewhere.
        point: String = attempt.play.label(attempt.size),
        #[serde(flatten)]
        fate: Fate = attempt.fate,
        /// It gets as much as the answer's move does.
        best: bool = attempt.is_best,
        /// The move and what follows, which for a wrong try is its refutation.
        line: Vec<crate::go::json::Move> = attempt.size.labelled_line(&attempt.line),
    }
}
