//! One position, as a value.

use numpy::{PyArray1, PyReadonlyArray1};
use plywise::connect4::env::Layout;
use plywise::connect4::{self, Game, Grid, Illegal, Notation, Piece, Unplayable};
use pyo3::types::{PyAnyMethods, PyInt};
use pyo3::{Bound, PyResult, Python, pyclass, pymethods};

use super::number;
use crate::errors::{move_error, parse, value_error};

#[pyclass(frozen, eq, module = "plywise._native")]
#[derive(PartialEq)]
pub(crate) struct Position(pub(super) connect4::Position);

#[pymethods]
impl Position {
    /// The empty board.
    #[new]
    fn new(size: (usize, usize), connect: usize) -> PyResult<Self> {
        connect4::Position::with_connect(super::size(size)?, connect).map(Self).map_err(value_error)
    }

    /// The position after `moves`, which count from 1, and those moves from 0.
    fn parse(&self, moves: &str) -> PyResult<(Self, Vec<usize>)> {
        let mut game = Game::from_position(self.0);
        game.play_all(moves, Notation::OneBased)
            .map_err(|error| move_error(&error, reason(error.illegal()), error.number()))?;
        Ok((Self(*game.position()), game.moves().into()))
    }

    /// What `parse` reads.
    fn spell(&self, columns: Vec<usize>) -> String {
        Notation::OneBased.write(self.0.size(), &columns)
    }

    /// Another board of this game; `None` if play went on there after the end.
    fn with_cells(&self, cells: PyReadonlyArray1<'_, u8>) -> PyResult<Option<Self>> {
        let (size, cells) = (self.0.size(), cells.as_slice()?);
        let index = |column: usize, row: usize| (size.height() - 1 - row, column);
        let piece = |column: usize, row: usize| {
            let (row, column) = index(column, row);
            Piece::new(char::from_digit(cells[row * size.width() + column].into(), 10)?)
        };
        let without = |cell| {
            let grid = Grid::from_fn(size, |x, y| piece(x, y).filter(|_| Some((x, y)) != cell));
            connect4::Position::from_grid_with_connect(&grid, self.0.connect())
        };
        let ending_in = |column| {
            let top = (0..size.height()).rfind(|&row| piece(column, row).is_some())?;
            let end = without(Some((column, top))).ok()?.what_if(column).ok()?;
            (Layout::Plain.of(&end) == bytemuck::cast_slice::<_, i8>(cells)).then_some(Self(end))
        };
        match without(None) {
            Ok(position) => Ok(Some(Self(position))),
            Err(Unplayable::Won(_) | Unplayable::Connected { .. } | Unplayable::Full) => {
                Ok((0..size.width()).find_map(ending_in))
            }
            Err(Unplayable::Floating { column, row, .. }) => Err(value_error(format_args!(
                "the piece at {:?}, counted from the top left, has nothing under it",
                index(column, row)
            ))),
            Err(cause) => Err(value_error(cause)),
        }
    }

    fn after(&self, column: &Bound<'_, PyInt>) -> PyResult<Self> {
        let after = self.0.what_if(column.extract().unwrap_or(usize::MAX));
        after.map(Self).map_err(|illegal| {
            let number = self.0.ply() + 1;
            let message = format!("move {number}, column {column}: {illegal}");
            move_error(message, reason(Some(illegal)), number)
        })
    }

    fn cells<'py>(&self, py: Python<'py>, layout: &str) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(PyArray1::from_vec(py, parse::<Layout>(layout)?.of(&self.0)))
    }

    fn key(&self) -> u128 {
        self.0.key()
    }

    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        let columns = 0..self.0.size().width();
        PyArray1::from_iter(py, columns.map(|column| self.0.what_if(column).is_ok()))
    }

    fn size(&self) -> (usize, usize) {
        (self.0.size().width(), self.0.size().height())
    }

    fn connect(&self) -> usize {
        self.0.connect()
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

    fn svg(&self, yellow_begins: bool) -> String {
        self.0.to_svg_as(if yellow_begins { Piece::YELLOW } else { Piece::RED })
    }
}

pub(super) fn reason(illegal: Option<Illegal>) -> &'static str {
    match illegal {
        Some(Illegal::NoSuchColumn) => "off-board",
        Some(Illegal::ColumnFull) => "column-full",
        Some(Illegal::GameOver) => "game-over",
        _ => "unreadable",
    }
}
