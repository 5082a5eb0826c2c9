//! Which group is meant, how far it may go, and what a budget leaves.

use plywise::go::life::{Answer, Problem, ProblemError, Solver, Verdict};
use plywise::go::sgf::Record;
use plywise::go::{Color, Game, Point, Rules, Size};
use plywise::{Budget, Cancel};

use crate::{at, corner, placed, solve};

const CARPENTERS_SQUARE: &str = "..O../.OOOO/.XXXO/...XO/...X.";

#[test]
fn a_huge_board_gets_the_answer_of_a_small_one_for_the_same_work() {
    let rows = "OOOOOOO/OXXXXXO/OX...XO/OXXXXXO/OOOOOOO";
    let answer = |side, origin| {
        solve(&Problem::new(&placed(side, Point::new(origin, origin), rows), Color::White))
    };
    let (small, huge) = (answer(19, 7), answer(1000, 700));
    assert_eq!((huge.verdict(), huge.first_move()), (Verdict::Dead, Some(Point::new(703, 702))));
    assert_eq!((huge.nodes(), huge.region().len()), (small.nodes(), small.region().len()));
}

#[test]
fn a_way_out_is_life_but_no_proof() {
    let board = corner(19, "O.X.O/OXXXO/OOOOO");
    let answer = |mover| solve(&Problem::new(&board, mover).with_group([at("B2")]));
    let (first, second) = (answer(Color::Black), answer(Color::White));
    assert_eq!(
        (first.verdict(), first.gets_out(), first.is_proved()),
        (Verdict::Alive, true, false)
    );
    assert_eq!((second.verdict(), second.is_proved()), (Verdict::Dead, true));
}

#[test]
fn a_region_that_leaves_a_way_out_proves_no_death() {
    let judge = |rows, region: &[Point]| {
        let board = corner(19, rows);
        let problem = Problem::new(&board, Color::Black).with_group([at("A2")]);
        solve(&problem.with_region(region.iter().copied()))
    };
    let alone = judge("OOOOOOO../XXXXOOO../X.XX.....", &[]);
    assert_eq!((alone.verdict(), alone.is_proved()), (Verdict::Dead, true));
    let narrow = judge("OOOOOOO../XXXXOOO../X.XX.....", &[at("B1")]);
    assert!(!narrow.is_proved(), "{}", narrow.text());
}

fn in_record(sgf: &str, stone: &str) -> Answer {
    let game = Record::parse(sgf.as_bytes()).unwrap().replay(None, None).unwrap();
    let problem = Problem::new(game.board(), game.to_move()).with_group([at(stone)]);
    Solver::new().solve(&problem, &Budget::nodes(100_000)).unwrap()
}

#[test]
fn a_ladder_is_followed_to_its_end() {
    let broken = in_record("(;SZ[19]PL[W]AB[cp][dq][eq][do]AW[dp][pd])", "D4");
    assert_eq!(
        (broken.verdict(), broken.first_move()),
        (Verdict::Alive, Some(at("E4"))),
        "{}",
        broken.text()
    );
    let whole = in_record("(;SZ[19]PL[W]AB[cp][dq][eq][do]AW[dp])", "D4");
    assert_eq!(whole.verdict(), Verdict::Dead, "{}", whole.text());
    let short = in_record("(;SZ[9]PL[B]AB[bg][ch][dh]AW[cg])", "C3");
    assert_eq!((short.verdict(), short.is_proved()), (Verdict::Dead, true), "{}", short.text());
}

#[test]
fn a_race_is_not_won_by_crawling_to_a_gap() {
    let sgf = "(;SZ[13]PL[B]AB[fj][gj][hj][ij][jj][ek][jk][el][fl][jl]AW[dj][ej][dk][fk][gk][hk][ik][dl][gl][hl][il])";
    let answer = in_record(sgf, "F3");
    assert_eq!(answer.verdict(), Verdict::Alive, "{}", answer.text());
}

