//! Each bound and each geometry against plain minimax.

use std::collections::HashMap;

use super::geometry::Standard;
use super::node::{Node, Settled};
use super::{Call, Frame, Position, Size, Solver, follow_up};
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
fn late_position(rng: &mut fastrand::Rng, size: Size, free: usize) -> Position {
    let mut position = Position::new(size).unwrap();
    while position.ply() + free < size.cells() {
        let quiet = position
            .children()
            .map(|(_, child)| child)
            .filter(|child| !child.is_over() && child.winning_columns(child.to_move()).is_empty());
        position = rng.choice(quiet.collect::<Vec<_>>()).unwrap_or(Position::new(size).unwrap());
    }
    position
}

/// Every position of the small boards, and every position that follows late ones of the larger.
fn solved_positions() -> impl Iterator<Item = (Size, HashMap<Position, i32>)> {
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
    ];
    plans.into_iter().map(move |(width, height, free, games)| {
        let (size, mut known) = (Size::new(width, height).unwrap(), HashMap::new());
        (0..games).for_each(|_| _ = minimax(&late_position(&mut rng, size, free), &mut known));
        (size, known)
    })
}

#[test]
fn static_bounds_hold_and_the_search_agrees_with_minimax() {
    let mut follow_ups = HashMap::new();
    for (size, known) in solved_positions() {
        let (frame, solver) = (Frame::<u128>::new(size), Solver::new(size, 1).unwrap());
        for (position, score) in known {
            assert_eq!(solver.score(&position, &Budget::UNLIMITED), Ok(score), "{position:?}");
            let (own, filled) = position.bits();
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
            if node.other_threats & frame.playable(filled) == 0
                && let Some(bound) = follow_up::bound_below(&frame, &node, 1)
            {
                assert!(score <= bound, "{position:?}");
                *follow_ups.entry((node.free % 2, bound.max(-2))).or_insert(0) += 1;
            }
        }
    }
    // Every form of the argument was put to the test: by parity, then by the bound.
    for form in [(0, 0), (0, -1), (0, -2), (1, -1), (1, -2)] {
        assert!(follow_ups[&form] > 100, "{follow_ups:?}");
    }
}

#[test]
fn every_geometry_searches_the_same_tree() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..20 {
        let position = late_position(&mut rng, Size::STANDARD, 24);
        let run = |solve: &dyn Fn(&Call<'_>) -> Option<i32>| {
            let (solver, budget) = (Solver::default().without_book(), Budget::UNLIMITED);
            let call = Call::new(&solver, &budget);
            (solve(&call), solver.nodes())
        };
        let shipped = run(&|call| call.score(&position));
        assert_eq!(run(&|call| call.driver(Standard).clamped_score(&position, -21, 21)), shipped);
        let (narrow, wide) =
            (Frame::<u64>::new(Size::STANDARD), Frame::<u128>::new(Size::STANDARD));
        assert_eq!(run(&|call| call.driver(narrow).clamped_score(&position, -21, 21)), shipped);
        // Its table keeps other entries, so only the score is the same.
        assert_eq!(run(&|call| call.driver(wide).clamped_score(&position, -21, 21)).0, shipped.0);
    }
}
