//! Capture reading against a solver that tries every move.

use std::collections::HashMap;

use plywise::go::reading::{Reader, Verdict};
use plywise::go::{Board, Color, Point, Size};

use crate::{random_board, weak_chains};

type Position = (u64, Option<(Color, Point)>, Color);

/// Whether the attacker can force the stone off the board under simple ko, against any defence.
/// Every position that can be reached is listed, and wins are spread back until none is new.
fn can_be_taken(board: &Board, stone: Point, to_move: Color) -> bool {
    let owner = board.get(stone).unwrap();
    let mut numbers: HashMap<Position, usize> = HashMap::new();
    let mut positions = vec![(board.clone(), to_move)];
    let mut successors: Vec<Vec<usize>> = Vec::new();
    while let Some((mut board, mover)) = positions.get(successors.len()).cloned() {
        let mut next = Vec::new();
        let moves = board.size().points().map(Some).chain([None]);
        for point in moves.take(if board.get(stone).is_some() { usize::MAX } else { 0 }) {
            match point {
                Some(point) if board.play(mover, point).is_err() => continue,
                Some(_) => {}
                None => board.pass(),
            }
            let number = numbers.entry((board.hash(), board.ko(), mover)).or_insert_with(|| {
                positions.push((board.clone(), mover.opponent()));
                positions.len() - 1
            });
            next.push(*number);
            board.undo();
        }
        successors.push(next);
    }
    let mut taken: Vec<_> = successors.iter().map(Vec::is_empty).collect();
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for (number, next) in successors.iter().enumerate().rev() {
            let mut results = next.iter().map(|&next| taken[next]);
            let is_lost =
                if positions[number].1 == owner { results.all(|t| t) } else { results.any(|t| t) };
            if is_lost && !taken[number] {
                (taken[number], is_growing) = (true, true);
            }
        }
    }
    taken[0]
}

#[test]
fn captures_and_escapes_are_exact_on_tiny_boards() {
    let (mut rng, mut reader) = (fastrand::Rng::with_seed(3), Reader::new());
    let (mut captured, mut escaped) = (0, 0);
    for round in 0..1000 {
        let (width, height) = [(3, 2), (4, 2)][round % 2];
        let mut board = random_board(&mut rng, Size::new(width, height).unwrap(), 7);
        for stone in weak_chains(&board, 3) {
            let mover = if rng.bool() { Color::Black } else { Color::White };
            let reading =
                reader.capture(&mut board, stone, mover, &Reader::DEFAULT_BUDGET).unwrap();
            // A lone stone that comes back by snapback escapes, but the solver stops at its capture.
            let is_lone = board.chain(stone).unwrap().stone_count() == 1;
            let is_captured = match reading.verdict() {
                Verdict::Captured => true,
                Verdict::Escapes if !is_lone => false,
                Verdict::Unknown => panic!("{board:?}{reading:?}"),
                _ => continue,
            };
            assert_eq!(can_be_taken(&board, stone, mover), is_captured, "{board:?}{reading:?}");
            *(if is_captured { &mut captured } else { &mut escaped }) += 1;
        }
    }
    assert!(captured > 900 && escaped > 450, "{captured} captured, {escaped} escaped");
}
