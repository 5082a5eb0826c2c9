//! A problem of life and death.

use plywise::Budget;
use plywise::go::json::{Extras, LifeLesson};
use plywise::go::sgf::Record;
use plywise::go::{Point, life};
use pyo3::{Bound, PyAny, PyResult, Python, pyclass, pymethods};

use super::game::{Game, first_record, replay_error};
use super::side;
use crate::errors::{parse, value_error};
use crate::interrupt::{self, Limit};
use crate::to_json;

#[pyclass(module = "plywise._native")]
pub(crate) struct Problem {
    game: Game,
    group: Vec<Point>,
    region: Vec<Point>,
    to_move: Option<u8>,
    /// If its tree is to be checked.
    record: Option<Record>,
}

#[pymethods]
impl Problem {
    #[new]
    fn new(game: &Game) -> Self {
        Self::of(game.clone())
    }

    #[staticmethod]
    fn from_sgf(
        py: Python<'_>,
        sgf: &[u8],
        encoding: Option<&str>,
        moves: usize,
        rules: Option<&str>,
        check: bool,
    ) -> PyResult<Self> {
        let (record, rules) = (first_record(py, sgf, encoding)?, rules.map(parse).transpose()?);
        let (game, group) = life::pose(&record, rules, moves).map_err(|it| replay_error(&it))?;
        if game.move_number() < moves {
            return Err(value_error(format_args!(
                "the record ends at move {}",
                game.move_number()
            )));
        }
        let posed = Self::of(Game { game, layout: parse("plain")? });
        Ok(Self { group, record: check.then_some(record), ..posed })
    }

    fn choose(
        &mut self,
        stones: Vec<Bound<'_, PyAny>>,
        region: Vec<Bound<'_, PyAny>>,
        to_move: Option<u8>,
    ) -> PyResult<()> {
        if !stones.is_empty() {
            self.group =
                stones.iter().map(|at| self.game.read_stone(at)).collect::<PyResult<_>>()?;
        }
        let point = |at| self.game.read_move(at)?.ok_or_else(|| value_error("a pass is no point"));
        self.region = region.iter().map(point).collect::<PyResult<_>>()?;
        self.to_move = to_move;
        Ok(())
    }

    fn solve(&self, py: Python<'_>, what_if: bool, tree: bool, limit: Limit) -> PyResult<String> {
        let game = &self.game.game;
        let problem = life::Problem::new(game.board(), self.to_move.map_or(game.to_move(), side))
            .with_rules(game.rules())
            .with_group(self.group.iter().copied())
            .with_region(self.region.iter().copied());
        let extras = Extras { what_if, tree, check: self.record.as_ref() };
        let solve = |budget: &Budget| LifeLesson::of(&problem, extras, budget);
        let lesson = interrupt::watch_within(py, limit, solve)?;
        Ok(to_json(&lesson.map_err(value_error)?))
    }
}

impl Problem {
    fn of(game: Game) -> Self {
        Self { game, group: Vec::new(), region: Vec::new(), to_move: None, record: None }
    }
}
