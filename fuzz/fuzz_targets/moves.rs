//! The parsers of moves, points and sizes never panic, and what they accept reads back equal.

#![no_main]

use plywise::connect4::{self, Game, Notation, Position};
use plywise::go::{Point, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    connect4_moves(&text);
    go_points(&text);
});

/// The text is moves, or a size, a line break and moves.
fn connect4_moves(text: &str) {
    if let Ok(game) = text.parse::<Game>() {
        assert_eq!(game.to_string().parse::<Position>().ok(), Some(*game.position()));
    }
    if let Some((size, moves)) = text.split_once('\n')
        && let Ok(size) = size.parse::<connect4::Size>()
        && let Ok(mut game) = Game::new(size)
    {
        let notation = [Notation::OneBased, Notation::ZeroBased][moves.len() % 2];
        _ = game.play_all(moves, notation).map_err(|error| error.to_string());
        assert!(game.moves().iter().all(|&column| column < size.width()));
    }
}

/// The text is a point, or a size, a line break and a point.
fn go_points(text: &str) {
    if let Ok(point) = text.parse::<Point>() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
    let (size, name) = text.split_once('\n').unwrap_or(("19", text));
    if let Ok(size) = size.parse::<Size>()
        && let Ok(point) = size.parse_point(name)
    {
        assert_eq!(size.parse_point(&size.label(point)), Ok(point));
    }
}
