//! The solver's public calls. Its bounds are tested against minimax beside their source.

use std::num::NonZeroUsize;
use std::thread;

use plywise::connect4::{GameResult, Position, Size, Solver, SolverError, Unsolved, Verdict};
use plywise::{Budget, Cancel};

use super::{ALL, game, position, random_position, solver};

#[test]
fn the_reported_position_has_its_right_columns() {
    let position = position(include_str!("cases/book-value.c4"));
    for solver in [Solver::default(), solver("7x6")] {
        assert_eq!(
            solver.column_scores(&position, ALL).unwrap(),
            [0, -2, 6, 7, -1, 0, -1].map(Some)
        );
        assert_eq!(
            solver.column_signs(&position, ALL).unwrap(),
            [0, -1, 1, 1, -1, 0, -1].map(Some)
        );
        assert_eq!(
            (solver.score(&position, ALL), solver.best_column(&position, ALL)),
            (Ok(7), Ok(3))
        );
    }
}

/// Any change to what the search visits changes this count. One meant only for speed must not.
#[test]
fn the_search_has_its_signature() {
    let solver = Solver::default().without_book();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        solver.score(&random_position(&mut rng, Size::STANDARD, 12), ALL).unwrap();
    }
    assert_eq!(solver.nodes(), 523_985);
}

#[test]
fn the_best_line_ends_as_the_verdict_says() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (size, plies) in [("7x6", 20), ("5x5", 7), ("9x7", 45), ("8x8", 46), ("1x8", 2), ("9x1", 1)]
    {
        let solver = solver(size);
        for _ in 0..40 {
            let mut position = random_position(&mut rng, solver.size(), plies);
            let (mover, verdict) = (position.to_move(), solver.verdict(&position, ALL).unwrap());
            assert_eq!(solver.sign(&position, ALL), solver.score(&position, ALL).map(i32::signum));
            let line = solver.best_line(&position, ALL).unwrap();
            line.iter().for_each(|&column| position.play(column).unwrap());
            let drops = line.len().div_ceil(2) as u32;
            let played = match position.winner() {
                Some(winner) if winner == mover => Verdict::Wins(drops),
                Some(_) => Verdict::Loses(drops),
                None => Verdict::Draws,
            };
            assert!(position.is_over());
            assert_eq!(played, verdict);
        }
    }
}

#[test]
fn a_win_on_move_42_is_a_win() {
    let (solver, mut rng) = (solver("7x6"), fastrand::Rng::with_seed(3));
    let wins_last = |position: &Position| {
        position.ply() == 41 && !position.winning_columns(position.to_move()).is_empty()
    };
    let mut position = std::iter::repeat_with(|| random_position(&mut rng, Size::STANDARD, 41))
        .find(wins_last)
        .unwrap();
    assert_eq!(solver.verdict(&position, ALL), Ok(Verdict::Wins(1)));
    assert_eq!(
        solver.column_scores(&position, ALL).unwrap().into_iter().flatten().collect::<Vec<_>>(),
        [1]
    );
    position.play(position.legal_columns()[0]).unwrap();
    assert_eq!(position.result(), GameResult::Second);
    assert_eq!(solver.score(&position, ALL), Err(Unsolved::GameOver));
}

#[test]
fn a_search_that_stops_says_why_and_spoils_nothing() {
    let (solver, position) = (solver("7x6"), position("662144373551"));
    for nodes in [0, 1, 300] {
        let before = solver.nodes();
        assert_eq!(solver.score(&position, &Budget::nodes(nodes)), Err(Unsolved::OutOfNodes));
        assert_eq!(solver.nodes() - before, nodes);
    }
    let cancel = Cancel::new();
    let solver = solver.with_threads(NonZeroUsize::new(2).unwrap());
    thread::scope(|scope| {
        let search = scope
            .spawn(|| solver.score(&Position::default(), &Budget::UNLIMITED.with_cancel(&cancel)));
        while solver.nodes() < 100_000 {
            thread::yield_now();
        }
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(Unsolved::Cancelled));
    });
    assert_eq!(solver.score(&position, ALL), Ok(7));
}

#[test]
fn threads_on_a_crowded_table_give_the_same_scores() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (size, plies) in [("7x6", 10), ("8x4", 4)] {
        let alone = solver(size);
        let team = Solver::new(alone.size(), 1)
            .unwrap()
            .without_book()
            .with_threads(NonZeroUsize::new(4).unwrap());
        for _ in 0..6 {
            let position = random_position(&mut rng, alone.size(), plies);
            assert_eq!(team.score(&position, ALL), alone.score(&position, ALL));
        }
        assert!(team.nodes() > 200_000, "the positions were too easy to start threads");
    }
}

#[test]
fn what_cannot_be_solved_is_refused() {
    assert!(matches!(Solver::new(Size::new(13, 9).unwrap(), 1), Err(SolverError::Size(_))));
    for connect in [0, 33] {
        assert!(matches!(
            Solver::with_connect(Size::STANDARD, connect, 1),
            Err(SolverError::Size(_))
        ));
    }
    let five = Position::with_connect(Size::STANDARD, 5).unwrap();
    assert_eq!(solver("7x6").score(&five, ALL), Err(Unsolved::WrongSize));
    for mib in [0, 1 << 40, usize::MAX] {
        assert!(matches!(Solver::new(Size::STANDARD, mib), Err(SolverError::Table { .. })));
    }
    assert_eq!(solver("7x6").score(game("6x6", "1").position(), ALL), Err(Unsolved::WrongSize));
}
