use plywise::Budget;
use plywise::go::Color::{Black, White};
use plywise::go::reading::{Reader, Reading, Verdict};
use plywise::go::{Board, Color, Game, Point, Rules, Size};

use crate::{at, diagram, random_board, replay, weak_chains};

const BUDGET: Budget = Reader::DEFAULT_BUDGET;

fn read(board: &mut Board, stone: &str, to_move: Color) -> Reading {
    let reading = Reader::new().capture(board, at(stone), to_move, &BUDGET).unwrap();
    replay(board, &reading);
    reading
}

fn answer(board: &mut Board, stone: &str, to_move: Color) -> (Verdict, Option<Point>) {
    let reading = read(board, stone, to_move);
    (reading.verdict(), reading.first_move())
}

#[test]
fn a_net_holds_where_the_ladder_is_broken() {
    for side in [9, 19, 1000] {
        let mut board = Board::new(Size::square(side));
        let black = ["B3", "B4", "C2", "D2"].map(|name| (at(name), Some(Black)));
        let white = ["C3", "G7", "F7", "G6"].map(|name| (at(name), Some(White)));
        board.setup(black.into_iter().chain(white)).unwrap();
        let ladder = Reader::new().ladder(&mut board, at("C3"), Black, &BUDGET).unwrap();
        assert_eq!(ladder.verdict(), Verdict::Escapes);
        assert_eq!(answer(&mut board, "C3", Black), (Verdict::Captured, Some(at("D4"))));
        assert_eq!(read(&mut board, "C3", White).verdict(), Verdict::Escapes);
    }
}

#[test]
fn a_throw_in_captures_by_snapback() {
    let mut board = diagram(
        ". . . . . . .
         . . . . . . .
         . B B B B W .
         . B W W B W .
         . B . . W W .",
    );
    assert_eq!(answer(&mut board, "C2", Black), (Verdict::Captured, Some(at("D1"))));
    // Taking the stone that was thrown in loses three.
    board.play(Black, at("D1")).unwrap();
    assert_eq!(answer(&mut board, "D1", White), (Verdict::Escapes, None));
}

#[test]
fn whoever_starts_an_even_race_wins_it() {
    let mut board = diagram(
        ". . . . . . . .
         . . . . . . . .
         B B B B W W W W
         . B W W B B W .
         . B . W B . W .",
    );
    assert_eq!(answer(&mut board, "D2", Black), (Verdict::Captured, Some(at("C1"))));
    assert_eq!(answer(&mut board, "D2", White), (Verdict::Escapes, Some(at("F1"))));
}

#[test]
fn a_distant_capture_saves_the_stone_that_blocks_the_attack() {
    let mut board = diagram(
        ". W B . B
         . B W W .",
    );
    assert_eq!(answer(&mut board, "E2", Black).0, Verdict::Escapes);
}

#[test]
fn seki_and_two_eyes_escape() {
    let mut seki = diagram(
        "W W W W W
         W B B B W
         W . B . W",
    );
    assert_eq!(answer(&mut seki, "C1", White), (Verdict::Escapes, None));
    let mut eyes = diagram(
        ". . . . . .
         B B B B B .
         W W W W B .
         . W . W B .",
    );
    assert_eq!(answer(&mut eyes, "B1", Black), (Verdict::Escapes, None));
    assert_eq!(answer(&mut eyes, "B1", White), (Verdict::Escapes, None));
}

fn ko() -> Board {
    diagram(
        ". . . . . .
         . . B W . .
         . B W . W .
         . . B W . .
         . . . . . .",
    )
}

