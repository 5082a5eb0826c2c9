//! Captures, races and connections.

use std::collections::HashMap;

use fastrand::Rng;
use plywise::Budget;
use plywise::go::life::{Answer, Goal, Problem, Solver, Verdict};
use plywise::go::{Board, Color, Point};

use crate::{at, corner, solve};

fn ask(board: &Board, mover: Color, goal: Goal, stones: &str) -> Answer {
    solve(&Problem::new(board, mover).with_goal(goal).with_group(stones.split(' ').map(at)))
}

/// Two chains along the edge, under sound walls. Each has so many outside liberties, and they share
/// some. Black's is on the left; a stone of each is given with the board.
fn plain_race(black: usize, shared: usize, white: usize) -> (Board, [Point; 2]) {
    let top = shared.max(1);
    let row = |y: usize| {
        let [left, right] = [["O", "X"], ["X", "O"]].map(|[wall, own]| [".", own, wall][y.min(2)]);
        let middle = if y > top {
            "OOX"
        } else if y < shared {
            "X.O"
        } else {
            "XXO"
        };
        format!("OO{}{middle}{}XX", left.repeat(black), right.repeat(white))
    };
    let rows: Vec<_> = (0..top + 3).rev().map(row).collect();
    let stones = [black + 2, black + 4].map(|x| Point::new(x as u32, 0));
    (corner(black + white + 13, &rows.join("/")), stones)
}

#[test]
fn a_race_without_eyes_goes_by_the_teachers_rule() {
    for (black, shared, white) in
        [(3, 0, 3), (2, 0, 3), (3, 1, 3), (4, 2, 3), (3, 2, 3), (2, 3, 5), (8, 0, 8)]
    {
        let (board, stones) = plain_race(black, shared, white);
        let answer = solve(&Problem::new(&board, Color::Black).with_group(stones));
        let to_fill = shared.saturating_sub(1);
        let (wins, loses) = (black >= white + to_fill, white > black + to_fill);
        let told = format!("{}\n{board}", answer.text());
        assert_eq!((answer.goal(), answer.is_proved()), (Goal::Race, true), "{told}");
        assert_eq!(
            (answer.verdict() == Verdict::Dead, answer.is_seki()),
            (loses, !wins && !loses),
            "{told}"
        );
        let counts = answer.race().unwrap().map(|side| (side.outside, side.shared, side.eye));
        assert_eq!(counts, [(black, shared, 0), (white, shared, 0)], "{told}");
    }
}

#[test]
fn a_bamboo_joint_holds_and_a_pressed_jump_is_cut() {
    let bamboo = corner(11, "...XX/..O..O/...XX/./.");
    let answer = ask(&bamboo, Color::White, Goal::Connect, "D3 D5");
    assert_eq!((answer.verdict(), answer.is_proved()), (Verdict::Alive, true), "{}", answer.text());

    let jump = corner(11, "...O/..OOO/..X.X/..XOX/...O/...O");
    assert_eq!(ask(&jump, Color::White, Goal::Connect, "C4 E4").verdict(), Verdict::Dead);
    let answer = ask(&jump, Color::Black, Goal::Connect, "C4 E4");
    assert_eq!((answer.verdict(), answer.first_move()), (Verdict::Alive, Some(at("D4"))));
}

#[test]
fn the_usual_links_on_open_board_are_estimated_to_hold() {
    for (rows, stones, verdict) in [
        ("...X.X/./.", "D3 F3", Verdict::Alive),
        ("...X..X/./.", "D3 G3", Verdict::Alive),
        ("..X/./...X/./.", "C5 D3", Verdict::Alive),
        (".....O/.....O/..X..O..X/./.", "C3 J3", Verdict::Dead),
    ] {
        let board = corner(19, rows);
        let problem = Problem::new(&board, Color::White).with_goal(Goal::Connect);
        let problem = problem.with_group(stones.split(' ').map(at));
        let answer = Solver::new().solve(&problem, &Budget::nodes(60_000)).unwrap();
        assert_eq!((answer.verdict(), answer.is_proved()), (verdict, false), "{board}");
    }
}

#[test]
fn no_try_cuts_where_the_network_says_that_none_does() {
    let board = corner(19, "...X..X/./.");
    let problem = Problem::new(&board, Color::White).with_goal(Goal::Connect);
    let (problem, mut solver) = (problem.with_group([at("D3"), at("G3")]), Solver::new());
    let mut lesson = solver.lesson(&problem, &Budget::nodes(1_000_000)).unwrap();
    assert!(lesson.answer().text().ends_with("This is an estimate, by the network."));
    let tries = lesson.what_if();
    assert!(tries.len() > 20 && tries.iter().all(|it| it.verdict() == Verdict::Alive), "{tries:?}");
}

#[test]
fn a_capture_is_found_in_a_problem_that_names_nothing() {
    let board = corner(13, ".XO/..XX/.");
    let answer = solve(&Problem::new(&board, Color::Black).with_goal(Goal::Capture));
    assert_eq!((answer.goal(), answer.verdict()), (Goal::Capture, Verdict::Dead));
    assert!(
        answer.first_move().is_some() && answer.estimated_move().is_none(),
        "{}",
        answer.text()
    );
}

