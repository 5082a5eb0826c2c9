//! Quick games from the final position, in which each side answers what the other threatens.
//!
//! Random play alone kills living groups and breaks every seki. These rules of thumb keep most of
//! what is settled as it is, and the average of many games does the rest.

use fastrand::Rng;

use super::lessons::Lessons;
use crate::go::board::{Cell, Index, Quad};
use crate::go::score::shape::{LARGEST_EYE, degree, vital_point};
use crate::go::{Board, Color};

/// The most liberties with which a chain looks for a race to win.
const RACE_LIBERTIES: usize = 3;

/// Adds to the choices some answers, for a side, to the opponent's last stone.
type Rule = fn(&mut Playout, Color, Index);

pub(super) struct Playout {
    pub(super) board: Board,
    rng: Rng,
    empty: Vec<Index>,
    /// The points of the eye space that was last looked at.
    space: Vec<Index>,
    choices: Vec<Index>,
    /// The moves of the latest game.
    pub(super) moves: Vec<(Color, Option<Index>)>,
    pub(super) lessons: Lessons,
}

impl Playout {
    pub(super) fn new(board: &Board) -> Self {
        let mut board = board.clone().with_suicide(false);
        board.pass();
        board.forget_past();
        let lessons = Lessons::new(board.indexing());
        Self {
            moves: vec![],
            lessons,
            board,
            rng: Rng::with_seed(1),
            empty: vec![],
            space: vec![],
            choices: vec![],
        }
    }

    /// Plays from the first position until both sides pass, or for `limit` moves.
    pub(super) fn run(&mut self, mut color: Color, limit: usize) {
        while self.board.undo() {}
        self.moves.clear();
        self.empty.clear();
        self.empty.extend(self.board.chains().empty().indices());
        let (mut last, mut passes) = (None, 0);
        while passes < 3 && self.board.steps() < limit {
            let was_banned = self.board.ko_against(color).is_some();
            last = last.and_then(|last| self.reply(color, last)).or_else(|| self.draw(color));
            self.moves.push((color, last));
            if let Some(at) = last {
                self.board.play_at(color, at);
                self.empty.extend(self.board.last_captives());
                passes = 0;
            } else {
                self.board.pass();
                passes += usize::from(!was_banned);
            }
            color = color.opponent();
        }
    }

    /// The first rule that has a sensible answer gives it. Each is skipped now and then: its
    /// number is its chance in 256.
    fn reply(&mut self, color: Color, last: Index) -> Option<Index> {
        let rules: [(u8, Rule); 7] = [
            (230, Self::remembered),
            (250, Self::escapes),
            (240, Self::captures),
            (240, Self::races),
            (250, Self::eye_points),
            (200, Self::ataris),
            (240, Self::connections),
        ];
        for (chance, suggest) in rules {
            if self.rng.u8(..) >= chance {
                continue;
            }
            self.choices.clear();
            suggest(self, color, last);
            while !self.choices.is_empty() {
                let at =
                    self.choices.swap_remove(self.rng.u32(..self.choices.len() as u32) as usize);
                if self.is_sensible(color, at) {
                    return Some(at);
                }
            }
        }
        None
    }

    fn remembered(&mut self, color: Color, last: Index) {
        self.choices.extend(self.lessons.answer(color, last));
    }

    /// Saves a chain that `last` put in atari, by a capture or else by extending.
    fn escapes(&mut self, color: Color, last: Index) {
        for chain in self.board.chains().adjacent(last, color) {
            if self.board.chains().liberty_count(chain) == 1 {
                self.attack_neighbors(color, chain, 1);
                if self.choices.is_empty() {
                    self.choices.push(self.board.chains().first_liberties(chain, &mut [0])[0]);
                }
            }
        }
    }

    fn captures(&mut self, _: Color, last: Index) {
        let chains = self.board.chains();
        if chains.liberty_count(chains.cell(last)) == 1 {
            self.choices.push(chains.first_liberties(chains.cell(last), &mut [0])[0]);
        }
    }

    /// Answers the loss of a liberty by taking one from a neighbour that has no more, or by
    /// gaining some.
    fn races(&mut self, color: Color, last: Index) {
        for chain in self.board.chains().adjacent(last, color) {
            let count = self.board.chains().liberty_count(chain);
            if !(2..=RACE_LIBERTIES).contains(&count) {
                continue;
            }
            self.attack_neighbors(color, chain, count);
            if self.choices.is_empty() {
                self.keep_pace(color, chain, last);
            }
            if count == 2 {
                for &at in self.board.chains().first_liberties(chain, &mut [0; 8]) {
                    if liberties_after(&mut self.board, color, at) > count {
                        self.choices.push(at);
                    }
                }
            }
        }
    }

