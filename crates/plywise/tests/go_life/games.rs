//! Proofs in the positions of games, held against each other and against what else is known.

use std::collections::HashMap;
use std::path::PathBuf;

use fastrand::Rng;
use plywise::Budget;
use plywise::go::life::{Answer, Problem, Solver, Verdict};
use plywise::go::reading::{self, Reader};
use plywise::go::sgf::Record;
use plywise::go::{Color, Game, Point, Rules, Size};

use crate::at;
use crate::naive::around;

fn ask(game: &Game, mover: Color, stone: Point, region: &[Point], nodes: u64) -> Option<Answer> {
    let problem = Problem::new(game.board(), mover).with_rules(game.rules()).with_group([stone]);
    Solver::new().solve(&problem.with_region(region.iter().copied()), &Budget::nodes(nodes)).ok()
}

/// Each stone that `answer` proves alive or dead, and whether it lives.
fn proofs(answer: &Answer) -> impl Iterator<Item = (Point, bool)> {
    let lives = answer.verdict() == Verdict::Alive;
    let is_clear = answer.is_proved() && (lives || answer.verdict() == Verdict::Dead);
    let stones =
        answer.group().iter().filter(move |it| is_clear && !answer.given_up().contains(it));
    stones.map(move |&stone| (stone, lives))
}

/// Asks about each chain near a random stone. No two proofs may differ, in the same region or in a
/// wider one, and no living stone may be lost in a ladder. Gives the proofs of death and of life.
fn cross_examine(game: &mut Game, rng: &mut Rng) -> [usize; 2] {
    let (size, mover) = (game.size(), if rng.bool() { Color::Black } else { Color::White });
    let board = game.board().clone();
    let center =
        rng.choice(Vec::from_iter(size.points().filter(|&at| board.get(at).is_some()))).unwrap();
    let is_near = |at: &Point| at.x().abs_diff(center.x()).max(at.y().abs_diff(center.y())) <= 2;
    let (mut known, mut counts) = (HashMap::new(), [0; 2]);
    for stone in size
        .points()
        .filter(is_near)
        .filter(|&at| board.chain(at).is_some_and(|it| it.stones()[0] == at))
    {
        let answer = ask(game, mover, stone, &[], 3000).unwrap();
        if proofs(&answer).next().is_none() {
            continue;
        }
        counts[usize::from(answer.verdict() == Verdict::Alive)] += 1;
        let wider = answer.region().iter().chain(answer.gaps()).flat_map(|&at| around(&board, at));
        let wider = ask(game, mover, stone, &wider.collect::<Vec<_>>(), 3000);
        for (stone, lives) in proofs(&answer).chain(wider.iter().flat_map(proofs)) {
            let case = || format!("{}: {}\n{board}", size.label(stone), answer.text());
            assert_eq!(*known.entry(stone).or_insert(lives), lives, "{}", case());
            let ladder = Reader::new().ladder_in(game, stone, mover, &Reader::DEFAULT_BUDGET);
            assert!(
                !lives || ladder.unwrap().verdict() != reading::Verdict::Captured,
                "{}",
                case()
            );
        }
    }
    counts
}

fn total(counts: impl Iterator<Item = [usize; 2]>) -> [usize; 2] {
    counts.fold([0; 2], |all, more| [all[0] + more[0], all[1] + more[1]])
}

#[test]
fn proofs_agree_in_random_games() {
    let mut rng = Rng::with_seed(5);
    let [dead, alive] = total((0..25).map(|seed| {
        let mut game = Game::new(Size::square(9), Rules::CHINESE);
        game.play_out(seed);
        game.undo_to(rng.usize(55..85));
        cross_examine(&mut game, &mut rng)
    }));
    assert!(dead >= 10 && alive >= 5, "{dead} dead, {alive} alive");
}

fn data(path: &str) -> Vec<u8> {
    std::fs::read(PathBuf::from(std::env::var("PLYWISE_TEST_DATA").unwrap()).join(path)).unwrap()
}

