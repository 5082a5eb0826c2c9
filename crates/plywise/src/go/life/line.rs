//! The main line of a judged position.

use super::proof::{Contest, NOWHERE, Spot, Stopped, settled};
use super::study::{Judgement, State, Study};
use crate::go::{Color, Move};

const MAX_LINE: usize = 30;
/// A move whose threat takes more nodes than this to dismiss is worth showing.
const IDLE_NODES: u64 = 2_000;

impl Study<'_> {
    pub(super) fn played(&self, state: &State, spot: Spot) -> (Color, Move) {
        (self.arena.color(state.mover), self.arena.point(spot).into())
    }

    /// The winner's moves against the stiffest resistance, until it need not answer any more. Two
    /// passes stand for a ko threat and its answer.
    pub(super) fn line(&mut self, start: &State, judgement: &Judgement) -> Vec<(Color, Move)> {
        let (mut state, mut contest, mut line) = (*start, judgement.contest, Vec::new());
        let mut seen = Vec::new();
        while line.len() < MAX_LINE && !seen.contains(&state) {
            seen.push(state);
            let spot = match (line.is_empty(), state.mover == judgement.winner) {
                (true, true) if judgement.play == NOWHERE => break,
                (true, true) => Ok(Some(judgement.play)),
                (false, true) => self.decide(&state, contest).map(|(_, play)| Some(play)),
                (_, false) => self.resistance(&state, contest),
            };
            let Ok(Some(spot)) = spot else { break };
            if spot == state.ko && spot != NOWHERE {
                line.extend([self.played(&state, NOWHERE), self.played(&state.passed(), NOWHERE)]);
            }
            line.push(self.played(&state, spot));
            contest = self.arena.contest_after(state.mover, spot, contest);
            state = self.after(&state, spot);
        }
        while line.last().is_some_and(|&(_, play)| play == Move::Pass) {
            line.pop();
        }
        line
    }

    /// The loser's move that takes the most work to refute, among those that must be answered.
    fn resistance(&mut self, state: &State, contest: Contest) -> Result<Option<Spot>, Stopped> {
        if settled(self.arena, state).is_some() {
            return Ok(None);
        }
        let mut tries = self.moves(state, contest);
        tries.sort_by_cached_key(|&spot| {
            std::cmp::Reverse(self.work(&self.after(state, spot), contest))
        });
        for &spot in tries.iter().take(4) {
            let ignored = self.after(state, spot).passed();
            if self
                .decide_within(&ignored, contest, IDLE_NODES)?
                .is_none_or(|(winner, _)| winner == state.mover)
            {
                return Ok(Some(spot));
            }
        }
        // A side that has just lost a ko passes, so that the line shows how it ends.
        Ok((state.ko != NOWHERE).then_some(NOWHERE))
    }
}
