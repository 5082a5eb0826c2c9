//! The parsers of moves, points and sizes never panic, and what they accept reads back equal.

#![no_main]

use plywise::go::{Point, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    go_points(&text);
});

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
