//! Other people's results: empty boards as John Tromp and Christophe Steininger solved them, and
//! Pascal Pons's test sets.

use std::path::PathBuf;
use std::{env, fs, thread};

use plywise::connect4::{Size, Solver};

use super::{ALL, position};

/// Each is a size, the sign of its score, and the move on which a perfect game ends.
fn check_empty_boards(table_mib: usize, boards: &[(&str, i32, i32)]) {
    for &(size, sign, last_move) in boards {
        let solver = Solver::new(size.parse().unwrap(), table_mib).unwrap().without_book();
        let (start, cells) = (solver.start(), solver.size().cells() as i32);
        assert_eq!(solver.sign(&start, ALL), Ok(sign), "{size}");
        assert_eq!(solver.score(&start, ALL), Ok(sign * ((cells + 2 - last_move) / 2)), "{size}");
    }
}

#[test]
fn small_boards_end_as_published() {
    check_empty_boards(
        64,
        &[
            ("4x4", 0, 16),
            ("5x4", 0, 20),
            ("6x4", -1, 24),
            ("7x4", 0, 28),
            ("4x5", 0, 20),
            ("5x5", 0, 25),
            ("6x5", 0, 30),
            ("4x6", 0, 24),
            ("5x6", 0, 30),
        ],
    );
}

#[test]
#[ignore = "takes several seconds"]
fn larger_boards_end_as_published() {
    check_empty_boards(64, &[("8x4", -1, 32), ("7x5", 0, 35), ("6x6", -1, 36), ("4x13", 0, 52)]);
}

#[test]
#[ignore = "takes minutes"]
fn slow_boards_end_as_published() {
    check_empty_boards(
        1024,
        &[("9x4", -1, 36), ("10x4", -1, 40), ("8x5", 1, 39), ("7x6", 1, 41), ("6x7", 1, 41)],
    );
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
