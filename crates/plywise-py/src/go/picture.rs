//! A game's picture, with what the caller adds.

use plywise::go::{Mark, SvgDiagram};
use pyo3::{Bound, FromPyObject, PyAny, PyResult};

use super::Game;
use crate::errors::value_error;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Picture<'py> {
    title: Option<String>,
    caption: Option<String>,
    marks: Vec<(Bound<'py, PyAny>, String)>,
    /// Each move, and its side if that is not the next in turn.
    line: Vec<(Option<u8>, Bound<'py, PyAny>)>,
    legend: Vec<(String, String)>,
    window: Option<(Bound<'py, PyAny>, usize)>,
}

impl Picture<'_> {
    pub(super) fn draw(&self, of: &Game) -> PyResult<String> {
        let point = |at| of.read_move(at)?.ok_or_else(|| value_error("a pass is not a point"));
        let mut diagram = SvgDiagram::of_game(&of.game);
        if let Some((center, side)) = &self.window {
            diagram = diagram.window(point(center)?, *side);
        }
        for (at, name) in &self.marks {
            diagram = diagram.mark(point(at)?, mark(name)?);
        }
        for (name, meaning) in &self.legend {
            diagram = diagram.legend(mark(name)?, meaning);
        }
        let (mut line, mut next) = (Vec::new(), of.game.to_move());
        for (color, at) in &self.line {
            let color = color.map_or(next, super::side);
            line.push((color, of.read_move(at)?));
            next = color.opponent();
        }
        let diagram = self.title.iter().fold(diagram.line(line), |it, title| it.title(title));
        Ok(self.caption.iter().fold(diagram, |it, caption| it.caption(caption)).to_string())
    }
}

fn mark(name: &str) -> PyResult<Mark> {
    Ok(match name {
        "circle" => Mark::Circle,
        "triangle" => Mark::Triangle,
        "square" => Mark::Square,
        "cross" => Mark::Cross,
        "black" => Mark::Territory(super::side(1)),
        "white" => Mark::Territory(super::side(2)),
        _ => Mark::Letter(name.parse().map_err(|_| {
            value_error(format_args!(
                "{name:?}: a mark is circle, triangle, square, cross, black, white or one character"
            ))
        })?),
    })
}
