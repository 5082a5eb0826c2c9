//! Ladders, capture reading and pass-alive chains.

mod captures;
mod exhaustive;
mod ladders;
mod pass_alive;
mod problems;

use plywise::go::reading::{Reading, Verdict};
use plywise::go::{Board, Color, Point, Size};

/// A board from rows of `B`, `W` and `.`, top first.
fn diagram(text: &str) -> Board {
    let rows = text.trim().lines().count();
    let cells: Vec<_> = text.split_whitespace().map(|cell| cell.parse::<Color>().ok()).collect();
    let size = Size::new(cells.len() / rows, rows).unwrap();
    let mut board = Board::new(size);
    board.setup(size.points().zip(cells)).unwrap();
    board
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

/// A board after this many attempts at a random move by a random side.
fn random_board(rng: &mut fastrand::Rng, size: Size, attempts: usize) -> Board {
    let (mut board, points) = (Board::new(size), size.points().collect::<Vec<_>>());
    for _ in 0..attempts {
        let color = if rng.bool() { Color::Black } else { Color::White };
        _ = board.play(color, points[rng.usize(..points.len())]);
    }
    board
}

/// One stone of each chain that has at most this many liberties.
fn weak_chains(board: &Board, most: usize) -> Vec<Point> {
    let is_first = |&point: &Point| {
        board.chain(point).is_some_and(|c| c.liberty_count() <= most && c.stones()[0] == point)
    };
    board.size().points().filter(is_first).collect()
}

/// Plays the line, which must alternate and be legal, and must take a captured chain off.
fn replay(board: &Board, reading: &Reading) {
    let (mut after, mut mover) = (board.clone(), reading.to_move());
    for &(color, point) in reading.line() {
        assert_eq!(color, mover, "{board:?}{reading:?}");
        match point {
            Some(point) => assert_eq!(after.play(color, point), Ok(()), "{board:?}{reading:?}"),
            None => after.pass(),
        }
        mover = mover.opponent();
    }
    if reading.verdict() == Verdict::Captured {
        assert!(after.last_captured().any(|p| p == reading.stone()), "{board:?}{reading:?}");
    }
}
