//! Finds one group's fate. Likely searches in wider and wider regions take turns with the search
//! that confirms their latest verdict.

use super::answer::{Answer, Basis};
use super::area::Area;
use super::confirm::{Confirmation, Confirmer};
use super::doubts::Doubts;
use super::goal::Goal;
use super::guess::Guess;
use super::outline::Outline;
use super::problem::{Problem, Subject};
use super::sacrifice;
use super::scene::Scene;
use crate::go::Point;
use crate::go::proof::{Enclosure, Judgement, Side, State, Study, Unfinished, Verdict, playable};

const LEAST_ALLOWANCE: u64 = 20_000;
/// A race's regions are many, and most are soon searched, so its first turns are shorter.
const RACE_TURN: u64 = 2_000;
/// An estimate is made once so many nodes have found no proof.
const QUICK_NODES: u64 = 100_000;
/// Sooner for a connection, whose estimate is better than a long search's.
const LINK_NODES: u64 = 10_000;
/// With more empty points than this in its region, a proof is given up after so many nodes.
const VAST: usize = 48;
const VAST_NODES: u64 = 300_000;

/// A search that takes the wall at face value.
struct Likely {
    outline: Outline,
    enclosure: Enclosure,
    study: Study,
    state: State,
}

pub(super) struct Inquiry<'a> {
    scene: &'a Scene<'a>,
    subject: Subject,
    /// The regions that are still to be searched, the next one last.
    waiting: Vec<Outline>,
    /// The search in hand, and the answer to which it leans.
    running: Option<(Likely, Option<Answer>)>,
    /// The last search that was finished.
    found: Option<(Likely, Judgement)>,
    confirmer: Option<Confirmer<'a>>,
    /// Of what was found. `None` if that is not worth confirming.
    confirmation: Option<Confirmation>,
    /// Whether what was found rests on a weak chain, which the next region takes in.
    is_shaky: bool,
    guess: Guess,
    has_begun: bool,
    /// The move to give, of several that work.
    wish: Option<Point>,
    best: Answer,
    spent: u64,
    /// What had been spent when the first wide region was searched.
    effort: Option<u64>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, subject: Subject) -> Self {
        let first = subject.outlines.first().unwrap_or(&subject.bare);
        let mut inquiry = Self {
            scene,
            waiting: subject.outlines.iter().rev().copied().collect(),
            running: None,
            found: None,
            confirmer: subject.first_wide().map(|outline| Confirmer::new(scene, *outline)),
            confirmation: None,
            is_shaky: false,
            guess: Guess::default(),
            has_begun: false,
            wish: None,
            best: Answer::unknown(scene, first, Doubts::Likely),
            spent: 0,
            effort: None,
            subject,
        };
        let chains = inquiry.subject.bare;
        if chains.goal != Goal::Connect && !(chains.core - scene.window.pass_alive()).any() {
            inquiry.best = Answer::unknown(scene, &chains, Doubts::Likely);
            (inquiry.best.verdict, inquiry.best.basis) = (Verdict::Alive, Basis::Proof);
        }
        inquiry
    }

    pub(super) fn best(&self) -> &Answer {
        &self.best
    }

    /// The nodes for a further look.
    pub(super) fn allowance(&self) -> u64 {
        self.spent.saturating_add(LEAST_ALLOWANCE)
    }

    /// Whether a region that is wide enough has been searched.
    pub(super) fn has_verdict(&self) -> bool {
        self.confirmation.is_some()
    }

    pub(super) fn has_searched_all(&self) -> bool {
        self.waiting.is_empty() && self.running.is_none()
    }

    /// Goes on until there is a proof, it `is_enough`, or it has taken `nodes` more.
    pub(super) fn run(&mut self, nodes: u64, is_enough: fn(&Self) -> bool) {
        let budget = &self.scene.budget;
        let until = budget.spent().saturating_add(nodes).min(budget.max_nodes());
        let left = || until.saturating_sub(budget.spent());
        while !self.best.is_proved() && !is_enough(self) {
            let (before, regions) = (budget.spent(), self.waiting.len());
            let is_race = self.subject.bare.goal == Goal::Race;
            let turn = self.spent.saturating_add(if is_race { RACE_TURN } else { LEAST_ALLOWANCE });
            let [for_proof, for_room] = match self.needs_room() {
                _ if self.scene.problem.is_for_proofs => [1, 1],
                true if !self.has_searched_all() => [1, 4],
                _ => [4, 1],
            }
            .map(|factor| turn.saturating_mul(factor));
            if self.confirmation == Some(Confirmation::Open) && !self.is_shaky {
                self.confirm(left().min(for_proof));
            }
            if !self.best.is_proved() {
                let shares = self.confirmation == Some(Confirmation::Open);
                self.search(if shares { left().min(for_room) } else { left() });
            }
            let spent = budget.spent() - before;
            self.spent += spent;
            self.effort = self.effort.or(self.has_verdict().then_some(self.spent));
            if spent == 0 && regions == self.waiting.len() {
                break;
            }
        }
    }

    fn is_enclosed(&self) -> bool {
        self.subject.first_wide().is_some_and(|outline| outline.is_enclosed(&self.scene.window))
    }

    /// A side that fights for its life and has found no move is likelier to need room than to have none.
    fn needs_room(&self) -> bool {
        let Answer { goal, verdict, to_move, defender, .. } = self.best;
        match goal {
            Goal::Race => self.best.fate().is_failure_for(to_move),
            _ => verdict == Verdict::Dead && to_move == defender,
        }
    }

    /// Whether so many `nodes` find a verdict, and that it [is the problem](Self::is_the_problem).
    pub(super) fn glance(&mut self, nodes: u64) -> bool {
        self.run(nodes, Self::has_verdict);
        self.has_verdict() && self.is_posed(nodes)
    }

    /// Whether its answer hangs on the move, and on the book's if there is one.
    pub(super) fn is_the_problem(&mut self) -> bool {
        self.is_posed(self.allowance().saturating_mul(10))
    }

    fn is_posed(&mut self, nodes: u64) -> bool {
        self.hangs_on_the_move(nodes) != Some(false) && self.fits_the_book(nodes)
    }

    fn fits_the_book(&mut self, nodes: u64) -> bool {
        let solutions = &self.scene.problem.book.solutions;
        let Some((Likely { study, state, .. }, now)) = &mut self.found else { return false };
        let mut works = |&point| {
            let spot = study.arena.spot(point);
            spot.is_some_and(|spot| study.within(nodes, |study| study.works(state, now, spot)))
        };
        solutions.is_empty() || solutions.iter().any(&mut works)
    }

    /// Whether the mover gets something that it would not get after a pass. `None` if so many `nodes`
    /// do not tell.
    pub(super) fn hangs_on_the_move(&mut self, nodes: u64) -> Option<bool> {
        let Some((Likely { study, state, .. }, now)) = &mut self.found else { return Some(false) };
        let gets_something = now.play.is_some() || now.seki && state.mover == Side::Attacker;
        if !gets_something {
            return Some(false);
        }
        let late = study.within(nodes, |study| study.judge(&state.passed())).ok()?;
        Some((late.verdict, late.seki) != (now.verdict, now.seki))
    }

    fn search(&mut self, nodes: u64) {
        let scene = self.scene;
        let start = |outline: Outline| {
            let enclosure = outline.enclosure(&scene.window, Doubts::Likely);
            let study = scene.study(&enclosure);
            let state = study.arena.position(scene.problem.board, scene.problem.to_move);
            Likely { outline, enclosure, study, state }
        };
        let running = self.running.take().map(|(likely, _)| likely);
        let Some(mut likely) = running.or_else(|| self.waiting.pop().map(start)) else { return };
        let Likely { outline, study, state, .. } = &mut likely;
        let unknown = Answer::unknown(scene, outline, Doubts::Likely);
        let mut judgement = match study.within(nodes, |study| study.judge(state)) {
            Ok(judgement) => judgement,
            Err(Unfinished(leaning)) => {
                // In a vast region, a search that is not finished has seen too little to deny a move.
                let is_small = self.found.is_none() || !is_vast(scene, outline);
                let leaning = leaning
                    .filter(|it| is_small || it.winner == state.mover && it.play.is_some())
                    .map(|it| told(scene, unknown, study, &it, Basis::Odds, 0));
                return self.running = Some((likely, leaning));
            }
        };

        // A narrow region proves no death, and is left at once.
        let has_eyes = judgement.verdict == Verdict::Alive && !judgement.seki;
        let is_wide = !self.subject.is_narrow(outline);
        let nodes = if has_eyes || is_wide { 4 * (study.nodes() + LEAST_ALLOWANCE) } else { 0 };
        study.within(nodes, |study| study.choose(state, &mut judgement));
        self.best = told(scene, unknown, study, &judgement, Basis::Region, nodes);
        self.confirmation = (has_eyes || is_wide).then_some(Confirmation::Open);
        if judgement.gets_out && likely.enclosure.havens.is_empty() {
            self.waiting.clear();
        }
        self.subject.widest.take_if(|widest| *widest == likely.outline);
        if self.needs_room() && self.waiting.is_empty() && !scene.problem.is_for_proofs {
            let is_wider = |widest: &Outline| (widest.region - likely.outline.region).any();
            self.waiting.extend(self.subject.widest.filter(is_wider));
        }
        self.is_shaky = self.take_in_props(&mut likely, &judgement);
        if let Some(confirmer) = &mut self.confirmer {
            confirmer.start(Side::Defender, likely.outline);
        }
        self.found = Some((likely, judgement));
        self.grant_wish();
    }

    /// Adds to the next regions of a race the weak chains on which its winner has leant, if any fits.
    fn take_in_props(&mut self, likely: &mut Likely, judgement: &Judgement) -> bool {
        let (window, Likely { outline, study, state, .. }) = (&self.scene.window, likely);
        if outline.goal != Goal::Race || !self.scene.problem.may_widen() {
            return false;
        }
        let Ok(win) = study.within(0, |study| study.decide(state, judgement.contest)) else {
            return false;
        };
        let props = outline.props(window, win.side, self.scene.zone(study, win));
        let Some(wider) = outline.widened(window, props).filter(|_| props.any()) else {
            return false;
        };
        self.waiting.iter_mut().for_each(|it| *it = it.widened(window, props).unwrap_or(*it));
        self.waiting.retain(|outline| *outline != wider);
        self.waiting.push(wider);
        true
    }

    fn grant_wish(&mut self) {
        let (Some((likely, judgement)), Some(wish)) = (&mut self.found, self.wish) else { return };
        let Likely { outline, study, state, .. } = likely;
        let Some(spot) = study.arena.spot(wish) else { return };
        if judgement.play.is_some_and(|play| play != wish)
            && study.within(LEAST_ALLOWANCE, |study| study.works(state, judgement, spot))
        {
            judgement.play = Some(wish);
            let unknown = Answer::unknown(self.scene, outline, Doubts::Likely);
            self.best = told(self.scene, unknown, study, judgement, Basis::Region, LEAST_ALLOWANCE);
        }
    }

    fn confirm(&mut self, nodes: u64) {
        let (scene, Problem { board, to_move, .. }) = (self.scene, self.scene.problem);
        let (Some((likely, found)), Some(confirmer)) = (&self.found, &mut self.confirmer) else {
            return;
        };
        let mut judgement = *found;
        let position = (*board, *to_move);
        let result = confirmer.confirm(position, Some(&likely.enclosure), &mut judgement, nodes);
        // Open board is too wide to be searched to the end.
        let wider = confirmer.case(Side::Attacker).outline;
        let is_endless = is_vast(scene, &wider) && self.spent > VAST_NODES;
        // If its owner can save some stones, a problem is about those, and not about the rest.
        let is_split = self.subject.first_wide().is_some_and(|it| it.group != wider.group);
        let fails = found.verdict == Verdict::Dead && *to_move == wider.defender;
        let result = match result {
            Confirmation::Proved if is_split && fails && scene.problem.is_unmarked() => {
                Confirmation::Disputed
            }
            result => result,
        };
        let is_hopeless = result == Confirmation::Open
            && (found.gets_out || is_endless || scene.problem.is_for_proofs);
        self.confirmation = Some(if is_hopeless { Confirmation::Disputed } else { result });
        // A likely search is to follow where the proof has found life, or a race with the wall.
        let taken = self.running.as_ref().map_or(likely.outline, |(next, _)| next.outline).region;
        let more = if found.verdict == Verdict::Alive { Area::NONE } else { wider.region - taken };
        let is_race = (more - scene.window.empty).meets(&wider.group.grown());
        match result {
            Confirmation::Proved => self.best = proved(scene, confirmer, &judgement, &self.best),
            _ if is_race || result == Confirmation::Overturned && more.any() => {
                (self.waiting, self.running) = (vec![wider], None);
            }
            Confirmation::Disputed if more.any() && !scene.problem.is_for_proofs => {
                self.waiting.retain(|outline| *outline != wider);
                self.waiting.insert(0, wider);
            }
            _ => {}
        }
    }

    /// Life is worth the whole budget. The other goals are proved soon if at all, and only a race
    /// gains from a long search for its verdict.
    fn run_on(&mut self) {
        let goal = self.subject.bare.goal;
        if goal == Goal::Race {
            self.run(u64::MAX, Self::has_verdict);
        }
        let nodes = match goal {
            Goal::Life => u64::MAX,
            Goal::Race | Goal::Capture => VAST_NODES.saturating_sub(self.spent),
            Goal::Connect => QUICK_NODES.saturating_sub(self.spent),
        };
        self.run(nodes, |_| false);
    }

    /// Makes sure of an estimate, once: the searches may leave nothing of the budget.
    pub(super) fn begin(&mut self) {
        if std::mem::replace(&mut self.has_begun, true) || self.best.is_proved() {
            return;
        }
        self.guess = Guess::prepare(self.scene, &self.subject);
        if let Some(proof) = self.guess.quick_capture(self.scene, &self.subject) {
            (self.best, self.effort) = (proof, Some(self.scene.budget.spent()));
        }
        // Most need no estimate.
        let is_link = self.subject.bare.goal == Goal::Connect;
        let nodes = if is_link { LINK_NODES } else { QUICK_NODES };
        self.run(nodes.min(self.scene.budget.left() / 2), |_| false);
        if !self.best.is_proved() {
            self.guess.look_ahead(self.scene, &self.subject, &self.best);
            if self.scene.problem.is_unmarked() && !self.is_enclosed() {
                self.wish = self.scene.hunch().best;
                self.grant_wish();
            }
        }
    }

    /// The answer, after all the search that it is to get.
    pub(super) fn finish(&mut self) -> Answer {
        self.begin();
        self.run_on();
        let (mut answer, mut is_plain_count) = (self.best.clone(), false);
        if !answer.is_proved() {
            let fails = |it: &Answer| it.fate().is_failure_for(it.to_move);
            // A problem has a solution, so a search that has yet to find it undoes none that was found.
            let is_believed = |leaning: &Answer| {
                !(self.scene.problem.is_unmarked() && fails(leaning) && answer.first_move.is_some())
            };
            let is_news = |it: &Answer| it.goal != Goal::Race || it.verdict != answer.verdict;
            let leaning = self.running.take().and_then(|(_, it)| it);
            answer = leaning.filter(is_believed).filter(is_news).unwrap_or(answer);
            let searched = answer.verdict;
            answer = self.guess.improve(self.scene, &self.subject, answer, self.confirmation);
            is_plain_count = answer.basis == Basis::Count && answer.verdict == searched;
            // Neither tells one good move from another as well as the network does.
            let is_vague = answer.gets_out || answer.basis == Basis::Odds;
            if let Some(wish) =
                self.wish.filter(|&it| is_vague && answer.first_move.is_some_and(|own| own != it))
            {
                (answer.first_move, answer.line) =
                    (Some(wish), vec![(answer.to_move, wish.into())]);
            }
            if answer.gets_out || answer.basis == Basis::Network {
                // Neither says anything of the other stones.
                answer.group = answer.core.clone();
            }
        }
        if answer.verdict == Verdict::Alive && answer.goal == Goal::Life {
            sacrifice::find(self.scene, &mut answer, self.allowance());
        }
        Answer {
            effort: self.effort.unwrap_or(self.spent),
            is_cut_short: !(answer.is_proved() || is_plain_count || self.has_verdict())
                && self.is_enclosed(),
            ..answer
        }
    }
}

