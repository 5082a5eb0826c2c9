//! The fight network's estimate of a fight, from a tree of its likeliest moves in each contest.

use super::forecast::Forecast;
use super::lookahead::Lookahead;
use super::{Aim, Contest, Judgement, Line, NOWHERE, State, Stopped, Study, Terms, Win};

/// A position whose length seems less than this gets so many nodes for a proof.
const SHORT: f32 = 6.0;
const PROOF_NODES: u64 = 60;
/// Fewer visits say too little.
const LEAST_VISITS: u64 = 4;
/// Ko threats are taken to matter only if they change the value by more than this.
const KO_MARGIN: f32 = 0.5;
/// The end of a longer line has hardly been looked at.
const LINE: usize = 9;

pub(crate) struct Foresight {
    pub(crate) judgement: Judgement,
    /// From 0, for a toss-up, to 1.
    pub(crate) sureness: f32,
    /// It may hold a retake that is banned.
    pub(crate) line: Line,
}

impl Study {
    /// A contest that is close gets up to so many `visits`. `None` if the budget allows too few.
    /// It sees no seki, and a ko only in a connection.
    pub(crate) fn foresee(&mut self, state: &State, visits: u64) -> Option<Foresight> {
        let visits = visits.min(self.budget.left() / 3 / Forecast::nodes(&self.arena));
        (visits >= LEAST_VISITS).then_some(())?;
        let mut trees: Vec<(Contest, Lookahead)> = Vec::new();
        let mut is_ko = false;
        let judgement = self.conclude(state, |study, contest| {
            let contest = Contest { aim: Aim::Survive, ..contest };
            let is_new = trees.iter().all(|(known, _)| *known != contest);
            if trees.is_empty() || is_new && matches!(study.arena.terms, Terms::Link(_)) {
                let tree = study.look_ahead(state, contest, visits);
                is_ko |= trees.first().is_some_and(|it| tree.value() > it.1.value() + KO_MARGIN);
                trees.push((contest, tree));
            }
            let own = trees.iter().find(|(known, _)| is_ko && *known == contest);
            let (_, tree) = own.unwrap_or(&trees[0]);
            (tree.root().visits > 0.0).then_some(()).ok_or(Stopped)?;
            let play = tree.line().next().map_or(NOWHERE, |best| best.spot);
            let (side, play) =
                if tree.value() > 0.0 { (state.mover, play) } else { (!state.mover, NOWHERE) };
            Ok(Win { side, play, zone: 0 })
        });
        let judgement = Judgement { gets_out: false, ..judgement.ok()? };
        let own = trees.iter().find(|(known, _)| is_ko && *known == judgement.contest);
        let (_, tree) = own.unwrap_or(&trees[0]);
        let movers = [state.mover, !state.mover].map(|side| self.arena.color(side));
        let points = tree.line().map_while(|branch| self.arena.point(branch.spot)).take(LINE);
        let line = movers.into_iter().cycle().zip(points.map(Into::into)).collect();
        Some(Foresight { judgement, sureness: tree.value().abs(), line })
    }

    fn look_ahead(&mut self, state: &State, contest: Contest, visits: u64) -> Lookahead {
        let mut tree = Lookahead::new(*state, contest);
        for visit in 0..visits {
            // The surer it is, the sooner it stops.
            let doubt = 1.0 - tree.value().abs();
            let is_enough =
                visit >= LEAST_VISITS && visit as f32 > 2.0 * doubt * doubt * visits as f32;
            if is_enough || self.budget.left() == 0 || self.budget.is_cancelled() {
                break;
            }
            let Some(leaf) = tree.descend(&self.arena, None) else { continue };
            self.budget.spend(Forecast::nodes(&self.arena).min(self.budget.left()));
            let forecast = Forecast::of(&self.arena, &leaf.position, leaf.contest);
            let nodes = if forecast.length < SHORT { PROOF_NODES } else { 0 };
            match self.decide_within(&leaf.position, leaf.contest, nodes) {
                Ok(Some(win)) if visit > 0 => tree.end(&leaf, win.side, forecast.length.min(SHORT)),
                _ => tree.grow(&leaf, &forecast),
            }
        }
        tree
    }
}
