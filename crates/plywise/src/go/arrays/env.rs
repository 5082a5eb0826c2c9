//! Many games at once, for self-play.

use super::features::Scene;
use super::legality::Legality;
use super::planes::PointBytes;
use super::tactics::Tactics;
use super::{Layout, Planes};
use crate::go::{Board, Color, Game, Illegal, Point, Rules, Size};

/// Games that move in step. One that ends is counted as it stands, and starts again in its place.
///
/// ```
/// use plywise::go::arrays::{Env, Layout};
/// use plywise::go::{Color, Rules, Size};
///
/// let mut env = Env::new(2, Size::square(3), Rules::TROMP_TAYLOR, Layout::Plain);
/// for actions in [[4, 0], [9, 1], [9, 2]] {
///     env.step(&actions)?;
/// }
/// let [won] = env.finished() else { panic!() };
/// assert_eq!((won.index(), won.winner()), (0, Some(Color::Black)));
/// assert_eq!(env.step(&[0, 2]).unwrap_err().to_string(), "game 1: the point is occupied");
/// # Ok::<(), plywise::go::arrays::StepError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Env {
    size: Size,
    rules: Rules,
    layout: Layout,
    /// The point of each action.
    points: Vec<Option<Point>>,
    tables: Vec<Table>,
    /// For each game, a flag for each action.
    legal: Vec<bool>,
    finished: Vec<Finished>,
    /// Games whose memory the next ones reuse.
    spares: Vec<Game>,
    planes: Option<Planes>,
    tactics: Tactics,
    max_moves: usize,
    opening: usize,
    rng: fastrand::Rng,
}

#[derive(Clone, Debug)]
struct Table {
    game: Game,
    bytes: PointBytes,
    legality: Legality,
}

/// A game that the latest step ended.
#[derive(Clone, Debug)]
pub struct Finished {
    index: usize,
    game: Game,
    winner: Option<Color>,
}

/// One of a step's moves cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {index}: {reason}")]
#[non_exhaustive]
pub struct StepError {
    /// The first such game, from 0.
    pub index: usize,
    /// Why not.
    pub reason: Illegal,
}

impl Env {
    /// So many games on empty boards. Each ends with two passes, or after two moves for each point.
    pub fn new(games: usize, size: Size, rules: Rules, layout: Layout) -> Self {
        let board = Board::new(size);
        let blank = PointBytes::blank(size, layout, false).following(&board).without_liberties();
        let table = || Table {
            game: Game::new(size, rules),
            bytes: blank.clone(),
            legality: Legality::new(&board, &blank),
        };
        let mut env = Self {
            size,
            rules,
            layout,
            points: (0..=size.area()).map(|action| layout.point(size, action)).collect(),
            tables: std::iter::repeat_with(table).take(games).collect(),
            legal: vec![true; games * (size.area() + 1)],
            finished: Vec::new(),
            spares: Vec::new(),
            planes: None,
            tactics: Tactics::default(),
            max_moves: 2 * size.area(),
            opening: 0,
            rng: fastrand::Rng::with_seed(0),
        };
        env.reset();
        env
    }

    /// Ends a game after so many moves, passes and the opening included.
    #[must_use]
    pub fn with_max_moves(self, moves: usize) -> Self {
        Self { max_moves: moves, ..self }
    }

    /// From the next [`reset`](Self::reset) on, each game opens with so many random stones, or
    /// fewer if another cannot be played or would end it.
    #[must_use]
    pub fn with_opening(self, stones: usize) -> Self {
        Self { opening: stones, ..self }
    }

    /// Observes `planes` in place of the layout's stones, and starts all games again.
    #[must_use]
    pub fn with_planes(mut self, planes: Planes) -> Self {
        let blank = PointBytes::blank(self.size, self.layout, planes.has_history());
        let blank = blank.following(&Board::new(self.size));
        self.tables.iter_mut().for_each(|table| table.bytes = blank.clone());
        self.planes = Some(planes);
        self.reset();
        self
    }

    /// Starts all games again.
    pub fn reset(&mut self) {
        self.finished.clear();
        (0..self.games()).for_each(|index| self.restart(index));
    }

    /// Fixes all random choices to come.
    pub fn set_seed(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    /// The seed that would give the same choices from now on.
    pub fn seed(&self) -> u64 {
        self.rng.get_seed()
    }

    /// Takes an [action](Layout) in each game.
    ///
    /// # Errors
    ///
    /// If one is illegal, and then no game has changed.
    ///
    /// # Panics
    ///
    /// Unless there is one action for each game.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), StepError> {
        assert_eq!(actions.len(), self.games(), "one action for each game");
        for (index, &action) in actions.iter().enumerate() {
            self.check(index, action)?;
        }
        self.spares.extend(self.finished.drain(..).map(|finished| finished.game));
        for (index, &action) in actions.iter().enumerate() {
            self.prefetch(index, actions);
            self.play(index, action);
            let game = &mut self.tables[index].game;
            if game.is_over() || game.move_number() >= self.max_moves {
                let spare = self.spares.pop().unwrap_or_else(|| Game::new(self.size, self.rules));
                let game = std::mem::replace(game, spare);
                let winner = game.score(&[]).expect("no stone is named").winner();
                self.finished.push(Finished { index, game, winner });
                self.restart(index);
            }
        }
        Ok(())
    }

