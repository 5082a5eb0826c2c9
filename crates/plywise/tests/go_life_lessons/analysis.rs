use plywise::go::Color::{Black, White};
use plywise::go::analysis::{Analysis, GroupStatus, Story};
use plywise::go::{Color, Game};

use crate::*;

fn analysis(corner: &str) -> Analysis {
    Analysis::new(&game(corner, Black), Black, &BUDGET)
}

fn story(game: &Game, player: Color, point: &str) -> Story {
    Story::new(game, player, at(point), &BUDGET)
}

#[test]
fn groups_are_alive_dead_or_unsettled() {
    let cases = [
        (STRAIGHT_THREE, "unsettled: White kills at B1; Black lives at B1"),
        (ONE_EYE, "dead"),
        (STRAIGHT_FOUR, "alive"),
        (SEKI, "alive, at worst in seki"),
        (
            BENT_FOUR,
            "unsettled: White makes a ko at B1 (Black needs the first threat); Black lives",
        ),
    ];
    for (corner, words) in cases {
        let summaries: Vec<_> =
            analysis(corner).groups().iter().map(GroupStatus::summary).collect();
        assert!(summaries.len() == 1 && summaries[0].starts_with(words), "{summaries:?}");
    }
}

#[test]
fn a_chain_that_escapes_capture_is_not_said_to_live() {
    let dead = analysis(ONE_EYE);
    let chain = dead.chains().iter().find(|chain| chain.color() == Black).unwrap();
    assert_eq!(chain.summary(), "it escapes capture for now; its group is dead");
    assert_says(&dead.to_string(), "Black A2 (3 stones): dead");
    let text = story(&game(ONE_EYE, Black), Black, "C2").text();
    assert_says(&text, "With this move or without it, the group Black A2 (3 stones) is dead.");
    assert!(!text.contains("no way") && !text.contains("saves"), "{text}");
}

#[test]
fn nothing_is_claimed_of_stones_in_the_open_or_behind_a_wall_that_can_be_taken() {
    assert!(analysis(". X . .\n. . . .\n. X O .\n. . X X\n. . . .").groups().is_empty());
    let race = analysis("X X X X X\nO O O O X\nX X X O X\n. . X O .");
    let is_black_dead =
        |it: &GroupStatus| it.attack().defender() == Black && it.summary() == "dead";
    assert!(!race.groups().iter().any(is_black_dead), "{race}");
}

#[test]
fn the_vital_point_kills_or_lives_and_is_no_blunder() {
    let game = game(STRAIGHT_THREE, White);
    let kill = story(&game, White, "B1");
    assert_says(&kill.text(), "It kills the group Black A2 (5 stones). That is proved");
    assert_eq!(kill.remarks().count(), 1, "{kill}");
    assert_says(&story(&game, Black, "B1").text(), "the group Black A2 (5 stones) lives.");
    let sacrifice = story(&crate::game(SIX, White), White, "B2").text();
    assert!(sacrifice.contains("It kills") && !sacrifice.contains("can then"), "{sacrifice}");
}

#[test]
fn a_mistake_is_told_with_its_refutation_and_the_better_move() {
    let miss = story(&game(STRAIGHT_THREE, White), White, "E1");
    assert_says(
        &miss.text(),
        "after Black B1 the group Black A2 (5 stones) lives. With B1 instead",
    );
    assert_eq!(miss.line(), [(White, Some(at("E1"))), (Black, Some(at("B1")))]);
    assert_says(&story(&game(SIX, White), White, "B1").text(), "With B2 instead, it is dead.");
    assert_says(&story(&game(STRAIGHT_FOUR, Black), Black, "A1").text(), "Left alone, it lives.");
}
