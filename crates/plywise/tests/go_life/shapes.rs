//! Shapes whose fate every textbook gives. Black is the defender.

use plywise::go::life::{Problem, Verdict};
use plywise::go::{Color, Rules};

use crate::{at, corner, solve};

/// Holds the proved result to `expected`: its kind, then each first move that gets it.
#[track_caller]
fn check(rules: Rules, rows: &str, mover: Color, expected: &str) {
    let board = corner(13, rows);
    let answer = solve(&Problem::new(&board, mover).with_rules(rules));
    let kind = match answer.verdict() {
        Verdict::Alive if answer.is_seki() => "seki".to_owned(),
        Verdict::Ko { first_threat } => format!("ko-threat-{first_threat}"),
        verdict => verdict.to_string(),
    };
    let words: Vec<_> = expected.split(' ').collect();
    assert_eq!((answer.defender(), kind.as_str()), (Color::Black, words[0]), "{}", answer.text());
    assert!(answer.is_proved());
    match answer.first_move() {
        None => assert_eq!(words.len(), 1, "no move"),
        Some(point) => {
            assert!(words[1..].iter().any(|&name| name == "any" || at(name) == point), "{point}")
        }
    }
}

#[track_caller]
fn both(rows: &str, black_first: &str, white_first: &str) {
    check(Rules::JAPANESE, rows, Color::Black, black_first);
    check(Rules::JAPANESE, rows, Color::White, white_first);
}

#[test]
fn small_eye_spaces_hang_on_their_vital_point() {
    both("OOOOOO/XXXX.O/...X.O", "alive B1", "dead B1");
    both("OOOOO/XXXXO/X.XXO/...XO", "alive B1", "dead B1");
    both("OOOOOO/XXXX.O/X..XXO/X...XO", "alive C1", "dead C1");
}

#[test]
fn settled_shapes_stay_as_they_are() {
    both("OOOO/...O/XX.O/.X.O", "dead", "dead any");
    both("OOOO/XXXO/..XO/..XO", "dead", "dead any");
    both("OOOOOOOO/OXXXXXXO/OX....XO", "alive any", "alive");
}

#[test]
fn on_the_second_line_six_die_and_eight_live() {
    let row = |stones: usize| {
        format!("{}/.O{}O./{}", ".".to_owned() + &"O".repeat(stones + 2), "X".repeat(stones), ".")
    };
    both(&row(6), "dead", "dead any");
    both(&row(7), "alive any", "dead any");
    both(&row(8), "alive any", "alive");
}

#[test]
fn the_l_group_is_dead() {
    both(".OOOO/.XXXO/...XO/.....", "dead", "dead any");
}

#[test]
fn outside_liberties_decide_the_rectangular_six_in_the_corner() {
    let white_first = |rows, expected| check(Rules::JAPANESE, rows, Color::White, expected);
    white_first("OOOOO/XXXXO/...XO/...XO", "dead B2");
    white_first("OOOOOO/XXXXOO/...XOO/...X.O", "ko-threat-Black B1");
    white_first("OOOOOO/XXXXOO/...X.O/...X.O", "alive");
}

#[test]
fn bent_four_is_dead_only_under_territory_rules() {
    let rows = "OOOOOO/XXOOOO/.XXXXO/OOO.XO";
    check(Rules::JAPANESE, rows, Color::Black, "dead");
    check(Rules::CHINESE, rows, Color::Black, "ko-threat-Black");
}

#[test]
fn seki_is_life_and_two_eyes_are_better() {
    both("OOOOOOOOO/OXXXXXXXO/OX.OOO.XO", "seki", "seki");
    both("OOOOOOOOO/OXXXXXXXO/OX.O.O.XO", "alive E1", "seki");
}

#[test]
fn a_race_with_the_stones_inside_is_counted() {
    // Capturing the four gives a straight four, but only if Black has the time.
    both("OOOOOOOOOO/OXXXXXXXOO/OX.OOOOXOO", "alive C1", "dead C1");
    both("OOOOOOOOOO/OXXXXXXX.O/OX.OOOOXOO", "alive any", "alive");
}

#[test]
fn stones_may_be_given_up_to_live_under_them() {
    let mut board = corner(13, "OO/XXO/XXOO/.OXXXO/X.X.XO");
    let answer = solve(&Problem::new(&board, Color::Black));
    assert_eq!((answer.verdict(), answer.first_move()), (Verdict::Alive, Some(at("B1"))));
    board.play(Color::Black, at("B1")).unwrap();
    board.play(Color::White, at("A2")).unwrap();
    assert_eq!(board.get(at("B3")), None);
    let answer = solve(&Problem::new(&board, Color::Black).with_group([at("C2")]));
    assert_eq!((answer.verdict(), answer.first_move()), (Verdict::Alive, Some(at("B3"))));
}
