//! Turns the prover's yes-or-no answers into verdicts and lines.

use super::{
    Aim, Arena, Bits, Contest, Enclosure, Guess, NOWHERE, Network, Position, Search, Side, Spot,
    Status, Terms, Verdict, way_out,
};
use crate::Budget;
use crate::go::{Board, Color, Point, Rules};

/// A position in an arena of any size.
pub(crate) type State = Position<u128>;

const FIRST_SLICE: u64 = 2_000;
/// A search shorter than this gives no estimate. In a race, the first guesses are better.
const EVIDENCE: u32 = 20_000;
const RACE_EVIDENCE: u32 = 4_000;
/// The odds at which a mover is as likely to win as not. A win takes finding, so they are low.
const EVEN_ODDS: f32 = 0.3;

/// A search of either width.
trait Prover {
    /// Who wins, if that is found within `nodes` more.
    fn decide(&mut self, state: &State, contest: Contest, nodes: u64) -> Result<Win, Guess>;
    fn ranked(&mut self, state: &State, contest: Contest) -> Vec<Spot>;
    fn work(&self, state: &State, contest: Contest) -> u32;
    fn nodes(&self) -> u64;
}

impl<B: Bits> Prover for Search<B> {
    fn decide(&mut self, state: &State, contest: Contest, nodes: u64) -> Result<Win, Guess> {
        match self.prove(&state.narrowed(), contest, self.nodes().saturating_add(nodes)) {
            Status::Proved(proof) => {
                let zone = proof.zone.spots().fold(0, |all, spot| all | u128::at(spot));
                Ok(Win { side: proof.winner, play: proof.play, zone })
            }
            Status::Open(guess) => Err(guess),
        }
    }

    fn ranked(&mut self, state: &State, contest: Contest) -> Vec<Spot> {
        Search::ranked(self, &state.narrowed(), contest)
    }

    fn work(&self, state: &State, contest: Contest) -> u32 {
        Search::work(self, &state.narrowed(), contest)
    }

    fn nodes(&self) -> u64 {
        Search::nodes(self)
    }
}

/// How a contest ends.
#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub(crate) side: Side,
    /// The winning move, if the mover wins by one.
    pub(crate) play: Spot,
    /// The points on which that depends.
    pub(crate) zone: u128,
}

/// The result of a position under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) seki: bool,
    /// Whether its life rests on an exit or a haven.
    pub(crate) gets_out: bool,
    /// The mover's best, unless all its moves fail or it has none but to pass.
    pub(crate) play: Option<Point>,
    /// The contest that shows the result, and its winner.
    pub(crate) contest: Contest,
    pub(crate) winner: Side,
}

/// The budget ran out.
pub(crate) struct Stopped;

/// The budget ran out, perhaps with a likely answer.
pub(crate) struct Unfinished(pub(crate) Option<Judgement>);

/// Questions about one enclosure, which share what each has found.
pub(crate) struct Study {
    pub(crate) arena: Arena<u128>,
    prover: Box<dyn Prover>,
    pub(super) budget: Budget,
    /// What the budget will have spent when the present task has to stop.
    limit: u64,
}

impl Judgement {
    /// The contests on which the verdict rests, each with its winner.
    pub(crate) fn claims(&self, defender: Color) -> [Option<(Side, Contest)>; 2] {
        let survives = |side: Side| Some((side, survival(!side)));
        let eyes = |side| Some((side, Contest { aim: Aim::TwoEyes, master: Some(Side::Attacker) }));
        match self.verdict {
            Verdict::Unknown => [None; 2],
            Verdict::Dead => [survives(Side::Attacker), None],
            Verdict::Alive if self.seki => [survives(Side::Defender), eyes(Side::Attacker)],
            Verdict::Alive => [eyes(Side::Defender), None],
            Verdict::Ko { first_threat } => {
                let side = if first_threat == defender { Side::Defender } else { Side::Attacker };
                let even = Contest { aim: Aim::Survive, master: None };
                [Some((side, survival(side))), Some((!side, even))]
            }
        }
    }
}

pub(crate) fn survival(master: Side) -> Contest {
    Contest { aim: Aim::Survive, master: Some(master) }
}

impl Study {
    /// It spends from `budget`, which has to keep count.
    pub(crate) fn new(
        board: &Board,
        rules: Rules,
        enclosure: &Enclosure,
        table_bytes: usize,
        budget: &Budget,
    ) -> Self {
        let arena = Arena::new(board, rules, enclosure);
        let network = Network::built_in(&enclosure.terms);
        let prover: Box<dyn Prover> = if enclosure.points_in_play() <= u64::WIDTH {
            let narrow = Arena::<u64>::new(board, rules, enclosure);
            Box::new(Search::new(narrow, network, table_bytes, budget))
        } else {
            let wide = Arena::<u128>::new(board, rules, enclosure);
            Box::new(Search::new(wide, network, table_bytes, budget))
        };
        Self { arena, prover, budget: budget.clone(), limit: budget.max_nodes() }
    }