#[test]
fn a_settled_position_is_no_problem_and_gets_the_estimates_move() {
    let board = corner(9, "OOOOOOOO/XXXXXXXO/......XO");
    let answer = solve(&Problem::new(&board, Color::Black));
    let text = answer.text();
    assert!(text.contains("no problem of") && !text.contains("No move is needed"), "{text}");
    assert!(answer.estimated_move().is_some() && answer.is_proved());
}

#[test]
fn stones_that_do_not_suit_the_goal_are_refused_with_the_cause() {
    let board = corner(9, "X.X.O");
    let refusal = |goal, stones: &str| {
        let problem = Problem::new(&board, Color::Black).with_group(stones.split(' ').map(at));
        Solver::new().solve(&problem.with_goal(goal), &Budget::nodes(0)).unwrap_err().to_string()
    };
    assert!(refusal(Goal::Connect, "A1 E1").contains("A1 is black and E1 is white"));
    assert!(refusal(Goal::Race, "A1 C1").contains("all Black's"));
    assert!(refusal(Goal::Race, "A1").contains("two chains"));
    assert!(refusal(Goal::Capture, "A1 C1").contains("one chain"));
}

/// Whether `winner` can force a win within `plies`, with each of the `points` tried. `ends` says
/// whether it has won or lost.
fn forces(
    board: &mut Board,
    [winner, mover]: [Color; 2],
    (points, plies): (&[Point], usize),
    ends: &impl Fn(&Board) -> Option<bool>,
    known: &mut HashMap<(u64, Color, usize), bool>,
) -> bool {
    if let Some(is_won) = ends(board).or((plies == 0).then_some(false)) {
        return is_won;
    }
    // A side that is kept from retaking a ko may have a threat, so the loser may retake at once.
    let lifts_ban = mover != winner && board.ko().is_some();
    let key = (board.hash(), mover, plies);
    if let Some(&is_won) = known.get(&key).filter(|_| board.ko().is_none()) {
        return is_won;
    }
    if lifts_ban {
        board.pass();
    }
    let mut plays = points.iter().copied().map(Some).chain([None]);
    let decides = plays.any(|play| {
        board.play_move(mover, play).is_ok() && {
            let is_won =
                forces(board, [winner, mover.opponent()], (points, plies - 1), ends, known);
            board.undo();
            is_won == (mover == winner)
        }
    });
    if lifts_ban {
        board.undo();
    }
    let is_won = decides == (mover == winner);
    if board.ko().is_none() {
        known.insert(key, is_won);
    }
    is_won
}

/// What a plain search of the whole board can force in a few moves, no proof denies.
#[test]
fn no_proof_of_a_connection_is_refuted_on_a_small_board() {
    let (mut rng, mut agreed) = (Rng::with_seed(3), 0);
    for _ in 0..600 {
        let mut board = corner(5, ".");
        let points: Vec<_> = board.size().points().collect();
        for _ in 0..24 {
            let color = if rng.bool() { Color::Black } else { Color::White };
            _ = board.play(color, points[rng.usize(..25)]);
        }
        board.pass();
        let [one, other] = [(); 2].map(|()| points[rng.usize(..25)]);
        let Some(own) = board.chain(one) else { continue };
        let owner = own.color();
        if board.stone_count(Color::Black) + board.stone_count(Color::White) < 16
            || own.stones().contains(&other)
            || board.get(other) != Some(owner)
        {
            continue;
        }
        let mover = if rng.bool() { Color::Black } else { Color::White };
        let problem = Problem::new(&board, mover).with_goal(Goal::Connect).with_group([one, other]);
        let answer = Solver::new().solve(&problem, &Budget::nodes(5_000)).unwrap();
        if !answer.is_proved() {
            continue;
        }
        let owner_has_won = |board: &Board| match (board.chain(one), board.get(other)) {
            (Some(chain), Some(_)) => {
                (chain.liberty_count() >= 3 && chain.stones().contains(&other)).then_some(true)
            }
            _ => Some(false),
        };
        for (winner, verdict) in [(owner, Verdict::Alive), (owner.opponent(), Verdict::Dead)] {
            let ends = |board: &Board| owner_has_won(board).map(|it| it == (winner == owner));
            if forces(&mut board.clone(), [winner, mover], (&points, 5), &ends, &mut HashMap::new())
            {
                assert_eq!(answer.verdict(), verdict, "{}\n{board}", answer.text());
                agreed += 1;
            }
        }
    }
    assert!(agreed >= 12, "{agreed}");
}