    /// Puts one game where `actions` lead from the empty board.
    ///
    /// # Errors
    ///
    /// If one is illegal. The game then stands just before it.
    pub fn set_moves(&mut self, index: usize, actions: &[usize]) -> Result<(), StepError> {
        self.clear(index);
        actions.iter().try_for_each(|&at| self.check(index, at).map(|()| self.play(index, at)))
    }

    /// For each game, an action drawn evenly from the legal ones, among which is the pass.
    pub fn random_actions(&mut self) -> Vec<usize> {
        self.legal.chunks_exact(self.points.len()).map(|it| draw(it, &mut self.rng)).collect()
    }

    /// How many games there are.
    pub fn games(&self) -> usize {
        self.tables.len()
    }

    /// One of the games.
    pub fn game(&self, index: usize) -> &Game {
        &self.tables[index].game
    }

    /// The games that the latest step ended, in order.
    pub fn finished(&self) -> &[Finished] {
        &self.finished
    }

    /// For each game in turn, what [`Layout::legal`] gives.
    pub fn legal(&self) -> &[bool] {
        &self.legal
    }

    /// The dimensions of one game's observation.
    pub fn shape(&self) -> Vec<usize> {
        self.planes.as_ref().map_or(self.layout.shape(self.size), |it| it.shape(self.size).into())
    }

    /// Writes, for each game in turn, what [`Layout::stones`] or [`Planes::of`] gives.
    ///
    /// # Panics
    ///
    /// Unless `out` has the [`shape`](Self::shape) for each game.
    pub fn write_observations(&mut self, out: &mut [u8]) {
        let (length, mut layers) = (self.shape().iter().product::<usize>(), Vec::new());
        assert_eq!(out.len(), self.games() * length, "one observation for each game");
        let rows = out.chunks_exact_mut(length.max(1)).zip(self.legal.chunks(self.points.len()));
        for (index, (out, legal)) in rows.enumerate() {
            self.tables.get(index + 1).inspect(|next| next.bytes.prefetch());
            let Table { game, bytes, .. } = &mut self.tables[index];
            let mover = game.to_move();
            if let Some(planes) = &self.planes {
                planes.find(Scene { game, mover, bytes, legal }, &mut self.tactics, &mut layers);
                planes.write(&layers, out);
            } else {
                bytes.write_stones(mover, out);
            }
        }
    }

    #[inline]
    fn check(&self, index: usize, action: usize) -> Result<(), StepError> {
        let actions = self.points.len();
        if self.legal[index * actions..][..actions].get(action) == Some(&true) {
            return Ok(());
        }
        let point = self.layout.point(self.size, action);
        let reason = point.and_then(|point| self.game(index).what_if(point).err());
        Err(StepError { index, reason: reason.unwrap_or(Illegal::OffBoard) })
    }

    /// Thousands of games do not fit in the cache, so each is fetched while those before it move.
    #[inline]
    fn prefetch(&self, index: usize, actions: &[usize]) {
        let ahead = |by| Some((self.tables.get(index + by)?, self.points[actions[index + by]]));
        if let Some((Table { game, bytes, legality }, point)) = ahead(2) {
            game.prefetch(point);
            bytes.prefetch();
            legality.prefetch(game.board());
        }
        if let Some((Table { game, .. }, Some(point))) = ahead(1) {
            game.board().prefetch_chains(point);
        }
    }

    fn play(&mut self, index: usize, action: usize) {
        let Table { game, bytes, legality } = &mut self.tables[index];
        let (mover, point) = (game.to_move(), self.points[action]);
        game.play_move(point).expect("the action was checked");
        bytes.follow(game.board(), mover, point);
        legality.follow(game.board(), bytes, point);
        self.find_legal(index);
    }

    fn find_legal(&mut self, index: usize) {
        let Table { game, bytes, legality } = &mut self.tables[index];
        let legal = &mut self.legal[index * self.points.len()..];
        legality.write(game, bytes, game.to_move(), legal);
    }

    fn clear(&mut self, index: usize) {
        let Table { game, bytes, legality } = &mut self.tables[index];
        game.reset(self.size, self.rules);
        bytes.clear();
        legality.clear(game.board(), bytes);
        self.find_legal(index);
    }

    fn restart(&mut self, index: usize) {
        self.clear(index);
        for _ in 0..self.opening.min(self.max_moves.saturating_sub(1)) {
            let stones = &self.legal[index * self.points.len()..][..self.size.area()];
            if !stones.contains(&true) {
                break;
            }
            let action = draw(stones, &mut self.rng);
            self.play(index, action);
        }
    }
}

/// The place of a random flag among those that are set, of which there is one at least.
fn draw(flags: &[bool], rng: &mut fastrand::Rng) -> usize {
    loop {
        let place = rng.u32(..flags.len() as u32) as usize;
        if flags[place] {
            return place;
        }
    }
}

impl Finished {
    /// Its place among the games.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The whole game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who won by [`Game::score`], with no stone taken for dead; `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        self.winner
    }
}
