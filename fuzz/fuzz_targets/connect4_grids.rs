//! The Connect Four grid reader gives the same answers however its text is cut, on either path.

#![no_main]

use plywise::connect4::{Counted, Grid, GridError, GridParser, GridRecord, Piece, Size};

const SIZES: [(usize, usize); 4] = [(7, 6), (7, 6), (3, 2), (9, 7)];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that any file of grids is a seed.
    let (width, height) = SIZES[bytes.len() % SIZES.len()];
    let size = Size::new(width, height).unwrap();

    let (mut parser, mut slowly) = (GridParser::new(size), Vec::new());
    for piece in bytes.chunks(1 + bytes.len() % 61) {
        parser.feed(piece, |record| slowly.push(answer(record)));
    }
    parser.finish(|record| slowly.push(answer(record)));

    let (mut parser, mut quickly) = (GridParser::new(size), Vec::new());
    parser.count_wins(bytes, Piece::RED, 4, |counted| match counted {
        Counted::Run(counts) => quickly.extend(counts.iter().map(|&count| Ok(Some(count.into())))),
        Counted::Record(record) => quickly.push(answer(record)),
    });
    parser.finish(|record| quickly.push(answer(record)));
    assert_eq!(quickly, slowly);

    _ = Grid::parse(&String::from_utf8_lossy(bytes), size);
});

/// The number of winning drops, or the line of the error.
fn answer(record: Result<GridRecord, GridError>) -> Result<Option<usize>, usize> {
    let grid = record.map_err(|error| error.line())?.grid;
    Ok(grid.wins(Piece::RED, 4).ok().map(|wins| wins.columns().len()))
}
