//! Telling copies of a game from other games.

use std::collections::HashMap;

use plywise::go::sgf::{Checker, Duplicates};

use crate::read;

fn print(text: &str) -> Option<u64> {
    read(text).fingerprint()
}

#[test]
fn games_share_a_fingerprint_exactly_if_one_is_an_image_of_the_other() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut games = HashMap::new();
    for _ in 0..2000 {
        let (width, height) = (random.u8(2..4), random.u8(2..4));
        let mut stone = |_| (random.u8(..width), random.u8(..height));
        let stones = [0; 4].map(&mut stone);
        let images = (0..8).map(|k| {
            let [a, b, c, d] = stones.map(|(x, y)| {
                let x = if k & 1 == 0 { x } else { width - 1 - x };
                let y = if k & 2 == 0 { y } else { height - 1 - y };
                let point = if k & 4 == 0 { [x, y] } else { [y, x] };
                String::from_iter(point.map(|at| char::from(b'a' + at)))
            });
            let size = if k & 4 == 0 { [width, height] } else { [height, width] };
            let (low, high) = ((&a).min(&b), (&a).max(&b));
            format!("(;SZ[{}:{}]AB[{low}][{high}];W[{c}];B[{d}])", size[0], size[1])
        });
        let least = images.clone().min().unwrap();
        for image in images {
            assert_eq!(print(&image), print(&least), "{image}");
        }
        assert_eq!(*games.entry(print(&least)).or_insert(least.clone()), least);
    }
}

#[test]
fn only_the_stones_of_the_main_line_count() {
    let game = print("(;HA[2]AB[dp][pd];W[qp];B[dd])");
    assert_eq!(game.map(|hash| format!("{hash:016x}")).unwrap(), "8bc9178a3cb21ad7");
    for copy in [
        "(;PB[Ann]KM[0];AB[pd];AB[dp]AE[aa];W[qp]C[?](;B[dd];W[];B[tt])(;B[cc]))",
        "(;B[pd];B[dp];W[qp];B[dd])",
        "(;HA[2];W[qp];B[dd])",
    ] {
        assert_eq!(print(copy), game, "{copy}");
    }
    for other in ["(;AB[dp][pd];W[qp])", "(;AB[dp][pd];B[dd];W[qp])", "(;AW[dp][pd];B[qp];W[dd])"] {
        assert_ne!(print(other), game, "{other}");
    }
    assert_eq!(print("(;PB[Ann];B[])"), None);
}

#[test]
fn a_copy_may_stop_a_move_or_two_earlier_unless_it_is_very_short() {
    let originals = |lengths: &[u8]| -> Vec<_> {
        let mut duplicates = Duplicates::default();
        let original = |(number, &moves): (usize, &u8)| {
            let play = |at: u8| {
                // Every other copy is transposed.
                let mut point = [at % 19, at / 19 * 2].map(|it| char::from(b'a' + it));
                point.rotate_left(number % 2);
                format!(";{}[{}]", ["B", "W"][usize::from(at % 2)], String::from_iter(point))
            };
            let game = read(format!("({})", (0..moves).map(play).collect::<String>()));
            duplicates.original(game.fingerprints()?, true, number).copied()
        };
        lengths.iter().enumerate().map(original).collect()
    };
    assert_eq!(originals(&[40, 38, 41, 43, 30]), [None, Some(0), Some(0), Some(0), None]);
    assert_eq!(originals(&[40, 37]), [None, None]);
    assert_eq!(originals(&[19, 20, 22]), [None, None, Some(1)]);
}

#[test]
fn a_checker_can_leave_the_fingerprint_out() {
    let record = read("(;SZ[9]PB[Ann];B[cc];W[cc])");
    let full = Checker::new(None).check(&record);
    let bare = Checker::new(None).without_descriptions().check(&record);
    assert!(full.fingerprint().is_some() && bare.fingerprint().is_none());
    assert_eq!((bare.moves(), bare.faults()), (2, full.faults()));
}
