//! A board drawn in plain text.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use super::point::COLUMN_LETTERS;
use super::{Board, Color, Point};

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
    xs: Range<usize>,
    ys: Range<usize>,
    marks: HashMap<Point, char>,
    circled: Option<Point>,
}

impl<'a> TextDiagram<'a> {
    /// The whole board.
    pub fn new(board: &'a Board) -> Self {
        let (xs, ys) = (0..board.size().width(), 0..board.size().height());
        Self { board, xs, ys, marks: HashMap::new(), circled: None }
    }

    /// Only `side` rows and columns, with `center` as near their middle as the edges allow.
    #[must_use]
    pub fn window(self, center: Point, side: usize) -> Self {
        let around = |center: u32, length: usize| {
            let side = side.clamp(1, length);
            let start = (center as usize).saturating_sub(side / 2).min(length - side);
            start..start + side
        };
        let size = self.board.size();
        Self { xs: around(center.x(), size.width()), ys: around(center.y(), size.height()), ..self }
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

    fn has_letters(&self) -> bool {
        self.board.size().width() <= COLUMN_LETTERS.len()
    }

    fn column_name(&self, x: usize) -> String {
        if self.has_letters() { char::from(COLUMN_LETTERS[x]).into() } else { (x + 1).to_string() }
    }

    fn row_name(&self, y: usize) -> String {
        if self.has_letters() { y + 1 } else { self.board.size().height() - y }.to_string()
    }

    fn symbol(&self, point: Point) -> char {
        self.marks.get(&point).copied().unwrap_or(match self.board.get(point) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        })
    }

    /// Each cell is `width` characters after a space, which a parenthesis may take.
    fn row(&self, y: usize, width: usize) -> String {
        let mut row = vec![' '; self.xs.len() * (width + 1) + 1];
        for (cell, x) in self.xs.clone().enumerate() {
            let (point, at) = (Point::new(x as u32, y as u32), cell * (width + 1) + width);
            row[at] = self.symbol(point);
            if self.circled == Some(point) {
                (row[at - 1], row[at + 1]) = ('(', ')');
            }
        }
        row.into_iter().collect()
    }
}

impl fmt::Display for TextDiagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.column_name(self.xs.end - 1).len();
        let margin = self.row_name(self.ys.start).len().max(self.row_name(self.ys.end - 1).len());
        let heading: String =
            self.xs.clone().map(|x| format!(" {:>width$}", self.column_name(x))).collect();
        writeln!(f, "{:margin$}{heading}", "")?;
        for y in self.ys.clone().rev() {
            let name = self.row_name(y);
            writeln!(f, "{name:>margin$}{}{name}", self.row(y, width))?;
        }
        writeln!(f, "{:margin$}{heading}", "")
    }
}
