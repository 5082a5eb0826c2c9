//! The handicap commands.

use super::commands::Command::Other;
use super::commands::{DONE, Reply, Topic, join};
use super::{Engine, Failure, Words};
use crate::go::{Color, Game, HandicapError, Point, Size};

pub(super) const COMMANDS: Topic = &[
    ("fixed_handicap", Other(fixed_handicap)),
    ("place_free_handicap", Other(place_free_handicap)),
    ("set_free_handicap", Other(set_free_handicap)),
];

fn fixed_handicap(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let stones = words.parse("a number of stones")?;
    words.end()?;
    let most = engine.game.size().max_fixed_handicap();
    let points = handicap(engine, |game| game.place_fixed_handicap(stones));
    Ok(join(points.map_err(|why| count_failure(&why, most))?, " "))
}

fn place_free_handicap(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let stones: usize = words.parse("a number of stones")?;
    words.end()?;
    let size = engine.game.size();
    let points = if stones < size.area() { spread(size, stones) } else { Vec::new() };
    let placed = handicap(engine, |game| game.place_handicap(&points));
    placed.map_err(|why| count_failure(&why, size.area() - 1))?;
    Ok(join(points, " "))
}

fn set_free_handicap(engine: &mut Engine, words: &mut Words<'_>) -> Reply {
    let mut points = Vec::new();
    while !words.is_empty() {
        points.push(words.vertex()?.ok_or(Failure::VertexList(HandicapError::Points))?);
    }
    match handicap(engine, |game| game.place_handicap(&points)) {
        Ok(()) => DONE,
        Err(HandicapError::BoardNotEmpty) => Err(Failure::BoardNotEmpty),
        Err(why) => Err(Failure::VertexList(why)),
    }
}

/// Places a handicap, and forgets any passes before it, so that `undo` cannot take it back.
fn handicap<T>(
    engine: &mut Engine,
    place: impl FnOnce(&mut Game) -> Result<T, HandicapError>,
) -> Result<T, HandicapError> {
    let mut game = Game::from_board(engine.game.board().clone(), engine.game.rules(), Color::Black);
    let placed = place(&mut game)?;
    game.set_komi(engine.komi.unwrap_or(game.rules().for_handicap(game.handicap()).komi()));
    engine.game = game;
    Ok(placed)
}

fn count_failure(why: &HandicapError, most: usize) -> Failure {
    match why {
        HandicapError::BoardNotEmpty => Failure::BoardNotEmpty,
        _ => Failure::StoneCount { most },
    }
}

/// The star points, then each time the point with the most room, keeping off the first two lines.
fn spread(size: Size, stones: usize) -> Vec<Point> {
    let fixed = stones.min(size.max_fixed_handicap());
    let mut points = size.fixed_handicap(fixed).unwrap_or_default();
    let line = |at: u32, side: usize| (at + 1).min(side as u32 - at);
    let edge_room =
        |point: Point| line(point.x(), size.width()).min(line(point.y(), size.height())).pow(3);
    let mut rooms: Vec<_> = size.points().map(|point| (edge_room(point), point)).collect();
    for placed in 0..stones {
        if placed == points.len() {
            points.extend(rooms.iter().max().map(|&(_, point)| point));
        }
        let stone = points[placed];
        for (room, point) in &mut rooms {
            let (across, up) = (point.x().abs_diff(stone.x()), point.y().abs_diff(stone.y()));
            *room = (*room).min(across.pow(2) + up.pow(2));
        }
    }
    points
}
