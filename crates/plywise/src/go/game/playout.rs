//! Random games.

use super::Game;
use crate::go::Color;
use crate::go::board::{Cell, Index, Quad};

impl Game {
    /// Plays random legal moves until both sides pass, and returns how many, passes included.
    ///
    /// Each is drawn evenly from the legal moves that do not fill the mover's own one-point eye.
    /// As simple ko allows endless cycles, it stops after three moves for each point of the board
    /// (at least 100). The same game and `seed` give the same moves.
    ///
    /// ```
    /// use plywise::go::{Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9), Rules::CHINESE_OGS);
    /// game.play_out(1);
    /// assert!(game.is_over());
    /// println!("{}", game.score(&[])?);
    /// # Ok::<(), plywise::go::ScoreError>(())
    /// ```
    pub fn play_out(&mut self, seed: u64) -> usize {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut empty = Vec::with_capacity(self.size().area());
        self.board.chains().empty().indices().for_each(|at| empty.push(at));
        let (mut played, limit) = (0, self.size().area().saturating_mul(3).max(100));
        while played < limit && !self.is_over() {
            let color = self.to_move();
            if let Some(at) = self.draw(color, &mut empty, &mut rng) {
                self.play_at(color, at);
                empty.extend(self.board.last_captives());
            } else {
                self.pass();
            }
            played += 1;
        }
        played
    }

    /// Takes a playable point out of `empty`. Those that fail move to the end, to be drawn once.
    #[inline]
    fn draw(&self, color: Color, empty: &mut Vec<Index>, rng: &mut fastrand::Rng) -> Option<Index> {
        for untried in (1..empty.len() + 1).rev() {
            let choice = rng.u32(..untried as u32) as usize;
            let at = empty[choice];
            // One branch in place of three, none of which could be predicted.
            let is_fit = self.board.has_room(color, at) & !self.is_eye(color, at);
            if is_fit
                && self.board.ko_against(color) != Some(at)
                && self.check_superko(color, at).is_ok()
            {
                return Some(empty.swap_remove(choice));
            }
            empty.swap(choice, untried - 1);
        }
        None
    }

    /// All neighbours are `color`'s, and the opponent holds at most one diagonal (none at an edge).
    #[inline]
    fn is_eye(&self, color: Color, at: Index) -> bool {
        let chains = self.board.chains();
        let sides = Quad::new(chains.around(at));
        let is_walled = sides.colored(color) | sides.equal(Cell::EDGE) == 0b1111;
        let corners = Quad::new(chains.corners(at));
        let flaws =
            corners.colored(color.opponent()) | u32::from(corners.equal(Cell::EDGE) != 0) << 4;
        is_walled & (flaws & flaws.wrapping_sub(1) == 0)
    }
}
