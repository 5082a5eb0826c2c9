use plywise::go::reading::{Reader, Verdict};
use plywise::go::review::{Kind, Review, Reviewer};
use plywise::go::sgf::Record;
use plywise::go::{Point, life};
use plywise::{Budget, Cancel};

use crate::{CORNER, LADDER, random_record, review};

fn gist(review: &Review) -> Vec<(usize, Kind, usize, Option<Point>, bool)> {
    let findings = review.findings().iter();
    findings.map(|it| (it.number(), it.kind(), it.size(), it.better(), it.is_proved())).collect()
}

#[test]
fn a_group_is_lost_or_missed_with_a_proof() {
    let vital = "B1".parse().ok();
    assert_eq!(gist(&review(CORNER, ";B[gc];W[bi]")), [(1, Kind::Lost, 5, vital, true)]);
    assert_eq!(gist(&review(CORNER, ";W[gc];B[bi]")), [(1, Kind::Missed, 5, vital, true)]);
    assert_eq!(gist(&review(CORNER, ";B[bi];W[gc]")), []);
}

#[test]
fn a_standing_chance_is_one_finding() {
    let review = review(CORNER, ";B[gc];W[cc];B[gg];W[ec];B[ge];W[bi];B[hb]");
    assert_eq!(gist(&review), [(5, Kind::Lost, 5, "B1".parse().ok(), true)]);
    assert_eq!(review.findings()[0].since(), 1);
}

#[test]
fn running_down_a_ladder_is_one_waste() {
    let review = review(LADDER, ";B[cf];W[dg];B[eg];W[df];B[de];W[ef];B[ff];W[ee];B[ed]");
    assert_eq!(gist(&review), [(2, Kind::Wasted, 5, None, false)]);
    let text = review.findings()[0].text();
    assert!(text.contains("ladder") && text.contains("estimate"), "{text}");
}

#[test]
fn two_stones_left_in_a_ladder_are_told_only_on_a_small_board() {
    let findings = |side| {
        let root = format!("SZ[{side}]AB[bc][cb][db][cd][eb]AW[cc][dc]");
        review(&root, ";W[ah];B[ec]").findings().len()
    };
    assert_eq!((findings(9), findings(19)), (1, 0));
}

#[test]
fn an_illegal_game_is_reviewed_up_to_its_fault() {
    let review = review(CORNER, ";B[gc];W[bi];B[gc];W[cc]");
    assert_eq!((review.moves(), review.fault().unwrap().number()), (2, 3));
    assert!(review.is_complete() && review.findings().len() == 1);
}

#[test]
fn a_cancelled_review_says_how_far_it_came() {
    let record = Record::parse(format!("(;{CORNER};B[gc];W[bi];B[cc])").as_bytes()).unwrap();
    let cancel = Cancel::new();
    let mut reviewer = Reviewer::new(&record, None, &Review::DEFAULT_BUDGET.with_cancel(&cancel));
    assert!(reviewer.step());
    cancel.cancel();
    assert!(!reviewer.step());
    assert!(reviewer.review().to_string().starts_with("No findings in the first 1 move"));
}

#[test]
fn each_finding_holds_on_the_board() {
    let (budget, mut kinds) = (Budget::nodes(20_000), Vec::new());
    for record in (0..24).map(random_record) {
        let review = Review::new(&record, None, &budget);
        assert!(review.findings().is_sorted_by(|a, b| a.size() >= b.size()));
        for finding in review.findings() {
            let (number, kind, color) = (finding.number(), finding.kind(), finding.color());
            let owner = if kind == Kind::Missed { color.opponent() } else { color };
            let before = record.replay(None, Some(number - 1)).unwrap();
            let after = record.replay(None, Some(number)).unwrap();
            assert!(finding.stones().iter().all(|&at| before.board().get(at) == Some(owner)));
            for (game, line) in [(&before, finding.better_line()), (&after, finding.line())] {
                let mut game = game.clone();
                assert!(line.iter().all(|&(side, at)| game.play_as(side, at).is_ok()), "{finding}");
            }

            let (mut game, mover) =
                if kind == Kind::Missed { (before, color) } else { (after, color.opponent()) };
            let is_taken = |&stone: &Point| {
                let reading = Reader::new().capture_in(&mut game, stone, mover, &budget);
                let problem = life::Problem::new(game.board(), mover).with_rules(game.rules());
                let answer = || {
                    life::Solver::with_table_bytes(1 << 20)
                        .solve(&problem.with_group([stone]), &budget)
                };
                !finding.is_proved() && reading.is_none_or(|it| it.verdict() == Verdict::Captured)
                    || answer().is_ok_and(|it| it.verdict() == life::Verdict::Dead)
            };
            assert!(finding.stones().iter().any(is_taken), "{finding}");
            kinds.push(kind);
        }
    }
    assert!([Kind::Lost, Kind::Missed, Kind::Wasted].iter().all(|kind| kinds.contains(kind)));
}
