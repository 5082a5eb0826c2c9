//! The estimate for a fight that no search has closed.

use super::answer::{Answer, Basis};
use super::area::Area;
use super::confirm::{Confirmation, Confirmer};
use super::count::Count;
use super::doubts::Doubts;
use super::goal::Goal;
use super::inquiry::proved;
use super::lookahead::{Outlook, outlook};
use super::outline::Outline;
use super::problem::{Problem, Subject};
use super::scene::Scene;
use crate::go::proof::{Foresight, Judgement, Side, Verdict, playable, survival};
use crate::go::reading::{self, Reader, Reading};

/// A chain with more liberties is not read.
const READ_LIBERTIES: usize = 3;
const READING_NODES: u64 = 20_000;
/// Stones that get out are dead all the same if the network gives them less than this.
const LOST_SHARE: f32 = -0.3;
/// With more than this, a defender that has found only a ko is taken to live outright.
const SAFE_SHARE: f32 = 0.6;
/// The most positions that the fight network sees in a contest.
const VISITS: u64 = 600;
/// How sure it has to be to overrule a search: of a connection, and of a move that works otherwise.
const SURE_OF_LINK: f32 = 0.3;
const SURE_OF_MOVE: f32 = 0.45;
/// For the proof of a capture that was read.
const PROOF_NODES: u64 = 200_000;

/// What is found out before the searches, which may leave nothing of the budget.
#[derive(Default)]
pub(super) struct Guess {
    reading: Option<Reading>,
    outlook: Option<Outlook>,
    count: Option<Count>,
    /// The fight network's answer, and how sure it is.
    foresight: Option<(Answer, f32)>,
}

impl Guess {
    pub(super) fn prepare(scene: &Scene, subject: &Subject) -> Self {
        let (window, core) = (&scene.window, subject.bare.core);
        let Problem { board, to_move, is_for_proofs, .. } = *scene.problem;
        let is_open = subject.first_wide().is_none_or(|outline| outline.gaps(window).any());
        let liberties = (core.grown() & window.empty).count();
        let is_chased = match subject.bare.goal {
            Goal::Life => core.parts().count() == 1 && liberties <= READ_LIBERTIES,
            Goal::Race => liberties < READ_LIBERTIES,
            Goal::Capture => liberties <= READ_LIBERTIES + 1,
            Goal::Connect => false,
        };
        let read = || {
            let budget = scene.budget.part(READING_NODES.min(scene.budget.left() / 4));
            Reader::new().capture(
                &mut board.clone(),
                *window.points(core).first()?,
                to_move,
                &budget,
            )
        };
        Self {
            reading: (is_open && is_chased && !is_for_proofs).then(read).flatten(),
            ..Self::default()
        }
    }

    /// The proof that a group of one chain is captured as it was read, if that is soon found.
    pub(super) fn quick_capture(&self, scene: &Scene, subject: &Subject) -> Option<Answer> {
        let reading =
            self.reading.as_ref().filter(|it| it.verdict() == reading::Verdict::Captured)?;
        subject.first_wide().filter(|outline| outline.group == outline.core)?;
        let nodes = READING_NODES.min(scene.budget.left() / 3);
        Some(capture(scene, subject, reading, nodes)).filter(Answer::is_proved)
    }

    /// Counts a race that is shut in, and else asks the networks. `best` is the answer so far.
    pub(super) fn look_ahead(&mut self, scene: &Scene, subject: &Subject, best: &Answer) {
        let Outline { defender, core, .. } = *subject.outlines.first().unwrap_or(&subject.bare);
        self.count = Count::of(scene, &subject.bare);
        match subject.bare.goal {
            _ if scene.problem.is_for_proofs || self.count.is_some() => {}
            Goal::Race if best.verdict != Verdict::Unknown => {}
            Goal::Race => self.outlook = outlook(scene, defender, core),
            Goal::Life => {
                self.outlook = outlook(scene, defender, core);
                let fails = best.fate().is_failure_for(best.to_move);
                self.foresight = fails.then(|| foresee(scene, subject)).flatten();
            }
            Goal::Connect => self.foresight = foresee(scene, subject),
            Goal::Capture => {}
        }
    }

    /// The best that can be said, where the searches' `answer` is not proved.
    pub(super) fn improve(
        &self,
        scene: &Scene,
        subject: &Subject,
        answer: Answer,
        confirmation: Option<Confirmation>,
    ) -> Answer {
        if let Some(count) = self.count.as_ref().filter(|_| answer.basis != Basis::Region) {
            return count.judge(&scene.window, &subject.bare, answer);
        }
        let answer = self.weigh(scene, subject, answer, confirmation);
        let is_hopeless = self
            .outlook
            .as_ref()
            .is_some_and(|outlook| answer.to_move == answer.defender && outlook.share < LOST_SHARE);
        match self.foresight.as_ref().filter(|_| !is_hopeless) {
            Some((foreseen, sureness)) if !stands(&answer, foreseen, *sureness) => foreseen.clone(),
            _ => answer,
        }
    }

