//! Answers within a budget, against the same answers without one.

use std::time::Duration;

use plywise::connect4::{
    Analysis, Game, Opponent, Outlook, Position, Review, Size, Solver, Strength, Verdict,
};
use plywise::{Budget, Cancel};

use super::{ALL, game, random_play, random_position, solver};

fn drops(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::Wins(drops) | Verdict::Loses(drops) => drops,
        Verdict::Draws => u32::MAX,
    }
}

#[test]
fn all_that_an_outlook_claims_is_true() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut cut_short, mut complete) = (0, 0);
    for (size, connect, plies) in
        [("7x6", 4, 16), ("6x4", 4, 4), ("11x3", 4, 13), ("5x5", 3, 1), ("6x5", 5, 8)]
    {
        let fresh =
            || Solver::with_connect(size.parse().unwrap(), connect, 1).unwrap().without_book();
        let perfect = fresh();
        for _ in 0..25 {
            let position = random_play(&mut rng, perfect.start(), plies);
            let scores = perfect.column_scores(&position, ALL).unwrap();
            let best = scores.iter().flatten().copied().max();
            for (nodes, search) in [0, 40, 900, 6000, u64::MAX]
                .into_iter()
                .flat_map(|nodes| [Outlook::new, Outlook::for_move].map(|search| (nodes, search)))
            {
                let solver = fresh();
                let outlook = search(&solver, &position, &Budget::nodes(nodes)).unwrap();
                assert!(solver.nodes() <= nodes);
                for (column, &score) in scores.iter().enumerate() {
                    let Some(score) = score else {
                        assert_eq!(outlook.column_bounds(column), None);
                        continue;
                    };
                    let (lower, upper) = outlook.column_bounds(column).unwrap();
                    assert!((lower..=upper).contains(&score), "{position:?}");
                    assert!(lower == upper || drops(position.verdict(score)) > outlook.depth());
                }
                assert!(outlook.score().is_none() || outlook.score() == best);
                assert!(outlook.is_best() || nodes < u64::MAX);
                // Nothing within its sight is lost by the choice.
                let (chosen, best) = (scores[outlook.column()].unwrap(), best.unwrap());
                let is_seen = |score| drops(position.verdict(score)) <= outlook.depth();
                if outlook.is_best() || best > 0 && is_seen(best) || chosen < 0 && is_seen(chosen) {
                    assert_eq!(chosen, best, "{position:?} in {nodes}");
                }
                *if outlook.is_complete() { &mut complete } else { &mut cut_short } += 1;
            }
        }
    }
    assert!(cut_short > 200 && complete > 200, "{cut_short} and {complete}");
}

#[test]
fn a_board_too_large_to_solve_still_gets_a_move() {
    let timed = || Budget::UNLIMITED.with_cancel(&Cancel::after(Duration::from_millis(20)));
    for (size, connect) in [("8x7", 4), ("12x9", 5), ("32x3", 4), ("9x13", 6)] {
        let solver = Solver::with_connect(size.parse().unwrap(), connect, 16).unwrap();
        let outlook = Outlook::for_move(&solver, &solver.start(), &timed()).unwrap();
        assert_eq!((outlook.is_best(), outlook.score()), (false, None), "{size}");
        assert_eq!(outlook.column_text(0).unwrap(), "unknown");
        let choice = Opponent::new(Strength::Perfect, 1).choose(&solver, &solver.start(), &timed());
        assert!(choice.unwrap().cut_short().is_some());
    }
}

#[test]
fn with_no_nodes_at_all_it_wins_and_blocks() {
    for (moves, column) in [("112233", 3), ("11223", 3), ("81828", 7)] {
        let outlook =
            Outlook::new(&solver("8x7"), game("8x7", moves).position(), &Budget::nodes(0));
        assert_eq!(outlook.unwrap().column(), column);
    }
}

#[test]
fn with_no_time_at_all_it_stops_an_open_three() {
    let late = Budget::UNLIMITED.with_cancel(&Cancel::after(Duration::ZERO));
    let position = *game("9x8", "445").position();
    let outlook = Outlook::for_move(&solver("9x8"), &position, &late).unwrap();
    let choice = Opponent::new(Strength::Perfect, 1).choose(&solver("9x8"), &position, &late);
    assert!([2, 5].contains(&outlook.column()) && [2, 5].contains(&choice.unwrap().column()));
}

