//! Each bound and each geometry against plain minimax.

use std::collections::HashMap;

use super::geometry::{General, Narrow, Standard, Wide};
use super::node::{Node, Settled};
use super::{Call, Frame, Position, Size, Solver, delay, follow_up};
use crate::Budget;

/// Plain minimax, which knows nothing but the rules.
fn minimax(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(score) = position.final_score().or(known.get(position).copied()) {
        return score;
    }
    let score = position.children().map(|(_, child)| -minimax(&child, known)).max().unwrap();
    known.insert(*position, score);
    score
}

/// A game in which nobody takes a win or allows one, stopped with `free` cells left.
fn late_position(rng: &mut fastrand::Rng, start: Position, free: usize) -> Position {
    let mut position = start;
    while position.free() > free {
        let quiet = position
            .children()
            .map(|(_, child)| child)
            .filter(|child| !child.is_over() && child.winning_columns(child.to_move()).is_empty());
        position = rng.choice(quiet.collect::<Vec<_>>()).unwrap_or(start);
    }
    position
}

/// Every position of the small boards, and every position that follows late ones of the larger.
fn solved_positions() -> impl Iterator<Item = (Position, HashMap<Position, i32>)> {
    let mut rng = fastrand::Rng::with_seed(1);
    let plans = [
        (4, 4, 16, 1),
        (5, 3, 15, 1),
        (2, 7, 14, 1),
        (5, 4, 13, 12),
        (6, 5, 13, 25),
        (7, 6, 14, 40),
        (7, 7, 13, 15),
        (8, 8, 12, 10),
        (9, 7, 12, 10),
        (9, 4, 12, 10),
        (8, 7, 12, 10),
        (12, 4, 12, 10),
        (10, 6, 12, 5),
        (14, 3, 11, 5),
        (16, 3, 11, 5),
        (4, 13, 14, 10),
        (4, 31, 14, 3),
        (3, 19, 14, 3),
        (32, 3, 10, 2),
    ];
    let other_lines = [
        (3, 3, 9, 1, 1),
        (4, 3, 12, 1, 2),
        (4, 4, 16, 1, 3),
        (3, 6, 18, 1, 3),
        (7, 6, 13, 15, 5),
        (11, 9, 11, 5, 6),
        (2, 32, 12, 2, 32),
    ];
    let plans = plans.map(|(width, height, free, games)| (width, height, free, games, 4));
    plans.into_iter().chain(other_lines).map(move |(width, height, free, games, connect)| {
        let start = Position::with_connect(Size::new(width, height).unwrap(), connect).unwrap();
        let mut known = HashMap::new();
        (0..games).for_each(|_| _ = minimax(&late_position(&mut rng, start, free), &mut known));
        (start, known)
    })
}

#[test]
fn static_bounds_hold_and_the_search_agrees_with_minimax() {
    let (mut follow_ups, mut delays) = (HashMap::new(), HashMap::new());
    for (start, known) in solved_positions() {
        let (frame, solver) =
            (start.frame(), Solver::with_connect(start.size(), start.connect(), 16).unwrap());
        for (position, score) in known {
            assert_eq!(solver.score(&position, &Budget::UNLIMITED), Ok(score), "{position:?}");
            let (own, filled) = position.bits(&frame);
            let node = Node::new(&frame, own, filled);
            if node.winning_moves(&frame) != 0 {
                continue;
            }
            for goal in score - 1..=score + 2 {
                if let Settled::Bound(bound) = node.settle(&frame, goal) {
                    assert!(
                        if bound >= goal { score >= bound } else { score <= bound },
                        "{position:?}"
                    );
                }
            }
            if node.other_threats & frame.playable(filled) != 0 {
                continue;
            }
            // The goal decides which lines are too slow to need a guard.
            for goal in [score, score + 1, score + 2] {
                let Some(bound) = delay::bound_below(&frame, &node, goal) else { continue };
                assert!(score <= bound && bound < goal, "{position:?}");
                *delays.entry((node.free % 2, bound)).or_insert(0) += u32::from(score == bound);
            }
            if let Some(bound) = follow_up::bound_below(&frame, &node, 1) {
                assert!(score <= bound, "{position:?}");
                *follow_ups.entry((node.free % 2, bound.max(-2))).or_insert(0) += 1;
            }
        }
    }
    // Every form of the argument was put to the test: by parity, then by the bound.
    for form in [(0, 0), (0, -1), (0, -2), (1, -1), (1, -2)] {
        assert!(follow_ups[&form] > 100, "{follow_ups:?}");
    }
    for form in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)] {
        assert!(delays[&form] > 100, "{delays:?}");
    }
}

#[test]
fn every_geometry_searches_the_same_tree() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..20 {
        let position = late_position(&mut rng, Position::default(), 24);
        let run = |solve: &dyn Fn(&Call<'_>) -> Option<i32>| {
            let (solver, budget) = (Solver::default().without_book(), Budget::UNLIMITED);
            let call = Call::new(&solver, &budget);
            (solve(&call), solver.nodes())
        };
        let shipped = run(&|call| call.score(&position));
        assert_eq!(
            run(&|call| call.driver(Standard).clamped_bounds(&position, -21, 21).score()),
            shipped
        );
        let (narrow, wide) = (Narrow(Frame::<u64>::new(Size::STANDARD, 4)), position.frame());
        assert_eq!(
            run(&|call| call.driver(narrow).clamped_bounds(&position, -21, 21).score()),
            shipped
        );
        // Its table keeps other entries, so only the score is the same.
        let usual = run(&|call| call.driver(Wide(wide)).clamped_bounds(&position, -21, 21).score());
        assert_eq!(usual.0, shipped.0);
        assert_eq!(
            run(&|call| call.driver(General(wide)).clamped_bounds(&position, -21, 21).score()),
            usual
        );
    }
}
