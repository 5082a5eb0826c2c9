use plywise::go::Color::{Black, White};
use plywise::go::reading::{Reader, Reading, Verdict};
use plywise::go::{Board, Color, Point, Size};
use plywise::{Budget, Cancel};

use crate::{at, diagram, random_board, replay, weak_chains};

fn read(board: &mut Board, stone: Point, to_move: Color) -> Reading {
    let reading = Reader::new().ladder(board, stone, to_move, &Budget::UNLIMITED).unwrap();
    replay(board, &reading);
    let verdict = Reader::new().ladder_verdict(board, stone, to_move, &Budget::UNLIMITED);
    assert_eq!(verdict, Some(reading.verdict()), "{board:?}{stone} {to_move}");
    reading
}

/// White's C3 can be chased to the upper right corner.
fn ladder(side: usize) -> Board {
    let mut board = Board::new(Size::square(side));
    board.setup(["B3", "C2", "D2"].map(|name| (at(name), Some(Black)))).unwrap();
    board.play(White, at("C3")).unwrap();
    board
}

#[test]
fn a_ladder_runs_to_the_edge() {
    let reading = read(&mut ladder(19), at("C3"), Black);
    assert_eq!((reading.verdict(), reading.first_move()), (Verdict::Captured, Some(at("C4"))));
    assert!(reading.line().len() > 55);
    assert_eq!(read(&mut ladder(19), at("C3"), White).verdict(), Verdict::Escapes);
}

#[test]
fn only_a_white_stone_on_the_path_breaks_it() {
    for (color, stone, verdict) in [
        (White, "Q16", Verdict::Escapes),
        (Black, "Q16", Verdict::Captured),
        (White, "Q4", Verdict::Captured),
    ] {
        let mut board = ladder(19);
        board.play(color, at(stone)).unwrap();
        assert_eq!(read(&mut board, at("C3"), Black).verdict(), verdict, "{color} {stone}");
    }
}

#[test]
fn a_ladder_crosses_a_huge_board_in_linear_work() {
    let mut board = ladder(1000);
    let reading = read(&mut board, at("C3"), Black);
    assert_eq!(reading.verdict(), Verdict::Captured);
    assert!(reading.line().len() > 3980 && reading.nodes() < 10_000, "{}", reading.nodes());

    let (mut reader, budget) = (Reader::new(), Reader::DEFAULT_BUDGET);
    let reading = reader.capture(&mut board, at("C3"), Black, &budget).unwrap();
    assert_eq!(reading.verdict(), Verdict::Captured);
    replay(&board, &reading);

    board.play(White, Point::new(990, 990)).unwrap();
    assert_eq!(read(&mut board, at("C3"), Black).verdict(), Verdict::Escapes);
}

#[test]
fn capturing_a_chaser_breaks_it() {
    let mut board = diagram(
        ". . . . . .
         . . . . . .
         . W B . . .
         W B W . . .
         . . B B . .
         . . . . . .",
    );
    let reading = read(&mut board, at("C3"), White);
    assert_eq!((reading.verdict(), reading.first_move()), (Verdict::Escapes, Some(at("B2"))));
}

#[test]
fn a_search_that_stops_says_unknown_and_restores_the_board() {
    let cancel = Cancel::new();
    cancel.cancel();
    for budget in [Budget::nodes(0), Budget::nodes(20), Budget::UNLIMITED.with_cancel(&cancel)] {
        let verdict = Reader::new().ladder_verdict(&mut ladder(19), at("C3"), Black, &budget);
        assert_eq!(verdict, Some(Verdict::Unknown));
        for method in [Reader::ladder, Reader::capture] {
            let mut board = ladder(19);
            let reading = method(&mut Reader::new(), &mut board, at("C3"), Black, &budget).unwrap();
            assert_eq!((reading.verdict(), reading.first_move()), (Verdict::Unknown, None));
            assert!(reading.line().is_empty() && reading.nodes() <= 20);
            assert_eq!(board.to_string(), ladder(19).to_string());
            assert!(board.undo() && board.get(at("C3")).is_none());
        }
    }
}

/// The ladder as the manual defines it, with no ko threats.
fn is_caught(board: &Board, stone: Point, owner: Color, mover: Color, path: &[u64]) -> bool {
    let play = |point: Option<Point>| {
        let mut after = board.clone();
        match point {
            Some(point) => after.play(mover, point).ok()?,
            None => after.pass(),
        }
        Some(after)
    };
    let Some(chain) = board.chain(stone) else {
        let back = play(Some(stone)).filter(|after| after.last_captured().len() > 0);
        let back = back.filter(|_| board.last_captured().len() == 1);
        return back.is_none_or(|after| is_caught(&after, stone, owner, mover.opponent(), path));
    };
    if chain.liberty_count() > 2 || mover != owner && path.contains(&board.hash()) {
        return false;
    }
    let mut moves: Vec<_> = chain.liberties().into_iter().map(Some).collect();
    let mut path = path.to_vec();
    if mover == owner {
        let touch = |a: &Point, b: Point| a.x().abs_diff(b.x()) + a.y().abs_diff(b.y()) == 1;
        let around = board.size().points().filter(|&p| chain.stones().iter().any(|s| touch(s, p)));
        let prey = around.filter_map(|p| board.chain(p)).filter(|other| other.color() != owner);
        moves.extend(prey.filter_map(|other| other.last_liberty()).map(Some).chain([None]));
    } else {
        path.push(board.hash());
    }
    let mut results = moves.into_iter().filter_map(play);
    let caught = |after: Board| is_caught(&after, stone, owner, mover.opponent(), &path);
    if mover == owner { results.all(caught) } else { results.any(caught) }
}

#[test]
fn ladders_agree_with_a_naive_recursion() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut kos = 0;
    for _ in 0..400 {
        let (size, attempts) =
            (Size::new(rng.usize(2..9), rng.usize(2..9)).unwrap(), rng.usize(..70));
        let mut board = random_board(&mut rng, size, attempts);
        for stone in weak_chains(&board, 2) {
            let owner = board.get(stone).unwrap();
            for mover in [Black, White] {
                let verdict = read(&mut board, stone, mover).verdict();
                let caught = [Verdict::Captured, Verdict::Ko { first_threat: owner }];
                let expected = is_caught(&board, stone, owner, mover, &[]);
                assert_eq!(caught.contains(&verdict), expected, "{board:?}{stone} {mover}");
                kos += usize::from(matches!(verdict, Verdict::Ko { .. }));
            }
        }
    }
    assert!(kos > 20, "{kos}");
}

#[test]
fn the_verdict_alone_is_that_of_the_full_reading() {
    let (mut rng, mut reader) = (fastrand::Rng::with_seed(2), Reader::new());
    for _ in 0..3000 {
        let size = Size::new(rng.usize(2..20), rng.usize(2..20)).unwrap();
        let attempts = rng.usize(..2 * size.area());
        let mut board = random_board(&mut rng, size, attempts);
        let before = board.hash();
        for (stone, mover) in
            weak_chains(&board, 3).into_iter().flat_map(|it| [(it, Black), (it, White)])
        {
            let full = reader.ladder(&mut board, stone, mover, &Reader::DEFAULT_BUDGET).unwrap();
            let alone = reader.ladder_verdict(&mut board, stone, mover, &Reader::DEFAULT_BUDGET);
            assert_eq!(
                (alone, board.hash()),
                (Some(full.verdict()), before),
                "{board:?}{stone} {mover}"
            );
        }
    }
}