    /// The nodes that it has taken so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.prover.nodes()
    }

    pub(crate) fn decide(&mut self, state: &State, contest: Contest) -> Result<Win, Stopped> {
        let (before, left) = (self.nodes(), self.limit.saturating_sub(self.budget.spent()));
        let result = self.prover.decide(state, contest, left);
        self.budget.spend(self.nodes() - before);
        result.map_err(|_| Stopped)
    }

    /// `None` if it takes more than `nodes`.
    pub(crate) fn decide_within(
        &mut self,
        state: &State,
        contest: Contest,
        nodes: u64,
    ) -> Result<Option<Win>, Stopped> {
        let goal = self.budget.spent().saturating_add(nodes);
        match self.within(nodes, |study| study.decide(state, contest)) {
            Err(Stopped) if (goal..self.limit).contains(&self.budget.spent()) => Ok(None),
            result => result.map(Some),
        }
    }

    /// Runs `task` as if only `nodes` were left.
    pub(crate) fn within<T>(&mut self, nodes: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.budget.spent().saturating_add(nodes));
        let result = task(self);
        self.limit = limit;
        result
    }

    pub(crate) fn judge(&mut self, state: &State) -> Result<Judgement, Unfinished> {
        self.prove(state).map_err(|Stopped| Unfinished(self.estimate(state)))
    }

    /// Gives a winner a move to show where its proof has none: its way out, or any stone that wins.
    pub(crate) fn choose(&mut self, state: &State, judgement: &mut Judgement) {
        if judgement.winner != state.mover {
            return;
        }
        if let Some(exit) = way_out(&self.arena, state) {
            judgement.play = self.arena.point(exit);
        } else if judgement.play.is_none() {
            let tries = self.prover.ranked(state, judgement.contest);
            let found = tries.into_iter().find(|&spot| self.works(state, judgement, spot));
            judgement.play = found.and_then(|spot| self.arena.point(spot));
        }
    }

    fn prove(&mut self, state: &State) -> Result<Judgement, Stopped> {
        // The mover's success without threats is likelier, but its failure with them is final.
        let (mover, mut slice) = (state.mover, FIRST_SLICE);
        while self.decide_within(state, survival(!mover), 4 * slice)?.is_none()
            && self
                .decide_within(state, survival(mover), slice)?
                .is_none_or(|win| win.side == mover)
        {
            slice = slice.saturating_mul(2).min(1 << 60);
        }
        self.conclude(state, |study, contest| study.decide(state, contest))
    }

    /// The judgement that the odds favour, if the search has gone far enough to have any.
    fn estimate(&mut self, state: &State) -> Option<Judgement> {
        let clean = survival(!state.mover);
        let is_race = matches!(self.arena.terms, Terms::Race(_));
        let evidence = if is_race { RACE_EVIDENCE } else { EVIDENCE };
        if self.work(state, clean) < evidence && self.prover.decide(state, clean, 0).is_err() {
            return None;
        }
        let favourite = |study: &mut Self, contest: Contest| {
            // Of the finer questions, which are asked last, a short search says nothing.
            let stand_in =
                survival(if contest.aim == Aim::TwoEyes { Side::Attacker } else { state.mover });
            let is_vague = study.work(state, contest) < evidence
                && study.prover.decide(state, contest, 0).is_err();
            let contest = if is_vague && contest != clean { stand_in } else { contest };
            Ok(study.prover.decide(state, contest, 0).unwrap_or_else(|guess| {
                let wins = guess.odds > EVEN_ODDS;
                let (side, play) =
                    if wins { (state.mover, guess.play) } else { (!state.mover, NOWHERE) };
                Win { side, play, zone: 0 }
            }))
        };
        self.conclude(state, favourite).ok()
    }

    /// The judgement, from the winner of each contest that matters and its move.
    pub(super) fn conclude(
        &mut self,
        state: &State,
        mut result: impl FnMut(&mut Self, Contest) -> Result<Win, Stopped>,
    ) -> Result<Judgement, Stopped> {
        let mover = state.mover;
        let mut judgement = |study: &mut Self, verdict, contest| {
            let Win { side: winner, play, zone } = result(study, contest)?;
            let gets_out = winner == Side::Defender && study.arena.gets_out(zone);
            let play = study.arena.point(play);
            Ok(Judgement { verdict, seki: false, gets_out, play, contest, winner })
        };
        let ko = |side| Verdict::Ko { first_threat: self.arena.color(side) };
        let (own_threat, other_threat) = (ko(mover), ko(!mover));
        let fate = |winner| if winner == Side::Defender { Verdict::Alive } else { Verdict::Dead };
        let mut found = judgement(self, fate(mover), survival(!mover))?;
        if found.winner != mover {
            found = judgement(self, fate(!mover), survival(mover))?;
            if found.winner == mover {
                let even =
                    judgement(self, other_threat, Contest { aim: Aim::Survive, master: None })?;
                return Ok(if even.winner == mover {
                    even
                } else {
                    Judgement { verdict: own_threat, ..found }
                });
            }
        }
        if found.verdict == Verdict::Dead {
            return Ok(found);
        }
        let eyes = judgement(self, Verdict::Alive, Contest { aim: Aim::TwoEyes, ..found.contest })?;
        Ok(if eyes.winner == Side::Defender { eyes } else { Judgement { seki: true, ..found } })
    }

    /// Whether the mover, if it wins by `judgement`, wins with `spot` too, as far as is seen.
    pub(crate) fn works(&mut self, state: &State, judgement: &Judgement, spot: Spot) -> bool {
        let contest = self.arena.contest_after(state.mover, spot, judgement.contest);
        self.moves(state, judgement.contest).contains(&spot)
            && self
                .decide(&self.after(state, spot), contest)
                .is_ok_and(|win| win.side == state.mover)
    }

    /// The position after `spot`, which is a legal move or a pass.
    pub(crate) fn after(&self, state: &State, spot: Spot) -> State {
        state.after(&self.arena, &state.liberties(&self.arena), spot)
    }

    /// The stones that the mover may play in `contest`.
    pub(crate) fn moves(&self, state: &State, contest: Contest) -> Vec<Spot> {
        let banned = if contest.master == Some(state.mover) { NOWHERE } else { state.ko };
        state.liberties(&self.arena).moves.spots().filter(|&spot| spot != banned).collect()
    }

    /// The nodes that `state` has taken so far, as far as the table remembers.
    pub(crate) fn work(&self, state: &State, contest: Contest) -> u32 {
        self.prover.work(state, contest)
    }
}
