//! The network's estimate of an open fight: a small tree of its likeliest moves near the stones,
//! whose leaves are judged by who will own them.

use super::area::Area;
use super::problem::Problem;
use super::scene::Scene;
use crate::go::network::{self, Prediction};
use crate::go::{Color, Game, Move, Point};

/// The most positions that the network sees, and the fewest that are of use.
const POSITIONS: std::ops::Range<u64> = 4..100;
/// Moves are tried within so many lines of the stones.
const RANGE: usize = 3;
const BREADTH: usize = 8;
/// How much a move's chance of being chosen counts, beside its results so far.
const CURIOSITY: f32 = 1.5;
/// With a share beyond this, it looks no further than it must.
const SURE: f32 = 0.85;
/// To gain so many points counts as much as a group's life.
const WHOLE_GAIN: f32 = 8.0;

pub(super) struct Outlook {
    /// From 1, if the stones will surely stay, to -1.
    pub(super) share: f32,
    pub(super) line: Vec<(Color, Move)>,
}

#[derive(Default)]
struct Node {
    visits: f32,
    /// The sum of the shares at its leaves.
    total: f32,
    children: Vec<(Move, f32, Node)>,
}

struct Fight {
    game: Game,
    owner: Color,
    stones: Vec<Point>,
    whole: f32,
    near: Vec<Point>,
}

/// `None` if the board is too large for the network, or the budget too small.
pub(super) fn outlook(scene: &Scene, owner: Color, stones: Area) -> Option<Outlook> {
    let near = (0..RANGE).fold(stones, |near, _| near.squared());
    search(scene, owner, (stones, stones.count() as f32), near)
}

/// The move by which the mover gains most of `area`, if both sides play only there.
pub(super) fn local_best(scene: &Scene, area: Area) -> Option<Point> {
    search(scene, scene.problem.to_move, (area, WHOLE_GAIN), area)?.line.first()?.1.point()
}

/// A leaf is worth the owner's shares of `stones`, summed and divided by `whole`.
fn search(
    scene: &Scene,
    owner: Color,
    (stones, whole): (Area, f32),
    near: Area,
) -> Option<Outlook> {
    let (window, Problem { board, rules, to_move, .. }) = (&scene.window, scene.problem);
    let positions = (scene.budget.left() / 3 / network::NODES).min(POSITIONS.end);
    if positions < POSITIONS.start || !Prediction::serves(board.size()) {
        return None;
    }
    let near = window.points(near);
    let game = Game::from_board((*board).clone(), *rules, *to_move);
    let (mut fight, mut root) =
        (Fight { game, owner, stones: window.points(stones), whole, near }, Node::default());
    let is_share = whole == stones.count() as f32;
    for seen in 0..positions {
        if is_share && seen >= POSITIONS.start && (root.total / root.visits).abs() > SURE {
            break;
        }
        (!scene.budget.is_cancelled()).then_some(())?;
        scene.budget.spend(network::NODES);
        fight.visit(&mut root)?;
    }
    let best = || std::iter::successors(root.best(), |(_, node)| node.best());
    let movers = [*to_move, to_move.opponent()].into_iter().cycle();
    let line = movers.zip(best().map_while(|(play, _)| play.point().map(Move::Play))).collect();
    let (_, first) = root.best()?;
    Some(Outlook { share: first.total / first.visits, line })
}

impl Node {
    /// The move that was tried most.
    fn best(&self) -> Option<(Move, &Self)> {
        let tried = self.children.iter().rev().filter(|(.., node)| node.visits > 0.0);
        tried.max_by_key(|(.., node)| node.visits as u32).map(|(play, _, node)| (*play, node))
    }
}

impl Fight {
    /// Adds a leaf below `node`, and gives the share there.
    fn visit(&mut self, node: &mut Node) -> Option<f32> {
        let share = if node.children.is_empty() {
            self.expand(node)?
        } else {
            let sign = if self.game.to_move() == self.owner { 1.0 } else { -1.0 };
            let (mean, spread) = (node.total / node.visits, CURIOSITY * node.visits.sqrt());
            let promise = |(_, chance, child): &(Move, f32, Node)| {
                (sign * (child.total + mean) + spread * chance) / (child.visits + 1.0)
            };
            let children = node.children.iter_mut();
            let (play, _, child) = children.max_by(|a, b| promise(a).total_cmp(&promise(b)))?;
            self.game.play_move(*play).ok()?;
            let share = self.visit(child);
            self.game.undo();
            share?
        };
        (node.visits, node.total) = (node.visits + 1.0, node.total + share);
        Some(share)
    }

    fn expand(&mut self, node: &mut Node) -> Option<f32> {
        let prediction = Prediction::of(&mut self.game)?;
        let mut moves = prediction.likely_moves();
        moves.retain(|(play, _)| play.point().is_some_and(|point| self.near.contains(&point)));
        moves.truncate(BREADTH);
        // The network is sure of the best move on the board, which need not be best for these stones.
        let all: f32 = moves.iter().map(|(_, chance)| chance.sqrt()).sum();
        node.children =
            moves.into_iter().map(|(play, it)| (play, it.sqrt() / all, Node::default())).collect();
        let shares = self.stones.iter().map(|&stone| prediction.share(self.owner, stone));
        Some(shares.sum::<f32>() / self.whole)
    }
}
