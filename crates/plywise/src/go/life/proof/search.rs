//! Depth-first proof-number search, with zones.

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::{Contest, Contests, Side};
use super::order::Guide;
use super::position::{Liberties, Position};
use super::refutation::{Child, refutation};
use super::settled::{alive, dead, settled};
use super::status::{Costs, Proof, Status};
use super::table::Table;
use super::zone::{ahead_of_move, supported};
use crate::Budget;

/// A line longer than this is given up, which keeps the stack small.
const MAX_PLIES: usize = 400;
/// How far a move's cost may pass that of the runner-up before the search changes over.
const LOYALTY: f32 = 1.5;
const NODES_BETWEEN_POLLS: u64 = 256;

/// The budget ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

pub(crate) struct Search<'a, B> {
    arena: &'a Arena<B>,
    table: Table<'a, B>,
    guide: Guide,
    budget: &'a Budget,
    nodes: u64,
    /// Counts the positions opened and the positions proved.
    progress: u64,
    /// The count of nodes at which to stop.
    limit: u64,
    path: Vec<Ply<B>>,
    /// How many plies of the path have each value of a hash's top byte.
    on_path: [u16; 256],
    /// The children of every ply of the path.
    children: Vec<Child<B>>,
}

struct Ply<B> {
    position: Position<B>,
    contest: Contest,
    /// The ko threats used to get here.
    threats: u16,
}

impl<'a, B: Bits> Search<'a, B> {
    pub(crate) fn new(arena: &'a Arena<B>, memory: &'a mut [u64], budget: &'a Budget) -> Self {
        Self {
            arena,
            table: Table::new(memory),
            guide: Guide::new(),
            budget,
            nodes: 0,
            progress: 0,
            limit: 0,
            path: Vec::new(),
            on_path: [0; 256],
            children: Vec::new(),
        }
    }

    /// Who wins `contest` from `position`. After a stop, a second call goes on where this one was.
    pub(crate) fn prove(
        &mut self,
        position: &Position<B>,
        contest: Contest,
        limit: u64,
    ) -> Result<Proof<B>, Stopped> {
        self.limit = limit;
        let mut root = self.child(*position, NOWHERE, contest);
        self.look_up(&mut root, 0);
        loop {
            if let Status::Proved(proof) = root.status {
                return Ok(proof);
            }
            if self.nodes >= self.limit || self.budget.is_cancelled() {
                return Err(Stopped);
            }
            self.visit(&mut root, Costs::ENDLESS, 0, NOWHERE)?;
        }
    }

