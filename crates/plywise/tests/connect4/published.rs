//! Other people's results: John Tromp's values of empty boards, and Pascal Pons's test sets.

use std::path::PathBuf;
use std::{env, fs, thread};

use plywise::connect4::{Position, Size, Solver};

use super::{ALL, position};

fn empty_board_signs(boards: &[(usize, usize, i32)]) {
    for &(width, height, sign) in boards {
        let size = Size::new(width, height).unwrap();
        let solver = Solver::new(size, 64).unwrap().without_book();
        assert_eq!(solver.sign(&Position::new(size).unwrap(), ALL), Ok(sign), "{size}");
    }
}

#[test]
fn small_boards_have_tromps_values() {
    empty_board_signs(&[
        (4, 4, 0),
        (5, 4, 0),
        (6, 4, -1),
        (7, 4, 0),
        (4, 5, 0),
        (5, 5, 0),
        (6, 5, 0),
        (4, 6, 0),
        (5, 6, 0),
    ]);
}

#[test]
#[ignore = "takes several seconds"]
fn larger_boards_have_tromps_values() {
    empty_board_signs(&[(8, 4, -1), (7, 5, 0), (6, 6, -1)]);
}

#[test]
#[ignore = "takes a minute"]
fn slow_boards_have_tromps_values() {
    empty_board_signs(&[(8, 5, 1), (7, 6, 1)]);
}

/// On two threads, which share the solver's table.
fn check_set(solver: &Solver, name: &str, count: usize) {
    let data = PathBuf::from(env::var_os("PLYWISE_TEST_DATA").expect("set PLYWISE_TEST_DATA"));
    let text = fs::read_to_string(data.join(format!("connect4/Test_{name}"))).unwrap();
    let lines: Vec<_> = text.lines().map(|line| line.split_once(' ').unwrap()).collect();
    assert_eq!(lines.len(), 1000);
    thread::scope(|scope| {
        for half in lines[..count].chunks(count / 2) {
            scope.spawn(move || {
                for (moves, score) in half {
                    assert_eq!(
                        solver.score(&position(moves), ALL),
                        Ok(score.parse().unwrap()),
                        "{moves}"
                    );
                }
            });
        }
    });
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn the_test_sets_have_their_scores() {
    let solver = Solver::default().without_book();
    for name in ["L3_R1", "L2_R1", "L2_R2", "L1_R1"] {
        check_set(&solver, name, 1000);
    }
    check_set(&solver, "L1_R2", 200);
    check_set(&solver, "L1_R3", 20);
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn the_opening_sets_have_their_scores_with_the_book() {
    let solver = Solver::default();
    for name in ["L1_R1", "L1_R2", "L1_R3"] {
        check_set(&solver, name, 1000);
    }
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA, and takes minutes"]
fn slow_opening_sets_have_their_scores_without_the_book() {
    let solver = Solver::new(Size::STANDARD, 1024).unwrap().without_book();
    for name in ["L1_R2", "L1_R3"] {
        check_set(&solver, name, 1000);
    }
}
