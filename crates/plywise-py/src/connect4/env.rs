//! Many games at once, and positions to train on.

use std::collections::HashSet;

use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArrayDyn};
use plywise::Budget;
use plywise::connect4::env::{self, Env, Layout};
use pyo3::{Bound, PyResult, Python, pyclass, pyfunction, pymethods};

use super::position::reason;
use super::{Position, number};
use crate::env::{Outcomes, action_array, actions, outcomes, refusal};
use crate::errors::{parse, value_error};
use crate::interrupt::watch;

#[pyclass(module = "plywise._native")]
pub(crate) struct Connect4Env(Env);

#[pymethods]
impl Connect4Env {
    #[new]
    fn new(games: usize, start: &Position, layout: &str, opening: usize) -> PyResult<Self> {
        Ok(Self(Env::new(games, &start.0, parse(layout)?).with_opening(opening)))
    }

    fn reset(&mut self, py: Python<'_>) {
        py.detach(|| self.0.reset());
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn set_seed(&mut self, seed: u64) {
        self.0.set_seed(seed);
    }

    fn step(&mut self, py: Python<'_>, given: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let columns = actions(&given)?;
        py.detach(|| self.0.step(&columns)).map_err(|error| {
            let number = self.0.position(error.index).ply() + 1;
            refusal(&given, error.index, number, (error.reason, reason(Some(error.reason))))
        })
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
        mut observations: PyReadwriteArrayDyn<'py, u8>,
        mut legal: PyReadwriteArrayDyn<'py, u8>,
    ) -> PyResult<Outcomes<'py>> {
        let (observations, legal) = (observations.as_slice_mut()?, legal.as_slice_mut()?);
        py.detach(|| {
            self.0.write_observations(bytemuck::cast_slice_mut(observations));
            self.0.write_legal(legal);
        });
        let to_move = (0..self.0.games()).map(|index| number(self.0.to_move(index)));
        let ended = self.0.finished().iter().map(|it| {
            let end = it.position();
            (it.index(), number(end.to_move().opponent()), end.winner().map_or(0, number))
        });
        Ok(outcomes(py, to_move, ended))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        action_array(py, py.detach(|| self.0.random_actions()))
    }

    fn moves(&self, index: usize) -> Vec<usize> {
        columns(self.0.moves(index))
    }

    fn set_moves(&mut self, index: usize, actions: Vec<usize>) -> PyResult<()> {
        self.0.set_moves(index, &actions).map_err(value_error)
    }

    fn finished(&self) -> Vec<(usize, Vec<usize>)> {
        self.0.finished().iter().map(|it| (it.index(), columns(it.moves()))).collect()
    }
}

fn columns(moves: &[u8]) -> Vec<usize> {
    moves.iter().map(|&column| column.into()).collect()
}

/// The boards one after another; `None` if there are more than `most`.
#[pyfunction]
pub(crate) fn all_positions<'py>(
    py: Python<'py>,
    start: &Position,
    ply: usize,
    wanted: (bool, bool),
    layout: &str,
    most: u64,
) -> PyResult<Option<Bound<'py, PyArray1<i8>>>> {
    let (layout, (with_finished, with_mirrors)) = (parse(layout)?, wanted);
    let cells = watch(py, Budget::nodes(most), |budget| {
        let mut seen = HashSet::new();
        let wanted = env::all_positions(&start.0, ply, budget)?.into_iter().filter(|it| {
            (with_finished || !it.is_over()) && (with_mirrors || seen.insert(it.key()))
        });
        Some(boards(wanted, layout, budget))
    })?;
    Ok(cells.map(|cells| PyArray1::from_vec(py, cells)))
}

/// The boards one after another. There are fewer than `count` if games do not last so long.
#[pyfunction]
pub(crate) fn random_positions<'py>(
    py: Python<'py>,
    start: &Position,
    count: usize,
    plies: (usize, usize),
    layout: &str,
    seed: u64,
) -> PyResult<Bound<'py, PyArray1<i8>>> {
    let layout = parse(layout)?;
    let cells = watch(py, Budget::UNLIMITED, |budget| {
        boards(env::random_positions(&start.0, plies.0..=plies.1, seed).take(count), layout, budget)
    })?;
    Ok(PyArray1::from_vec(py, cells))
}

fn boards(
    positions: impl Iterator<Item = plywise::connect4::Position>,
    layout: Layout,
    budget: &Budget,
) -> Vec<i8> {
    let mut cells = Vec::new();
    for position in positions.take_while(|_| !budget.is_cancelled()) {
        cells.extend(layout.of(&position));
    }
    cells
}