    /// The nodes spent so far on `position`, as far as the table remembers.
    pub(crate) fn work(&self, position: &Position<B>, contest: Contest) -> u32 {
        self.table.get(position, position.hash(), contest).map_or(0, |(_, work)| work)
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    fn child(&self, position: Position<B>, spot: Spot, contest: Contest) -> Child<B> {
        let hash = position.hash();
        self.table.prefetch(hash);
        Child { position, hash, contest, spot, work: 0, status: Status::Open(Costs::default()) }
    }

    /// Gives `child` the status that the path or the table has for it.
    #[inline(always)]
    fn look_up(&self, child: &mut Child<B>, threats: u16) {
        let known = self.table.get(&child.position, child.hash, child.contest);
        if let Some(known) = known {
            (child.status, child.work) = known;
        }
        if self.on_path[(child.hash >> 56) as usize] == 0
            || matches!(child.status, Status::Proved(_))
        {
            return;
        }
        let repeats = |ply: &Ply<B>| ply.position == child.position && ply.contest == child.contest;
        if let Some(ply) = self.path.iter().position(repeats) {
            child.status = Status::Proved(Proof {
                zone: self.arena.all,
                winner: child.contest.winner_of_cycle(threats > self.path[ply].threats),
                play: NOWHERE,
                holds: child.contest.alone(),
                repeats: ply as u16,
            });
        }
    }

    /// Searches `node` until it is proved, or one of its costs reaches that of `bound`. `hint` has
    /// refuted a sibling.
    fn visit(
        &mut self,
        node: &mut Child<B>,
        bound: Costs,
        threats: u16,
        hint: Spot,
    ) -> Result<(), Stopped> {
        let start = self.nodes;
        self.nodes += 1;
        let poll = self.nodes.is_multiple_of(NODES_BETWEEN_POLLS);
        if start >= self.limit || poll && self.budget.is_cancelled() || self.path.len() == MAX_PLIES
        {
            return Err(Stopped);
        }
        let (ply, first_child, mark) =
            (self.path.len(), self.children.len(), (node.hash >> 56) as usize);
        self.path.push(Ply { position: node.position, contest: node.contest, threats });
        self.on_path[mark] += 1;
        let progress = self.progress;
        self.progress += u64::from(node.work == 0);
        let outcome = match self.expand(node, threats, hint) {
            Some(proof) => Ok(Status::Proved(proof)),
            None => self.deepen(node, first_child, bound, threats, progress),
        };
        self.on_path[mark] -= 1;
        self.path.pop();
        self.children.truncate(first_child);

        node.status = outcome?;
        node.work = node.work.saturating_add((self.nodes - start).try_into().unwrap_or(u32::MAX));
        let mut kept = node.status;
        if let Status::Proved(proof) = &mut node.status {
            self.progress += 1;
            if usize::from(proof.repeats) >= ply {
                proof.repeats = Proof::<B>::ANY_PATH;
            } else {
                // It is no proof on another path, only a strong sign of one.
                let sign = Costs { win: 0.1, lose: 1000.0 };
                kept = Status::Open(if proof.winner == node.position.mover {
                    sign
                } else {
                    sign.flipped()
                });
            }
        }
        self.table.put(&node.position, node.hash, node.contest, &kept, node.work);
        Ok(())
    }

    /// Pushes the children of `node`, unless it is settled or one move settles it.
    #[inline(always)]
    fn expand(&mut self, node: &Child<B>, threats: u16, hint: Spot) -> Option<Proof<B>> {
        let (arena, position, contest) = (self.arena, &node.position, node.contest);
        let (mover, is_new) = (position.mover, node.work == 0);
        let certain = |position: &Position<B>, winner, zone| Proof {
            zone: supported(arena, position, zone),
            winner,
            play: NOWHERE,
            holds: Contests::ALL,
            repeats: Proof::<B>::ANY_PATH,
        };
        if is_new && let Some((winner, zone)) = settled(arena, position) {
            return Some(certain(position, winner, zone));
        }
        let liberties = position.liberties(arena);
        let first_child = self.children.len();
        for spot in self.moves(position, &liberties, contest) {
            let next = position.after(arena, &liberties, spot);
            let mut child = self.child(next, spot, arena.contest_after(mover, spot, contest));
            let settles = if mover == Side::Attacker { dead } else { alive };
            if is_new && let Some(zone) = settles(arena, &next) {
                child.status = Status::Proved(certain(&next, mover, zone));
                return self.won_by(node, &child);
            }
            self.children.push(child);
        }
        let mut children = std::mem::take(&mut self.children);
        let guess = self.guide.guess(arena, position, &liberties, hint);
        for child in &mut children[first_child..] {
            child.status = Status::Open(guess(child.spot).flipped());
            self.look_up(child, threats + u16::from(child.retakes(position)));
        }
        self.children = children;
        None
    }

    /// The moves worth a search. The presser gains nothing by a pass, which is answered by a pass,
    /// unless that lifts a ban or spends the threats.
    #[inline(always)]
    fn moves(
        &self,
        position: &Position<B>,
        liberties: &Liberties<B>,
        contest: Contest,
    ) -> impl Iterator<Item = Spot> + use<B> {
        let banned =
            if contest.master == Some(position.mover) { B::NONE } else { B::at(position.ko) };
        let passes = position.mover != contest.presser()
            || banned.any()
            || self.arena.threats_can_be_spent(contest);
        (liberties.moves & !banned).spots().chain(passes.then_some(NOWHERE))
    }

    /// The proof of `node`, if `child` is a win for its mover.
    #[inline(always)]
    fn won_by(&self, node: &Child<B>, child: &Child<B>) -> Option<Proof<B>> {
        let (position, winner) = (&node.position, node.position.mover);
        let proof = child.proof().filter(|proof| proof.winner == winner)?;
        let zone = ahead_of_move(self.arena, position, child.spot, &child.position, proof.zone);
        let needs =
            if child.retakes(position) { Contests::mastered_by(winner) } else { Contests::ALL };
        Some(Proof {
            zone: supported(self.arena, position, zone),
            winner,
            play: child.spot,
            holds: (proof.holds & needs).implied(node.contest, winner),
            repeats: proof.repeats,
        })
    }

    /// Searches the most promising child, again and again.
    #[inline(always)]
    fn deepen(
        &mut self,
        node: &Child<B>,
        first: usize,
        bound: Costs,
        threats: u16,
        progress: u64,
    ) -> Result<Status<B>, Stopped> {
        let position = &node.position;
        // The moves that no idle move's refutation covers, once there is one.
        let mut needed: Option<B> = None;
        let mut hint = NOWHERE;
        let mut unseen = first..self.children.len();
        loop {
            for child in &self.children[unseen] {
                let Some(proof) = child.proof() else { continue };
                if let Some(won) = self.won_by(node, child) {
                    self.guide.record_win(position.mover, child.spot);
                    return Ok(Status::Proved(won));
                }
                hint = proof.play;
                if child.is_idle(node) {
                    needed = Some(needed.map_or(proof.zone, |needed| needed & proof.zone));
                }
            }
            let (mut best, mut cheapest, mut runner_up, mut lose) =
                (None, f32::INFINITY, f32::INFINITY, 0.0);
            for (index, child) in self.children[first..].iter().enumerate() {
                let Status::Open(costs) = child.status else { continue };
                if needed.is_some_and(|needed| !needed.has(child.spot)) {
                    continue;
                }
                lose += costs.win;
                runner_up = runner_up.min(cheapest.max(costs.lose));
                if costs.lose < cheapest || best.is_none() {
                    (best, cheapest) = (Some((first + index, costs.win)), costs.lose);
                }
            }
            let Some((index, share)) = best else {
                return Ok(Status::Proved(refutation(self.arena, node, &self.children[first..])));
            };
            // Sums of shared children can grow without end.
            let costs = Costs { win: cheapest, lose: f32::min(lose, 1e30) };
            // Costs that feed each other round a ko would rise for ever, so a visit must do some work.
            if (costs.win >= bound.win || costs.lose >= bound.lose) && self.progress != progress {
                return Ok(Status::Open(costs));
            }
            let next = Costs {
                win: bound.win.min(runner_up * LOYALTY),
                lose: (bound.lose - costs.lose + share) * 1.001,
            };
            let mut child = self.children[index];
            let threats = threats + u16::from(child.retakes(position));
            self.visit(&mut child, next.flipped(), threats, hint)?;
            self.children[index] = child;
            unseen = index..index + 1;
        }
    }
}