    /// Suggests the outside liberties of a neighbour that shares two with `chain`, which makes seki.
    fn keep_pace(&mut self, color: Color, chain: Cell, last: Index) {
        let chains = self.board.chains();
        let (mut own, mut theirs) = ([0; RACE_LIBERTIES], [0; RACE_LIBERTIES + 1]);
        let own = chains.first_liberties(chain, &mut own);
        let rivals = own.iter().flat_map(|&at| chains.adjacent(at, color.opponent()));
        let is_ahead = |&rival: &Cell| {
            chains.liberty_count(rival) == own.len() + 1 && chains.stone_count(rival) >= 3
        };
        for rival in rivals.chain([chains.cell(last)]).filter(is_ahead) {
            let theirs = chains.first_liberties(rival, &mut theirs);
            if theirs.iter().filter(|at| own.contains(at)).count() >= 2 {
                return self.choices.extend(theirs.iter().filter(|at| !own.contains(at)));
            }
        }
    }

    fn ataris(&mut self, color: Color, last: Index) {
        let chain = self.board.chains().cell(last);
        if self.board.chains().liberty_count(chain) == 2 {
            self.attack(color, chain);
        }
    }

    /// Joins chains that `last` threatens to part.
    fn connections(&mut self, color: Color, last: Index) {
        let stride = self.board.indexing().stride();
        for at in
            [last - stride, last, last + stride].into_iter().flat_map(|row| [row - 1, row, row + 1])
        {
            let chains = self.board.chains();
            if chains.cell(at).is_empty()
                && chains.adjacent(at, color).count() > 1
                && liberties_after(&mut self.board, color.opponent(), at) >= 2
            {
                self.choices.push(at);
            }
        }
    }

    /// Suggests attacks on the opposing chains beside `chain` that have at most `most` liberties.
    fn attack_neighbors(&mut self, color: Color, chain: Cell, most: usize) {
        let (mut seen, mut count) = ([Cell::EMPTY; 6], 0);
        let chains = self.board.chains();
        for other in chains.stones(chain).flat_map(|stone| chains.around(stone)) {
            if other.is(color.opponent())
                && chains.liberty_count(other) <= most
                && count < seen.len()
                && !seen.contains(&other)
            {
                seen[count] = other;
                count += 1;
            }
        }
        seen[..count].iter().for_each(|&other| self.attack(color, other));
    }

    /// Suggests the liberty of `chain` on which it would gain most, unless it gains on two.
    fn attack(&mut self, color: Color, chain: Cell) {
        let mut buffer = [0; 8];
        let liberties = self.board.chains().first_liberties(chain, &mut buffer);
        if let [last] = *liberties {
            return self.choices.push(last);
        }
        let (mut best, mut ways_out) = (None, 0);
        for &at in liberties {
            let gain = liberties_after(&mut self.board, color.opponent(), at);
            ways_out += usize::from(gain > liberties.len());
            let is_shared = self.board.chains().adjacent(at, color).next().is_some();
            let rank = (
                gain.max(liberties.len()),
                liberties_after(&mut self.board, color, at).min(4),
                !is_shared,
                self.rng.u8(..),
            );
            if rank.1 >= 2 {
                best = best.max(Some((rank, at)));
            }
        }
        if ways_out < 2 {
            self.choices.extend(best.map(|(_, at)| at));
        }
    }

    /// Takes the key point of a small eye space that `last` entered or closed.
    fn eye_points(&mut self, color: Color, last: Index) {
        let entered = self.key_point(color, last);
        self.choices.extend(entered);
        for at in self.board.indexing().neighbors(last) {
            if self.board.chains().cell(at).is_empty() {
                let closed = self.key_point(color.opponent(), at);
                self.choices.extend(closed);
            }
        }
    }

