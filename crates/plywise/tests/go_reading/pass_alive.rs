use std::collections::HashSet;

use plywise::go::Color::{Black, White};
use plywise::go::reading::PassAlive;
use plywise::go::{Board, Color, Point, Size};

use crate::{at, diagram};

/// Calls `visit` for every position that `mover` can reach while the other side passes.
fn explore(
    board: &mut Board,
    mover: Color,
    seen: &mut HashSet<u64>,
    visit: &mut impl FnMut(&Board),
) {
    if !seen.insert(board.hash()) {
        return;
    }
    visit(board);
    for point in board.size().points() {
        if board.play(mover, point).is_ok() {
            explore(board, mover, seen, visit);
            board.undo();
        }
    }
}

/// Returns whether anything was alive.
fn check_by_exhaustion(board: &mut Board) -> bool {
    let found = PassAlive::new(board, Black);
    let mut survivors: Vec<Point> = board.size().points().collect();
    explore(board, White, &mut HashSet::new(), &mut |after| {
        survivors.retain(|&point| after.get(point) == Some(Black));
        if !found.territory().is_empty() {
            let invaders = PassAlive::new(after, White);
            assert!(!invaders.stones().iter().any(|p| found.territory().contains(p)), "{after:?}");
        }
    });
    assert_eq!(found.stones().iter().collect::<Vec<_>>(), survivors, "{board:?}");
    !survivors.is_empty()
}

/// The board with these stones, unless a chain has no liberty.
fn legal(size: Size, cells: impl Iterator<Item = Option<Color>>) -> Option<Board> {
    let mut board = Board::new(size);
    board.setup(size.points().zip(cells)).unwrap();
    let breathes = |point| board.chain(point).is_none_or(|chain| chain.liberty_count() > 0);
    size.points().all(breathes).then_some(board)
}

#[test]
fn every_position_of_tiny_boards_agrees_with_exhaustive_search() {
    for (width, height) in [(1, 1), (7, 1), (2, 2), (3, 2), (4, 2)] {
        let size = Size::new(width, height).unwrap();
        for number in 0..3_usize.pow(size.area() as u32) {
            let digit = |place| [None, Some(Black), Some(White)][number / 3_usize.pow(place) % 3];
            let Some(board) = legal(size, (0..).map(digit)) else { continue };
            for suicide in [false, true] {
                check_by_exhaustion(&mut board.clone().with_suicide(suicide));
            }
        }
    }
}

#[test]
fn crowded_boards_agree_with_exhaustive_search() {
    let (mut rng, mut alive) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..300 {
        let size = Size::new(rng.usize(3..5), 3).unwrap();
        let cells = [Some(Black), Some(Black), Some(Black), Some(Black), Some(White), None, None];
        let board = legal(size, std::iter::repeat_with(|| cells[rng.usize(..cells.len())]));
        if let Some(board) = board {
            alive += usize::from(check_by_exhaustion(&mut board.with_suicide(rng.bool())));
        }
    }
    assert!(alive > 20, "{alive}");
}

#[test]
fn territory_holds_dead_stones_and_leaves_out_the_open_board() {
    let board = diagram(
        ". . . . . . . .
         . . . . . . . .
         B B B B B B . .
         . W . B . B . W",
    );
    let black = PassAlive::new(&board, Black);
    assert_eq!(black.stones().len(), 8);
    assert_eq!(black.territory().iter().collect::<Vec<_>>(), ["A1", "B1", "C1", "E1"].map(at));
    assert!(!PassAlive::new(&board, White).contains(at("H1")));
}

#[test]
fn suicide_can_empty_an_eye() {
    let board = diagram(
        "B B B B B
         . . B . B
         W . B B B",
    );
    assert!(PassAlive::new(&board, Black).contains(at("C1")));
    assert!(PassAlive::new(&board.with_suicide(true), Black).stones().is_empty());
}

#[test]
fn a_huge_checkerboard_lives() {
    let size = Size::square(500);
    let mut board = Board::new(size);
    let stones = size.points().filter(|point| (point.x() + point.y()) % 2 == 0);
    board.setup(stones.map(|point| (point, Some(Black)))).unwrap();
    assert_eq!(PassAlive::new(&board, Black).stones().len(), size.area() / 2);
}