fn position(path: &str, moves: Option<usize>) -> Game {
    Record::parse(&data(path)).unwrap().replay(None, moves).unwrap()
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn proofs_agree_in_professional_games() {
    let mut rng = Rng::with_seed(5);
    let [dead, alive] = total((1..=60).filter_map(|number| {
        let record = Record::parse(&data(&format!("sgf/pro/{:04}.sgf", 13 * number))).ok()?;
        let mut game = record.replay(None, None).ok().filter(|game| game.move_number() > 100)?;
        Some(cross_examine(&mut game, &mut rng))
    }));
    assert!(dead >= 3 && alive >= 30, "{dead} dead, {alive} alive");
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn two_stones_of_one_group_get_no_opposite_proofs() {
    let game = position("positions/alive-and-dead.sgf", Some(138));
    let answers =
        ["R5", "Q7"].map(|stone| ask(&game, Color::White, at(stone), &[], 200_000).unwrap());
    let first: HashMap<_, _> = proofs(&answers[0]).collect();
    assert!(proofs(&answers[1]).all(|(stone, lives)| first.get(&stone) != Some(&!lives)));
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn no_life_rests_on_a_friend_in_atari() {
    let game = position("sgf/pro/1355.sgf", Some(307));
    let answer = ask(&game, Color::White, at("K8"), &[], 200_000).unwrap();
    let is_in_atari = |&stone: &Point| {
        game.board()
            .chain(stone)
            .is_some_and(|it| it.color() == answer.defender() && it.liberty_count() == 1)
    };
    assert!(
        !(answer.is_proved()
            && answer.verdict() == Verdict::Alive
            && answer.wall().iter().any(is_in_atari))
    );
}

/// The labels are a model's ownership, in amateur games. It knows that a player may give up stones
/// that could live, so a group counts as dead only with its owner to move, and alive with the other.
#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn many_groups_of_real_games_are_proved_and_a_strong_judge_agrees() {
    let (mut proved, mut disputed) = ([0; 2], 0);
    for row in String::from_utf8(data("judgement/games.jsonl")).unwrap().lines() {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let (labels, moves) =
            (row["ownership"].as_object().unwrap(), row["moves"].as_array().unwrap());
        let last = labels.keys().filter_map(|it| it.parse::<usize>().ok()).max().unwrap();
        let played: String =
            moves[..last].iter().map(|it| format!(";{}", it.as_str().unwrap())).collect();
        let sgf = format!("(;{}{played})", row["root"].as_str().unwrap());
        let game = Record::parse(sgf.as_bytes()).unwrap().replay(None, None).unwrap();
        let (board, digits) =
            (game.board(), labels[&last.to_string()].as_str().unwrap().as_bytes());
        for (stone, digit) in game.size().points().zip(digits) {
            let is_first =
                |chain: &plywise::go::Chain| chain.stones()[0] == stone && chain.stone_count() >= 3;
            let Some(owner) = board.chain(stone).filter(is_first).map(|it| it.color()) else {
                continue;
            };
            let share = if owner == Color::Black { digit - b'0' } else { b'9' - digit };
            let answer = ask(&game, game.to_move(), stone, &[], 4000).unwrap();
            let fate = proofs(&answer).find(|&(it, _)| it == stone).map(|(_, lives)| lives);
            if let Some(lives) = fate.filter(|&lives| lives == (owner != game.to_move())) {
                proved[usize::from(lives)] += 1;
                if if lives { share < 2 } else { share > 7 } {
                    println!("{} at {last}: {}", row["name"], answer.text());
                    disputed += 1;
                }
            }
        }
    }
    println!("{proved:?} proved, {disputed} disputed");
    assert!(
        proved[0] >= 5 && proved[1] >= 120 && disputed <= 1,
        "{proved:?} proved, {disputed} disputed"
    );
}
