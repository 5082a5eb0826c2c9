//! Area and territory.

use plywise::go::Color::{Black, White};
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
