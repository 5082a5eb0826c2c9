//! A board drawn in plain text.

use std::collections::HashMap;
use std::fmt;

use super::numbering::Numbering;
use super::viewport::Viewport;
use crate::go::{Board, Color, Point};

/// A board in plain text, with coordinates: `X` is Black and `O` is White.
///
/// Beyond 25 columns, rows and columns are numbered from the top left, as in `ROW,COLUMN`.
///
/// ```
/// use plywise::go::{Board, Color, Size, TextDiagram};
///
/// let mut board = Board::new(Size::square(19));
/// board.play(Color::Black, "A1".parse()?)?;
/// let point = "B2".parse()?;
/// let diagram = TextDiagram::new(&board).window(point, 3).mark(point, '*').circle(point);
/// assert_eq!(format!("\n{diagram}"), "
///   A B C
/// 3 . . . 3
/// 2 .(*). 2
/// 1 X . . 1
///   A B C
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TextDiagram<'a> {
    board: &'a Board,
    view: Viewport,
    marks: HashMap<Point, char>,
    circled: Option<Point>,
    line: Vec<(Color, Option<Point>)>,
}

impl<'a> TextDiagram<'a> {
    /// The whole board.
    pub fn new(board: &'a Board) -> Self {
        let view = Viewport::whole(board.size());
        Self { board, view, marks: HashMap::new(), circled: None, line: Vec::new() }
    }

    /// Only `side` rows and columns, with `center` as near their middle as the edges allow.
    #[must_use]
    pub fn window(self, center: Point, side: usize) -> Self {
        Self { view: Viewport::around(self.board.size(), center, side), ..self }
    }

    pub(in crate::go) fn within(self, view: Viewport) -> Self {
        Self { view, ..self }
    }

    /// Shows `mark`, which should be one column wide, in place of what is at `point`.
    #[must_use]
    pub fn mark(mut self, point: Point, mark: char) -> Self {
        self.marks.insert(point, mark);
        self
    }

    /// Puts parentheses around one point, such as the last move.
    #[must_use]
    pub fn circle(self, point: Point) -> Self {
        Self { circled: Some(point), ..self }
    }

    /// Numbers these moves from 1, as [`SvgDiagram::line`](super::SvgDiagram::line) does.
    #[must_use]
    pub fn line(self, moves: impl IntoIterator<Item = (Color, Option<Point>)>) -> Self {
        Self { line: moves.into_iter().collect(), ..self }
    }

    fn symbol(&self, point: Point) -> char {
        self.marks.get(&point).copied().unwrap_or(match self.board.get(point) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        })
    }

    /// Each cell is `width` characters after a space, which a parenthesis may take.
    fn row(&self, y: usize, width: usize, numbering: &Numbering) -> String {
        let mut row = vec![' '; self.view.xs.len() * (width + 1) + 1];
        for (cell, x) in self.view.xs.clone().enumerate() {
            let (point, end) = (Point::new(x as u32, y as u32), (cell + 1) * (width + 1));
            let text: Vec<_> = match numbering.stones.get(&point) {
                Some((_, number)) => number.to_string().chars().collect(),
                None => vec![self.symbol(point)],
            };
            let start = end - text.len();
            row[start..end].copy_from_slice(&text);
            if self.circled == Some(point) {
                (row[start - 1], row[end]) = ('(', ')');
            }
        }
        row.into_iter().collect()
    }
}

impl fmt::Display for TextDiagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = &self.view;
        let numbering = Numbering::new(self.board, view, &self.line, 1);
        let digits = numbering.stones.values().map(|(_, number)| number.ilog10() as usize + 1);
        let width = digits.fold(view.column_name_width(), usize::max);
        let margin = view.row_name_width();
        let heading: String =
            view.xs.clone().map(|x| format!(" {:>width$}", view.column_name(x))).collect();
        writeln!(f, "{:margin$}{heading}", "")?;
        for y in view.ys.clone().rev() {
            let name = view.row_name(y);
            writeln!(f, "{name:>margin$}{}{name}", self.row(y, width, &numbering))?;
        }
        writeln!(f, "{:margin$}{heading}", "")?;
        numbering.notes().map_or(Ok(()), |notes| writeln!(f, "{notes}"))
    }
}
