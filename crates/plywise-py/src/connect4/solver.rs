//! Searches, of one position or a batch.

use std::num::NonZeroUsize;

use numpy::PyReadwriteArray1;
use plywise::Budget;
use plywise::connect4::json::Connect4Story;
use plywise::connect4::{
    self, Analysis, Book, Game, Opponent, Puzzle, Reason, Review, SolverError, Unsolved,
};
use plywise_io::ordered_map;
use pyo3::exceptions::PyMemoryError;
use pyo3::{PyRef, PyResult, Python, pyclass, pymethods};

use super::Position;
use crate::errors::value_error;
use crate::{interrupt, to_json};

#[pyclass(frozen, module = "plywise._native")]
pub(crate) struct Solver {
    solver: connect4::Solver,
    threads: NonZeroUsize,
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        size: (usize, usize),
        table_mib: usize,
        threads: NonZeroUsize,
        book: Option<&[u8]>,
    ) -> PyResult<Self> {
        let refusal = |error| match error {
            SolverError::Table { .. } => PyMemoryError::new_err(error.to_string()),
            _ => value_error(error),
        };
        let mut solver = connect4::Solver::new(super::size(size)?, table_mib).map_err(refusal)?;
        if let Some(bytes) = book {
            let book = Book::from_bytes(bytes.into()).map_err(value_error)?;
            solver = solver.with_book(book).map_err(refusal)?;
        }
        Ok(Self { solver: solver.with_threads(threads), threads })
    }

    fn score(&self, py: Python<'_>, position: &Position) -> PyResult<i32> {
        search(py, |budget| self.solver.score(&position.0, budget))
    }

    fn best_column(&self, py: Python<'_>, position: &Position) -> PyResult<usize> {
        search(py, |budget| self.solver.best_column(&position.0, budget))
    }

    fn choose(
        &self,
        py: Python<'_>,
        position: &Position,
        strength: &str,
        seed: u64,
    ) -> PyResult<usize> {
        let opponent = Opponent::new(strength.parse().map_err(value_error)?, seed);
        search(py, |budget| opponent.choose(&self.solver, &position.0, budget))
    }

    /// Sets the score of each column that is not full.
    fn column_scores(
        &self,
        py: Python<'_>,
        positions: Vec<Option<PyRef<'_, Position>>>,
        mut scores: PyReadwriteArray1<'_, i16>,
    ) -> PyResult<()> {
        let unfinished =
            |it: &Option<PyRef<'_, Position>>| Some(it.as_ref()?.0).filter(|it| !it.is_over());
        let positions: Vec<_> = positions.iter().map(unfinished).collect();
        let rows = scores.as_slice_mut()?.chunks_mut(self.solver.size().width());
        let threads = self.threads.min(positions.len().try_into().unwrap_or(NonZeroUsize::MIN));
        watch(py, |budget| {
            let solve = |(position, row): (&Option<_>, &mut [i16])| {
                let Some(position) = position else { return Ok(()) };
                if budget.is_cancelled() {
                    return Err(Unsolved::Cancelled);
                }
                for (out, score) in row.iter_mut().zip(self.solver.column_scores(position, budget)?)
                {
                    *out = score.map_or(*out, |score| score as i16);
                }
                Ok(())
            };
            ordered_map(positions.iter().zip(rows), threads, positions.len(), solve, |done| done)
        })
    }

    fn analyze(&self, py: Python<'_>, position: &Position) -> PyResult<String> {
        watch(py, |budget| Ok(to_json(&Analysis::new(&self.solver, &position.0, budget)?)))
    }

    /// `null` for a drop that cannot be made.
    fn story(&self, py: Python<'_>, position: &Position, column: usize) -> PyResult<String> {
        let reason = watch(py, |budget| Reason::new(&self.solver, &position.0, column, budget))?;
        Ok(to_json(&reason.as_ref().map(Connect4Story::new)))
    }

    /// Its JSON and its picture.
    fn puzzle(&self, py: Python<'_>, drops: u32, seed: u32) -> PyResult<(String, String)> {
        let make = |budget: &Budget| Puzzle::new(&self.solver, drops, seed, budget);
        let puzzle = interrupt::watch(py, Budget::UNLIMITED, make)?.map_err(value_error)?;
        Ok((to_json(&puzzle), puzzle.to_svg()))
    }

    fn review(&self, py: Python<'_>, columns: Vec<usize>) -> PyResult<String> {
        let mut game = Game::new(self.solver.size()).map_err(value_error)?;
        columns.into_iter().try_for_each(|column| game.play(column)).map_err(value_error)?;
        watch(py, |budget| Ok(to_json(&Review::with_reasons(&self.solver, &game, budget)?)))
    }
}

fn search<T: Send>(
    py: Python<'_>,
    work: impl FnMut(&Budget) -> Result<T, Unsolved> + Send,
) -> PyResult<T> {
    let ran_out = |answer: &_| matches!(answer, Err(Unsolved::OutOfNodes));
    interrupt::search(py, u64::MAX, work, ran_out)?.map_err(value_error)
}

fn watch<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Budget) -> Result<T, Unsolved> + Send,
) -> PyResult<T> {
    interrupt::watch(py, Budget::UNLIMITED, work)?.map_err(value_error)
}
