//! Planes by name.

use numpy::PyArray1;
use plywise::go::arrays::{Channels, Planes};
use pyo3::{Bound, PyResult, Python, pyclass, pymethods};

use super::Game;
use crate::errors::parse;

#[pyclass(frozen, module = "plywise._native")]
pub(crate) struct Stack(pub(super) Planes);

#[pymethods]
impl Stack {
    #[new]
    fn new(names: Vec<String>, channels_last: bool) -> PyResult<Self> {
        let features = names.iter().map(|name| parse(name)).collect::<PyResult<Vec<_>>>()?;
        Ok(Self(Planes::new(
            features,
            if channels_last { Channels::Last } else { Channels::First },
        )))
    }

    fn names(&self) -> Vec<String> {
        self.0.names()
    }

    fn shape(&self, size: (usize, usize)) -> PyResult<[usize; 3]> {
        Ok(self.0.shape(super::size(size)?))
    }

    fn of<'py>(&self, py: Python<'py>, game: &mut Game) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_vec(py, py.detach(|| self.0.of(&mut game.game, game.layout)))
    }
}
