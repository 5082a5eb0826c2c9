//! Ko and superko.

use plywise::go::Color::{Black, White};
use plywise::go::{Board, Game, Illegal, Ko, Point, Rules, Size};

use crate::{at, diagram, points};

const KO_RULES: [Ko; 3] = [Ko::Simple, Ko::Positional, Ko::Situational];

fn after_taking_a_ko(ko: Ko) -> Game {
    let board = diagram(
        ". B W .
         B W . W
         . B W .",
    );
    let mut game = Game::from_board(board, Rules::JAPANESE.with_ko(ko), Black);
    assert!(game.what_if(at("C2")).unwrap().starts_ko());
    game.play(at("C2")).unwrap();
    game
}

#[test]
fn retaking_at_once_is_ko_under_every_rule() {
    for game in KO_RULES.map(after_taking_a_ko) {
        assert_eq!(game.what_if(at("B2")), Err(Illegal::Ko));
        assert!(!game.legal_mask().contains(at("B2")));
        assert!(game.is_legal_as(Black, at("B2")));
    }
}

#[test]
fn passes_lift_simple_ko_alone() {
    let verdicts = KO_RULES.map(after_taking_a_ko).map(|mut game| {
        game.pass();
        game.pass();
        game.play(at("B2")).err()
    });
    let superko = Some(Illegal::Superko { repeats: 0 });
    assert_eq!(verdicts, [None, superko, superko]);
}

#[test]
fn a_snapback_is_no_ko() {
    for ko in KO_RULES {
        let board = diagram(
            ". . W .
             W W B .
             B B . .",
        );
        let mut game = Game::from_board(board, Rules::JAPANESE.with_ko(ko), Black);
        game.play(at("B3")).unwrap();
        game.play(at("A3")).unwrap();
        assert_eq!(game.what_if(at("B3")).unwrap().captured().len(), 3);
    }
}

fn before_sending_two(ko: Ko) -> Game {
    let board = diagram(
        ". B . B .
         W W B . .
         . . . . .",
    );
    Game::from_board(board, Rules::JAPANESE.with_ko(ko), Black)
}

fn send_two_return_one(game: &mut Game) -> Option<Illegal> {
    game.play(at("A3")).unwrap();
    game.play(at("C3")).unwrap();
    assert_eq!(game.legal_mask().contains(at("B3")), game.is_legal(at("B3")));
    game.play(at("B3")).err()
}

#[test]
fn sending_two_and_returning_one_repeats_the_position_but_not_the_turn() {
    let verdicts = KO_RULES.map(|ko| send_two_return_one(&mut before_sending_two(ko)));
    assert_eq!(verdicts, [None, Some(Illegal::Superko { repeats: 0 }), None]);
}

#[test]
fn a_pass_is_a_turn_for_situational_superko() {
    let mut game = before_sending_two(Ko::Situational);
    game.pass_as(White);
    assert_eq!(send_two_return_one(&mut game), Some(Illegal::Superko { repeats: 0 }));
    game.undo_to(0);
    assert_eq!(send_two_return_one(&mut game), None, "undo forgets the pass");
}

#[test]
fn setup_starts_the_history_afresh() {
    let mut game = Game::new(Size::square(3), Rules::TROMP_TAYLOR);
    points("A1 C3 B2").into_iter().for_each(|point| game.play(point).unwrap());
    game.setup([(at("B2"), None), (at("C3"), None)]).unwrap();
    assert_eq!(game.play(at("C3")), Ok(()));
}

/// Among any 65 hashes of 64 bits, some cancel. Gaussian elimination finds them.
fn stones_that_hash_to_nothing(size: Size) -> Vec<Point> {
    let candidates: Vec<_> = size.points().take(65).collect();
    let mut basis: Vec<(u64, u128)> = Vec::new();
    for (number, &point) in candidates.iter().enumerate() {
        let mut board = Board::new(size);
        board.play(Black, point).unwrap();
        let (mut hash, mut members) = (board.hash(), 1_u128 << number);
        for &(other, others) in &basis {
            if hash ^ other < hash {
                (hash, members) = (hash ^ other, members ^ others);
            }
        }
        if hash == 0 {
            return (0..65).filter(|n| members >> n & 1 == 1).map(|n| candidates[n]).collect();
        }
        basis.push((hash, members));
    }
    unreachable!()
}

#[test]
fn equal_hashes_of_different_positions_are_no_superko() {
    let size = Size::square(19);
    let stones = stones_that_hash_to_nothing(size);
    let (&last, others) = stones.split_last().unwrap();
    let mut game = Game::new(size, Rules::TROMP_TAYLOR);

    // Only a point that has seen a capture is checked for superko, so stage one and undo it.
    game.play(last).unwrap();
    for liberty in game.board().chain(last).unwrap().liberties() {
        game.play_as(White, liberty).unwrap();
    }
    game.undo_to(0);

    others.iter().for_each(|&stone| game.play_as(Black, stone).unwrap());
    assert!(game.legal_mask_as(Black).contains(last));
    assert_eq!(game.play_as(Black, last), Ok(()));
    assert_eq!(game.board().hash(), Board::new(size).hash());
}
