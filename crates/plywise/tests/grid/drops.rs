use std::collections::HashSet;

use fastrand::Rng;
use plywise::connect4::{BatchError, Grid, Piece, Size, winning_columns};

use crate::naive;

/// A standard grid from its bottom rows.
fn bottom(rows: &str) -> Grid {
    (".......\n".repeat(6 - rows.split('/').count()) + &rows.replace('/', "\n")).parse().unwrap()
}

fn red_wins(grid: &Grid) -> Vec<usize> {
    grid.wins(Piece::RED, 4).unwrap().columns().to_vec()
}

#[test]
fn the_line_must_pass_through_the_new_piece() {
    assert_eq!(red_wins(&bottom("RRR....")), [3]);
    assert_eq!(red_wins(&bottom("RRRR.../......./......./......./......./.......")), []);
    assert_eq!(red_wins(&bottom(".......")), []);
    assert_eq!(red_wins(&Grid::from_fn(Size::STANDARD, |_, _| Some(Piece::RED))), []);
}

#[test]
fn a_piece_lands_in_the_lowest_empty_cell() {
    assert_eq!(red_wins(&bottom("...R.../..R..../.R.....")), []);
    assert_eq!(red_wins(&bottom("R....../R....../R....../.......")), [0]);
}

#[test]
fn a_diagonal_may_end_in_the_last_column() {
    let wins = bottom("...R.../...YR../...YYR./...YYY.").wins(Piece::RED, 4).unwrap();
    assert_eq!(wins.columns(), [6]);
    assert_eq!(wins.lines()[0].cells(), [(3, 3), (4, 2), (5, 1), (6, 0)]);
}

#[test]
fn five_in_a_row_needs_five() {
    let size = Size::new(8, 7).unwrap();
    let after = |moves: usize| {
        let piece = |row| [Piece::RED, Piece::YELLOW].get(row).copied();
        Grid::from_fn(size, |column, row| {
            piece(row).filter(|_| (2..2 + moves / 2).contains(&column))
        })
    };
    assert_eq!(after(6).wins(Piece::RED, 5).unwrap().columns(), []);
    let wins = after(8).wins(Piece::RED, 5).unwrap();
    assert_eq!(wins.columns(), [1, 6]);
    assert_eq!(wins.lines()[1].cells(), [(2, 0), (3, 0), (4, 0), (5, 0), (6, 0)]);
}

#[test]
fn each_letter_is_a_colour_of_its_own() {
    let wins = bottom("......B/......B/YYB...B").wins(Piece::YELLOW, 4).unwrap();
    assert_eq!((wins.columns(), wins.block()), (&[][..], &[6][..]));
    assert_eq!(bottom("R....../YYB....").wins(Piece::RED, 4).unwrap().block(), []);
    assert_eq!(bottom("YYY....").wins(Piece::RED, 4).unwrap().block(), [3]);
    assert!(bottom("XXX...O").wins(Piece::RED, 4).is_err());
}

#[test]
fn every_method_agrees_with_the_definition() {
    let mut rng = Rng::with_seed(2);
    let players = [Piece::RED, Piece::YELLOW];
    for _ in 0..300 {
        let size = naive::random_size(&mut rng);
        let connect = if rng.bool() { 4 } else { rng.usize(1..=9) };
        let grids: Vec<_> = (0..rng.usize(..3000 / size.cells()))
            .map(|_| naive::random_grid(&mut rng, size, players))
            .collect();
        let cells: Vec<u8> = grids.iter().flat_map(naive::cells).collect();
        let mover = rng.usize(..2);
        let masks = winning_columns(&cells, size, mover as u8 + 1, connect).unwrap();
        assert_eq!(masks.len(), grids.len());
        for (grid, mask) in grids.iter().zip(masks) {
            let expected = naive::winning_columns(grid, players[mover], connect);
            assert_eq!(mask, expected.iter().map(|column| 1 << column).sum(), "{connect}\n{grid}");
            let wins = grid.wins(players[mover], connect).unwrap();
            assert_eq!(wins.columns(), expected);
            assert_eq!(wins.block(), naive::winning_columns(grid, players[1 - mover], connect));
        }
    }
}

#[test]
fn a_batch_names_its_first_bad_cell() {
    for size in [Size::STANDARD, Size::new(9, 9).unwrap()] {
        let mut cells = vec![0; 100 * size.cells()];
        cells[70 * size.cells() + 5] = 255;
        let error = BatchError::Cell { board: 70, index: 5, value: 255 };
        assert_eq!(winning_columns(&cells, size, 1, 4), Err(error));
        assert!(matches!(winning_columns(&cells[1..], size, 1, 4), Err(BatchError::Length { .. })));
        assert_eq!(winning_columns(&cells, size, 0, 4), Err(BatchError::Player(0)));
    }
}

#[test]
fn positions_and_wins_to_ply_8_match_the_published_counts() {
    let mut unfinished = vec![[0u8; 42]];
    let mut counts = Vec::new();
    for ply in 0..8 {
        let player = ply % 2 + 1;
        let masks = winning_columns(unfinished.as_flattened(), Size::STANDARD, player, 4).unwrap();
        let (mut open, mut won) = (HashSet::new(), HashSet::new());
        for (board, mask) in unfinished.iter().zip(masks) {
            for column in 0..7 {
                if let Some(at) = (column..42).step_by(7).rev().find(|&at| board[at] == 0) {
                    let mut next = *board;
                    next[at] = player;
                    if mask >> column & 1 == 1 { &mut won } else { &mut open }.insert(next);
                }
            }
        }
        counts.push((open.len() + won.len(), won.len()));
        unfinished = open.into_iter().collect();
    }
    assert_eq!(counts[..6], [7, 49, 238, 1120, 4263, 16422].map(|all| (all, 0)));
    assert_eq!(counts[6..], [(54859, 728), (184275, 1892)]);
}