#[test]
fn each_side_of_an_even_race_fares_the_same() {
    let board = corner(13, ".OOOOOXXXXX/.OXXXXOOOOX/.O...XO...X/.O...XO...X");
    let verdicts = [(Color::Black, "F3"), (Color::White, "G3")].map(|(mover, stone)| {
        let problem = Problem::new(&board, mover).with_group([at(stone)]);
        Solver::new().solve(&problem, &Budget::nodes(400_000)).unwrap().verdict()
    });
    assert_eq!(verdicts, [Verdict::Alive; 2]);
}

#[test]
fn a_hane_on_the_edge_is_not_safe_because_a_gap_is_next_to_it() {
    let board = corner(19, ".O/./.OOOOOOO/.XXXX/.");
    let problem = Problem::new(&board, Color::Black).with_group([at("B2")]);
    // Black lives at A2, by crawling over White's stones on the first line.
    let answer = Solver::new().solve(&problem, &Budget::nodes(50_000)).unwrap();
    assert!(answer.verdict() == Verdict::Alive || !answer.is_proved(), "{}", answer.text());
}

#[test]
fn stones_that_are_given_up_are_named() {
    let board = corner(13, "OOOOOOOOO/OXXXXXOXO/OX...X.XO");
    let answer = solve(&Problem::new(&board, Color::Black).with_group([at("B2"), at("H1")]));
    assert_eq!((answer.verdict(), answer.first_move()), (Verdict::Alive, Some(at("D1"))));
    assert_eq!(answer.given_up(), [at("H2"), at("H1")]);
}

#[test]
fn stones_that_face_open_board_get_out_at_once() {
    let board = corner(9, "OOOOOO/XXXX.O/...X.O");
    let answer = solve(&Problem::new(&board, Color::Black).with_group([at("A3")]));
    assert_eq!((answer.verdict(), answer.gets_out()), (Verdict::Alive, true));
    assert!(answer.nodes() < 300_000);
}

#[test]
fn joining_a_living_friend_is_life() {
    let board = corner(13, "OOOOOOOOOO/OXXOXXXXXO/OXX.X.X.XO");
    let answer = solve(&Problem::new(&board, Color::Black).with_group([at("B2")]));
    assert_eq!((answer.verdict(), answer.first_move()), (Verdict::Alive, Some(at("D1"))));
    assert!(answer.is_proved());
}

#[test]
fn a_gap_beside_a_strong_friend_is_a_way_out() {
    let board = corner(9, "XXX.O/OO.OO");
    let problem = Problem::new(&board, Color::White).with_group([at("A1")]).with_region([at("A1")]);
    let answer = solve(&problem);
    assert_eq!(answer.gaps(), [at("C1")]);
    assert_eq!((answer.verdict(), answer.gets_out()), (Verdict::Alive, true), "{}", answer.text());
}

#[test]
fn a_friend_that_lives_anyway_does_not_live_for_the_named_stones() {
    let board = corner(13, "OOOOOOOOOOO/OXXXXXXOOOO/OX....XOXXO/OXXXXXX..OO");
    let answer = solve(&Problem::new(&board, Color::Black).with_group([at("J2")]));
    assert_eq!((answer.verdict(), answer.group().len()), (Verdict::Dead, 2), "{}", answer.text());
}

#[test]
fn every_small_chain_of_a_crowded_board_gets_a_region() {
    let mut solver = Solver::with_table_bytes(0);
    for seed in 0..3 {
        let mut game = Game::new(Size::square(19), Rules::JAPANESE);
        game.play_out(seed);
        game.undo_to(280);
        let board = game.board();
        let small = board.chains_among(board.size().points()).map(|(_, chain)| chain);
        for chain in small.filter(|chain| (4..8).contains(&chain.stone_count())) {
            let problem = Problem::new(board, Color::Black).with_group(chain.stones());
            let answer = solver.solve(&problem, &Budget::nodes(0)).unwrap();
            assert!(
                answer.is_proved() || !answer.region().is_empty(),
                "seed {seed}: {}",
                answer.text()
            );
        }
    }
}

