//! A depth-first search for a proof, which follows the odds.

use std::sync::Arc;

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::choice::{Choice, Patience, Temper};
use super::contest::{Contest, Contests, Side};
use super::guide::Guide;
use super::network::Network;
use super::node::Node;
use super::position::Position;
use super::precedents::Precedents;
use super::refutation::refutation;
use super::settled::{alive, dead, settled};
use super::sight::Trail;
use super::status::{Guess, Proof, Status};
use super::table::Table;
use super::zone::{ahead_of_move, supported};
use crate::Budget;

/// A search that goes this deep is given up, which keeps the stack small.
const MAX_PLIES: usize = 300;
const NODES_BETWEEN_POLLS: u64 = 256;
/// The odds of a side that has won on another path.
const WON_ELSEWHERE: f32 = 1000.0;

/// [`Search::visit`], compiled for some kind of processor.
pub(super) type Visit<B> = fn(&mut Search<B>, &mut Node<B>, Patience, Spot);

pub(crate) struct Search<B> {
    pub(crate) arena: Arena<B>,
    table: Table<B>,
    /// For each side to move.
    precedents: [Precedents<B>; 2],
    guide: Guide,
    pub(crate) temper: Temper,
    descend: Visit<B>,
    /// Only asked whether it is cancelled.
    budget: Budget,
    nodes: u64,
    /// The count of nodes at which to stop.
    limit: u64,
    /// Counts the positions opened and the positions proved.
    progress: u64,
    path: Vec<Node<B>>,
    /// How many plies of the path have each value of a hash's top byte.
    on_path: [u16; 256],
    /// The children of every ply of the path.
    children: Vec<Node<B>>,
    #[cfg(feature = "_training")]
    pub(crate) lessons: Option<(fastrand::Rng, Vec<super::Lesson>)>,
}

impl<B: Bits> Search<B> {
    pub(crate) fn new(
        arena: Arena<B>,
        network: Arc<Network>,
        table_bytes: usize,
        budget: &Budget,
    ) -> Self {
        let descend: Visit<B> = Self::visit;
        #[cfg(target_arch = "x86_64")]
        let descend = super::avx2::visit().unwrap_or(descend);
        Self {
            table: Table::new(table_bytes),
            precedents: [(); 2].map(|()| Precedents::new(arena.all.count() as usize)),
            guide: Guide::new(&arena, network),
            arena,
            temper: Temper::STEADY,
            descend,
            budget: budget.clone(),
            nodes: 0,
            limit: 0,
            progress: 0,
            path: Vec::new(),
            on_path: [0; 256],
            children: Vec::new(),
            #[cfg(feature = "_training")]
            lessons: None,
        }
    }

    /// Searches `position` until it is proved, the count of nodes reaches `limit`, or the budget is
    /// cancelled. A second call goes on where this one stopped.
    pub(crate) fn prove(
        &mut self,
        position: &Position<B>,
        contest: Contest,
        limit: u64,
    ) -> Status<B> {
        self.limit = limit;
        let mut root = Node::root(*position, contest);
        if let Some(known) = self.table.get(position, root.hash, contest) {
            (root.status, root.work) = known;
        }
        while root.proof().is_none() && self.nodes < self.limit && !self.budget.is_cancelled() {
            (self.descend)(self, &mut root, Patience::ENDLESS, NOWHERE);
        }
        root.status
    }

    /// The nodes spent so far on `position`, as far as the table remembers.
    pub(crate) fn work(&self, position: &Position<B>, contest: Contest) -> u32 {
        self.table.get(position, position.hash(), contest).map_or(0, |(_, work)| work)
    }