#[test]
fn a_ko_names_who_must_find_the_first_threat() {
    let mut board = ko();
    let white_first = Verdict::Ko { first_threat: White };
    assert_eq!(answer(&mut board, "C3", Black), (white_first, Some(at("D3"))));
    assert_eq!(answer(&mut board, "C3", White), (Verdict::Escapes, Some(at("D3"))));

    board.play(Black, at("D3")).unwrap();
    let reading = read(&mut board, "D3", White);
    assert_eq!((reading.verdict(), reading.first_move()), (white_first, Some(at("C3"))));
    assert_eq!(reading.line(), [(White, None), (Black, None), (White, Some(at("C3")))]);
    assert_eq!(board.ko(), Some((White, at("C3"))));
}

#[test]
fn a_ko_that_the_defender_cannot_end_only_puts_the_capture_off() {
    // White takes at G3. Black may retake, but to fill there would leave one liberty.
    let mut board = diagram(
        "W W B B . B B
         W W W B B B .
         . W W W W W B
         W . W . W W W",
    );
    assert_eq!(answer(&mut board, "D4", White), (Verdict::Captured, Some(at("G3"))));
}

#[test]
fn superko_binds_the_first_move() {
    // Black sends two stones, White takes them, and taking one back would repeat the position.
    let board = diagram(
        ". . . . .
         W W B . .
         . B . B .",
    );
    let by_ko = Verdict::Ko { first_threat: Black };
    for (rules, verdict) in [(Rules::JAPANESE, Verdict::Captured), (Rules::TROMP_TAYLOR, by_ko)] {
        let mut game = Game::from_board(board.clone(), rules, Black);
        game.play(at("A1")).unwrap();
        game.play(at("C1")).unwrap();
        for method in [Reader::ladder_in, Reader::capture_in] {
            let reading = method(&mut Reader::new(), &mut game, at("C1"), Black, &BUDGET).unwrap();
            assert_eq!((reading.verdict(), reading.first_move()), (verdict, Some(at("B1"))));
            assert_eq!(reading.line()[0].1.is_some(), game.is_legal(at("B1")));
        }
    }
}

#[test]
fn there_is_no_reading_without_a_stone() {
    for point in ["A1", "Z25"] {
        assert_eq!(Reader::new().capture(&mut ko(), at(point), Black, &BUDGET), None);
    }
}

#[test]
fn a_chain_set_up_without_liberties_is_captured_already() {
    let mut board = diagram("W B .\nB B .");
    let reading = Reader::new().capture(&mut board, at("A2"), White, &BUDGET).unwrap();
    assert_eq!((reading.verdict(), reading.line()), (Verdict::Captured, &[][..]));
    assert_ne!(read(&mut board, "B2", White).verdict(), Verdict::Unknown);
}

#[test]
fn lines_replay_and_no_reading_depends_on_an_earlier_one() {
    let (mut rng, mut reader) = (fastrand::Rng::with_seed(2), Reader::new());
    let (budget, mut captured) = (Budget::nodes(2000), 0);
    for _ in 0..60 {
        let size = Size::new(rng.usize(1..12), rng.usize(1..12)).unwrap();
        let mut board = random_board(&mut rng, size, size.area());
        let before = format!("{board:?}");
        for stone in weak_chains(&board, 4) {
            let mover = if rng.bool() { Black } else { White };
            let reading = reader.capture(&mut board, stone, mover, &budget).unwrap();
            assert_eq!(format!("{board:?}"), before);
            replay(&board, &reading);
            captured += usize::from(reading.verdict() == Verdict::Captured);
            assert_eq!(Reader::new().capture(&mut board, stone, mover, &budget), Some(reading));
        }
    }
    assert!(captured > 100, "{captured}");
}

#[cfg(feature = "serde")]
#[test]
fn a_reading_serialises() {
    let expected = serde_json::json!({
        "stone": "C3", "color": "white", "to_move": "black", "verdict": "ko",
        "first_threat": "white", "first_move": "D3", "line": [{"color": "black", "point": "D3"}],
    });
    let mut json = serde_json::to_value(read(&mut ko(), "C3", Black)).unwrap();
    assert!(json.as_object_mut().unwrap().remove("nodes").unwrap().is_u64());
    assert_eq!(json, expected);
}
