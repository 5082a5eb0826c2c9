//! Judges the positions that can arise in one region, as they are played out on the real board.

use super::{Answer, Verdict};
use crate::go::proof::{
    Enclosure, Foresight, Judgement, Line, State, Study, Unfinished, playable, survival,
};
use crate::go::status::{Confirmation, Confirmer, Doubts, Fate, Scene};
use crate::go::{Board, Color, Move, Point};

/// The proof of a position may take this many times the answer's nodes, and a few more.
const PROOF_FACTOR: u64 = 4;
const LEAST_PROOF_NODES: u64 = 20_000;
/// Where the fight network judges, what it gets for a position, and what a proof then gets.
const VISITS: u64 = 64;
const SHORT_PROOF_NODES: u64 = 1_000;

pub(super) struct Tutor<'a> {
    pub(super) board: Board,
    pub(super) answer: &'a Answer,
    scene: &'a Scene<'a>,
    /// With the wall taken at face value.
    enclosure: Enclosure,
    wall: Vec<Point>,
    study: Study,
    confirmer: Confirmer<'a>,
    /// The proofs that have run out of nodes. Each leaves the later ones fewer.
    failures: u64,
}

/// A position's fate, and what its moves are read from.
pub(super) struct Ruling {
    pub(super) fate: Fate,
    /// Whether the likely search came to an end.
    pub(super) is_finished: bool,
    mover: Color,
    judgement: Option<Judgement>,
    /// The fight network's line, if it was the judge.
    foreseen: Option<Line>,
}

impl<'a> Tutor<'a> {
    /// `None` if the group has no region.
    pub(super) fn new(scene: &'a Scene<'a>, answer: &'a Answer) -> Option<Self> {
        let outline = scene.outline_for_tries(answer)?;
        let enclosure = outline.enclosure(&scene.window, Doubts::Likely);
        let wall = scene.window.points(outline.taken_as_safe(&scene.window, Doubts::Likely));
        let board = scene.problem.board.clone().with_suicide(scene.problem.rules.allows_suicide());
        let (study, confirmer) = (scene.study(&enclosure), Confirmer::new(scene, outline));
        Some(Self { board, answer, scene, enclosure, wall, study, confirmer, failures: 0 })
    }

    /// The legal moves in the answer's region, and the attacker's in its gaps, row by row from the
    /// top left.
    pub(super) fn plays(&self, color: Color) -> Vec<Point> {
        let gaps = if color == self.answer.defender() { &[] } else { self.answer.gaps() };
        let points = self.answer.region().iter().chain(gaps).copied();
        let mut plays: Vec<_> = points.filter(|&point| self.may_play(color, point)).collect();
        plays.sort_by_key(|&point| self.board.size().index(point));
        plays
    }

    pub(super) fn may_play(&self, color: Color, point: Point) -> bool {
        let Enclosure { defender, region, gaps, .. } = &self.enclosure;
        let is_in_play = region.contains(&point) || color != *defender && gaps.contains(&point);
        is_in_play && self.board.is_legal(color, point)
    }

    /// Runs `task` with a pass, or one of the [`plays`](Self::plays), on the board.
    pub(super) fn after<T>(
        &mut self,
        color: Color,
        play: impl Into<Move>,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.board.play_move(color, play).is_err() {
            self.board.pass();
        }
        let result = task(self);
        self.board.undo();
        result
    }

    pub(super) fn fate_after(&mut self, color: Color, play: impl Into<Move>) -> Fate {
        self.after(color, play, |tutor| tutor.rule(color.opponent()).fate)
    }

    /// [`fate_after`](Self::fate_after), with no try at a proof.
    pub(super) fn likely_after(&mut self, color: Color, play: impl Into<Move>) -> Fate {
        self.after(color, play, |tutor| tutor.likely(color.opponent()).fate)
    }

    /// The `plays`, the quickest to judge first, so that a hard one cannot starve the others.
    pub(super) fn easiest_first(&mut self, color: Color, mut plays: Vec<Point>) -> Vec<Point> {
        if self.answer.is_foreseen() {
            return plays;
        }
        let mut sorted = Vec::new();
        for nodes in (10..40).step_by(2).map(|bits| 1 << bits) {
            let is_easy = |&mut point: &mut Point| {
                self.after(color, point, |Tutor { study, board, .. }| {
                    let state = study.arena.position(board, color.opponent());
                    study
                        .decide_within(&state, survival(!state.mover), nodes)
                        .is_ok_and(|won| won.is_some())
                })
            };
            let easy: Vec<_> = plays.extract_if(.., is_easy).collect();
            // What is found now is in the table later, when the budget may be gone.
            easy.iter().for_each(|&point| _ = self.likely_after(color, point));
            sorted.extend(easy);
        }
        sorted.extend(plays);
        sorted
    }

