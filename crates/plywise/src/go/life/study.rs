//! Turns the prover's yes-or-no answers into verdicts and lines.

use super::answer::Verdict;
use super::enclosure::Enclosure;
use super::proof::{Arena, Bits, Contest, Goal, NOWHERE, Position, Search, Side, Spot, Stopped};
use crate::Budget;
use crate::go::{Board, Rules};

/// A position in an arena of any size.
pub(super) type State = Position<u128>;

const FIRST_SLICE: u64 = 2_000;

/// A search of either width.
trait Prover {
    /// The winner and its move, if they are found before the count of nodes reaches `limit`.
    fn decide(
        &mut self,
        state: &State,
        contest: Contest,
        limit: u64,
    ) -> Result<(Side, Spot), Stopped>;
    fn work(&self, state: &State, contest: Contest) -> u32;
    fn nodes(&self) -> u64;
}

impl<B: Bits> Prover for Search<'_, B> {
    fn decide(
        &mut self,
        state: &State,
        contest: Contest,
        limit: u64,
    ) -> Result<(Side, Spot), Stopped> {
        self.prove(&state.narrowed(), contest, limit).map(|proof| (proof.winner, proof.play))
    }

    fn work(&self, state: &State, contest: Contest) -> u32 {
        Search::work(self, &state.narrowed(), contest)
    }

    fn nodes(&self) -> u64 {
        Search::nodes(self)
    }
}

/// The result of a position under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Judgement {
    pub(super) verdict: Verdict,
    pub(super) seki: bool,
    /// The mover's best, unless all its moves fail or it has none but to pass.
    pub(super) play: Spot,
    /// The contest that shows the result, and its winner.
    pub(super) contest: Contest,
    pub(super) winner: Side,
}

/// The budget ran out, perhaps with a likely answer.
pub(super) struct Unfinished(pub(super) Option<Judgement>);

impl From<Stopped> for Unfinished {
    fn from(_: Stopped) -> Self {
        Self(None)
    }
}

/// Questions about one enclosure, which share what each has found.
pub(super) struct Study<'a> {
    pub(super) arena: &'a Arena<u128>,
    prover: &'a mut dyn Prover,
    budget: &'a Budget,
    limit: u64,
}

/// What a [`Study`] is made from.
pub(super) struct Setting<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) enclosure: &'a Enclosure,
    pub(super) with_exits: bool,
}

impl Setting<'_> {
    /// Runs `task`, and adds its nodes to `spent`, which counts against `budget`.
    pub(super) fn study<T>(
        &self,
        memory: &mut [u64],
        budget: &Budget,
        spent: &mut u64,
        task: impl FnOnce(&mut Study) -> T,
    ) -> T {
        let arena = Arena::new(self.board, self.rules, self.enclosure, self.with_exits);
        let run = |prover: &mut dyn Prover| {
            let limit = budget.max_nodes().saturating_sub(*spent);
            let result = task(&mut Study { arena: &arena, prover, budget, limit });
            *spent += prover.nodes();
            result
        };
        if arena.all >> u64::BITS == 0 {
            let narrow = Arena::<u64>::new(self.board, self.rules, self.enclosure, self.with_exits);
            run(&mut Search::new(&narrow, memory, budget))
        } else {
            run(&mut Search::new(&arena, memory, budget))
        }
    }
}

fn survival(master: Side) -> Contest {
    Contest { goal: Goal::Survive, master: Some(master) }
}

impl Study<'_> {
    pub(super) fn decide(
        &mut self,
        state: &State,
        contest: Contest,
    ) -> Result<(Side, Spot), Stopped> {
        self.prover.decide(state, contest, self.limit)
    }

    /// `None` if it takes more than `nodes`.
    pub(super) fn decide_within(
        &mut self,
        state: &State,
        contest: Contest,
        nodes: u64,
    ) -> Result<Option<(Side, Spot)>, Stopped> {
        let limit = self.limit.min(self.prover.nodes().saturating_add(nodes));
        match self.prover.decide(state, contest, limit) {
            Err(Stopped)
                if limit < self.limit
                    && self.prover.nodes() >= limit
                    && !self.budget.is_cancelled() =>
            {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    pub(super) fn judge(&mut self, state: &State) -> Result<Judgement, Unfinished> {
        let (mover, other) = (state.mover, !state.mover);
        // The mover's success without threats is likelier, but its success with them is a quick
        // hint, and a failure with them is final.
        let (mut by_ko, mut slice) = (None, FIRST_SLICE);
        let ko = |study: &Self, play, first_threat, master| Judgement {
            verdict: Verdict::Ko { first_threat: study.arena.color(first_threat) },
            seki: false,
            play,
            contest: Contest { goal: Goal::Survive, master },
            winner: mover,
        };
        let likely = |study: &Self, play: Option<Spot>| {
            Unfinished(play.map(|play| ko(study, play, mover, Some(mover))))
        };
        let clean = loop {
            match self.decide_within(state, survival(other), 4 * slice) {
                Ok(Some(result)) => break result,
                Ok(None) => {}
                Err(Stopped) => return Err(likely(self, by_ko)),
            }
            if by_ko.is_none() {
                match self.decide_within(state, survival(mover), slice)? {
                    Some((winner, play)) if winner == mover => by_ko = Some(play),
                    Some(_) => return self.outright(state, other, NOWHERE),
                    None => {}
                }
            }
            slice = slice.saturating_mul(2).min(1 << 60);
        };
        if clean.0 == mover {
            return self.outright(state, mover, clean.1);
        }
        let (winner, play) = self.decide(state, survival(mover))?;
        if winner == other {
            return self.outright(state, other, NOWHERE);
        }
        match self.decide(state, Contest { goal: Goal::Survive, master: None }) {
            Ok((winner, better)) if winner == mover => Ok(ko(self, better, other, None)),
            Ok(_) => Ok(ko(self, play, mover, Some(mover))),
            Err(Stopped) => Err(likely(self, Some(play))),
        }
    }

    /// The judgement when `winner` needs no ko. What is left to ask is whether life is only seki.
    fn outright(
        &mut self,
        state: &State,
        winner: Side,
        play: Spot,
    ) -> Result<Judgement, Unfinished> {
        let found = Judgement {
            verdict: Verdict::Dead,
            seki: false,
            play,
            contest: survival(!winner),
            winner,
        };
        if winner == Side::Attacker {
            return Ok(found);
        }
        let found = Judgement { verdict: Verdict::Alive, ..found };
        let contest = Contest { goal: Goal::TwoEyes, ..found.contest };
        match self.decide(state, contest) {
            Ok((Side::Defender, play)) => Ok(Judgement { play, contest, ..found }),
            Ok((Side::Attacker, _)) => Ok(Judgement { seki: true, ..found }),
            Err(Stopped) => Err(Unfinished(Some(found))),
        }
    }

    /// The position after `spot`, which is a legal move or a pass.
    pub(super) fn after(&self, state: &State, spot: Spot) -> State {
        state.after(self.arena, &state.liberties(self.arena), spot)
    }

    /// The stones that the mover may play in `contest`.
    pub(super) fn moves(&self, state: &State, contest: Contest) -> Vec<Spot> {
        let banned = if contest.master == Some(state.mover) { NOWHERE } else { state.ko };
        state.liberties(self.arena).moves.spots().filter(|&spot| spot != banned).collect()
    }

    /// The nodes that `state` has taken so far, as far as the table remembers.
    pub(super) fn work(&self, state: &State, contest: Contest) -> u32 {
        self.prover.work(state, contest)
    }
}