    /// The stones that the mover may play, in the network's order.
    pub(crate) fn ranked(&mut self, position: &Position<B>, contest: Contest) -> Vec<Spot> {
        let liberties = position.liberties(&self.arena);
        let choices = position.choices(&self.arena, &liberties, contest);
        let now = (contest, Trail { last_move: NOWHERE, hint: NOWHERE });
        let guess = self.guide.guess(&self.arena, position, &liberties, now, choices, 1.0);
        let mut spots: Vec<Spot> = choices.0.spots().collect();
        spots.sort_by(|&one, &other| guess(one).odds.total_cmp(&guess(other).odds));
        spots
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches `node` until it is proved, or `patience` is spent. `hint` has refuted a sibling.
    #[inline(always)]
    pub(super) fn visit(&mut self, node: &mut Node<B>, patience: Patience, hint: Spot) {
        let (start, ply, first_child) = (self.nodes, self.path.len(), self.children.len());
        if start.is_multiple_of(NODES_BETWEEN_POLLS) && self.budget.is_cancelled()
            || ply == MAX_PLIES
        {
            self.limit = 0;
        }
        self.nodes += 1;
        self.path.push(*node);
        self.on_path[node.mark()] += 1;
        node.status = match self.expand(node, hint) {
            Some(proof) => Status::Proved(proof),
            None => self.deepen(node, first_child, patience),
        };
        self.on_path[node.mark()] -= 1;
        self.path.pop();
        self.children.truncate(first_child);

        let spent = u32::try_from(self.nodes - start).unwrap_or(u32::MAX);
        node.work = node.work.saturating_add(spent);
        let mut kept = node.status;
        if let Status::Proved(proof) = &mut node.status {
            self.progress += 1;
            if usize::from(proof.repeats) < ply {
                let won = proof.winner == node.position.mover;
                kept = Status::Open(Guess::new(
                    if won { WON_ELSEWHERE } else { 1.0 / WON_ELSEWHERE },
                    node.work as f32,
                ));
            } else {
                proof.repeats = Proof::<B>::ANY_PATH;
                if spent > 1 && proof.zone != self.arena.all {
                    self.precedents[node.position.mover as usize].add(
                        &node.position,
                        *proof,
                        node.work,
                    );
                }
                #[cfg(feature = "_training")]
                if let Some((rng, lessons)) = &mut self.lessons
                    && rng.u32(1..12) < node.work
                {
                    lessons.extend(super::Lesson::new(
                        &mut self.guide.sight,
                        &self.arena,
                        node,
                        hint,
                    ));
                }
            }
        }
        self.table.put(&node.position, node.hash, node.contest, &kept, node.work);
    }

    /// Pushes the children of `node`, unless it is settled or one move wins at once.
    #[inline(always)]
    fn expand(&mut self, node: &Node<B>, hint: Spot) -> Option<Proof<B>> {
        let (arena, position) = (&self.arena, &node.position);
        let (mover, is_new) = (position.mover, node.work == 0);
        if is_new && let Some((winner, zone)) = settled(arena, position) {
            return Some(Proof::certain(winner, supported(arena, position, zone)));
        }
        if let Some(proof) = self.precedents[mover as usize].find(position, node.contest) {
            return Some(proof);
        }
        let liberties = position.liberties(arena);
        let (moves, passes) = position.choices(arena, &liberties, node.contest);
        let first = self.children.len();
        for spot in moves.spots().chain(passes.then_some(NOWHERE)) {
            let mut child = node.child(arena, &liberties, spot);
            self.table.prefetch(child.hash);
            let settles = match mover {
                _ if !is_new => None,
                Side::Attacker => dead(arena, &child.position),
                Side::Defender => alive(arena, &child.position),
            };
            if let Some(zone) = settles {
                child.status =
                    Status::Proved(Proof::certain(mover, supported(arena, &child.position, zone)));
                return won_by(arena, node, &child);
            }
            self.children.push(child);
        }
        let children = &mut self.children[first..];
        for child in children.iter_mut() {
            if let Some(known) = self.table.get(&child.position, child.hash, child.contest) {
                (child.status, child.work) = known;
            }
            if self.on_path[child.mark()] != 0 && child.proof().is_none() {
                child.end_cycle(arena, &self.path);
            }
            if child.proof().is_some_and(|proof| proof.winner == mover) {
                return won_by(arena, node, child);
            }
        }
        let is_unknown = |child: &Node<B>| child.work == 0 && child.proof().is_none();
        if children.iter().any(is_unknown) {
            let now = (node.contest, Trail { last_move: node.spot, hint });
            let guess = self.guide.guess(
                arena,
                position,
                &liberties,
                now,
                (moves, passes),
                self.temper.sharpness,
            );
            for child in children.iter_mut().filter(|child| is_unknown(child)) {
                child.status = Status::Open(guess(child.spot));
            }
        }
        None
    }

    /// Searches the most promising child, again and again.
    #[inline(always)]
    fn deepen(&mut self, node: &Node<B>, first: usize, patience: Patience) -> Status<B> {
        let progress = self.progress;
        self.progress += u64::from(node.work == 0);
        // The moves that no idle move's refutation covers, once there is one.
        let mut needed: Option<B> = None;
        let mut hint = NOWHERE;
        let mut unseen = first..self.children.len();
        loop {
            for child in &self.children[unseen] {
                let Some(proof) = child.proof() else { continue };
                if proof.winner == node.position.mover
                    && let Some(won) = won_by(&self.arena, node, child)
                {
                    return Status::Proved(won);
                }
                hint = proof.play;
                if child.is_idle(node) {
                    needed = Some(needed.map_or(proof.zone, |needed| needed & proof.zone));
                }
            }
            let Some(choice) = Choice::new(&self.children[first..], needed, self.temper) else {
                return Status::Proved(refutation(&self.arena, node, &self.children[first..]));
            };
            // Odds that feed each other round a ko could swing for ever, so a visit must do some work.
            let is_done = patience.is_spent(choice.guess, self.nodes) && self.progress != progress;
            if is_done || self.nodes >= self.limit {
                let size = match node.status {
                    Status::Open(first) if self.path.len() > 1 => first.size,
                    _ => choice.guess.size,
                };
                return Status::Open(Guess { size, ..choice.guess });
            }
            let index = first + choice.index;
            let mut child = self.children[index];
            (self.descend)(self, &mut child, choice.patience(patience, self.nodes), hint);
            self.children[index] = child;
            unseen = index..index + 1;
        }
    }
}

/// The proof of `node`, whose mover has won in `child`.
fn won_by<B: Bits>(arena: &Arena<B>, node: &Node<B>, child: &Node<B>) -> Option<Proof<B>> {
    let (position, proof) = (&node.position, child.proof()?);
    let zone = ahead_of_move(arena, position, child.spot, &child.position, proof.zone);
    let needs = if child.threats > node.threats {
        Contests::mastered_by(proof.winner)
    } else {
        Contests::ALL
    };
    Some(Proof {
        zone: supported(arena, position, zone),
        play: child.spot,
        holds: (proof.holds & needs).implied(node.contest, proof.winner),
        ..*proof
    })
}
