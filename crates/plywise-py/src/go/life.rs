//! Life and death, of one problem or a batch.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use plywise::Budget;
use plywise::go::json::{Extras, LifeLesson};
use plywise::go::life::Referee;
use plywise::go::{Game, Illegal, Move, Point, Rules, life};
use plywise_io::ordered_map;
use pyo3::{Bound, FromPyObject, Py, PyAny, PyResult, Python, pyclass, pymethods};

use super::{Problem, side};
use crate::errors::{move_error, parse, value_error};
use crate::interrupt::{self, Limit};
use crate::to_json;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    player: Option<u8>,
    goal: Option<String>,
    what_if: bool,
    tree: bool,
    check: bool,
    moves: Option<usize>,
    rules: Option<String>,
    limit: Limit,
}

/// What is asked of each problem.
#[pyclass(frozen, module = "plywise._native")]
pub(crate) struct LifeQuestion {
    options: Options,
    rules: Option<Rules>,
    goal: Option<life::Goal>,
}

#[pymethods]
impl LifeQuestion {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        let goal = options.goal.as_deref().map(parse).transpose()?;
        Ok(Self { rules: options.rules.as_deref().map(parse).transpose()?, goal, options })
    }

    fn solve(
        &self,
        py: Python<'_>,
        problem: &Problem,
        stones: Vec<Bound<'_, PyAny>>,
        region: Vec<Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        let (posed, mut group) = problem.pose(self.rules, self.options.moves)?;
        if !stones.is_empty() {
            group = stones.iter().map(|at| posed.read_stone(at)).collect::<PyResult<_>>()?;
        }
        let point = |at| posed.read_move(at)?.ok_or_else(|| value_error("a pass is no point"));
        let region = region.iter().map(point).collect::<PyResult<_>>()?;
        let answer = |outer: &Budget| self.answer(problem, &posed.game, group, region, outer);
        interrupt::watch(py, Budget::UNLIMITED, answer)?
    }

    /// The ruling on a pupil's `moves`.
    fn judge(
        &self,
        py: Python<'_>,
        problem: &Problem,
        moves: Vec<Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        let (posed, marked) = problem.pose(None, None)?;
        let moves: Vec<Move> =
            moves.iter().map(|at| posed.read_move(at).map(Move::from)).collect::<PyResult<_>>()?;
        let mut played = posed.game.clone();
        for (&play, number) in moves.iter().zip(1..) {
            let illegal = |why: Illegal| {
                move_error(format_args!("move {number}: {why}"), why.reason(), number)
            };
            played.play_move(play).map_err(illegal)?;
        }
        interrupt::watch(py, Budget::UNLIMITED, |outer| {
            let (limit, outer) = (self.options.limit.or(life::Solver::DEFAULT_TIME), outer.clone());
            let limit = move || limit.within(&outer);
            let mut referee = match problem.record() {
                Some(record) => Referee::new(record, limit).map_err(value_error)?,
                None => Referee::without_tree(posed.game, marked, limit),
            };
            Ok(to_json(&referee.judge(&moves).map_err(value_error)?))
        })?
    }

    /// For each problem, its answer or else why it has none. `report` is told now and then how many
    /// are done.
    fn solve_all(
        &self,
        py: Python<'_>,
        problems: Vec<Py<Problem>>,
        threads: NonZeroUsize,
        report: Py<PyAny>,
    ) -> PyResult<Vec<(Option<String>, Option<String>)>> {
        let (done, mut answers) = (AtomicUsize::new(0), Vec::new());
        let threads = threads.min(problems.len().try_into().unwrap_or(NonZeroUsize::MIN));
        let tick = |py: Python<'_>| report.call1(py, (done.load(Ordering::Relaxed),)).map(drop);
        interrupt::watch_with(py, Budget::UNLIMITED, tick, |outer| {
            let solve = |problem: &Problem| {
                let posed = problem.pose(self.rules, self.options.moves);
                let answer = posed
                    .and_then(|(it, group)| self.answer(problem, &it.game, group, vec![], outer));
                done.fetch_add(1, Ordering::Relaxed);
                answer
            };
            let wanted = problems.iter().map(Py::get).take_while(|_| !outer.is_cancelled());
            ordered_map(wanted, threads, problems.len(), solve, |answer| {
                answers.push(answer);
                PyResult::Ok(())
            })
        })??;
        let parts = |answer: PyResult<String>| match answer {
            Ok(json) => (Some(json), None),
            Err(error) => (None, Some(error.value(py).to_string())),
        };
        Ok(answers.into_iter().map(parts).collect())
    }
}

impl LifeQuestion {
    fn answer(
        &self,
        source: &Problem,
        game: &Game,
        group: Vec<Point>,
        region: Vec<Point>,
        outer: &Budget,
    ) -> PyResult<String> {
        let Options { player, what_if, tree, check, limit, .. } = self.options;
        let (record, moves) = (source.record(), game.move_number());
        if check && record.is_none() {
            return Err(value_error("check is for SGF with a tree"));
        }
        let is_mover_assumed = player.is_none() && !source.has_mover(moves);
        let extras = Extras { what_if, tree, check, record, moves, is_mover_assumed };
        let problem = life::Problem::new(game.board(), player.map_or(game.to_move(), side))
            .with_rules(game.rules())
            .with_goal(self.goal)
            .with_group(group)
            .with_region(region);
        let budget = limit.or(life::Solver::DEFAULT_TIME).within(outer);
        Ok(to_json(&LifeLesson::of(&problem, extras, &budget).map_err(value_error)?))
    }
}
