//! A tree of the fight network's likeliest moves. It estimates a fight that is too large to prove,
//! and plays the games that the network learns from.

use std::ops::Range;

use super::arena::Arena;
use super::bits::Spot;
use super::contest::{Contest, Side};
use super::forecast::Forecast;
use super::node::Node;
use super::position::Position;
use super::settled::settled;

/// How much a move's chance counts, beside its results so far.
const CURIOSITY: f32 = 1.6;
/// A move that was not tried is taken to be this much worse than its position.
const CAUTION: f32 = 0.15;
/// The power to which the moves' odds are raised.
pub(crate) const SOFTNESS: f32 = 0.85;
/// The share of a win that each unit of its length costs, so that the cheapest is preferred.
const HASTE: f32 = 0.015;

/// A move, and what was seen after it.
#[derive(Clone, Default)]
pub(crate) struct Branch {
    pub(crate) spot: Spot,
    pub(crate) chance: f32,
    pub(crate) visits: f32,
    /// Means over the visits. The value is for the side that plays it, from 1 to -1.
    pub(crate) value: f32,
    pub(crate) length: f32,
    replies: Range<usize>,
}

/// A position that waits to be judged.
pub(crate) struct Leaf {
    pub(crate) position: Position<u128>,
    pub(crate) contest: Contest,
    /// The branches that lead to it.
    trail: Vec<usize>,
}

pub(crate) struct Lookahead {
    /// The first leads to the root.
    branches: Vec<Branch>,
    /// The positions so far, for cycles. The last is the root.
    path: Vec<Node<u128>>,
}

impl Branch {
    pub(crate) fn worth(&self) -> f32 {
        self.value * (1.0 - HASTE * self.length)
    }
}

impl Lookahead {
    pub(crate) fn new(position: Position<u128>, contest: Contest) -> Self {
        Self { branches: vec![Branch::default()], path: vec![Node::root(position, contest)] }
    }

    /// What was seen of the root, for the side that is not to move.
    pub(crate) fn root(&self) -> &Branch {
        &self.branches[0]
    }

    /// For the mover, from 1 to -1.
    pub(crate) fn value(&self) -> f32 {
        self.line().next().map_or(-self.root().value, |best| best.value)
    }

    /// The mover's moves, once the root has been judged.
    #[cfg(feature = "_training")]
    pub(crate) fn moves(&self) -> &[Branch] {
        &self.branches[self.branches[0].replies.clone()]
    }

    /// The most tried move, the most tried reply, and so on.
    pub(crate) fn line(&self) -> impl Iterator<Item = &Branch> {
        let best = |branch: &Branch| {
            let rank = |it: &Branch| it.visits + it.worth() / 2.0;
            let tried = self.branches[branch.replies.clone()].iter().filter(|it| it.visits > 0.0);
            tried.max_by(|one, other| rank(one).total_cmp(&rank(other)))
        };
        std::iter::successors(best(&self.branches[0]), move |branch| best(branch))
    }

    /// Goes down to a new position, by the `first` of the root's moves if that is given.
    /// `None` if it came to the end of the fight, which is then counted.
    pub(crate) fn descend(
        &mut self,
        arena: &Arena<u128>,
        mut first: Option<usize>,
    ) -> Option<Leaf> {
        let (played, mut trail, mut at) = (self.path.len(), vec![0], 0);
        let mut node = self.path[played - 1];
        while !self.branches[at].replies.is_empty() && node.proof().is_none() {
            at = self.branches[at].replies.start + first.take().unwrap_or_else(|| self.choose(at));
            trail.push(at);
            node = self.step(arena, self.branches[at].spot);
        }
        self.path.truncate(played);
        let leaf = Leaf { position: node.position, contest: node.contest, trail };
        let cycle = node.proof().map(|proof| proof.winner);
        let Some(winner) = cycle.or_else(|| Some(settled(arena, &node.position)?.0)) else {
            return Some(leaf);
        };
        self.end(&leaf, winner, 0.0);
        None
    }

    /// Makes the position after a move the root.
    #[cfg(feature = "_training")]
    pub(crate) fn play(&mut self, arena: &Arena<u128>, spot: Spot) {
        self.step(arena, spot);
        self.branches = vec![Branch::default()];
    }

    fn step(&mut self, arena: &Arena<u128>, spot: Spot) -> Node<u128> {
        let last = &self.path[self.path.len() - 1];
        let mut node = last.child(arena, &last.position.liberties(arena), spot);
        node.end_cycle(arena, &self.path);
        self.path.push(node);
        node
    }

    fn choose(&self, at: usize) -> usize {
        let parent = &self.branches[at];
        let (untried, spread) = (-parent.worth() - CAUTION, CURIOSITY * parent.visits.sqrt());
        let promise = |branch: &Branch| {
            let worth = if branch.visits > 0.0 { branch.worth() } else { untried };
            worth + spread * branch.chance / (1.0 + branch.visits)
        };
        let promises = self.branches[parent.replies.clone()].iter().map(promise).enumerate();
        promises.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(index, _)| index)
    }

    pub(crate) fn grow(&mut self, leaf: &Leaf, forecast: &Forecast) {
        if forecast.moves.is_empty() {
            return self.end(leaf, !leaf.position.mover, 0.0);
        }
        let start = self.branches.len();
        for (&(spot, _), chance) in forecast.moves.iter().zip(forecast.chances(SOFTNESS)) {
            self.branches.push(Branch { spot, chance, ..Branch::default() });
        }
        self.branches[leaf.trail[leaf.trail.len() - 1]].replies = start..self.branches.len();
        self.count(leaf, forecast.value(), forecast.length.clamp(0.0, 40.0));
    }

    /// Counts a `leaf` whose winner is known.
    pub(crate) fn end(&mut self, leaf: &Leaf, winner: Side, length: f32) {
        self.count(leaf, if winner == leaf.position.mover { 1.0 } else { -1.0 }, length);
    }

    fn count(&mut self, leaf: &Leaf, mut value: f32, mut length: f32) {
        for &at in leaf.trail.iter().rev() {
            let branch = &mut self.branches[at];
            (value, length) = (-value, length + 0.5);
            branch.visits += 1.0;
            branch.value += (value - branch.value) / branch.visits;
            branch.length += (length - branch.length) / branch.visits;
        }
    }
}
