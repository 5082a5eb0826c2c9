//! The fields of a batch that have one value for each position.

use std::sync::Arc;

use numpy::{Element, PyArray1};
use plywise::go::Color;
use plywise::go::arrays::{Certainty, Sample, Source};
use plywise::go::sgf::GameResult;
use pyo3::types::{PyDict, PyDictMethods, PyString};
use pyo3::{Bound, PyResult, Python, intern};

use super::code;

#[derive(Default)]
pub(super) struct Columns {
    rows: Vec<Row>,
    /// One for each run of rows from the same game.
    games: Vec<Game>,
}

struct Row {
    game: u32,
    action: u32,
    move_number: u32,
    to_move: Color,
    result: i8,
    symmetry: i8,
}

struct Game {
    file: Arc<str>,
    number: usize,
    has_result: bool,
    komi: f32,
    ranks: [f32; 2],
    margin: f32,
    certainty: i8,
}

impl Columns {
    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(super) fn push(&mut self, sample: &Sample<'_>) {
        let source = sample.source();
        let is_same =
            |it: &Game| Arc::ptr_eq(&it.file, source.file()) && it.number == source.number();
        if !self.games.last().is_some_and(is_same) {
            self.games.push(Game::new(source));
        }
        self.rows.push(Row {
            game: self.games.len() as u32 - 1,
            action: sample.action() as u32,
            move_number: sample.move_number() as u32,
            to_move: sample.to_move(),
            result: sample.result(),
            symmetry: sample.symmetry() as i8,
        });
    }

    /// The arrays by name. No row is left.
    pub(super) fn take<'py>(
        &mut self,
        py: Python<'py>,
        has_targets: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (fields, games) = (PyDict::new(py), &self.games);
        macro_rules! columns {
            (|$row:ident, $game:ident| $($name:literal: $value:expr,)*) => {
                $(fields.set_item(intern!(py, $name), column(py, &self.rows, |$row| {
                    let $game = &games[$row.game as usize];
                    _ = $game;
                    $value
                }))?;)*
            };
        }
        let files: Vec<_> = games.iter().map(|game| PyString::new(py, &game.file)).collect();
        columns! { |row, game|
            "to_move": code(row.to_move) as i8,
            "move": i64::from(row.action),
            "result": row.result,
            "has_result": game.has_result,
            "file": files[row.game as usize].clone().into_any().unbind(),
            "game": game.number as i32,
            "move_number": row.move_number as i32,
            "symmetry": row.symmetry,
            "komi": game.komi,
            "black_rank": game.ranks[0],
            "white_rank": game.ranks[1],
        }
        if has_targets {
            columns! { |row, game|
                "score": if row.to_move == Color::Black { game.margin } else { -game.margin },
                "certainty": game.certainty,
            }
        }
        self.rows.clear();
        self.games.clear();
        Ok(fields)
    }
}

fn column<'py, T: Element>(
    py: Python<'py>,
    rows: &[Row],
    value: impl Fn(&Row) -> T,
) -> Bound<'py, PyArray1<T>> {
    PyArray1::from_iter(py, rows.iter().map(value))
}

impl Game {
    fn new(source: &Source) -> Self {
        let (targets, rank) = (source.targets(), |color| source.rank(color));
        Self {
            file: source.file().clone(),
            number: source.number(),
            has_result: source.result() != GameResult::Unknown,
            komi: source.rules().komi() as f32,
            ranks: [Color::Black, Color::White]
                .map(|color| rank(color).map_or(f32::NAN, |rank| rank.level().into())),
            margin: targets.and_then(|it| it.margin()).map_or(f32::NAN, |margin| margin as f32),
            certainty: match targets.map(|it| it.certainty()) {
                Some(Certainty::Estimated) => 1,
                Some(Certainty::Confirmed) => 2,
                Some(Certainty::Proved) => 3,
                _ => 0,
            },
        }
    }
}
