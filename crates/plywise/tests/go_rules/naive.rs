//! The rules as they are written: copy the board, flood fill, compare with every earlier board.

use plywise::go::{Color, Illegal, Ko, Point, Rules, Scoring, Size};

#[derive(Clone)]
pub(crate) struct Naive {
    pub(crate) size: Size,
    pub(crate) rules: Rules,
    pub(crate) stones: Vec<Option<Color>>,
    pub(crate) prisoners: [usize; 2],
    pub(crate) ko: Option<(Color, Point)>,
    pub(crate) to_move: Color,
    pub(crate) moves: Vec<(Color, Option<Point>)>,
    /// Each arrangement that was moved from, by whom, and after how many moves.
    earlier: Vec<(Vec<Option<Color>>, Color, usize)>,
}

impl Naive {
    pub(crate) fn new(size: Size, rules: Rules) -> Self {
        let (stones, moves, earlier) = (vec![None; size.area()], Vec::new(), Vec::new());
        Self {
            size,
            rules,
            stones,
            prisoners: [0; 2],
            ko: None,
            to_move: Color::Black,
            moves,
            earlier,
        }
    }

    pub(crate) fn get(&self, point: Point) -> Option<Color> {
        self.stones[self.size.index(point).unwrap()]
    }

    fn set(&mut self, point: Point, color: Option<Color>) {
        self.stones[self.size.index(point).unwrap()] = color;
    }

    pub(crate) fn neighbors(&self, point: Point) -> Vec<Point> {
        let (x, y) = (point.x(), point.y());
        let all = [(x, y + 1), (x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1))];
        all.into_iter().map(|(x, y)| Point::new(x, y)).filter(|&p| self.size.contains(p)).collect()
    }

    pub(crate) fn in_order(&self, mut points: Vec<Point>) -> Vec<Point> {
        points.sort_by_key(|&point| self.size.index(point));
        points.dedup();
        points
    }

    /// The connected points that hold the same as `point`.
    pub(crate) fn chain(&self, point: Point) -> Vec<Point> {
        let (mut chain, mut pending) = (Vec::new(), vec![point]);
        while let Some(next) = pending.pop() {
            if self.get(next) == self.get(point) && !chain.contains(&next) {
                chain.push(next);
                pending.extend(self.neighbors(next));
            }
        }
        self.in_order(chain)
    }

    fn border(&self, point: Point, holding: Option<Color>) -> Vec<Point> {
        let around = self.chain(point).into_iter().flat_map(|stone| self.neighbors(stone));
        self.in_order(around.filter(|&next| self.get(next) == holding).collect())
    }

    pub(crate) fn liberties(&self, stone: Point) -> Vec<Point> {
        self.border(stone, None)
    }

    /// Removes the chain at `stone`, and returns its length.
    fn remove(&mut self, stone: Point) -> usize {
        let chain = self.chain(stone);
        self.prisoners[self.get(stone).unwrap().opponent() as usize] += chain.len();
        chain.iter().for_each(|&stone| self.set(stone, None));
        chain.len()
    }

    pub(crate) fn after_setup(&self, stones: &[(Point, Option<Color>)]) -> Self {
        let mut next = self.clone();
        stones.iter().for_each(|&(point, color)| next.set(point, color));
        if next.stones != self.stones {
            next.ko = None;
            next.earlier.clear();
        }
        next
    }

    pub(crate) fn after_pass(&self, color: Color) -> Self {
        let mut next = Self { ko: None, to_move: color.opponent(), ..self.clone() };
        next.earlier.push((self.stones.clone(), color, self.moves.len()));
        next.moves.push((color, None));
        next
    }

    pub(crate) fn after(&self, color: Color, point: Point) -> Result<Self, Illegal> {
        if self.get(point).is_some() {
            return Err(Illegal::Occupied);
        }
        if self.ko == Some((color, point)) {
            return Err(Illegal::Ko);
        }
        let mut next = self.after_pass(color);
        next.moves.last_mut().unwrap().1 = Some(point);
        next.set(point, Some(color));
        let mut captured = 0;
        for stone in self.neighbors(point) {
            if next.get(stone) == Some(color.opponent()) && next.liberties(stone).is_empty() {
                captured += next.remove(stone);
            }
        }
        match (next.chain(point).len(), &next.liberties(point)[..]) {
            (2.., []) if self.rules.allows_suicide() => _ = next.remove(point),
            (_, []) => return Err(Illegal::Suicide),
            (1, &[retake]) if captured == 1 => next.ko = Some((color.opponent(), retake)),
            _ => {}
        }
        let forbids = |mover: Color| match self.rules.ko() {
            Ko::Positional => true,
            Ko::Situational => mover == color.opponent(),
            _ => false,
        };
        match next
            .earlier
            .iter()
            .find(|(stones, mover, _)| *stones == next.stones && forbids(*mover))
        {
            Some(&(_, _, repeats)) => Err(Illegal::Superko { repeats }),
            None => Ok(next),
        }
    }

    /// The points that a side surrounds, and its stones or prisoners.
    pub(crate) fn holdings(&self, color: Color, dead: &[Point]) -> (Vec<Point>, usize) {
        let mut end = self.clone();
        for &stone in dead {
            if end.get(stone).is_some() {
                end.remove(stone);
            }
        }
        let reaches = |point, color| !end.border(point, Some(color)).is_empty();
        let owned =
            |&p: &Point| end.get(p).is_none() && reaches(p, color) && !reaches(p, color.opponent());
        let stones = match self.rules.scoring() {
            Scoring::Area => end.stones.iter().filter(|&&stone| stone == Some(color)).count(),
            _ => end.prisoners[color as usize],
        };
        (self.size.points().filter(owned).collect(), stones)
    }
}
