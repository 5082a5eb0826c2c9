//! The fast path against the plain parser, on clean and damaged text cut at random.

use fastrand::Rng;
use plywise::connect4::{Counted, GridError, GridParser, GridRecord, Piece};

use crate::naive;

/// Before a record, between its cells, between its rows, and after it.
const LAYOUTS: [[&str; 4]; 12] = [
    ["", "", "\n", "\n\n"],
    ["", "", "\n", "\n"],
    ["", "", "\r\n", "\r\n\r\n"],
    ["", "", "\r", "\r\r"],
    ["", "", "", "\n"],
    ["", ",", ",", "\n"],
    ["|", "|", "|\n|", "|\n\n"],
    ["[", ", ", ", ", "],\n"],
    ["[", ",", ",", "],"],
    ["[[", " ", "]\n [", "]]\n"],
    ["[\n ", ",\n ", ",\n ", "\n],\n"],
    ["Game\n", "", "\n", "\n"],
];

#[derive(Debug, PartialEq)]
enum Answer {
    Count(u8),
    Warning(usize),
    NoPlayer(usize),
    Error(GridError),
}

#[test]
fn counting_equals_parsing() {
    let mut rng = Rng::with_seed(3);
    let (mut in_runs, mut in_all) = (0, 0);
    for _ in 0..1500 {
        let size = naive::random_size(&mut rng);
        let connect = if rng.bool() { 4 } else { rng.usize(1..=6) };
        let symbols = [".RY", ".RY", ".ry", "012", ".XO", "0OR"][rng.usize(..6)].as_bytes();
        let piece = |symbol: u8| Piece::new(symbol.into()).unwrap();
        let player = piece([symbols[1], symbols[2], b'R'][rng.usize(..3)]);
        let [before, between_cells, between_rows, after] = LAYOUTS[rng.usize(..LAYOUTS.len())];

        let mut text = Vec::new();
        for _ in 0..rng.usize(..4000 / size.cells()).min(100) {
            let grid = naive::random_grid(&mut rng, size, [Piece::RED, Piece::YELLOW]);
            for (at, cell) in naive::cells(&grid).into_iter().enumerate() {
                let gap = if at % size.width() == 0 { between_rows } else { between_cells };
                text.extend(if at == 0 { before } else { gap }.bytes());
                text.push(symbols[usize::from(cell)]);
            }
            text.extend(after.bytes());
        }
        for _ in 0..rng.usize(..4).min(text.len() / 8) {
            let at = rng.usize(..text.len());
            let junk = rng.choice(*b"\n\n\r []#,.RB3\0\xff").unwrap();
            text.splice(at..at + rng.usize(..2), rng.bool().then_some(junk));
        }

        let answer = |record: Result<GridRecord, GridError>| match record {
            Ok(record) if record.warning().is_some() => Answer::Warning(record.line),
            Ok(record) => match record.grid.wins(player, connect) {
                Ok(wins) => Answer::Count(wins.columns().len() as u8),
                Err(_) => Answer::NoPlayer(record.line),
            },
            Err(error) => Answer::Error(error),
        };
        let (mut expected, mut parser) = (Vec::new(), GridParser::new(size));
        parser.feed(&text, |record| expected.push(answer(record)));
        parser.finish(|record| expected.push(answer(record)));

        let (mut answers, mut parser) = (Vec::new(), GridParser::new(size));
        for piece in text.chunks(rng.usize(1..8000)) {
            parser.count_wins(piece, player, connect, |counted| match counted {
                Counted::Run(counts) => {
                    in_runs += counts.len();
                    answers.extend(counts.iter().copied().map(Answer::Count));
                }
                Counted::Record(record) => answers.push(answer(record)),
            });
        }
        parser.finish(|record| answers.push(answer(record)));
        assert_eq!(answers, expected, "{size} {player}\n{}", text.escape_ascii());
        in_all += answers.len();
    }
    assert!(2 * in_runs > in_all, "only {in_runs} of {in_all} took the fast path");
}
