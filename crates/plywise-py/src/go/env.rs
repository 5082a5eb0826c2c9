//! Many games at once.

use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArrayDyn};
use plywise::go::arrays::{Env, Layout};
use pyo3::{Bound, PyResult, Python, pyclass, pymethods};

use super::{Game, Stack, code};
use crate::env::{Outcomes, action_array, actions, outcomes, refusal};
use crate::errors::value_error;

#[pyclass(module = "plywise._native")]
pub(crate) struct GoEnv {
    env: Env,
    layout: Layout,
}

#[pymethods]
impl GoEnv {
    /// The games have the size, rules and layout of `model`.
    #[new]
    fn new(
        games: usize,
        model: &Game,
        planes: Option<&Stack>,
        max_moves: usize,
        opening: usize,
    ) -> Self {
        let env = Env::new(games, model.game.size(), model.game.rules(), model.layout);
        let env = planes.into_iter().fold(env, |env, stack| env.with_planes(stack.0.clone()));
        Self { env: env.with_max_moves(max_moves).with_opening(opening), layout: model.layout }
    }

    fn reset(&mut self, py: Python<'_>) {
        py.detach(|| self.env.reset());
    }

    fn seed(&self) -> u64 {
        self.env.seed()
    }

    fn set_seed(&mut self, seed: u64) {
        self.env.set_seed(seed);
    }

    fn step(&mut self, py: Python<'_>, given: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let actions = actions(&given)?;
        py.detach(|| self.env.step(&actions)).map_err(|error| {
            let number = self.env.game(error.index).move_number() + 1;
            refusal(&given, error.index, number, (error.reason, error.reason.reason()))
        })
    }

    fn observe<'py>(
        &mut self,
        py: Python<'py>,
        mut observations: PyReadwriteArrayDyn<'py, u8>,
        mut legal: PyReadwriteArrayDyn<'py, u8>,
    ) -> PyResult<Outcomes<'py>> {
        let (observations, legal) = (observations.as_slice_mut()?, legal.as_slice_mut()?);
        py.detach(|| {
            self.env.write_observations(observations);
            legal.copy_from_slice(bytemuck::cast_slice(self.env.legal()));
        });
        let to_move = (0..self.env.games()).map(|index| code(self.env.game(index).to_move()));
        let ended = self.env.finished().iter().map(|it| {
            (it.index(), code(it.game().to_move().opponent()), it.winner().map_or(0, code))
        });
        Ok(outcomes(py, to_move, ended))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        action_array(py, py.detach(|| self.env.random_actions()))
    }

    fn moves(&self, index: usize) -> Vec<usize> {
        let game = self.env.game(index);
        let action = |point| self.layout.action(game.size(), point);
        game.moves().map(|(_, at)| at.and_then(action).unwrap_or(game.size().area())).collect()
    }

    fn set_moves(&mut self, index: usize, actions: Vec<usize>) -> PyResult<()> {
        self.env.set_moves(index, &actions).map_err(value_error)
    }

    fn game(&self, index: usize) -> Game {
        Game { game: self.env.game(index).clone(), layout: self.layout }
    }

    fn finished(&self) -> Vec<(usize, Game)> {
        let game = |game: &plywise::go::Game| Game { game: game.clone(), layout: self.layout };
        self.env.finished().iter().map(|it| (it.index(), game(it.game()))).collect()
    }
}
