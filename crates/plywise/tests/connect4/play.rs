//! The rules, and reading positions.

use std::collections::HashSet;

use plywise::connect4::{
    Game, GameResult, Grid, Illegal, Notation, Player, Position, Size, Unplayable,
};

use super::{game, position, random_play};

#[test]
fn positions_and_wins_are_counted_as_published() {
    let mut level = HashSet::from([Position::default()]);
    let mut counts = Vec::new();
    for _ in 1..=8 {
        level = level
            .iter()
            .flat_map(|position| (0..7).flat_map(|column| position.what_if(column)))
            .collect();
        counts.push((
            level.len(),
            level.iter().filter(|position| position.winner().is_some()).count(),
        ));
    }
    assert_eq!(
        counts,
        [(7, 0), (49, 0), (238, 0), (1120, 0), (4263, 0), (16422, 0), (54859, 728), (184275, 1892)]
    );
}

#[test]
fn a_diagonal_that_ends_in_the_last_column_wins() {
    let position = position(include_str!("cases/diagonal-last-column.c4"));
    assert_eq!((position.result(), position.ply()), (GameResult::First, 11));
    assert_eq!(position.winning_cells(), [(3, 3), (4, 2), (5, 1), (6, 0)]);
}

#[test]
fn a_full_column_does_not_pass_the_turn() {
    let mut game = Game::default();
    let error =
        game.play_all(include_str!("cases/full-column.c4").trim(), Notation::OneBased).unwrap_err();
    assert_eq!((error.number(), error.illegal()), (7, Some(Illegal::ColumnFull)));
    assert_eq!(game.position().to_move(), Player::First);
    assert_eq!(game.position().legal_columns(), [0, 2, 3, 4, 5, 6]);
}

#[test]
fn no_move_follows_a_win() {
    let mut game = Game::default();
    let error = game
        .play_all(include_str!("cases/move-after-win.c4").trim(), Notation::OneBased)
        .unwrap_err();
    assert_eq!((error.number(), error.illegal()), (8, Some(Illegal::GameOver)));
    assert_eq!(game.position().winning_cells(), [(0, 0), (1, 0), (2, 0), (3, 0)]);
}

#[test]
fn each_notation_names_the_same_columns() {
    let mut zero_based = Game::default();
    zero_based.play_all("0633", Notation::ZeroBased).unwrap();
    assert_eq!(zero_based, game("7x6", "1744"));
    assert_eq!(zero_based, game("7x6", "aGdd"));
}

#[test]
fn past_nine_columns_numbers_stand_apart() {
    for moves in ["4,12,5", "4 12 5", "4, 12, 5", "dLe"] {
        assert_eq!(game("12x4", moves).to_string(), "4,12,5");
    }
    for (moves, message) in [
        (
            "4453",
            "move 1 (4453): on a board of over nine columns, numbers stand apart, as in 4,12,5",
        ),
        ("4,13", "move 2 (13): the board has only 12 columns"),
        ("4,,5", "move 2 (nothing): a move is a column's digit or letter"),
    ] {
        assert_eq!(
            game("12x4", "").play_all(moves, Notation::OneBased).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn bad_moves_name_their_cause() {
    for (moves, message) in [
        ("440", "move 3 (0): columns count from 1"),
        ("48", "move 2 (8): the board has only 7 columns"),
        ("4 4", "move 2 (a blank): moves are written together, as in 4453"),
        ("d1d2", "move 2 (1): the moves mix letters and digits"),
        ("4\u{1b}", "move 2 (\\u{1b}): a move is a column's digit or letter"),
    ] {
        assert_eq!(moves.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_position_and_its_grid_agree() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let width = rng.usize(1..=32);
        let size = Size::new(width, rng.usize(1..(128 / width).min(33))).unwrap();
        let (plies, connect) = (rng.usize(..size.cells()), rng.usize(2..=7));
        let position = random_play(&mut rng, Position::with_connect(size, connect).unwrap(), plies);
        let grid = position.to_grid();
        assert_eq!(Position::from_grid_with_connect(&grid, connect), Ok(position));
        let wins = grid.wins(plywise::connect4::Piece::RED, connect).unwrap();
        assert_eq!(position.winning_columns(Player::First), wins.columns());
        assert_eq!(position.winning_columns(Player::Second), wins.block());
    }
}

fn from_rows(rows: &str) -> Result<Position, Unplayable> {
    Position::from_grid(&Grid::parse(&rows.replace('/', "\n"), Size::new(4, 3).unwrap()).unwrap())
}

#[test]
fn either_colour_may_have_begun() {
    assert_eq!(from_rows("..../..../YRY."), Ok(*game("4x3", "123").position()));
    assert_eq!(from_rows("..../..../.OX."), Ok(*game("4x3", "32").position()));
    assert_eq!(from_rows("..../RR../YY.."), Ok(*game("4x3", "1122").position()));
    assert_eq!(from_rows("0000/0000/0210"), Ok(*game("4x3", "32").position()));
}

#[test]
fn unplayable_grids_name_their_cause() {
    for (rows, cause) in [
        ("..../.R../Y...", "column 2, row 2 from the bottom, has nothing under it"),
        ("..../..../RR..", "counts are 2 and 0"),
        ("..../..../RYB.", "two colours"),
        ("..../..../GB..", "G or B may be to move"),
        ("..../YYY./RRRR", "R has four in a row"),
        ("RYRY/YRYR/RYRY", "the board is full"),
    ] {
        let message = from_rows(rows).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_mirror_image_has_the_same_key_and_the_opposite_columns() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in ["4x4", "7x6", "9x8", "12x9", "16x7", "4x31", "32x3"] {
        let mut position = *game(size, "").position();
        let (mut mirror, width) = (position, position.size().width());
        loop {
            assert_eq!((position.mirrored(), position.key()), (mirror, mirror.key()));
            let legal: Vec<_> = (0..width).filter(|&at| position.what_if(at).is_ok()).collect();
            assert_eq!(position.playable_columns().collect::<Vec<_>>(), legal);
            let Some(column) = rng.choice(legal) else { break };
            let before = position.key();
            position.play(column).unwrap();
            mirror.play(width - 1 - column).unwrap();
            assert_ne!(position.key(), before);
        }
    }
}
