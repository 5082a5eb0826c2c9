//! What a search has proved, in the form that trains the network.

use super::bits::{Bits, NOWHERE};
use super::network::Features;
use super::node::Node;
use super::sight::{Sight, Trail};
use super::{Arena, Spot};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Solution {
    /// The place of the winning point among the lesson's.
    Point(usize),
    Pass,
    Loss,
}

pub(crate) struct Lesson {
    pub(crate) role: usize,
    pub(crate) points: Vec<Features>,
    /// A bit for each of the points that is a legal move.
    pub(crate) legal: u128,
    pub(crate) passes: bool,
    pub(crate) solution: Solution,
    pub(crate) work: u32,
}

impl Lesson {
    /// `None` if `node` is open, or was won by a move that the network does not look at.
    pub(super) fn new<B: Bits>(
        sight: &mut Sight,
        arena: &Arena<B>,
        node: &Node<B>,
        hint: Spot,
    ) -> Option<Self> {
        let (position, proof) = (&node.position, node.proof()?);
        let liberties = position.liberties(arena);
        let seen = sight.look(arena, position, &liberties, Trail { last_move: node.spot, hint });
        let (moves, passes) = position.choices(arena, &liberties, node.contest);
        let solution = match proof.play {
            _ if proof.winner != position.mover => Solution::Loss,
            NOWHERE => passes.then_some(Solution::Pass)?,
            play => Solution::Point(seen.spots().position(|spot| spot == play)?),
        };
        let legal = seen
            .spots()
            .enumerate()
            .map(|(index, spot)| u128::from(moves.has(spot)) << index)
            .sum();
        let role = node.contest.role(position.mover);
        Some(Self {
            role,
            points: sight.features.clone(),
            legal,
            passes,
            solution,
            work: node.work,
        })
    }
}
