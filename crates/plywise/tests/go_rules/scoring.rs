//! Area and territory.

use plywise::go::Color::{Black, White};
use plywise::go::sgf::Record;
use plywise::go::{Game, Rules, Size};

use crate::{diagram, points};

fn finished(rules: Rules) -> Game {
    let board = diagram(
        ". . B W .
         W . B W .
         W . B W .
         . B B W .
         . B . W .",
    );
    Game::from_board(board, rules, Black)
}

#[test]
fn dead_stones_count_twice_as_territory_and_once_as_area() {
    let totals = |rules, dead| {
        let score = finished(rules).score(&points(dead)).unwrap();
        (score.points(Black), score.points(White))
    };
    assert_eq!(totals(Rules::JAPANESE, "A3"), (10.0, 11.5));
    assert_eq!(totals(Rules::JAPANESE, "A3 A4 A3"), (10.0, 11.5));
    assert_eq!(totals(Rules::CHINESE, "A4"), (14.0, 17.5));
    assert_eq!(totals(Rules::TROMP_TAYLOR, ""), (6.0, 19.5));
}

#[test]
fn a_dead_stone_must_be_a_stone() {
    for name in ["A1", "T19"] {
        let error = finished(Rules::JAPANESE).score(&points(name)).unwrap_err();
        assert_eq!(error.to_string(), format!("there is no stone at {name} to count as dead"));
    }
}

#[test]
fn white_is_paid_for_handicap_stones_as_the_rules_say() {
    for (rules, bonus) in [(Rules::CHINESE, 4.0), (Rules::AGA, 3.0), (Rules::NEW_ZEALAND, 0.0)] {
        let mut game = Game::new(Size::square(9), rules.with_komi(0.0));
        game.place_fixed_handicap(4).unwrap();
        assert_eq!(game.score(&[]).unwrap().points(White), bonus);
    }
}

#[test]
fn komi_can_change_and_results_print_as_in_sgf() {
    let mut game = finished(Rules::CHINESE);
    for (komi, result) in [(4.0, "0"), (0.0, "B+4"), (4.1, "W+0.1"), (-2.5, "B+6.5")] {
        game.set_komi(komi);
        assert_eq!(game.score(&points("A3")).unwrap().to_string(), result);
    }
}

fn territory(board: &str, rules: Rules, dead: &str) -> [usize; 2] {
    let score = Game::from_board(diagram(board), rules, Black).score(&points(dead)).unwrap();
    [Black, White].map(|color| score.territory(color).len())
}

#[test]
fn eyes_in_seki_count_only_as_area() {
    let board = ". B . W . W B . .
                 B B B W W W B . .
                 W W W B B B B . .
                 . . W B . . . . .
                 . W W B . . . . .";
    assert_eq!(territory(board, Rules::JAPANESE, ""), [16, 3]);
    assert_eq!(territory(board, Rules::CHINESE, ""), [17, 4]);
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_territory() {
    let board = ". . B . B . W . .
                 . . B B W W W . .
                 . . . B W . . . .
                 . . . B W . . . .";
    assert_eq!(territory(board, Rules::JAPANESE, ""), [10, 12]);
    assert_eq!(territory(board, Rules::CHINESE, ""), [11, 12]);
}

#[test]
fn only_ing_gives_a_tie_to_black() {
    for (rules, result, winner) in [(Rules::ING, "B+0", Some(Black)), (Rules::AGA, "0", None)] {
        let score = finished(rules.with_komi(4.0)).score(&points("A3")).unwrap();
        assert_eq!((score.to_string().as_str(), score.winner()), (result, winner));
    }
}

#[test]
fn a_handicap_game_with_no_stated_komi_has_that_of_its_rules() {
    let komi = |properties: &str| {
        let record = Record::parse(format!("(;{properties})").as_bytes()).unwrap();
        record.new_game(None).rules().komi()
    };
    assert_eq!(komi("RU[NZ]HA[2]AB[dp][pd]"), 0.0);
    assert_eq!(komi("RU[AGA]HA[2]AB[dp][pd]"), 0.5);
    assert_eq!(komi("RU[AGA]HA[1]"), 0.5);
    assert_eq!(komi("RU[AGA]HA[0]"), 7.5);
    assert_eq!(komi("RU[AGA]HA[2]KM[3]AB[dp][pd]"), 3.0);
}
