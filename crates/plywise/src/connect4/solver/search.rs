//! The null-window search: is this position's score at least a given goal?
//!
//! The answer is a bound. One that reaches the goal is a lower bound, any other an upper bound.

use super::geometry::Geometry;
use super::history::History;
use super::node::{Node, Open, Settled};
use super::ordering::MoveOrder;
use super::table::{Bucket, Key, Slot};
use super::team::{Meter, Team};
use crate::connect4::Book;
use crate::connect4::bitboard::Bits;
use crate::connect4::entry::Entry;

/// Positions with no more free cells than this are cheaper to search again than to fetch from
/// main memory, so they use the thread's own small table.
const LOCAL_FREE: i32 = 17;
/// So are those whose [horizon](Open::horizon) is as near as this.
const LOCAL_HORIZON: i32 = 7;
/// Later positions meet their mirror images too seldom to pay for working those out.
const MIRROR_PLIES: u32 = 16;
/// What decided other searches is a poor guide further from the horizon than this.
const HISTORY_HORIZON: i32 = 23;
/// Threads divide the work only at positions with at least this many free cells.
const TEAM_FREE: i32 = 21;
const CHECK_INTERVAL: u64 = 512;

/// A position still to be searched, and its place in a table.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a, B: Key> {
    open: Open<B>,
    slot: Slot<'a, B>,
}

/// What all the threads on one position have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, G> {
    pub(super) geometry: G,
    pub(super) table: &'a [Bucket],
    pub(super) book: Option<&'a Book>,
    pub(super) meter: &'a Meter<'a>,
}

