//! A board with rules, turns and a history.

mod handicap;
mod history;
mod overrule;
mod playout;

pub use handicap::HandicapError;
use history::History;

use super::board::{Index, Joins};
use super::{Board, Color, Illegal, Ko, Move, Outcome, Point, PointSet, Rules, Size};

/// A game of Go under one rule set.
///
/// It referees where stones may go, and not whose turn it is: the `_as` methods move for either
/// side, and play may go on after two passes, as it does in real records.
///
/// ```
/// use plywise::go::{Game, Illegal, Rules, Size};
///
/// let mut game = Game::new(Size::square(19), Rules::JAPANESE);
/// assert_eq!(game.what_if("D4".parse()?)?.liberties(), 4);
/// game.play("D4".parse()?)?;
/// assert_eq!(game.what_if("D4".parse()?), Err(Illegal::Occupied));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    rules: Rules,
    state: State,
    /// One for each of the board's steps.
    steps: Vec<Step>,
    /// Kept under superko, and on request.
    history: History,
}

#[derive(Clone, Copy, Debug)]
struct State {
    moves: u32,
    handicap: u32,
    /// The first step since stones were last set up. Superko looks no further back.
    fresh_from: u32,
    to_move: Color,
    /// Passes in a row, which stop counting at 255.
    passes: u8,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    before: State,
    /// Who played or passed, if this step is a move.
    mover: Option<Color>,
}

impl State {
    const START: Self =
        Self { moves: 0, handicap: 0, fresh_from: 0, to_move: Color::Black, passes: 0 };
}

