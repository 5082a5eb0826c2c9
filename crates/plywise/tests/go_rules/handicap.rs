//! Fixed and free handicaps.

use plywise::go::Color::{Black, White};
use plywise::go::{Game, HandicapError, Point, Rules, Size};

use crate::points;

fn fixed(side: usize, stones: usize) -> Result<Vec<Point>, HandicapError> {
    Game::new(Size::square(side), Rules::CHINESE).place_fixed_handicap(stones)
}

#[test]
fn fixed_handicaps_follow_the_table_of_gtp_2() {
    for (side, names) in [
        (19, "D4 Q16"),
        (19, "D4 Q16 D16"),
        (19, "D4 Q16 D16 Q4"),
        (19, "D4 Q16 D16 Q4 K10"),
        (19, "D4 Q16 D16 Q4 D10 Q10"),
        (19, "D4 Q16 D16 Q4 D10 Q10 K10"),
        (19, "D4 Q16 D16 Q4 D10 Q10 K4 K16"),
        (19, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"),
        (13, "D4 K10 D10"),
        (9, "C3 G7 C7"),
        (7, "C3 E5 C5 E3"),
    ] {
        assert_eq!(fixed(side, points(names).len()), Ok(points(names)));
    }
    for (side, stones) in [(19, 0), (19, 1), (19, 10), (12, 5), (7, 5), (6, 2), (1, 2)] {
        assert_eq!(fixed(side, stones), Err(HandicapError::Count));
    }
}

#[test]
fn a_free_handicap_is_one_step_and_a_refused_one_is_none() {
    let mut game = Game::new(Size::square(2), Rules::CHINESE);
    for (names, error) in [
        ("A1", HandicapError::Count),
        ("A1 A2 B1 B2", HandicapError::Count),
        ("A1 A1", HandicapError::Points),
        ("A1 C1", HandicapError::Points),
    ] {
        assert_eq!(game.place_handicap(&points(names)), Err(error));
        assert_eq!((game.steps(), game.board().stone_count(Black)), (0, 0));
    }
    game.place_handicap(&points("A1 B2")).unwrap();
    assert_eq!((game.handicap(), game.to_move(), game.move_number()), (2, White, 0));
    assert_eq!(game.place_handicap(&points("A2 B1")), Err(HandicapError::BoardNotEmpty));
    assert!(game.undo());
    assert_eq!((game.handicap(), game.to_move(), game.board().hash()), (0, Black, 0));
}
