//! Single moves, drawn as diagrams.

use plywise::go::Color::{Black, White};
use plywise::go::{Game, Illegal, Point, Rules};

use crate::{at, diagram, points};

#[test]
fn filling_the_last_shared_liberty_is_suicide() {
    let board = diagram(
        ". B W
         B . W
         W W W",
    );
    assert_eq!(board.what_if(White, at("B2")), Err(Illegal::Suicide));
    assert_eq!(board.what_if(Black, at("B2")).unwrap().captured(), points("C3 C2 A1 B1 C1"));
    assert_eq!(board.what_if(Black, at("B3")), Err(Illegal::Occupied));
    assert_eq!(board.what_if(Black, at("D1")), Err(Illegal::OffBoard));
    assert_eq!(board.what_if(Black, Point::new(u32::MAX, u32::MAX)), Err(Illegal::OffBoard));
}

#[test]
fn a_permitted_suicide_gives_prisoners_but_a_lone_stone_is_refused() {
    let board = diagram(
        "B . W .
         W W . W",
    );
    let mut game = Game::from_board(board, Rules::NEW_ZEALAND, Black);
    assert_eq!(game.play(at("D2")), Err(Illegal::Suicide));
    let outcome = game.what_if(at("B2")).unwrap();
    assert_eq!((outcome.captured(), outcome.self_captured()), (&[][..], &points("A2 B2")[..]));
    game.play(at("B2")).unwrap();
    assert_eq!(game.board().to_string(), "..W.\nWW.W\n");
    assert_eq!(game.board().prisoners(White), 2);
}

#[test]
fn an_atari_names_the_chain_and_its_last_liberty() {
    let board = diagram(
        ". . . .
         B W W .
         . B B B",
    );
    assert_eq!(board.what_if(Black, at("B3")).unwrap().ataris(), []);
    let board = diagram(
        ". B . .
         B W W .
         . B B B",
    );
    let outcome = board.what_if(Black, at("C3")).unwrap();
    let [atari] = outcome.ataris() else { panic!("{outcome:?}") };
    assert_eq!((atari.stone(), atari.chain_size(), atari.liberty()), (at("C2"), 2, at("D2")));
    assert_eq!((outcome.chain_size(), outcome.liberties()), (2, 2));
}

#[test]
fn a_setup_off_the_board_changes_nothing() {
    let mut game = Game::from_board(diagram(". ."), Rules::JAPANESE, Black);
    let stones = [(at("A1"), Some(Black)), (at("C1"), Some(White))];
    assert_eq!(game.setup(stones), Err(Illegal::OffBoard));
    assert_eq!((game.board().stone_count(Black), game.undo()), (0, false));
}

#[cfg(feature = "serde")]
#[test]
fn results_serialise_with_named_points() {
    use serde_json::{json, to_value};

    let game = Game::from_board(diagram("W . W ."), Rules::CHINESE, Black);
    let expected = json!({"captured": ["A1"], "self_captured": [], "chain_size": 1, "liberties": 1,
        "ataris": [{"stone": "C1", "chain_size": 1, "liberty": "D1"}], "starts_ko": true});
    assert_eq!(to_value(game.what_if(at("B1")).unwrap()).unwrap(), expected);
    let expected = json!({"black": 0.0, "white": 11.5, "winner": "white", "result": "W+11.5",
        "territory": {"black": [], "white": ["B1", "D1"]}});
    assert_eq!(to_value(game.score(&[]).unwrap()).unwrap(), expected);
    let expected = json!({"reason": "superko", "repeats": 3});
    assert_eq!(to_value(Illegal::Superko { repeats: 3 }).unwrap(), expected);
}

#[test]
fn a_move_is_a_stone_or_a_pass() {
    use plywise::go::{Game, Move, PointError, Rules, Size};

    let size = Size::new(30, 2).unwrap();
    let mut game = Game::new(size, Rules::CHINESE);
    for name in ["1,30", "pass"] {
        let play = size.parse_move(name).unwrap();
        assert_eq!(play.label(size), name);
        game.play_move(play).unwrap();
    }
    assert_eq!(game.play_move(size.point(0, 29)), Err(Illegal::Occupied));
    assert_eq!(game.move_number(), 2);
    assert_eq!(" PASS ".parse(), Ok(Move::Pass));
    assert_eq!(size.parse_move("A3"), Err(PointError::OffBoard));
}
