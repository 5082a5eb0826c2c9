//! Random black groups in a white wall, at the corner or the side.

use fastrand::Rng;

use super::{Board, Color, Point, Size};

pub(crate) struct Scatter {
    pub(crate) board: Board,
    pub(crate) region: Vec<Point>,
    /// The black stones.
    pub(crate) group: Vec<Point>,
}

/// A region of `points` points, at most 16. The board is free beyond the wall, which may have a gap.
pub(crate) fn scatter(rng: &mut Rng, points: usize) -> Scatter {
    let size = Size::new(8, 6).unwrap();
    loop {
        // Columns that never grow to the right leave each wall point a way out.
        let left = if rng.u8(..4) == 0 { 2 } else { 0 };
        let mut heights = [0; 5];
        while heights.iter().sum::<u32>() < points as u32 {
            let x = rng.usize(..5 - left / 2);
            heights[x] += u32::from(heights[x] < if x == 0 { 4 } else { heights[x - 1] });
        }
        let column = |x: usize| (0..heights[x]).map(move |y| Point::new((left + x) as u32, y));
        let region: Vec<Point> = (0..5).flat_map(column).collect();
        let steps = |point: Point| {
            let away = |to: &Point| to.x().abs_diff(point.x()) + to.y().abs_diff(point.y());
            region.iter().map(away).min()
        };
        let mut wall: Vec<Point> = size.points().filter(|&at| steps(at) == Some(1)).collect();
        if rng.u8(..4) == 0 {
            wall.swap_remove(rng.usize(..wall.len()));
        }
        let mut board = Board::new(size);
        wall.iter().for_each(|&point| board.play(Color::White, point).unwrap());
        for &point in &region {
            let black = if wall.iter().any(|&at| touch(at, point)) { 9 } else { 2 };
            match rng.u8(..10) {
                draw if draw < black => drop(board.play(Color::Black, point)),
                8.. => drop(board.play(Color::White, point)),
                _ => {}
            }
        }
        board.play_move(Color::White, super::Move::Pass).unwrap();
        let is_black = |point: &Point| board.get(*point) == Some(Color::Black);
        let group: Vec<Point> = region.iter().copied().filter(is_black).collect();
        if !group.is_empty() {
            return Scatter { board, region, group };
        }
    }
}

fn touch(one: Point, other: Point) -> bool {
    one.x().abs_diff(other.x()) + one.y().abs_diff(other.y()) == 1
}
