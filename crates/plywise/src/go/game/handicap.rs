//! Handicap stones.

use super::Game;
use crate::go::{Color, Point, Size};

/// Why handicap stones were not placed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandicapError {
    /// The board has stones already.
    #[error("handicap stones go on an empty board")]
    BoardNotEmpty,
    /// There are too few or too many stones for the board.
    #[error("this board cannot take that number of handicap stones")]
    Count,
    /// A point is off the board, or given twice.
    #[error("each handicap stone needs its own point on the board")]
    Points,
}

impl Game {
    /// Puts Black's handicap stones on points of the caller's choice, and gives White the move.
    /// It is one step for [`undo`](Self::undo).
    ///
    /// # Errors
    ///
    /// If the board is not empty, or `points` are not at least two different points of it that
    /// leave one free. Then nothing has changed.
    pub fn place_handicap(&mut self, points: &[Point]) -> Result<(), HandicapError> {
        if self.board.stone_count(Color::Black) + self.board.stone_count(Color::White) > 0 {
            return Err(HandicapError::BoardNotEmpty);
        }
        if !(2..self.size().area()).contains(&points.len()) {
            return Err(HandicapError::Count);
        }
        let stones = points.iter().map(|&point| (point, Some(Color::Black)));
        self.setup(stones).map_err(|_| HandicapError::Points)?;
        if self.board.stone_count(Color::Black) < points.len() {
            self.undo();
            return Err(HandicapError::Points);
        }
        self.set_handicap(points.len());
        self.state.to_move = Color::White;
        Ok(())
    }

    /// [`place_handicap`](Self::place_handicap) on the star points that GTP 2 lays down, which it
    /// returns.
    ///
    /// ```
    /// use plywise::go::{Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(19), Rules::CHINESE);
    /// let points = game.place_fixed_handicap(3)?;
    /// assert_eq!(points, ["D4".parse()?, "Q16".parse()?, "D16".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is not empty, or `stones` is not from 2 to 9. A board with a side that is 7
    /// or even takes at most 4, and one with a side below 7 takes none.
    pub fn place_fixed_handicap(&mut self, stones: usize) -> Result<Vec<Point>, HandicapError> {
        let points = self.size().fixed_handicap(stones).ok_or(HandicapError::Count)?;
        self.place_handicap(&points).map(|()| points)
    }
}

impl Size {
    /// The star points that GTP 2 lays down, if it does for this many stones.
    pub(crate) fn fixed_handicap(self, stones: usize) -> Option<Vec<Point>> {
        (2..=self.max_fixed_handicap()).contains(&stones).then(|| star_points(self, stones))
    }

    /// The most stones of a fixed handicap: 0 with a side below 7, 4 with a side that is 7 or
    /// even, and otherwise 9.
    pub(crate) fn max_fixed_handicap(self) -> usize {
        let most = |side: usize| match side {
            ..7 => 0,
            9.. if side % 2 == 1 => 9,
            _ => 4,
        };
        most(self.width()).min(most(self.height()))
    }
}

fn star_points(size: Size, stones: usize) -> Vec<Point> {
    let lines = |side: usize| {
        let near = if side < 13 { 2 } else { 3 };
        [near, side / 2, side - 1 - near].map(|line| line as u32)
    };
    let ([left, center, right], [bottom, middle, top]) =
        (lines(size.width()), lines(size.height()));
    let corners = [(left, bottom), (right, top), (left, top), (right, bottom)];
    let sides = [(left, middle), (right, middle), (center, bottom), (center, top)];
    let mut points = [corners, sides].concat();
    points.truncate(stones);
    if stones >= 5 && stones % 2 == 1 {
        points.insert(stones - 1, (center, middle));
    }
    points.into_iter().take(stones).map(|(x, y)| Point::new(x, y)).collect()
}
