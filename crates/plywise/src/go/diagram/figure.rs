//! A game's position as a book prints it.

use super::svg::SvgDiagram;
use super::{Mark, Viewport};
use crate::go::{Board, Color, Game, Point};

/// A position, with its latest moves numbered as in the game.
///
/// ```
/// use plywise::go::{Crop, Figure, sgf::Record};
///
/// let record = Record::parse(b"(;B[pd];W[qf];B[nc];W[rd]LB[qc:a])")?;
/// let figure = Figure::new(&record.replay(None, None)?, Some(2));
/// let corner = Crop::parse("top-right", record.size())?;
/// let svg = figure.svg().marks_of(&record, 4).crop(&corner).to_string();
/// assert!(svg.contains(">a</text>") && svg.contains(">4</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Figure {
    /// Before the numbered moves.
    board: Board,
    line: Vec<(Color, Option<Point>)>,
    first: usize,
    circled: Option<Point>,
    focus: Point,
}

impl Figure {
    /// Numbers the moves of `game` from move `first` on, which counts from 1. With none to number,
    /// the last move is circled.
    pub fn new(game: &Game, first: Option<usize>) -> Self {
        let (first, mut earlier) = (first.unwrap_or(usize::MAX).max(1), game.clone());
        let line: Vec<_> = game.moves().skip(first - 1).collect();
        while earlier.move_number() >= first && earlier.undo() {}
        let mut board = earlier.board().clone();
        if !line.is_empty() {
            // Stones that were set up between the moves have no number to stand for them.
            let played: std::collections::HashSet<_> = line.iter().filter_map(|it| it.1).collect();
            let is_new = |at: &Point| earlier.board().get(*at).is_none() && !played.contains(at);
            let stones = game.size().points().filter(|&at| game.board().get(at).is_some());
            _ = board.setup(stones.filter(is_new).map(|at| (at, game.board().get(at))));
        }
        let circled = game.moves().next_back().and_then(|it| it.1).filter(|_| line.is_empty());
        Self { board, line, first, circled, focus: game.focus() }
    }

    /// Its picture. Of a board with a side above 52, it shows the area around the last move.
    pub fn svg(&self) -> SvgDiagram<'_> {
        let diagram = SvgDiagram::new(&self.board).window(self.focus, Viewport::MAX_SIDE);
        let diagram = diagram.line(self.line.iter().copied()).numbered_from(self.first);
        self.circled.into_iter().fold(diagram, |diagram, point| diagram.mark(point, Mark::Circle))
    }
}
