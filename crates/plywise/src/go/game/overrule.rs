//! What a record or a referee may do to a game, and a player may not.

use super::Game;
use crate::go::{Color, Illegal, Point, Rules};

impl Game {
    /// Plays a stone even if it retakes a ko, repeats a position or is suicide, as SGF's `KO`
    /// property demands. After an illegal one, earlier positions no longer count.
    ///
    /// # Errors
    ///
    /// If the point is occupied or off the board, and then nothing has changed.
    pub fn force_as(&mut self, color: Color, point: Point) -> Result<(), Illegal> {
        let Err(why) = self.play_as(color, point) else { return Ok(()) };
        let at = self.board.indexing().index(point).filter(|_| why != Illegal::Occupied);
        self.play_at(color, at.ok_or(why)?);
        self.state.fresh_from = self.steps.len() as u32;
        Ok(())
    }

    /// Changes the rules for the moves to come.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.keep_history();
        self.board.allow_suicide(rules.allows_suicide());
        self.rules = rules;
    }
}