    /// Collects the space that `owner` encloses around `from`, unless it has over `most` points.
    fn find_space(&mut self, owner: Color, from: Index, most: usize) -> bool {
        let (chains, indexing) = (self.board.chains(), self.board.indexing());
        self.space.clear();
        self.space.push(from);
        let mut visited = 0;
        while let Some(&at) = self.space.get(visited) {
            visited += 1;
            for side in indexing.neighbors(at) {
                let cell = chains.cell(side);
                let is_enemy = cell.is(owner.opponent());
                if (cell.is_empty() || is_enemy) && !self.space.contains(&side) {
                    if self.space.len() == most || is_enemy && chains.stone_count(cell) >= most {
                        return false;
                    }
                    self.space.push(side);
                }
            }
        }
        true
    }

    /// Whether the move starts to capture stones inside its own eye space that would leave it one
    /// eye. That must wait until the group is seen to have a liberty that cannot be filled.
    fn spoils_seki(&mut self, color: Color, at: Index) -> bool {
        let (chains, indexing) = (self.board.chains(), self.board.indexing());
        let is_small =
            |chain| chains.stone_count(chain) <= LARGEST_EYE && chains.liberty_count(chain) <= 3;
        if !chains.adjacent(at, color.opponent()).all(is_small) || !self.find_space(color, at, 8) {
            return false;
        }
        let chains = self.board.chains();
        let inside: Vec<_> =
            self.space.iter().copied().filter(|&at| !chains.cell(at).is_empty()).collect();
        if inside.len() < 2 || inside.len() > 3 && vital_point(indexing, &inside).is_none() {
            return false;
        }
        let sides = indexing.neighbors(at).into_iter().filter(|side| self.space.contains(side));
        let mut rest = sides.map(|side| degree(indexing, &self.space, side));
        if degree(indexing, &self.space, at) >= 2 && rest.any(|degree| degree == 1) {
            return false;
        }
        let mut around = self.space.iter().flat_map(|&at| chains.adjacent(at, color));
        let has_passed = self.moves.last().is_some_and(|(_, at)| at.is_none());
        !(has_passed
            && around.any(|chain| chains.liberties(chain).any(|at| !self.space.contains(&at))))
    }

    /// The empty point that best divides the small space which `owner` encloses around `from`.
    fn key_point(&mut self, owner: Color, from: Index) -> Option<Index> {
        if !self.find_space(owner, from, LARGEST_EYE + 1) {
            return None;
        }
        let (chains, indexing) = (self.board.chains(), self.board.indexing());
        let empty = self.space.iter().filter(|&&at| chains.cell(at).is_empty());
        let ranked = empty.map(|&at| {
            let sides = indexing.neighbors(at).into_iter().filter(|side| self.space.contains(side));
            let dead_ends = sides.filter(|&side| degree(indexing, &self.space, side) == 1).count();
            (degree(indexing, &self.space, at), dead_ends, self.rng.u8(..), at)
        });
        ranked.max().filter(|&(degree, ..)| degree >= 2).map(|(.., at)| at)
    }

    /// A random sensible move. Points that fail move to the end of the list, to be drawn once.
    fn draw(&mut self, color: Color) -> Option<Index> {
        let mut untried = self.empty.len();
        while untried > 0 {
            let choice = self.rng.u32(..untried as u32) as usize;
            let at = self.empty[choice];
            untried -= 1;
            self.empty.swap(choice, untried);
            if !self.board.chains().cell(at).is_empty() {
                self.empty.swap_remove(untried);
            } else if let Some(at) = self.improve(color, at) {
                return Some(at);
            }
        }
        None
    }

    /// A quick test that `at` is in no small space.
    fn is_in_the_open(&self, at: Index) -> bool {
        let chains = self.board.chains();
        let empty = |cells| Quad::new(cells).equal(Cell::EMPTY);
        let sides = empty(chains.around(at));
        let beside = |side: u32, bit: u32| if sides & side != 0 { bit } else { 0 };
        let joined = beside(0b0011, 1) | beside(0b0101, 2) | beside(0b1010, 4) | beside(0b1100, 8);
        let near = [sides, empty(chains.corners(at)) & joined, empty(chains.beyond(at)) & sides];
        near.into_iter().map(u32::count_ones).sum::<u32>() as usize > LARGEST_EYE
    }

