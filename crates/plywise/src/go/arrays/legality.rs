//! The legal moves, kept up to date move by move.

use super::planes::PointBytes;
use crate::bits::map_bytes;
use crate::go::board::{Index, ones};
use crate::go::effect::Surroundings;
use crate::go::{Board, Color, Game, Ko, Point, PointSet};
use crate::memory::prefetch;

const BOTH: u8 = 0b11;

/// What [`Game::legal_mask_as`] gives, for a game whose every position is asked about in turn.
#[derive(Clone, Debug)]
pub(super) struct Legality {
    /// For each place, a bit for each colour that may not play there, ko aside.
    barred: Vec<u8>,
    /// The empty points that are a chain's last liberty.
    sharp: PointSet,
    /// For each number of black stones, a bit for each number of white ones, modulo 64, that an
    /// earlier position had. Only superko needs them.
    counts: Vec<u64>,
}

impl Legality {
    /// That of the empty `board`.
    pub(super) fn new(board: &Board, bytes: &PointBytes) -> Self {
        let (barred, sharp) = (vec![0; board.size().area()], PointSet::new(board.indexing()));
        let mut legality = Self { barred, sharp, counts: Vec::new() };
        legality.read(board, bytes);
        legality
    }

    /// Begins another game, on the empty `board`.
    pub(super) fn clear(&mut self, board: &Board, bytes: &PointBytes) {
        self.counts.clear();
        self.barred.fill(0);
        self.sharp.clear();
        // On a board of one point, that point is enclosed.
        self.judge(board, bytes, bytes.index(0));
    }

    /// Takes every point from `board`.
    pub(super) fn read(&mut self, board: &Board, bytes: &PointBytes) {
        self.barred.fill(BOTH);
        self.sharp.clear();
        board.chains().empty().indices().for_each(|at| self.judge(board, bytes, at));
    }

    /// Follows the move that `board` has just seen. An empty point's fate changes only if it has
    /// lost its last empty neighbour, or a chain beside it has come into atari or out of it.
    #[inline]
    pub(super) fn follow(&mut self, board: &Board, bytes: &PointBytes, point: Option<Point>) {
        let Some(at) = point.and_then(|point| board.indexing().index(point)) else { return };
        let chains = board.chains();
        self.barred[bytes.place(at)] = BOTH;
        self.sharp.remove(at);
        if board.last_captives().len() > 0 {
            let was_sharp = self.sharp.clone();
            was_sharp.indices().for_each(|at| self.judge(board, bytes, at));
            board.last_captives().for_each(|at| self.judge(board, bytes, at));
        }
        let around = chains.surroundings(Color::Black, at);
        let own = chains.cell(at);
        let is_own_weak = !own.is_empty() & (chains.liberty_count(own) == 1);
        let weak =
            around.in_atari & (around.friends | around.enemies) | u32::from(is_own_weak) << 4;
        for side in ones((weak << 4 | chains.enclosed_sides(at)).into()) {
            let changed = match side {
                0..4 => board.indexing().neighbors(at)[side],
                4..8 => chains.last_liberty(chains.around(at)[side % 4]),
                _ => chains.last_liberty(own),
            };
            self.judge(board, bytes, changed);
        }
    }

    /// Sets a flag for each place where `mover` may play.
    #[inline]
    pub(super) fn write(
        &mut self,
        game: &Game,
        bytes: &PointBytes,
        mover: Color,
        flags: &mut [bool],
    ) {
        let (board, bit) = (game.board(), 1 << mover as u8);
        map_bytes(&self.barred, flags, |barred| barred & bit == 0);
        if let Some(at) = board.ko_against(mover) {
            flags[bytes.place(at)] = false;
        }
        if game.rules().ko() == Ko::Simple {
            return;
        }
        let bar = |at| {
            let flag = &mut flags[bytes.place(at)];
            *flag = *flag && !game.repeats(mover, at);
        };
        if self.was_reached_with_one_more(board, mover) {
            let empty = board.chains().empty().indices();
            empty.filter(|&at| board.could_repeat(mover, at)).for_each(bar);
        } else {
            self.sharp.indices().for_each(bar);
        }
    }

    /// Brings towards the cache what the next move will need.
    #[inline]
    pub(super) fn prefetch(&self, board: &Board) {
        (0..self.barred.len()).step_by(64).take(8).for_each(|at| prefetch(&self.barred, at));
        prefetch(&self.counts, board.stone_count(Color::Black));
        self.sharp.prefetch();
    }

    /// Notes this position, and tells whether an earlier one may have had a stone of `mover` more.
    /// If not, only a capture or a suicide can repeat one, and those are on sharp points.
    #[inline]
    fn was_reached_with_one_more(&mut self, board: &Board, mover: Color) -> bool {
        let mut stones = [Color::Black, Color::White].map(|color| board.stone_count(color));
        if self.counts.len() < stones[0] + 2 {
            self.counts.resize(stones[0] + 64, 0);
        }
        self.counts[stones[0]] |= 1 << (stones[1] % 64);
        stones[mover as usize] += 1;
        self.counts[stones[0]] >> (stones[1] % 64) & 1 == 1
    }

    #[inline]
    fn judge(&mut self, board: &Board, bytes: &PointBytes, at: Index) {
        let black = board.chains().surroundings(Color::Black, at);
        let white = Surroundings { friends: black.enemies, enemies: black.friends, ..black };
        let suicide = board.allows_suicide();
        self.barred[bytes.place(at)] =
            u8::from(!black.is_legal(suicide)) | u8::from(!white.is_legal(suicide)) << 1;
        self.sharp.set(at, black.captures() | white.captures() != 0);
    }
}