#[test]
fn a_small_search_beats_a_player_who_sees_three_drops_ahead() {
    let (solver, mut wins) = (solver("9x7"), 0);
    for seed in 0..10 {
        let (mut position, opponent) = (solver.start(), Opponent::new(Strength::Medium, seed));
        let is_ours = |position: &Position| (position.ply() as u64 + seed).is_multiple_of(2);
        while !position.is_over() {
            let column = match is_ours(&position) {
                true => {
                    Outlook::for_move(&solver, &position, &Budget::nodes(5000)).unwrap().column()
                }
                false => opponent.choose(&solver, &position, ALL).unwrap().column(),
            };
            position.play(column).unwrap();
        }
        wins += usize::from(position.winner().is_some() && !is_ours(&position));
    }
    assert!(wins >= 9, "{wins}");
}

#[test]
fn an_ample_budget_changes_no_answer() {
    let (solver, mut rng) = (solver("5x5"), fastrand::Rng::with_seed(2));
    let ample = &Budget::nodes(1 << 40);
    for plies in 0..20 {
        let position = random_position(&mut rng, solver.size(), plies);
        let [within, whole] =
            [ample, ALL].map(|budget| Analysis::new(&solver, &position, budget).unwrap());
        assert_eq!(
            (within.column_scores(), within.best_line(), within.reasons()),
            (whole.column_scores(), whole.best_line(), whole.reasons())
        );
        assert!(whole.is_complete() && whole.outlook().is_none() && within.outlook().is_some());
        for &strength in Strength::ALL {
            let choose = |budget| Opponent::new(strength, 3).choose(&solver, &position, budget);
            assert!(choose(ample) == choose(ALL) && choose(ALL).unwrap().is_complete());
        }
    }
}

#[test]
fn small_budgets_one_after_another_finish_the_work() {
    let (game, slice) = (game("6x5", "343"), &Budget::nodes(10_000));
    let finish = |is_complete: &dyn Fn(&Solver) -> bool| {
        let solver = solver("6x5");
        assert!(!is_complete(&solver) && (0..2000).any(|_| is_complete(&solver)));
    };
    let (position, opponent) = (game.position(), Opponent::new(Strength::Perfect, 1));
    finish(&|solver| Review::new(solver, &game, slice).unwrap().is_complete());
    finish(&|solver| Analysis::new(solver, position, slice).unwrap().is_complete());
    finish(&|solver| opponent.choose(solver, position, slice).unwrap().is_complete());
}

#[test]
fn a_part_of_a_budget_is_spent_and_a_plain_one_is_for_each_call() {
    let (solver, each) = (solver("7x6"), Budget::nodes(5000));
    let nodes_of = |budget| {
        let before = solver.nodes();
        assert!(!Analysis::new(&solver, &solver.start(), budget).unwrap().is_complete());
        solver.nodes() - before
    };
    let in_all = each.rest();
    let nodes = [&each, &each, &in_all, &in_all].map(nodes_of);
    assert!(nodes[..3].iter().all(|nodes| (5000..6000).contains(nodes)), "{nodes:?}");
    assert!(nodes[3] < 100 && in_all.spent() == nodes[2] + nodes[3], "{nodes:?}");
}

#[test]
fn a_review_within_a_budget_grades_exactly_or_not_at_all() {
    let game: Game = "444452637".parse().unwrap();
    let whole = Review::new(&Solver::new(Size::STANDARD, 8).unwrap(), &game, ALL).unwrap();
    let review = Review::new(&solver("7x6"), &game, &Budget::nodes(20_000)).unwrap();
    assert_eq!(review.moves(), &whole.moves()[6..]);
    let grades = Review::grades(&Solver::default(), &game, ALL).unwrap();
    assert_eq!(grades.turning_move(), whole.turning_move());
    assert!(whole.is_complete() && grades.moves().iter().all(|graded| graded.why.is_none()));
    let ungraded: Vec<_> = review.ungraded().iter().map(|ungraded| ungraded.number).collect();
    assert_eq!((ungraded, review.turning_move()), (vec![1, 2, 3, 4, 5, 6], None));
}