/// Stones of both colours are strewn over a plain race, which gives it eyes, cuts and approach moves.
#[test]
fn no_proof_of_a_race_is_refuted_by_a_plain_search() {
    let (mut rng, mut agreed) = (Rng::with_seed(5), [0; 2]);
    for _ in 0..120 {
        let (mut board, stones) = plain_race(rng.usize(2..5), rng.usize(..3), rng.usize(2..5));
        let breaths = |stone| board.chain(stone).unwrap().liberties();
        let mut points: Vec<Point> = stones.into_iter().flat_map(breaths).collect();
        points.sort();
        points.dedup();
        for _ in 0..rng.usize(1..5) {
            let color = if rng.bool() { Color::Black } else { Color::White };
            _ = board.play(color, points[rng.usize(..points.len())]);
        }
        board.pass();
        let mover = if rng.bool() { Color::Black } else { Color::White };
        let problem = Problem::new(&board, mover).with_goal(Goal::Race).with_group(stones);
        let Ok(answer) = Solver::new().solve(&problem, &Budget::nodes(20_000)) else { continue };
        for (side, verdict) in [Verdict::Alive, Verdict::Dead].into_iter().enumerate() {
            let winner = board.get(stones[side]).unwrap();
            let ends = |board: &Board| match [side, 1 - side].map(|it| board.chain(stones[it])) {
                [None, _] => Some(false),
                [Some(own), None] => Some(own.liberty_count() >= 3),
                _ => None,
            };
            let moves = (&points[..], 9);
            if answer.is_proved()
                && forces(&mut board.clone(), [winner, mover], moves, &ends, &mut HashMap::new())
            {
                assert_eq!(answer.verdict(), verdict, "{}\n{board}", answer.text());
                agreed[side] += 1;
            }
        }
    }
    assert!(agreed.iter().all(|&count| count >= 20), "{agreed:?}");
}

/// Black has more liberties than any search could fill, but White can make two eyes.
#[test]
fn a_chain_that_can_live_in_its_eye_wins_against_any_liberties() {
    let board = corner(19, "OOOOOOOOOOOO/...........O/XXXXXXXXXX.O/OOOOOOXXXX.O/O..X.OX..X.O");
    let verdict = |mover| {
        let problem = Problem::new(&board, mover).with_group([at("A2"), at("A3")]);
        let answer = Solver::new().solve(&problem, &Budget::nodes(10_000)).unwrap();
        (answer.verdict(), answer.first_move())
    };
    assert_eq!(verdict(Color::White), (Verdict::Alive, Some(at("C1"))));
    assert_eq!(verdict(Color::Black).0, Verdict::Dead);

    let problem = Problem::new(&board, Color::White).with_group([at("A2"), at("A3")]);
    let report = Solver::new().lesson(&problem, &Budget::nodes(10_000)).unwrap().report(&[]);
    let words = report.replace('\n', " ");
    assert!(words.contains("If Black plays first, Black wins the race (an estimate)."), "{words}");
}

#[test]
fn a_roomy_corner_is_no_open_board() {
    let board = corner(19, ".X/..XX/.OO.XX/...OO.X/./.");
    let problem = Problem::new(&board, Color::Black);
    let answer = Solver::new().solve(&problem, &Budget::nodes(5_000)).unwrap();
    assert_eq!((answer.goal(), answer.defender()), (Goal::Life, Color::White));
}

/// White takes the six stones first, and is then taken from under them.
#[test]
fn a_capture_that_is_taken_back_wins_no_race_and_loses_the_stones() {
    let board = corner(11, "OOOOOXXXXX/OOOOOXXXXX/O.XXXOOO.X/O.XXX.OO.X");
    let life = ask(&board, Color::White, Goal::Life, "C1");
    assert_eq!((life.verdict(), life.given_up().len()), (Verdict::Alive, 6), "{}", life.text());
    let race = ask(&board, Color::White, Goal::Race, "G1 C1");
    assert!(!(race.is_proved() && race.verdict() == Verdict::Alive), "{}", race.text());
}

/// Black can take the four stones, and is left with one eye.
#[test]
fn a_race_against_stones_in_an_eye_is_a_question_of_life() {
    let board = corner(13, "OOO/..OO/XX.OO/.XX.OO/O.XX.O/OO.X.O/.O.X.O");
    let answer = ask(&board, Color::Black, Goal::Race, "A3 A5");
    assert_eq!((answer.goal(), answer.defender()), (Goal::Life, Color::Black));
    assert!(!(answer.is_proved() && answer.verdict() == Verdict::Alive), "{}", answer.text());
}

/// Black can take E1 and join C1, but those stones are as short of liberties as its own.
#[test]
fn a_race_is_not_won_by_joining_a_weak_friend() {
    let rows = "...OOOOXXXXXXXX/..OOOOOXXXXXXXX/..OOO.OXXXXXXXX/.O.OXXXOOOOOOXX/..XXO.X.O.O..XX";
    let board = corner(19, rows);
    let problem = Problem::new(&board, Color::White).with_goal(Goal::Race);
    let problem = problem.with_group([at("G1"), at("H2")]);
    let answer = Solver::new().solve(&problem, &Budget::nodes(20_000)).unwrap();
    assert_eq!(answer.verdict(), Verdict::Dead, "{}", answer.text());
}