#[test]
fn a_loosely_chased_stone_is_not_dead() {
    let board = corner(19, ".X/./././.XO/..XX/.");
    let answer = solve(&Problem::new(&board, Color::White).with_group([at("C3")]));
    assert_eq!((answer.verdict(), answer.gets_out()), (Verdict::Alive, true));
}

#[test]
fn a_friend_outside_the_wall_does_not_get_out_for_the_group() {
    let board = corner(19, "...X/..XOOO/OOOXXO/O.X..O/O....O");
    let answer = solve(&Problem::new(&board, Color::White).with_group([at("D3")]));
    assert_eq!(answer.verdict(), Verdict::Dead, "{}", answer.text());
}

#[test]
fn a_wall_that_is_short_of_liberties_can_be_captured() {
    let board = corner(13, "OOOO.../XXXXO../X.XOXX./.X.O...");
    let answer = solve(&Problem::new(&board, Color::Black).with_group([at("A3")]));
    assert!(!answer.wall().contains(&at("D2")), "{}", answer.text());
}

#[test]
fn the_group_whose_fate_hangs_on_the_move_is_the_one_meant() {
    // The larger group has a straight four, and lives as it stands.
    let board = corner(19, "OOOOO..OOOOOOOO/XXXXO..OXXXXXXO/...XO..OX....XO");
    let answer = solve(&Problem::new(&board, Color::White));
    assert_eq!((answer.verdict(), answer.first_move()), (Verdict::Dead, Some(at("B1"))));
}

#[test]
fn a_spent_budget_proves_nothing() {
    let (board, cancel) = (corner(19, CARPENTERS_SQUARE), Cancel::new());
    let problem = Problem::new(&board, Color::White);
    cancel.cancel();
    for budget in [Budget::nodes(0), Budget::UNLIMITED.with_cancel(&cancel)] {
        let answer = Solver::new().solve(&problem, &budget).unwrap();
        assert_eq!((answer.verdict(), answer.is_proved()), (Verdict::Unknown, false));
    }
    let answer = Solver::new().solve(&problem, &Budget::nodes(5)).unwrap();
    assert!(!answer.is_proved() && answer.nodes() <= 5);
}

#[test]
fn a_small_table_gives_the_same_verdict() {
    let board = corner(19, ".OOOO/.XXXO/...XO/.....");
    let problem = Problem::new(&board, Color::Black);
    let answer = Solver::with_table_bytes(0).solve(&problem, &Budget::UNLIMITED).unwrap();
    assert_eq!((answer.verdict(), answer.is_proved()), (Verdict::Dead, true));
}

#[test]
fn a_badly_chosen_group_is_refused_with_the_cause() {
    let board = corner(13, "OOOOOO/XXXX.O/...X.O");
    let refusal = |names: &[&str]| {
        let problem =
            Problem::new(&board, Color::Black).with_group(names.iter().map(|name| at(name)));
        Solver::new().solve(&problem, &Budget::UNLIMITED).unwrap_err()
    };
    assert_eq!(refusal(&["A1"]), ProblemError::NoStone("A1".into()));
    assert_eq!(refusal(&["T19"]), ProblemError::OffBoard("T19".into()));
    assert_eq!(
        refusal(&["A2", "A3"]),
        ProblemError::BothColors { black: "A2".into(), white: "A3".into() }
    );
    let lone = corner(9, "..X/.../...");
    assert_eq!(
        Solver::new().solve(&Problem::new(&lone, Color::White), &Budget::UNLIMITED),
        Err(ProblemError::NoGroup)
    );
}

/// The same on every processor. A change to the search that moves it should say which way.
#[test]
fn node_count_signature() {
    let mut solver = Solver::new();
    let nodes =
        [".OOOO/.XXXO/...XO/.....", "OOOOOO/XXXXOO/...XOO/...X.O", CARPENTERS_SQUARE].map(|rows| {
            let board = corner(19, rows);
            solver.solve(&Problem::new(&board, Color::White), &Budget::UNLIMITED).unwrap().nodes()
        });
    assert_eq!(nodes, [40_681, 199, 2_474]);
}