    /// Weighs the `answer` against capture reading and the board network.
    fn weigh(
        &self,
        scene: &Scene,
        subject: &Subject,
        answer: Answer,
        confirmation: Option<Confirmation>,
    ) -> Answer {
        let is_vague = answer.gets_out || answer.basis != Basis::Region;
        let is_refuted = confirmation >= Some(Confirmation::Disputed);
        let is_unknown = answer.verdict == Verdict::Unknown;
        let is_laddered = (subject.bare.core.grown() & scene.window.empty).count() <= 2;
        // Near open board, a search that takes the gaps to hold sees nets where there are none.
        let may_run = answer.verdict != Verdict::Alive
            && answer.group == answer.core
            && (!answer.ways_out.is_empty() || answer.goal == Goal::Capture)
            && (is_laddered || self.outlook.as_ref().is_none_or(|outlook| outlook.share > 0.0));
        // A search knows more than the network of a move that works, but a region may lack the move.
        let overrules = |outlook: &Outlook| {
            let succeeds = (outlook.share > 0.0) == (answer.to_move == answer.defender);
            let is_caught = answer.verdict == Verdict::Alive && outlook.share < LOST_SHARE;
            let needs_no_ko =
                matches!(answer.verdict, Verdict::Ko { .. }) && outlook.share > SAFE_SHARE;
            let lacks_move = answer.fate().is_failure_for(answer.to_move) || needs_no_ko;
            succeeds && lacks_move && scene.problem.may_widen() || answer.gets_out && is_caught
        };
        let reading = self.reading.as_ref().map(|reading| (reading, reading.verdict()));
        match (reading, &self.outlook) {
            (Some((reading, reading::Verdict::Captured)), _) if is_vague || is_refuted => {
                capture(scene, subject, reading, PROOF_NODES)
            }
            (_, Some(outlook)) if is_unknown || overrules(outlook) => foreseen(answer, outlook),
            (Some((reading, reading::Verdict::Escapes)), _) if is_unknown || may_run => {
                Answer { gets_out: true, ..read(answer, reading, Verdict::Alive) }
            }
            _ => answer,
        }
    }
}

/// Whether `answer` stands against the fight network's.
fn stands(answer: &Answer, foreseen: &Answer, sureness: f32) -> bool {
    let is_finished = answer.basis == Basis::Region;
    if answer.goal == Goal::Connect {
        return is_finished && (foreseen.verdict == answer.verdict || sureness < SURE_OF_LINK);
    }
    let fails = |it: &Answer| it.fate().is_failure_for(it.to_move);
    let is_open_ko = matches!(answer.verdict, Verdict::Ko { .. }) && !is_finished;
    let has_seen_all = is_finished && answer.region.len() >= foreseen.region.len()
        || matches!(answer.basis, Basis::Proof | Basis::Reading);
    has_seen_all || !(fails(answer) || is_open_ko) || fails(foreseen) || sureness < SURE_OF_MOVE
}

fn foresee(scene: &Scene, subject: &Subject) -> Option<(Answer, f32)> {
    let Problem { board, rules, to_move, .. } = *scene.problem;
    let outline = subject.widest.as_ref().or(subject.outlines.last())?;
    let mut study = scene.study(&outline.enclosure(&scene.window, Doubts::Likely));
    let state = study.arena.position(board, to_move);
    let Foresight { judgement, sureness, line } = study.foresee(&state, VISITS)?;
    let answer = Answer::unknown(scene, outline, Doubts::Likely).judged(&judgement, Basis::Network);
    Some((Answer { line: playable(board, rules, line), ..answer }, sureness))
}

fn foreseen(answer: Answer, outlook: &Outlook) -> Answer {
    let verdict = if outlook.share > 0.0 { Verdict::Alive } else { Verdict::Dead };
    let succeeds = (verdict == Verdict::Alive) == (answer.to_move == answer.defender);
    let first_move = outlook.line.first().and_then(|(_, play)| play.point()).filter(|_| succeeds);
    let line = outlook.line.clone();
    Answer {
        verdict,
        seki: false,
        gets_out: false,
        basis: Basis::Network,
        first_move,
        line,
        ..answer
    }
}

fn read(answer: Answer, reading: &Reading, verdict: Verdict) -> Answer {
    let line = reading.line().iter().map(|&(color, point)| (color, point.into())).collect();
    let first_move = reading.first_move();
    Answer {
        verdict,
        seki: false,
        gets_out: false,
        basis: Basis::Reading,
        first_move,
        line,
        ..answer
    }
}

/// Follows the line in which the core is captured with a region, and proves it there if it can.
fn capture(scene: &Scene, subject: &Subject, reading: &Reading, nodes: u64) -> Answer {
    let (window, Problem { board, to_move, .. }) = (&scene.window, scene.problem);
    let start = subject.core_alone().outlines.first().copied().unwrap_or(subject.bare);
    let estimate = read(Answer::unknown(scene, &start, Doubts::Likely), reading, Verdict::Dead);
    let played: Vec<_> = reading.line().iter().filter_map(|&(_, point)| point).collect();
    let path = window.area(&played).filter(|_| scene.problem.may_widen()).unwrap_or(Area::NONE);
    let outline = Outline { region: start.region | path & window.empty, ..start };
    if !start.region.any() || !outline.fits(window) {
        return estimate;
    }
    let mut judgement = Judgement {
        verdict: Verdict::Dead,
        seki: false,
        gets_out: false,
        play: reading.first_move(),
        contest: survival(Side::Defender),
        winner: Side::Attacker,
    };
    let mut confirmer = Confirmer::new(scene, outline);
    match confirmer.confirm((board, *to_move), None, &mut judgement, nodes) {
        Confirmation::Proved => {
            let proof = proved(scene, &mut confirmer, &judgement, &estimate);
            // The reader's line goes on to the capture.
            let is_same = proof.first_move == estimate.first_move;
            if is_same { Answer { line: estimate.line, ..proof } } else { proof }
        }
        _ => estimate,
    }
}
