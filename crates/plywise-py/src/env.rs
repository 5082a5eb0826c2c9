//! What both games' environments share.

use std::fmt::Display;

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::types::PyAnyMethods;
use pyo3::{Bound, PyErr, PyResult, Python};

use crate::errors::move_error;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// For each game: the side to move, the reward, whether it ended, and its winner.
pub(crate) type Outcomes<'py> = (Array<'py, i8>, Array<'py, f32>, Array<'py, bool>, Array<'py, i8>);

/// A game that has just ended: its index, the side that moved last, and the winner or 0.
pub(crate) type Ended = (usize, u8, u8);

pub(crate) fn outcomes<'py>(
    py: Python<'py>,
    to_move: impl Iterator<Item = u8>,
    ended: impl Iterator<Item = Ended>,
) -> Outcomes<'py> {
    let to_move: Vec<_> = to_move.map(u8::cast_signed).collect();
    let games = to_move.len();
    let (mut rewards, mut done, mut winners) =
        (vec![0.0; games], vec![false; games], vec![0; games]);
    for (index, mover, winner) in ended {
        (done[index], winners[index]) = (true, winner.cast_signed());
        if winner != 0 {
            rewards[index] = if winner == mover { 1.0 } else { -1.0 };
        }
    }
    (
        PyArray1::from_vec(py, to_move),
        PyArray1::from_vec(py, rewards),
        PyArray1::from_vec(py, done),
        PyArray1::from_vec(py, winners),
    )
}

/// A negative one is off the board like any other that is out of range.
pub(crate) fn actions(array: &PyReadonlyArray1<'_, i64>) -> PyResult<Vec<usize>> {
    Ok(array.as_slice()?.iter().map(|&it| it.try_into().unwrap_or(usize::MAX)).collect())
}

pub(crate) fn action_array(py: Python<'_>, actions: Vec<usize>) -> Array<'_, i64> {
    PyArray1::from_iter(py, actions.into_iter().map(|action| action as i64))
}

/// The action at `index` would be move `number` of its game.
pub(crate) fn refusal(
    actions: &PyReadonlyArray1<'_, i64>,
    index: usize,
    number: usize,
    (cause, reason): (impl Display, &'static str),
) -> PyErr {
    let action = actions.as_array()[index];
    let error = move_error(format_args!("actions[{index}] is {action}: {cause}"), reason, number);
    error.value(actions.py()).setattr("index", index).err().unwrap_or(error)
}
