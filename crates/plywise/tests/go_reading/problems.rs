//! GNU Go's reading problems, which are not part of this repository.

use std::path::Path;

use plywise::Budget;
use plywise::go::life::{self, Goal, Problem, Solver};
use plywise::go::reading::{Reader, Verdict};
use plywise::go::sgf::Record;

use crate::{at, replay};

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn as_many_are_right_as_the_manual_says_and_no_lost_chain_is_proved_safe() {
    let data = std::env::var("PLYWISE_TEST_DATA").unwrap();
    let table = std::fs::read_to_string(Path::new(&data).join("reading/problems.tsv")).unwrap();
    let (mut reader, mut verdicts, mut with_the_move) = (Reader::new(), 0, 0);
    for row in table.lines().skip(1) {
        let [_, command, stone, answer, sgf] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("five columns: {row}");
        };
        let mut game = Record::parse(sgf.as_bytes()).unwrap().replay(None, None).unwrap();
        let (owner, attacking) = (game.board().get(at(stone)).unwrap(), command == "attack");
        let mover = if attacking { owner.opponent() } else { owner };
        let reading =
            reader.capture_in(&mut game, at(stone), mover, &Reader::DEFAULT_BUDGET).unwrap();
        replay(game.board(), &reading);
        let problem = Problem::new(game.board(), mover).with_goal(Goal::Capture);
        let proof = Solver::new().solve(&problem.with_group([at(stone)]), &Budget::nodes(1000));
        let is_proved_safe =
            proof.is_ok_and(|it| it.is_proved() && it.verdict() == life::Verdict::Alive);
        let is_lost = answer.starts_with(if attacking { '1' } else { '0' });
        assert!(!(is_lost && is_proved_safe), "{row}");
        let code = match reading.verdict() {
            Verdict::Unknown => continue,
            Verdict::Ko { first_threat } if first_threat == mover => '3',
            Verdict::Ko { .. } => '2',
            verdict if (verdict == Verdict::Captured) == attacking => '1',
            _ => '0',
        };
        // Such as "0", "1 G1" or "(2|3) (A17|A19)".
        let (codes, moves) = answer.split_once(' ').unwrap_or((answer, ""));
        if codes.contains(code) {
            let mut moves = moves.trim_matches(['(', ')']).split('|');
            verdicts += 1;
            with_the_move += usize::from(
                code == '0' || moves.any(|name| name.parse().ok() == reading.first_move()),
            );
        }
    }
    assert_eq!(
        (verdicts, with_the_move),
        (144, 133),
        "README.md and docs/benchmarks.md give these"
    );
}

#[test]
#[ignore = "needs PLYWISE_TEST_DATA"]
fn a_chain_is_saved_by_a_capture_that_frees_its_friend() {
    let data = std::env::var("PLYWISE_TEST_DATA").unwrap();
    let sgf = std::fs::read(Path::new(&data).join("positions/missed-capture.sgf")).unwrap();
    let mut game = Record::parse(&sgf).unwrap().replay(None, None).unwrap();
    let mover = game.to_move();
    let reading =
        Reader::new().capture_in(&mut game, at("M4"), mover, &Reader::DEFAULT_BUDGET).unwrap();
    assert_eq!((reading.verdict(), reading.first_move()), (Verdict::Escapes, Some(at("Q1"))));
}