fn is_vast(scene: &Scene, outline: &Outline) -> bool {
    (outline.region & scene.window.empty).count() > VAST
}

/// The answer for a `judgement` that was confirmed. Where that took no search, it is the `likely` one.
pub(super) fn proved(
    scene: &Scene,
    confirmer: &mut Confirmer,
    judgement: &Judgement,
    likely: &Answer,
) -> Answer {
    let has_eyes = judgement.verdict == Verdict::Alive && !judgement.seki;
    let shown = if has_eyes { Side::Defender } else { Side::Attacker };
    let bare = Answer::unknown(scene, &confirmer.case(shown).outline, Doubts::Against(shown));
    match &mut confirmer.case(judgement.winner).study {
        Some(study) => {
            let nodes = study.nodes() + LEAST_ALLOWANCE;
            told(scene, bare, study, judgement, Basis::Proof, nodes)
        }
        None => Answer { line: likely.line.clone(), ..bare.judged(judgement, Basis::Proof) },
    }
}

/// `judgement` as an answer, with as much of its line as `nodes` find.
fn told(
    scene: &Scene,
    unknown: Answer,
    study: &mut Study,
    judgement: &Judgement,
    basis: Basis,
    nodes: u64,
) -> Answer {
    let Problem { board, rules, to_move, .. } = *scene.problem;
    let state = study.arena.position(board, to_move);
    let line = study.within(nodes, |study| study.line(&state, judgement));
    Answer { line: playable(board, rules, line), ..unknown.judged(judgement, basis) }
}