    /// The move that `at` stands for: itself, the key point of its eye space, or the connection
    /// that must come first.
    fn improve(&mut self, color: Color, at: Index) -> Option<Index> {
        let sides = Quad::new(self.board.chains().around(at));
        if sides.equal(Cell::EMPTY) != 0 && !self.is_in_the_open(at) {
            let key = self.key_point(color, at).or_else(|| self.key_point(color.opponent(), at));
            if let Some(key) = key.filter(|&key| self.is_sensible(color, key)) {
                return Some(key);
            }
        }
        // Fights come first: a point with one side's stones alone around it mostly waits.
        let corners = Quad::new(self.board.chains().corners(at));
        let is_quiet = [color, color.opponent()].into_iter().any(|side| {
            sides.colored(side) != 0
                && sides.colored(side.opponent()) | corners.colored(side.opponent()) == 0
        });
        if is_quiet && self.rng.u8(..) < 200 {
            return None;
        }
        // The point in front of a nook makes an eye of it.
        let walls = sides.colored(color) | sides.equal(Cell::EDGE);
        let mouth = self
            .board
            .indexing()
            .neighbors(at)
            .into_iter()
            .find(|&side| self.board.chains().cell(side).is_empty());
        if let Some(mouth) =
            mouth.filter(|&mouth| walls.count_ones() == 3 && self.is_sensible(color, mouth))
        {
            return Some(mouth);
        }
        if self.is_sensible(color, at) {
            return Some(at);
        }
        if sides.colored(color.opponent()) == 0 {
            return None;
        }
        self.board.chains().adjacent(at, color).find_map(|chain| {
            let mut buffer = [0; 3];
            let &[a, b] = self.board.chains().first_liberties(chain, &mut buffer) else {
                return None;
            };
            let other = if a == at { b } else { a };
            let joins = self.board.chains().adjacent(other, color).count() > 1;
            (joins
                && liberties_after(&mut self.board, color, other) >= 2
                && !self.is_real_eye(color, other))
            .then_some(other)
        })
    }

    fn is_real_eye(&self, color: Color, at: Index) -> bool {
        let chains = self.board.chains();
        let (sides, corners) = (Quad::new(chains.around(at)), Quad::new(chains.corners(at)));
        let flaws = corners.colored(color.opponent()).count_ones()
            + u32::from(corners.equal(Cell::EDGE) != 0);
        sides.colored(color) | sides.equal(Cell::EDGE) == 0b1111 && flaws < 2
    }

    /// Legal, no filling of an eye, and no self-atari but a throw-in or a sacrifice that kills.
    fn is_sensible(&mut self, color: Color, at: Index) -> bool {
        if self.board.check_at(color, at).is_err() {
            return false;
        }
        let around = self.board.chains().surroundings(color, at);
        if around.enemies != 0 && around.captures() == 0 && self.spoils_seki(color, at) {
            return false;
        }
        if around.empty.count_ones() >= 2 {
            return true;
        }
        if around.empty | around.enemies == 0 && around.friends & around.in_atari == 0 {
            return false;
        }
        if around.friends == 0 {
            return around.captures() != 0 || self.gives_atari(color, at);
        }
        if liberties_after(&mut self.board, color, at) >= 2 {
            return true;
        }
        around.captures() != 0 || self.is_killing_sacrifice(color, at)
    }

    fn gives_atari(&self, color: Color, at: Index) -> bool {
        let chains = self.board.chains();
        chains.adjacent(at, color.opponent()).any(|chain| chains.liberty_count(chain) == 2)
    }

    /// Whether the stones, once taken, would leave their captor a single eye that it needs.
    fn is_killing_sacrifice(&mut self, color: Color, at: Index) -> bool {
        let chains = self.board.chains();
        let friends = || chains.adjacent(at, color);
        if friends().map(|chain| chains.stone_count(chain)).sum::<usize>() >= LARGEST_EYE {
            return false;
        }
        self.space.clear();
        self.space.extend(friends().flat_map(|chain| chains.stones(chain)).chain([at]));
        if vital_point(chains.indexing(), &self.space).is_none() {
            return false;
        }
        self.board.play_at(color, at);
        let chains = self.board.chains();
        let mut captors =
            self.space.iter().flat_map(|&stone| chains.adjacent(stone, color.opponent()));
        let threatens = captors.all(|chain| chains.liberty_count(chain) <= 2);
        self.board.undo();
        threatens
    }
}

/// The liberties of a stone played at `at`; 0 if it may not be.
pub(super) fn liberties_after(board: &mut Board, color: Color, at: Index) -> usize {
    if board.check_at(color, at).is_err() {
        return 0;
    }
    board.play_at(color, at);
    let count = board.chains().liberty_count(board.chains().cell(at));
    board.undo();
    count
}