impl Game {
    /// An empty board, with Black to move.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self::from_board(Board::new(size), rules, Color::Black)
    }

    /// A game that starts from `board`'s stones, prisoners and ko ban.
    pub fn from_board(mut board: Board, rules: Rules, to_move: Color) -> Self {
        board.forget_past();
        board.allow_suicide(rules.allows_suicide());
        let state = State { to_move, ..State::START };
        let steps = Vec::with_capacity(board.size().usual_moves());
        Self { board, rules, state, steps, history: History::default() }
    }

    /// Starts a new game, like [`new`](Self::new) but reusing this one's memory.
    pub fn reset(&mut self, size: Size, rules: Rules) {
        if size == self.size() {
            self.board.clear();
        } else {
            self.board = Board::new(size);
        }
        self.board.allow_suicide(rules.allows_suicide());
        self.rules = rules;
        self.state = State::START;
        self.steps.clear();
        self.history.clear();
    }

    /// The stones, with their chains, the prisoners and the hash.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, for a search that takes back every move it makes.
    pub(crate) fn board_to_read(&mut self) -> &mut Board {
        &mut self.board
    }

    /// The columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The rules, with the current komi.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes komi. [`undo`](Self::undo) does not change it back.
    pub fn set_komi(&mut self, komi: f64) {
        self.rules = self.rules.with_komi(komi);
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.state.to_move
    }

    /// Gives the turn to `color`, as one step for [`undo`](Self::undo).
    pub fn set_to_move(&mut self, color: Color) {
        self.add_step(None, self.board.hash());
        self.board.skip();
        self.state.to_move = color;
    }

    /// The number of handicap stones, for which some rules give White points.
    pub fn handicap(&self) -> usize {
        self.state.handicap as usize
    }

    /// States the number of handicap stones without placing any, as a record's `HA` does.
    pub fn set_handicap(&mut self, stones: usize) {
        self.state.handicap = u32::try_from(stones).unwrap_or(u32::MAX);
    }

    /// How many moves have been made, passes included.
    #[inline]
    pub fn move_number(&self) -> usize {
        self.state.moves as usize
    }

    /// The moves so far, first to last; a pass has no point.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Color, Option<Point>)> {
        let steps = self.steps.iter().enumerate();
        steps.filter_map(|(number, step)| Some((step.mover?, self.board.played_in(number))))
    }

    /// Whether the last two moves were passes.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.passes >= 2
    }

    /// What would happen if the side to move played at `point`. Nothing changes.
    ///
    /// # Errors
    ///
    /// The reason that [`play`](Self::play) would give.
    pub fn what_if(&self, point: Point) -> Result<Outcome, Illegal> {
        self.what_if_as(self.to_move(), point)
    }

    /// [`what_if`](Self::what_if) for either side.
    pub fn what_if_as(&self, color: Color, point: Point) -> Result<Outcome, Illegal> {
        Ok(self.board.outcome(color, self.check(color, point)?, &mut Joins::default()))
    }

    /// [`what_if`](Self::what_if) for every point, row by row from the top left.
    pub fn previews(&self) -> impl Iterator<Item = (Point, Result<Outcome, Illegal>)> {
        self.previews_as(self.to_move())
    }

    /// [`previews`](Self::previews) for either side.
    pub fn previews_as(
        &self,
        color: Color,
    ) -> impl Iterator<Item = (Point, Result<Outcome, Illegal>)> {
        let mut joins = Joins::default();
        self.size().points().map(move |point| {
            (point, self.check(color, point).map(|at| self.board.outcome(color, at, &mut joins)))
        })
    }

    /// Whether the side to move may play at `point`.
    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        self.is_legal_as(self.to_move(), point)
    }

    /// [`is_legal`](Self::is_legal) for either side.
    #[inline]
    pub fn is_legal_as(&self, color: Color, point: Point) -> bool {
        self.check(color, point).is_ok()
    }

    /// The points where the side to move may play. A pass is always legal.
    pub fn legal_mask(&self) -> PointSet {
        self.legal_mask_as(self.to_move())
    }

    /// [`legal_mask`](Self::legal_mask) for either side.
    pub fn legal_mask_as(&self, color: Color) -> PointSet {
        if !self.has_superko() {
            return self.board.legal_mask(color);
        }
        self.board.legal_mask_unless(color, |at| self.repeated_move(color, at).is_some())
    }

    /// Plays a stone for the side to move.
    ///
    /// # Errors
    ///
    /// Why the move is illegal, and then nothing has changed.
    #[inline]
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.play_as(self.to_move(), point)
    }

    /// [`play`](Self::play) for either side. The other side is then to move.
    pub fn play_as(&mut self, color: Color, point: Point) -> Result<(), Illegal> {
        self.play_at(color, self.check(color, point)?);
        Ok(())
    }

    /// Plays a stone or passes, for the side to move.
    ///
    /// # Errors
    ///
    /// Why the stone is illegal, and then nothing has changed.
    #[inline]
    pub fn play_move(&mut self, play: impl Into<Move>) -> Result<(), Illegal> {
        self.play_move_as(self.to_move(), play)
    }

    /// [`play_move`](Self::play_move) for either side. The other side is then to move.
    #[inline]
    pub fn play_move_as(&mut self, color: Color, play: impl Into<Move>) -> Result<(), Illegal> {
        match play.into() {
            Move::Play(point) => self.play_as(color, point)?,
            Move::Pass => self.pass_as(color),
        }
        Ok(())
    }

    /// Passes for the side to move.
    pub fn pass(&mut self) {
        self.pass_as(self.to_move());
    }

    /// [`pass`](Self::pass) for either side. The other side is then to move.
    pub fn pass_as(&mut self, color: Color) {
        self.add_move(color, self.board.hash(), self.state.passes.saturating_add(1));
        self.board.pass();
    }

    /// Adds, replaces or (with `None`) removes stones, as [`Board::setup`] does. The turn stays.
    /// If any point changes, play starts afresh: earlier positions and passes no longer count.
    ///
    /// # Errors
    ///
    /// [`Illegal::OffBoard`], and then nothing has changed.
    pub fn setup(
        &mut self,
        stones: impl IntoIterator<Item = (Point, Option<Color>)>,
    ) -> Result<(), Illegal> {
        let hash = self.board.hash();
        self.board.setup(stones)?;
        self.add_step(None, hash);
        if self.board.was_rearranged() {
            self.state.fresh_from = self.steps.len() as u32;
            self.state.passes = 0;
        }
        Ok(())
    }

    /// How many steps can be undone: moves, passes, setups and changes of turn.
    #[inline]
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Takes back the latest step, and forgets it for superko. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.steps.pop() else { return false };
        self.state = step.before;
        self.history.pop();
        self.board.undo()
    }

    /// Goes back to where [`steps`](Self::steps) gave this number, as when leaving a variation.
    pub fn undo_to(&mut self, steps: usize) {
        while self.steps() > steps {
            self.undo();
        }
    }

    #[inline]
    fn has_superko(&self) -> bool {
        self.rules.ko() != Ko::Simple
    }

    #[inline(always)]
    fn check(&self, color: Color, point: Point) -> Result<Index, Illegal> {
        let at = self.board.check(color, point)?;
        self.check_superko(color, at).map(|()| at)
    }

    #[inline(always)]
    fn check_superko(&self, color: Color, at: Index) -> Result<(), Illegal> {
        if self.has_superko()
            && self.board.could_repeat(color, at)
            && let Some(repeats) = self.repeated_move(color, at)
        {
            return Err(Illegal::Superko { repeats });
        }
        Ok(())
    }

    #[inline(always)]
    fn play_at(&mut self, color: Color, at: Index) {
        let hash = self.board.hash();
        self.board.play_at(color, at);
        self.add_move(color, hash, 0);
    }

    #[inline(always)]
    fn add_move(&mut self, color: Color, hash_before: u64, passes: u8) {
        self.add_step(Some(color), hash_before);
        self.state =
            State { moves: self.state.moves + 1, to_move: color.opponent(), passes, ..self.state };
    }

    #[inline(always)]
    fn add_step(&mut self, mover: Option<Color>, hash_before: u64) {
        self.steps.push(Step { before: self.state, mover });
        self.remember_step(hash_before);
    }
}
