//! Independent queries on one fixed board.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use plywise::go::{self, QueryRules};
use pyo3::{PyResult, Python, pyclass, pymethods};

use super::{code, side};
use crate::errors::{parse, value_error};
use crate::interrupt::watch_unless;

/// Points are fetched from memory this many at a time, before any is judged.
const GROUP: usize = 32;
/// A few milliseconds of work.
const QUICK_POINTS: usize = 1 << 20;
const QUICK_QUERIES: usize = 1 << 14;

#[pyclass(frozen, module = "plywise._native")]
pub(crate) struct Snapshot(go::Snapshot);

#[pymethods]
impl Snapshot {
    #[new]
    fn new(
        py: Python<'_>,
        size: (usize, usize),
        cells: PyReadonlyArray1<'_, u8>,
    ) -> PyResult<Self> {
        let (size, cells) = (super::size(size)?, cells.as_slice()?);
        py.detach(|| go::Snapshot::from_cells(size, cells)).map(Self).map_err(value_error)
    }

    fn write_cells(&self, py: Python<'_>, mut cells: PyReadwriteArray1<'_, u8>) -> PyResult<()> {
        let (size, cells) = (self.0.size(), cells.as_slice_mut()?);
        watch_unless(py, size.area() <= QUICK_POINTS, |budget| {
            let points = size.points().take_while(|_| !budget.is_cancelled());
            points.zip(cells).for_each(|(at, cell)| *cell = self.0.stone(at).map_or(0, code));
        })
    }

    /// For each row and column in `points`, sets four `answers`: legal, occupied, suicide, and the
    /// stones captured.
    fn what_if(
        &self,
        py: Python<'_>,
        points: PyReadonlyArray1<'_, u32>,
        colors: PyReadonlyArray1<'_, u8>,
        rules: &str,
        mut answers: PyReadwriteArray1<'_, i32>,
    ) -> PyResult<()> {
        let rules: QueryRules = parse(rules)?;
        let (points, colors) = (points.as_slice()?.as_chunks().0, colors.as_slice()?);
        let answers = answers.as_slice_mut()?.as_chunks_mut().0;
        let point = |&[row, column]: &[u32; 2]| self.0.size().point(row as usize, column as usize);
        watch_unless(py, points.len() <= QUICK_QUERIES, |budget| {
            let mut queries = colors.iter().zip(answers);
            for group in points.chunks(GROUP).take_while(|_| !budget.is_cancelled()) {
                group.iter().filter_map(point).for_each(|point| self.0.prefetch(point));
                for (point, (&color, answer)) in group.iter().map(point).zip(&mut queries) {
                    let placement =
                        point.and_then(|at| self.0.what_if(side(color), at, rules).ok());
                    *answer = placement.map_or([0, 1, 0, 0], |it| {
                        [it.is_legal().into(), 0, it.is_suicide().into(), it.captured() as i32]
                    });
                }
            }
        })
    }
}
