//! Random positions that look like problems: a black group inside a loose white wall.

use fastrand::Rng;

use crate::go::{Board, Color, Point, Size};

const SIZE: Size = Size::square(15);

/// A board, and a point that usually has a stone of the group.
pub(super) fn random(rng: &mut Rng) -> (Board, Point) {
    let inside = blob(rng);
    let is_inside = |point: &Point| inside.contains(point);
    let (loose, crowded, invaded) =
        (rng.f32() * rng.f32() * 0.5, 0.35 + 0.4 * rng.f32(), 0.25 * rng.f32());
    let mut points: Vec<Point> = SIZE.points().collect();
    rng.shuffle(&mut points);
    let (mut board, mut stone) = (Board::new(SIZE), inside[0]);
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
        if draw < black && board.play(Color::Black, point).is_ok() {
            stone = point;
        } else if draw < black + white {
            // A suicide just leaves the point empty.
            board.play(Color::White, point).ok();
        }
    }
    let size = |point: &&Point| {
        board
            .chain(**point)
            .filter(|chain| chain.color() == Color::Black)
            .map(|chain| chain.stone_count())
    };
    let largest = inside.iter().max_by_key(size).copied().unwrap_or(stone);
    (board, largest)
}

/// A compact set of points in the corner, on the side or in the centre.
fn blob(rng: &mut Rng) -> Vec<Point> {
    let (start, extra) = match rng.u8(..10) {
        0..6 => (Point::new(0, 0), 0),
        6..9 => (Point::new(7, 0), 4),
        _ => (Point::new(7, 7), 8),
    };
    let (area, flat) = (rng.usize(10..30) + extra, rng.u32(1..6));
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
