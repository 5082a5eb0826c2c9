//! The rules of Go: `Board`, `Game`, previews, masks and scores.

mod counts;
mod gnugo;
mod handicap;
mod large;
mod moves;
mod naive;
mod repetition;
mod scoring;
mod twin;

use plywise::go::{Board, Color, Point, Size};

/// A board from rows of `B`, `W` and `.`, top first.
fn diagram(text: &str) -> Board {
    let rows: Vec<_> = text.trim().lines().collect();
    let cells: Vec<_> = text.split_whitespace().map(|cell| cell.parse::<Color>().ok()).collect();
    let size = Size::new(cells.len() / rows.len(), rows.len()).unwrap();
    let mut board = Board::new(size);
    board.setup(size.points().zip(cells)).unwrap();
    board
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(at).collect()
}
