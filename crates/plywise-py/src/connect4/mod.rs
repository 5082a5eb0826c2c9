//! Connect Four. Boards are bytes, top row first: 0 is empty, and 1 and 2 are the players.

mod env;
mod position;
mod solver;
mod wins;

pub(crate) use env::{Connect4Env, all_positions, random_positions};
pub(crate) use position::Position;
pub(crate) use solver::Solver;
pub(crate) use wins::winning_moves;

use plywise::connect4::{Player, Size};
use pyo3::PyResult;

use crate::errors::value_error;

fn size((width, height): (usize, usize)) -> PyResult<Size> {
    Size::new(width, height).map_err(value_error)
}

fn number(player: Player) -> u8 {
    if player == Player::First { 1 } else { 2 }
}
