use plywise::go::Color::{Black, White};
use plywise::go::{Illegal, Point, QueryRules, Rules, Size, Snapshot};

use crate::naive::{Naive, RULES};

#[test]
fn the_examples_of_the_manual() {
    for (diagram, color, point, no_capture, japanese) in [
        (".BW/B.W/WWW", Black, "1,1", Ok(true), Ok(true)),
        (".BW/B.W/WWW", Black, "2,2", Ok(true), Ok(true)),
        (".BW/B.W/WWW", White, "1,1", Ok(false), Ok(false)),
        (".BW/B.W/WWW", White, "2,2", Ok(false), Ok(false)),
        ("W.", Black, "1,2", Ok(false), Ok(true)),
        ("BBB/B.W/BBB", White, "2,2", Ok(false), Ok(true)),
        ("W./.W", Black, "1,1", Err(Illegal::Occupied), Err(Illegal::Occupied)),
    ] {
        let board: Snapshot = diagram.replace('/', "\n").parse().unwrap();
        let point = board.size().parse_point(point).unwrap();
        assert_eq!(board.is_legal(color, point, QueryRules::NoCapture), no_capture);
        assert_eq!(board.is_legal(color, point, Rules::JAPANESE), japanese);
        assert_eq!(board.what_if(color, Point::new(3, 0), Rules::AGA), Err(Illegal::OffBoard));
    }
}

#[test]
fn every_small_board() {
    for (width, height) in [(1, 1), (1, 5), (5, 1), (2, 3), (3, 3), (4, 3)] {
        for mut code in 0..3_u32.pow((width * height) as u32) {
            let naive = Naive::from_fn(width, height, |_, _| {
                let cell = code % 3;
                code /= 3;
                cell as u8
            });
            let board = naive.snapshot();
            // White's moves are Black's on the board with colours swapped, which is among these.
            let colors = if width < 4 { &[Black, White][..] } else { &[Black] };
            for at in (0..width * height).filter(|&at| naive.cells[at] == 0) {
                for &color in colors {
                    naive.check(&board, color, at, RULES[0]);
                    naive.check(&board, color, at, RULES[2]);
                }
            }
        }
    }
}

#[test]
fn random_boards_around_word_boundaries() {
    let mut rng = fastrand::Rng::with_seed(2);
    for long in [9, 31, 32, 33, 62, 63, 64, 65, 66, 127, 128, 129, 200] {
        for round in 0..60 {
            let short = [1, 2, 3, 8, 20, 34][round % 6];
            let (width, height) = if rng.bool() { (long, short) } else { (short, long) };
            // Few liberties and one common colour make long chains in atari.
            let empty = [0.002, 0.01, 0.05, 0.2][rng.usize(..4)];
            let black = [0.05, 0.4, 0.5, 0.6, 0.95][rng.usize(..5)];
            let mut naive = Naive::from_fn(width, height, |_, _| {
                if rng.f64() < empty { 0 } else { 1 + u8::from(rng.f64() > black) }
            });
            naive.cells[rng.usize(..width * height)] = 0;
            let board = naive.snapshot();
            assert_eq!(board.to_string().parse::<Snapshot>().unwrap(), board);
            let empties: Vec<_> = (0..width * height).filter(|&at| naive.cells[at] == 0).collect();
            for _ in 0..(4 * empties.len()).min(300) {
                let (color, rules) = ([Black, White][rng.usize(..2)], RULES[rng.usize(..3)]);
                naive.check(&board, color, empties[rng.usize(..empties.len())], rules);
            }
            naive.check(&board, Black, rng.usize(..width * height), RULES[1]);
        }
    }
}

/// One black chain that winds to the centre of a white board. Its liberty is the top left corner.
fn spiral(side: usize) -> Naive {
    Naive::from_fn(side, side, |row, column| {
        let ring = row.min(column).min(side - 1 - row).min(side - 1 - column);
        let is_door = column == ring && row == ring + 1;
        if (row, column) == (0, 0) { 0 } else { 1 + u8::from((ring % 2 == 1) != is_door) }
    })
}

#[test]
fn a_spiral_of_half_a_million_stones() {
    let mut naive = spiral(1000);
    let (board, corner) = (naive.snapshot(), Point::new(0, 999));
    let black = naive.cells.iter().filter(|&&cell| cell == 1).count();
    assert!(black > 500_000);
    // Walking the chain again for each of these would take hours.
    for _ in 0..100_000 {
        assert_eq!(board.is_legal(Black, corner, QueryRules::NoCapture), Ok(false));
        assert_eq!(board.what_if(White, corner, Rules::AGA).unwrap().captured(), black);
        assert_eq!(board.placed_chain(Black, corner, Rules::AGA).unwrap().stone_count(), black + 1);
    }
    naive.cells[500 * 1000 + 500] = 0;
    let board = naive.snapshot();
    for (color, at) in [(Black, 0), (White, 0), (Black, 500_500), (White, 500_500)] {
        naive.check(&board, color, at, RULES[1]);
    }
}

#[test]
fn one_row_or_one_column_of_a_million() {
    for (width, height) in [(1_000_000, 1), (1, 1_000_000)] {
        let naive = Naive::from_fn(width, height, |row, column| u8::from(row + column != 700_000));
        naive.check(&naive.snapshot(), White, 700_000, RULES[1]);
    }
}

#[test]
fn bad_cells_are_named() {
    let refusal = |cells| Snapshot::from_cells(Size::square(2), cells).unwrap_err().to_string();
    assert_eq!(refusal(&[0, 1, 2]), "a 2x2 board has 4 points, not 3");
    assert!(refusal(&[0, 1, 2, 255]).starts_with("cell 3 is 255"));
}