    /// The estimate of a search that takes the wall at face value, or of the answer's network.
    pub(super) fn likely(&mut self, mover: Color) -> Ruling {
        let state = self.study.arena.position(&self.board, mover);
        // It says nothing once a part of the wall is captured.
        let has_wall = self.wall.iter().all(|&stone| self.board.get(stone).is_some());
        let (judged, foreseen) = if has_wall && !self.answer.is_foreseen() {
            (self.study.judge(&state), None)
        } else if let Some(Foresight { judgement, line, .. }) =
            has_wall.then(|| self.study.foresee(&state, VISITS)).flatten()
        {
            (Ok(judgement), Some(line))
        } else {
            (Err(Unfinished(None)), None)
        };
        let (judgement, is_finished) = match judged {
            Ok(judgement) => (Some(judgement), true),
            Err(Unfinished(leaning)) => (leaning, false),
        };
        let unknown = self.answer.fate().unknown();
        let fate = judgement.map_or(unknown, |Judgement { verdict, seki, gets_out, .. }| Fate {
            verdict,
            seki,
            gets_out,
            ..unknown
        });
        Ruling { fate, is_finished, mover, judgement, foreseen }
    }

    /// The [`likely`](Self::likely) ruling, proved if it soon can be.
    pub(super) fn rule(&mut self, mover: Color) -> Ruling {
        let mut ruling = self.likely(mover);
        let Some(judgement) = ruling.judgement.as_mut().filter(|_| ruling.is_finished) else {
            return ruling;
        };
        let nodes = PROOF_FACTOR.saturating_mul(self.answer.nodes) + LEAST_PROOF_NODES;
        let nodes = if ruling.foreseen.is_some() { SHORT_PROOF_NODES } else { nodes };
        let nodes = (nodes / (1 + self.failures)).min(self.scene.budget.left() / 4);
        match self.confirmer.confirm((&self.board, mover), Some(&self.enclosure), judgement, nodes)
        {
            Confirmation::Proved => {
                ruling.fate = Fate { proved: true, gets_out: false, ..ruling.fate }
            }
            Confirmation::Open => self.failures += 1,
            Confirmation::Disputed => {}
            Confirmation::Overturned => {
                let fate = Fate { verdict: Verdict::Unknown, seki: false, ..ruling.fate };
                return Ruling { fate, is_finished: false, mover, judgement: None, foreseen: None };
            }
        }
        ruling
    }

    /// The main line of the position on the board, which `ruling` is about.
    pub(super) fn line(&mut self, ruling: &Ruling) -> Line {
        let line = ruling.foreseen.clone().unwrap_or_else(|| {
            self.consult(ruling, |study, state, judgement| study.line(state, judgement))
        });
        playable(&self.board, self.scene.problem.rules, line)
    }

    /// The mover's best, if it has one that is legal now.
    pub(super) fn best(&mut self, ruling: &Ruling) -> Option<Point> {
        let best = self.consult(ruling, |_, _, judgement| judgement.play);
        best.filter(|&point| self.may_play(ruling.mover, point))
    }

    /// Up to `count` moves that test the other side, which has played well.
    pub(super) fn tests(&mut self, ruling: &Ruling, count: usize, is_first: bool) -> Vec<Point> {
        let mut tests: Vec<Point> = self.consult(ruling, |study, state, judgement| {
            if judgement.winner == state.mover {
                return Vec::from_iter(judgement.play);
            } else if let Some(line) = &ruling.foreseen {
                return Vec::from_iter(line.first().and_then(|(_, play)| play.point()));
            }
            let spots = study.resistances(state, judgement, count, is_first).unwrap_or_default();
            spots.into_iter().filter_map(|spot| study.arena.point(spot)).collect()
        });
        tests.retain(|&point| self.may_play(ruling.mover, point));
        tests
    }

    /// Whether `play` only puts off the problem: it is an atari or a throw-in, after whose answer
    /// the mover must still play one of the `solutions`.
    pub(super) fn is_delay(&mut self, mover: Color, play: Point, solutions: &[Point]) -> bool {
        let (other, worth) = (mover.opponent(), self.fate_after(mover, play).worth(mover));
        self.after(mover, play, |tutor| {
            let board = &tutor.board;
            let chains = board.chains_among(board.size().neighbors(play).chain([play]));
            let mut replies: Vec<_> =
                chains.filter_map(|(_, chain)| chain.last_liberty()).collect();
            replies.retain(|&reply| tutor.may_play(other, reply));
            let is_still_posed = |tutor: &mut Self| {
                tutor.fate_after(mover, Move::Pass).worth(mover) < worth
                    && solutions.iter().any(|&point| {
                        tutor.may_play(mover, point)
                            && tutor.fate_after(mover, point).worth(mover) >= worth
                    })
            };
            replies.into_iter().any(|reply| tutor.after(other, reply, is_still_posed))
        })
    }

    fn consult<T: Default>(
        &mut self,
        ruling: &Ruling,
        task: impl FnOnce(&mut Study, &State, &Judgement) -> T,
    ) -> T {
        let Some(judgement) = &ruling.judgement else { return T::default() };
        let state = self.study.arena.position(&self.board, ruling.mover);
        task(&mut self.study, &state, judgement)
    }
}
