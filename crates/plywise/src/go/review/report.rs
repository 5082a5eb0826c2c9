//! A review as text and as pictures.

use std::fmt;

use super::{Finding, Kind, Review};
use crate::go::analysis::Sequel;
use crate::go::diagram::Viewport;
use crate::go::prose::{LINE_WIDTH, fill};
use crate::go::{Board, Color, Mark, SvgDiagram, TextDiagram};
use crate::plural::count;

pub(super) const CAVEAT: &str = "A review judges tactics, not whether a sacrifice was wise.";
/// Between two diagrams that stand side by side.
const GAP: usize = 4;

impl Finding {
    /// The stones with triangles, and the line that takes them: after the move or, if it missed
    /// them, in its place. The text is the caption.
    pub fn svg(&self) -> SvgDiagram<'_> {
        let (board, sequel) = match self.kind {
            Kind::Missed => (&self.before, &self.better),
            Kind::Lost | Kind::Wasted => (&self.after, &self.sequel),
        };
        let view = self.view();
        let played = self.point.filter(|&point| view.contains(point));
        let mut diagram = SvgDiagram::new(board).within(view).line(sequel.line());
        diagram = self.stones().iter().fold(diagram, |it, &stone| it.mark(stone, Mark::Triangle));
        if let Some(point) = played {
            diagram = diagram.mark(point, Mark::Circle).legend(Mark::Circle, "the move");
        }
        let is_free = |&at: &_| board.get(at).is_none() && sequel.moves.iter().all(|it| it.1 != at);
        if let Some(point) = self.better().filter(is_free) {
            diagram = diagram.mark(point, Mark::Letter('a')).legend(Mark::Letter('a'), "better");
        }
        diagram.title(&self.heading()).caption(&self.text())
    }

    /// `Move 41, Black K10: lost 4 stones`.
    pub(super) fn heading(&self) -> String {
        let (played, size) = (self.play().label(self.before.size()), self.size());
        let stones =
            count(if self.added.is_empty() { size } else { self.added.len() }, "stone", "stones");
        format!("Move {}, {} {played}: {} {stones}", self.number, self.color, self.kind)
    }

    /// The stones and both lines, with the move itself if that is near.
    fn view(&self) -> Viewport {
        let lines = self.line().iter().chain(self.better_line()).map(|&(_, point)| point);
        let mut points: Vec<_> = self.stones().iter().copied().chain(lines).collect();
        let is_near = |&at: &_| points.iter().any(|&it| super::lookout::distance(at, it) <= 3);
        points.extend(self.point.filter(is_near));
        let size = self.before.size();
        let around: Vec<_> = points.iter().flat_map(|&point| size.neighbors(point)).collect();
        Viewport::framing(size, &[points, around].concat())
    }

    fn diagram<'a>(&self, board: &'a Board, sequel: &Sequel) -> TextDiagram<'a> {
        let sign = if self.target.owner == Color::Black { '#' } else { '@' };
        let stones = self.stones().iter().filter(|&&stone| board.get(stone).is_some());
        let diagram = TextDiagram::new(board).within(self.view()).line(sequel.line());
        stones.fold(diagram, |diagram, &stone| diagram.mark(stone, sign))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading())?;
        fill(f, "", &self.text())?;
        let played = self.diagram(&self.after, &self.sequel);
        let played = self.point.into_iter().fold(played, TextDiagram::circle);
        let next = if self.line().is_empty() {
            ""
        } else {
            ["; 1 is White", "; 1 is Black"][self.color as usize]
        };
        let left = format!("After the move{next}:\n{played}");
        if self.better().is_none() {
            return write!(f, "\n{left}");
        }
        let right =
            format!("Instead; 1 is {}:\n{}", self.color, self.diagram(&self.before, &self.better));
        let width = |text: &str| text.lines().map(str::len).max().unwrap_or(0);
        let column = width(&left) + GAP;
        if column + width(&right) > LINE_WIDTH {
            return write!(f, "\n{left}\n{right}");
        }
        writeln!(f)?;
        let (mut left, mut right) = (left.lines(), right.lines());
        loop {
            match (left.next(), right.next()) {
                (None, None) => return Ok(()),
                (Some(left), None) => writeln!(f, "{left}")?,
                (left, Some(right)) => writeln!(f, "{:column$}{right}", left.unwrap_or_default())?,
            }
        }
    }
}

impl Review {
    /// `3 findings in 250 moves, 1 of them proved.`
    pub(super) fn summary(&self) -> String {
        let moves = count(self.moves, "move", "moves");
        let moves = if self.is_complete { moves } else { format!("the first {moves}") };
        let proved = self.findings.iter().filter(|finding| finding.is_proved).count();
        match self.findings.len() {
            0 => format!("No findings in {moves}."),
            all => format!("{} in {moves}, {proved} proved.", count(all, "finding", "findings")),
        }
    }
}

/// The report that `go review` prints.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{CAVEAT}", self.summary())?;
        if !self.findings.is_empty() {
            writeln!(f, "X is Black, O is White; # and @ are their stones in question.")?;
        }
        self.findings.iter().try_for_each(|finding| write!(f, "\n{finding}"))
    }
}
