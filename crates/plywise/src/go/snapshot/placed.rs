//! The chain that a queried stone would belong to, and its picture.

use std::fmt;

use super::outlines::Outline;
use super::{QueryRules, Snapshot};
use crate::go::diagram::Viewport;
use crate::go::{Color, Illegal, Point};

/// The most rows and columns that are drawn.
const SIDE: usize = 19;

/// The chain of a stone placed on a [`Snapshot`], once any captures are made.
///
/// It prints as the 19 rows and columns around the stone, which is in parentheses. Capitals are the
/// chain and, if it has no liberty, the stones that surround it; `*` is a liberty, and `x` a
/// captured stone.
///
/// ```
/// use plywise::go::{Color::Black, QueryRules, Snapshot};
///
/// let board: Snapshot = ".BW/B.W/WWW".replace('/', "\n").parse()?;
/// let chain = board.placed_chain(Black, "B2".parse()?, QueryRules::NoCapture)?;
/// assert_eq!((chain.stone_count(), chain.liberty()), (3, Some("A3".parse()?)));
/// assert_eq!(format!("\n{chain}"), "
///   1 2 3
/// 1 * B w
/// 2 B(B)w
/// 3 w w w
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PlacedChain<'a> {
    board: &'a Snapshot,
    color: Color,
    point: Point,
    /// The chain on each side of the stone, if it is joined or captured. None is there twice.
    joined: [Option<Outline>; 4],
    captured: [Option<Outline>; 4],
    liberty: Option<Point>,
}

impl Snapshot {
    /// The chain that a `color` stone on `point` would be in, whether or not the rules allow it.
    ///
    /// # Errors
    ///
    /// [`Illegal::Occupied`] or [`Illegal::OffBoard`], when there is no move to judge.
    pub fn placed_chain(
        &self,
        color: Color,
        point: Point,
        rules: impl Into<QueryRules>,
    ) -> Result<PlacedChain<'_>, Illegal> {
        let captures = self.what_if(color, point, rules)?.captured() > 0;
        let (planes, mut outlines) = (&self.planes, self.outlines());
        let address = planes.address(point).ok_or(Illegal::OffBoard)?;
        let (mut joined, mut captured, mut liberty) = ([None; 4], [None; 4], None);
        for (side, next) in planes.around(address).into_iter().enumerate() {
            let friend = outlines.of(planes, color, next);
            let enemy = if captures { outlines.of(planes, color.opponent(), next) } else { None };
            let captive = enemy.filter(|chain| chain.liberty_besides(address).is_none());
            joined[side] = friend.filter(|_| !joined.contains(&friend));
            captured[side] = captive.filter(|_| !captured.contains(&captive));
            liberty = liberty.or((planes.is_empty(next) || captive.is_some()).then_some(next));
        }
        let further = || joined.iter().flatten().find_map(|chain| chain.liberty_besides(address));
        let liberty = liberty.or_else(further).and_then(|at| planes.point(at));
        Ok(PlacedChain { board: self, color, point, joined, captured, liberty })
    }
}

impl PlacedChain<'_> {
    /// The number of its stones, the new one included.
    pub fn stone_count(&self) -> usize {
        1 + self.joined.iter().flatten().map(|chain| chain.stones).sum::<usize>()
    }

    /// One of its liberties, if it has any: next to the new stone, if one is.
    pub fn liberty(&self) -> Option<Point> {
        self.liberty
    }

    fn is_among(&self, chains: &[Option<Outline>], color: Color, point: Point) -> bool {
        let planes = &self.board.planes;
        let chain =
            planes.address(point).and_then(|at| self.board.outlines().of(planes, color, at));
        chain.is_some() && chains.contains(&chain)
    }

    fn holds(&self, point: Point) -> bool {
        point == self.point || self.is_among(&self.joined, self.color, point)
    }

    fn symbol(&self, point: Point) -> char {
        let letter = |color| if color == Color::Black { 'B' } else { 'W' };
        let is_beside = || self.board.size().neighbors(point).any(|next| self.holds(next));
        match self.board.stone(point) {
            _ if self.holds(point) => letter(self.color),
            None if is_beside() => '*',
            None => '.',
            Some(color) if self.is_among(&self.captured, color, point) => 'x',
            Some(color) if self.liberty.is_none() && is_beside() => letter(color),
            Some(color) => letter(color).to_ascii_lowercase(),
        }
    }
}

/// Rows and columns are numbered as in a query, from 1 at the top left.
impl fmt::Display for PlacedChain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let view = Viewport::around(size, self.point, SIDE);
        let digits = |number: usize| number.ilog10() as usize + 1;
        let (margin, width) = (digits(size.height() - view.ys.start), digits(view.xs.end));
        write!(f, "{:margin$}", "")?;
        view.xs.clone().try_for_each(|x| write!(f, " {:>width$}", x + 1))?;
        for y in view.ys.clone().rev() {
            write!(f, "\n{:>margin$}", size.height() - y)?;
            let mut room = width + 1;
            for point in view.xs.clone().map(|x| Point::new(x as u32, y as u32)) {
                let symbol = self.symbol(point);
                match point == self.point {
                    true => write!(f, "{:>room$})", format!("({symbol}"))?,
                    false => write!(f, "{symbol:>room$}")?,
                }
                room = width + usize::from(point != self.point);
            }
        }
        writeln!(f)
    }
}

impl fmt::Debug for PlacedChain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut chain = f.debug_struct("PlacedChain");
        chain.field("stones", &self.stone_count()).field("liberty", &self.liberty).finish()
    }
}
