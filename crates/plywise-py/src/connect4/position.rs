//! One position, as a value.

use numpy::{PyArray1, PyReadonlyArray1};
use plywise::connect4::{self, Game, Grid, Illegal, Notation, Piece, Unplayable};
use pyo3::types::{PyAnyMethods, PyInt};
use pyo3::{Bound, PyResult, Python, pyclass, pymethods};

use super::number;
use crate::errors::{move_error, value_error};

#[pyclass(frozen, eq, module = "plywise._native")]
#[derive(PartialEq)]
pub(crate) struct Position(pub(super) connect4::Position);

#[pymethods]
impl Position {
    /// The position after `moves` on an empty board, and their columns.
    #[staticmethod]
    fn parse(size: (usize, usize), moves: &str) -> PyResult<(Self, Vec<usize>)> {
        let mut game = Game::new(super::size(size)?).map_err(value_error)?;
        game.play_all(moves, Notation::OneBased)
            .map_err(|error| move_error(&error, reason(error.illegal()), error.number()))?;
        Ok((Self(*game.position()), game.moves().into()))
    }

    #[staticmethod]
    fn from_cells(size: (usize, usize), cells: PyReadonlyArray1<'_, u8>) -> PyResult<Self> {
        let (size, cells) = (super::size(size)?, cells.as_slice()?);
        let index = |column, row| (size.height() - 1 - row, column);
        let grid = Grid::from_fn(size, |column, row| {
            let (row, column) = index(column, row);
            Piece::new(char::from_digit(cells[row * size.width() + column].into(), 10)?)
        });
        connect4::Position::from_grid(&grid).map(Self).map_err(|cause| match cause {
            Unplayable::Floating { column, row, .. } => value_error(format_args!(
                "the piece at {:?}, counted from the top left, has nothing under it",
                index(column, row)
            )),
            cause => value_error(cause),
        })
    }

    fn after(&self, column: &Bound<'_, PyInt>) -> PyResult<Self> {
        let after = self.0.what_if(column.extract().unwrap_or(usize::MAX));
        after.map(Self).map_err(|illegal| {
            let number = self.0.ply() + 1;
            let message = format!("move {number}, column {column}: {illegal}");
            move_error(message, reason(Some(illegal)), number)
        })
    }

    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let size = self.0.size();
        let cell = |at| self.0.get(at % size.width(), size.height() - 1 - at / size.width());
        PyArray1::from_iter(py, (0..size.cells()).map(|at| cell(at).map_or(0, number)))
    }

    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        let columns = 0..self.0.size().width();
        PyArray1::from_iter(py, columns.map(|column| self.0.what_if(column).is_ok()))
    }

    fn size(&self) -> (usize, usize) {
        (self.0.size().width(), self.0.size().height())
    }

    fn ply(&self) -> usize {
        self.0.ply()
    }

    fn to_move(&self) -> u8 {
        number(self.0.to_move())
    }

    fn winner(&self) -> Option<u8> {
        self.0.winner().map(number)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn svg(&self) -> String {
        self.0.to_svg()
    }
}

fn reason(illegal: Option<Illegal>) -> &'static str {
    match illegal {
        Some(Illegal::NoSuchColumn) => "off-board",
        Some(Illegal::ColumnFull) => "column-full",
        Some(Illegal::GameOver) => "game-over",
        _ => "unreadable",
    }
}
