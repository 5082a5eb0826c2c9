//! What the network would play in a problem that names no stones.

use super::lookahead::local_best;
use super::problem::Problem;
use super::scene::Scene;
use crate::go::network::{self, Prediction};
use crate::go::{Game, Point};

#[derive(Default)]
pub(crate) struct Hunch {
    /// By a look ahead, if the budget allows one.
    pub(super) best: Option<Point>,
    /// At first sight, the likeliest first.
    chances: Vec<(Point, f32)>,
}

impl Hunch {
    pub(super) fn new(scene: &Scene) -> Self {
        let (window, Problem { board, rules, to_move, .. }) = (&scene.window, scene.problem);
        if !Prediction::serves(board.size()) || scene.budget.left() < network::NODES {
            return Self::default();
        }
        scene.budget.spend(network::NODES);
        let near = (window.all - window.empty).squared().grown() & window.all;
        let seen = Prediction::of(&mut Game::from_board((*board).clone(), *rules, *to_move));
        let (moves, points) = (seen.iter().flat_map(Prediction::likely_moves), window.points(near));
        let stones = moves.filter_map(|(play, chance)| Some((play.point()?, chance)));
        let chances: Vec<_> = stones.filter(|(point, _)| points.contains(point)).collect();
        Self { best: local_best(scene, near).or(chances.first().map(|it| it.0)), chances }
    }

    /// How much less it likes `point` than its best, in halvings of the chance.
    pub(super) fn doubt(&self, point: Point) -> f64 {
        let chances = self.chances.first().zip(self.chances.iter().find(|it| it.0 == point));
        let chances = chances.filter(|_| self.best != Some(point));
        chances.map_or(0.0, |(top, own)| 1.0 + network::halvings(top.1, own.1))
    }
}
