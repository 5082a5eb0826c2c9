//! Random positions that look like problems: a group inside a loose wall, or two in a race.

use std::ops::Range;

use fastrand::Rng;

use crate::go::{Board, Color, Point, Size};

const SIZE: Size = Size::square(15);

/// A board, and a stone of Black's group if it has any.
pub(super) fn group(rng: &mut Rng) -> (Board, Vec<Point>) {
    let inside = blob(rng, 10..30);
    let is_inside = |point: &Point| inside.contains(point);
    let (loose, crowded, invaded) =
        (rng.f32() * rng.f32() * 0.5, 0.35 + 0.4 * rng.f32(), 0.25 * rng.f32());
    let mut points: Vec<Point> = SIZE.points().collect();
    rng.shuffle(&mut points);
    let mut board = Board::new(SIZE);
    for point in points {
        let on_edge = point.x() == 0 || point.y() == 0;
        let beside = SIZE.neighbors(point).filter(is_inside).count();
        let corners =
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(right, up)| SIZE.step(point, right, up));
        let (black, white) = match (is_inside(&point), on_edge) {
            (true, true) => (0.15, invaded / 2.0),
            (true, false) if beside < 4 => (crowded, invaded / 2.0),
            (true, false) => (0.2, invaded),
            (false, true) if beside > 0 => (0.0, 0.9 - 5.0 * loose),
            (false, false) if beside > 0 => (0.0, 1.0 - loose / 2.0),
            (false, false) if corners.iter().flatten().any(is_inside) => (0.0, 0.8 - loose),
            (false, _) => continue,
        };
        let draw = rng.f32();
        if draw < black + white {
            // A suicide just leaves the point empty.
            board.play(if draw < black { Color::Black } else { Color::White }, point).ok();
        }
    }
    let stones = Vec::from_iter(largest(&board, &inside, Color::Black));
    (board, stones)
}

/// A board, and a stone of each of two groups that lie side by side, each inside the other's wall.
pub(super) fn race(rng: &mut Rng) -> (Board, Vec<Point>) {
    let inside = blob(rng, 18..56);
    let (right, up) = [(1, 0), (0, 1), (1, -1), (2, -1), (1, 1)][rng.usize(..5)];
    let along = |point: Point| right * point.x() as i32 + up * point.y() as i32;
    let middle = inside.iter().map(|&it| along(it)).sum::<i32>() / inside.len() as i32;
    let owner = |point: Point| if along(point) > middle { Color::Black } else { Color::White };
    let (loose, shared, invaded) = (0.7 * rng.f32(), 0.4 * rng.f32() * rng.f32(), 0.35 * rng.f32());
    let mut points: Vec<Point> = SIZE.points().collect();
    rng.shuffle(&mut points);
    let mut board = Board::new(SIZE);
    for point in points {
        let color = owner(point);
        let near = |it: &Point| it.x().abs_diff(point.x()) + it.y().abs_diff(point.y());
        let is_own = |it: Point| inside.contains(&it) && owner(it) == color;
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
        let (own, other) = match inside.iter().map(near).min() {
            Some(0) if SIZE.neighbors(point).any(|it| owner(it) != color) => (1.0 - shared, 0.0),
            Some(0) if !SIZE.neighbors(point).all(is_own) => (0.97, 0.0),
            Some(0) if !corners.filter_map(|(x, y)| SIZE.step(point, x, y)).all(is_own) => {
                (0.85, 0.0)
            }
            Some(0) => (0.1, invaded),
            Some(1) => (0.0, 1.0 - loose),
            Some(2) => (0.0, 0.95),
            _ => continue,
        };
        let draw = rng.f32();
        if draw < own + other {
            board.play(if draw < own { color } else { color.opponent() }, point).ok();
        }
    }
    let stones = [Color::Black, Color::White].map(|color| largest(&board, &inside, color));
    (board, stones.into_iter().flatten().collect())
}

/// A stone of the largest chain that `color` has among `points`.
fn largest(board: &Board, points: &[Point], color: Color) -> Option<Point> {
    let stones = points.iter().copied().filter(|&point| board.get(point) == Some(color));
    stones.max_by_key(|&point| board.chain(point).map(|chain| chain.stone_count()))
}

/// A compact set of points in the corner, on the side or in the centre.
fn blob(rng: &mut Rng, sizes: Range<usize>) -> Vec<Point> {
    let (start, extra) = match rng.u8(..10) {
        0..6 => (Point::new(0, 0), 0),
        6..9 => (Point::new(7, 0), 4),
        _ => (Point::new(7, 7), 8),
    };
    let (area, flat) = (rng.usize(sizes) + extra, rng.u32(1..6));
    let mut inside = vec![start];
    while inside.len() < area {
        let next = SIZE.neighbors(inside[rng.usize(..inside.len())]).collect::<Vec<_>>();
        let next = next[rng.usize(..next.len())];
        let touches = SIZE.neighbors(next).filter(|point| inside.contains(point)).count();
        let likely = touches > 1 || rng.u32(..12) < if next.y() == 0 { flat } else { 1 };
        if likely && !inside.contains(&next) {
            inside.push(next);
        }
    }
    inside
}
