//! Joins the refutations of a side's moves into a proof that it loses.

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::{Contest, Contests, Goal, Side};
use super::position::Position;
use super::status::{Proof, Status};
use super::zone::{ahead_of_move, captured, keeping_illegal, supported};

/// A position in a search, with the move that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Child<B> {
    pub(super) position: Position<B>,
    pub(super) hash: u64,
    pub(super) contest: Contest,
    pub(super) spot: Spot,
    pub(super) work: u32,
    pub(super) status: Status<B>,
}

impl<B: Bits> Child<B> {
    #[inline(always)]
    pub(super) fn proof(&self) -> Option<&Proof<B>> {
        match &self.status {
            Status::Proved(proof) => Some(proof),
            Status::Open(_) => None,
        }
    }

    /// Whether its move needs a ko threat.
    #[inline(always)]
    pub(super) fn retakes(&self, parent: &Position<B>) -> bool {
        self.spot == parent.ko && self.spot != NOWHERE
    }

    /// Whether its move changes nothing that its refutation depends on.
    #[inline(always)]
    pub(super) fn is_idle(&self, parent: &Self) -> bool {
        let changed = B::at(self.spot) | captured(&parent.position, &self.position);
        self.proof()
            .is_some_and(|proof| !proof.zone.meets(changed) && proof.holds.contains(parent.contest))
    }
}

/// The proof that the mover at `node` loses. Each of its `children` is refuted, or lies outside
/// the zone of an idle one.
pub(super) fn refutation<B: Bits>(
    arena: &Arena<B>,
    node: &Child<B>,
    children: &[Child<B>],
) -> Proof<B> {
    let (position, empty) = (&node.position, node.position.empty(arena));
    let idle = || children.iter().filter(|child| child.is_idle(node));
    let growth = |zone: B| {
        move |child: &&Child<B>| child.proof().map(|proof| (proof.zone & empty & !zone).count())
    };
    let mut whole = Proof {
        zone: B::NONE,
        winner: !position.mover,
        play: NOWHERE,
        holds: Contests::ALL,
        repeats: Proof::<B>::ANY_PATH,
    };
    let mut next = idle().min_by_key(growth(B::NONE));
    if next.is_none() {
        // A defender that only has to survive answers idle moves by passing, and keeps its stone.
        let stones = position.stones(Side::Defender) & arena.stake;
        let waits =
            whole.winner == Side::Defender && node.contest.goal == Goal::Survive && stones.any();
        whole.zone = if waits { B::at(stones.first()) } else { arena.all };
        whole.holds = Contests::NONE;
        next = children.last().filter(|child| child.spot == NOWHERE);
    }
    let mut unanswered = empty & arena.playable(position.mover);
    loop {
        if let Some(child) = next
            && let Some(proof) = child.proof()
        {
            whole.zone |= match captured(position, &child.position).meets(proof.zone) {
                true => ahead_of_move(arena, position, child.spot, &child.position, proof.zone),
                false => proof.zone,
            };
            whole.holds &= proof.holds;
            whole.repeats = whole.repeats.min(proof.repeats);
            if child.is_idle(node) {
                unanswered &= proof.zone;
            }
        }
        if !unanswered.meets(whole.zone) {
            whole.zone = supported(arena, position, whole.zone);
        }
        let Some(spot) = (unanswered & whole.zone).spots().next() else { break };
        unanswered &= !B::at(spot);
        let answers = |child: &&Child<B>| {
            child.proof().is_some_and(|proof| {
                child.spot == spot || !proof.zone.has(spot) && child.is_idle(node)
            })
        };
        next = children.iter().filter(answers).min_by_key(growth(whole.zone));
        match next {
            Some(_) => {}
            None if spot == position.ko => whole.holds &= !Contests::mastered_by(position.mover),
            None => whole.zone = keeping_illegal(arena, position, spot, whole.zone),
        }
    }
    Proof { holds: whole.holds.implied(node.contest, whole.winner), ..whole }
}
