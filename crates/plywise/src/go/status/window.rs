//! The part of a board that a problem can reach, so that a huge board costs no more.

use super::area::{Area, SIDE};
use crate::go::reading::PassAlive;
use crate::go::{Board, Color, Point, Size};

/// The fewest points that make open board.
const OPEN_BOARD: usize = 12;

pub(crate) struct Window {
    /// The bottom left point.
    origin: Point,
    size: Size,
    pub(crate) all: Area,
    pub(crate) empty: Area,
    stones: [Area; 2],
    pass_alive: Area,
    /// For each colour, the open board where the other has no say.
    open: [Area; 2],
    /// The same with its fringe, where it is too large to be an eye space. A group that can
    /// play there is as good as out.
    free: [Area; 2],
    /// The outermost lines, and those of them where the board goes on.
    pub(crate) rim: Area,
    pub(crate) cut: Area,
}

impl Window {
    pub(crate) fn around(board: &Board, centre: Point) -> Self {
        let whole = board.size();
        let (width, height) = (whole.width().min(SIDE), whole.height().min(SIDE));
        let start = |centre: u32, side: usize, all: usize| {
            centre.saturating_sub(side as u32 / 2).min((all - side) as u32)
        };
        let origin = Point::new(
            start(centre.x(), width, whole.width()),
            start(centre.y(), height, whole.height()),
        );
        let size = Size::new(width, height).unwrap_or(whole);
        let all = Area::from_rows(|y| if y < height { u64::MAX >> (SIDE - width) } else { 0 });
        let mut window = Self {
            origin,
            size,
            all,
            empty: all,
            stones: [Area::NONE; 2],
            pass_alive: Area::NONE,
            open: [Area::NONE; 2],
            free: [Area::NONE; 2],
            rim: Area::NONE,
            cut: Area::NONE,
        };
        // The cut lines stay empty in the copy, so that no chain loses its liberties beyond them.
        let mut copy = Board::new(size);
        for (x, y) in all.places() {
            let (inner, point) = (Point::new(x as u32, y as u32), window.point(x, y));
            let sides = size.neighbors(inner).count();
            if sides < 4 {
                window.rim.insert(x, y);
            }
            if sides < whole.neighbors(point).count() {
                window.cut.insert(x, y);
            } else if let Some(color) = board.get(point)
                && copy.play(color, inner).is_ok()
            {
                window.stones[color as usize].insert(x, y);
            }
        }
        window.empty = all - window.stones[0] - window.stones[1];
        for color in [Color::Black, Color::White] {
            for stone in PassAlive::new(&copy, color).stones().iter() {
                window.pass_alive.insert(stone.x() as usize, stone.y() as usize);
            }
            let enemies = window.stones(color.opponent());
            let beyond = window.beyond(enemies);
            window.open[color as usize] = beyond - enemies.grown().grown();
            window.free[color as usize] = beyond.parts_where(|part| part.count() >= 2 * OPEN_BOARD);
        }
        window
    }

    /// The large empty areas that `enemies` neither close off nor stand near.
    fn beyond(&self, enemies: Area) -> Area {
        let near = enemies.squared();
        // A stone on the third line closes the first as well.
        let shadow = enemies.grown().grown() & self.rim;
        // On a large board, so few points may be a corner's eye space.
        let least = (self.all.count() / 15).clamp(OPEN_BOARD, 2 * OPEN_BOARD);
        (self.empty - near - shadow).parts_where(|part| part.count() >= least) - self.rim
    }

    /// `from`, and the empty points within `count` steps of it.
    pub(crate) fn steps(&self, from: Area, count: usize) -> Area {
        (0..count).fold(from, |near, _| near | near.grown() & self.empty)
    }

    pub(crate) fn stones(&self, color: Color) -> Area {
        self.stones[color as usize]
    }

    pub(crate) fn pass_alive(&self) -> Area {
        self.pass_alive
    }

    pub(crate) fn open(&self, color: Color) -> Area {
        self.open[color as usize]
    }

    pub(crate) fn free(&self, color: Color) -> Area {
        self.free[color as usize]
    }

    fn point(&self, x: usize, y: usize) -> Point {
        Point::new(self.origin.x() + x as u32, self.origin.y() + y as u32)
    }

    pub(crate) fn points(&self, area: Area) -> Vec<Point> {
        (area & self.all).places().map(|(x, y)| self.point(x, y)).collect()
    }

    /// `None` if a point lies outside the window.
    pub(crate) fn area(&self, points: &[Point]) -> Option<Area> {
        points.iter().try_fold(Area::NONE, |mut area, point| {
            let (x, y) =
                (point.x().checked_sub(self.origin.x())?, point.y().checked_sub(self.origin.y())?);
            self.size.contains(Point::new(x, y)).then(|| area.insert(x as usize, y as usize))?;
            Some(area)
        })
    }
}