/// One thread's search. Its methods give `None` once it has to stop.
pub(super) struct Search<'a, G: Geometry> {
    shared: Shared<'a, G>,
    local_table: &'a [Bucket],
    history: &'a mut History,
    /// While it is not, every position uses the local table.
    is_warm: bool,
    /// The book has nothing on positions with fewer free cells.
    book_free: i32,
    team: Option<&'a Team>,
    /// With a team, the branches from the root to here.
    path: Vec<Branch<'a, G::Bits>>,
    nodes: u64,
    nodes_reported: u64,
    next_check: u64,
    /// The search stops when the meter reads this.
    limit: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    pub(super) fn new(
        shared: Shared<'a, G>,
        local_table: &'a [Bucket],
        history: &'a mut History,
        team: Option<&'a Team>,
        limit: u64,
    ) -> Self {
        let cells = shared.geometry.frame().size.cells();
        Self {
            shared,
            local_table,
            history,
            is_warm: shared.meter.is_warm(),
            book_free: shared
                .book
                .map_or(i32::MAX, |book| cells as i32 - book.deepest_ply() as i32),
            team,
            path: Vec::new(),
            nodes: 0,
            nodes_reported: 0,
            next_check: 0,
            limit,
        }
    }

    /// The mover must have no winning drop.
    pub(super) fn test(&mut self, node: Node<G::Bits>, goal: i32) -> Option<i32> {
        let open = match node.settle(&self.shared.geometry.frame(), goal) {
            Settled::Bound(bound) => return Some(bound),
            Settled::Open(open) => open,
        };
        let branch = self.branch(open);
        let mut bound = self.recall(&branch).answer(open.goal);
        // A thread whose branch a teammate has settled starts again from the root.
        while bound.is_none() && self.may_continue() {
            self.path.clear();
            bound = G::descend(self, &branch);
        }
        self.report();
        Some(open.sign * bound?)
    }

    /// The board has at most `COLUMNS`, a power of two.
    #[inline(always)]
    pub(super) fn visit<const COLUMNS: usize>(
        &mut self,
        branch: &Branch<'a, G::Bits>,
    ) -> Option<i32> {
        let goal = branch.open.goal;
        if let Some(bound) = Key::load(branch.slot).answer(goal) {
            return Some(bound);
        }
        if self.nodes >= self.next_check && (!self.may_continue() || self.is_overtaken()) {
            return None;
        }
        let start = self.nodes;
        self.nodes += 1;
        let bound = self.best_move_bound::<COLUMNS>(&branch.open)?;
        Key::store(branch.slot, Entry::new(bound, goal, self.nodes - start));
        Some(bound)
    }

    /// The score is that of the best move, so one move's lower bound is the position's, and so is
    /// the greatest upper bound of all. Moves that lose at once are no better than any of these.
    #[inline(always)]
    fn best_move_bound<const COLUMNS: usize>(&mut self, open: &Open<G::Bits>) -> Option<i32> {
        let Open { node, moves, goal, .. } = *open;
        let frame = &self.shared.geometry.frame();
        let column_of = |cell| frame.column_of(cell) % COLUMNS;

        // First what needs no memory, while the children's entries are being fetched.
        let mut best = -63;
        let mut children = [None; COLUMNS];
        let mut undecided = G::Bits::EMPTY;
        for cell in moves.cells() {
            let threats = node.threats_after(frame, cell);
            match node.after(cell, threats).settle(frame, 1 - goal) {
                Settled::Bound(bound) if -bound >= goal => return Some(-bound),
                Settled::Bound(bound) => best = best.max(-bound),
                Settled::Open(open) => {
                    let child = self.branch(open);
                    child.slot.prefetch();
                    children[column_of(cell)] = Some((child, threats));
                    undecided = undecided | cell;
                }
            }
        }

        // Then what is already known of any child, before searching one.
        for cell in undecided.cells() {
            let Some((child, _)) = &children[column_of(cell)] else { continue };
            if let Some(bound) = self.recall(child).answer(child.open.goal) {
                best = best.max(-child.open.sign * bound);
                undecided = undecided ^ cell;
            }
        }
        if best >= goal || !undecided.any() {
            return Some(best);
        }

        let mut queue = Queue::<COLUMNS>::default();
        let has_choice = undecided.without_lowest().any();
        let uses_history = has_choice && open.horizon() <= HISTORY_HORIZON;
        if has_choice {
            let order = MoveOrder::new(frame, &node, goal);
            for cell in undecided.cells() {
                let Some((child, threats)) = &children[column_of(cell)] else { continue };
                let mut priority = order.priority(frame, cell, *threats, &child.open);
                if uses_history {
                    priority += self.history.bonus(node.free, cell);
                }
                queue.insert(column_of(cell), priority);
            }
        } else {
            queue.insert(column_of(undecided), 0);
        }

        let team = self.team.filter(|_| node.free >= TEAM_FREE);
        let (mut failed, start) = (G::Bits::EMPTY, self.nodes);
        while let Some(column) = queue.next()
            && let Some((child, _)) = &children[column]
        {
            let bound = match team {
                None => G::descend(self, child)?,
                // The first move usually decides, so all threads follow it. After it they spread.
                Some(team)
                    if failed.any()
                        && team.is_busy(child.slot.fingerprint())
                        && queue.defer(column) =>
                {
                    continue;
                }
                Some(team) => {
                    let _claim = team.claim(child.slot.fingerprint());
                    self.path.push(*child);
                    let bound = G::descend(self, child)?;
                    self.path.pop();
                    bound
                }
            };
            best = best.max(-child.open.sign * bound);
            let cell = moves & frame.column(column);
            if best >= goal {
                if uses_history {
                    self.history.learn(node.free, cell, failed, self.nodes - start);
                }
                break;
            }
            queue.remove(column);
            failed = failed | cell;
        }
        Some(best)
    }

    #[inline(always)]
    fn branch(&self, open: Open<G::Bits>) -> Branch<'a, G::Bits> {
        let (frame, Node { own, filled, free, .. }) = (self.shared.geometry.frame(), open.node);
        let is_late = free <= LOCAL_FREE || open.horizon() <= LOCAL_HORIZON;
        let table = if is_late || !self.is_warm { self.local_table } else { self.shared.table };
        let is_early = filled.count() <= MIRROR_PLIES;
        let key = if is_early { frame.key(own, filled) } else { own + filled };
        Branch { open, slot: key.slot(frame.bits(), table) }
    }

    #[inline(always)]
    fn recall(&self, Branch { open: Open { node, .. }, slot }: &Branch<'a, G::Bits>) -> Entry {
        let entry = Key::load(*slot);
        if node.free >= self.book_free
            && let Some(book) = self.shared.book
        {
            return entry.merged(book.entry(&self.shared.geometry.frame(), node.own, node.filled));
        }
        entry
    }

    #[cold]
    fn may_continue(&mut self) -> bool {
        self.report();
        let meter = self.shared.meter;
        self.is_warm = meter.is_warm();
        let left = self.limit.saturating_sub(meter.spent());
        self.next_check = self.nodes + left.min(CHECK_INTERVAL);
        left > 0 && !meter.is_cancelled() && !self.team.is_some_and(Team::is_done)
    }

    #[cold]
    fn is_overtaken(&self) -> bool {
        self.path.iter().any(|branch| Key::load(branch.slot).answer(branch.open.goal).is_some())
    }

    fn report(&mut self) {
        self.shared.meter.add(self.nodes - self.nodes_reported);
        self.nodes_reported = self.nodes;
    }
}

/// Columns by priority. Each rank ends in its column, so the greatest rank names the next one.
struct Queue<const COLUMNS: usize>([i32; COLUMNS]);

impl<const COLUMNS: usize> Default for Queue<COLUMNS> {
    #[inline(always)]
    fn default() -> Self {
        Self([i32::MIN; COLUMNS])
    }
}

impl<const COLUMNS: usize> Queue<COLUMNS> {
    const DEFERRED: i32 = 1 << 24;

    #[inline(always)]
    fn insert(&mut self, column: usize, priority: i32) {
        self.0[column] = priority << 5 | column as i32;
    }

    #[inline(always)]
    fn remove(&mut self, column: usize) {
        self.0[column] = i32::MIN;
    }

    /// Sends a column to the back; false if it has been sent there before.
    #[inline(always)]
    fn defer(&mut self, column: usize) -> bool {
        let first_time = self.0[column] > -Self::DEFERRED / 2;
        self.0[column] -= Self::DEFERRED;
        first_time
    }

    #[inline(always)]
    fn next(&self) -> Option<usize> {
        let rank = self.0.iter().fold(i32::MIN, |best, &rank| best.max(rank));
        (rank != i32::MIN).then_some(rank as usize % COLUMNS)
    }
}
