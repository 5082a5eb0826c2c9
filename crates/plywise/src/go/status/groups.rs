//! The groups of a whole position whose life is in question, and its races.

use super::area::Area;
use super::goal::Goal;
use super::outline::Outline;
use super::subject::{candidates, fights};
use super::window::Window;
use crate::go::{Board, Point};

/// A group that is shut in and not yet safe.
pub(crate) struct ShutIn {
    pub(crate) stones: Vec<Point>,
    /// Its region, and the points next to that.
    pub(crate) surroundings: Vec<Point>,
}

/// Those around `center`, the weightiest first. Stones inside another's region belong to that
/// one's fight, and are left out.
pub(crate) fn shut_in(board: &Board, center: Point) -> Vec<ShutIn> {
    let window = Window::around(board, center);
    let (mut covered, mut groups) = (Area::NONE, Vec::new());
    for outline in candidates(&window, 2).into_iter().filter(|it| it.is_enclosed(&window)) {
        if (outline.group - covered).any() {
            covered |= outline.region;
            let surroundings = window.points(outline.region.grown());
            groups.push(ShutIn { stones: window.points(outline.group), surroundings });
        }
    }
    groups
}

/// A stone of each chain of the plainest race that the stone at `point` bears on.
pub(crate) fn race_at(board: &Board, point: Point) -> Option<[Point; 2]> {
    let window = Window::around(board, point);
    let near = window.area(&[point])?.grown();
    let is_its_race = |it: &Outline| (it.core | it.other).meets(&near) && it.is_plain_race(&window);
    let races = fights(&window, board.get(point)?, near, |goal| goal == Goal::Race);
    let race = races.into_iter().find(is_its_race)?;
    Some([race.core, race.other].map(|chain| window.points(chain)[0]))
}
