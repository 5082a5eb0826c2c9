//! The rules of Go: `Board`, `Game`, previews, masks and scores.

mod counts;
mod gnugo;
mod handicap;
mod large;
mod moves;
mod naive;
mod repetition;
mod scoring;
mod twin;

use plywise::go::{Board, Point};

/// A board from rows of `B`, `W` and `.`, top first.
fn diagram(text: &str) -> Board {
    text.parse().unwrap()
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(at).collect()
}
