//! What a problem file says with its marks: which group is meant, and which lines are right.

use crate::go::sgf::{Fault, Node, Record};
use crate::go::{Color, Diagram, Game, Illegal, Point, Rules};

/// How a comment or a node's name starts, in lower case.
const RIGHT: [&str; 7] =
    ["correct", "also correct", "right answer", "success", "正解", "正确", "정해"];
const WRONG: [&str; 6] = ["wrong", "incorrect", "fail", "失敗", "失败", "실패"];

/// The problem that `record` poses after `moves` moves of its main line: the game, and the stones
/// marked `MA`, or else `TR`, for [`Problem::with_group`](super::Problem::with_group).
///
/// At the start the mover is `PL`, else the first move's colour, else Black. The rules are as for
/// [`Record::new_game`].
///
/// # Errors
///
/// The first illegal move among those.
pub fn pose(
    record: &Record,
    rules: Option<Rules>,
    moves: usize,
) -> Result<(Game, Vec<Point>), Fault> {
    let mut game = record.replay(rules, Some(moves))?;
    let stated = record.standing(game.move_number()).filter_map(Node::turn).last();
    if let Some(color) = stated.filter(|&color| color != game.to_move()) {
        game.set_to_move(color);
    }
    let marked = |name, moves| record.standing(moves).flat_map(move |node| node.points(name));
    let is_stone = |&point: &Point| game.board().get(point).is_some();
    let places = [game.move_number(), 0].map(|moves| [("MA", moves), ("TR", moves)]);
    let lists = places.into_iter().flatten().map(|(name, moves)| {
        marked(name, moves).filter(is_stone).take(record.size().area()).collect::<Vec<_>>()
    });
    let stones = { lists }.find(|stones| !stones.is_empty());
    // A lone cross on an empty point is a target gone astray, and the solver will say so.
    let stones = stones.unwrap_or_else(|| marked("MA", game.move_number()).take(1).collect());
    Ok((game, stones))
}

/// [`pose`] for a diagram, after up to `moves` of its numbered moves. The mover at the start is the
/// one that it names, else Black.
///
/// # Errors
///
/// The number of the first move that `rules` forbid, and why.
pub fn pose_diagram(
    diagram: &Diagram,
    rules: Option<Rules>,
    moves: usize,
) -> Result<(Game, Vec<Point>), (usize, Illegal)> {
    let to_move = diagram.to_move().unwrap_or(Color::Black);
    let mut game = Game::from_board(diagram.board(), rules.unwrap_or(Rules::JAPANESE), to_move);
    for (&play, number) in diagram.moves().iter().take(moves).zip(1..) {
        game.play_move(play).map_err(|why| (number, why))?;
    }
    let marked = diagram.marked().iter().copied();
    let stones = marked.filter(|&point| game.board().get(point).is_some()).collect();
    Ok((game, stones))
}

/// What a record holds of its lines.
pub(super) struct Claims {
    /// For each node, whether a right line goes through it.
    right: Vec<bool>,
    /// Whether any line is marked right. If none is, the main line is, and the rest are unjudged.
    is_marked: bool,
}

impl Claims {
    pub(super) fn of(record: &Record, mover: Color) -> Self {
        let mut right = vec![false; record.nodes().len()];
        for node in (0..right.len()).rev().filter_map(|index| record.node(index)) {
            let is_right = mark(node, mover).unwrap_or(right[node.index()]);
            right[node.index()] = is_right;
            if let Some(parent) = node.parent() {
                right[parent.index()] |= is_right;
            }
        }
        let is_marked = right[0];
        if !is_marked && record.main_line().all(|node| mark(node, mover).is_none()) {
            record.main_line().for_each(|node| right[node.index()] = true);
        }
        Self { right, is_marked }
    }

    pub(super) fn is_right(&self, node: Node<'_>) -> bool {
        self.right[node.index()]
    }

    pub(super) fn is_wrong(&self, node: Node<'_>) -> bool {
        let mover = node.play().map(|play| play.color());
        let says_so = |mover| {
            let mut line = std::iter::successors(Some(node), |node| node.children().next());
            line.any(|node| mark(node, mover) == Some(false))
        };
        !self.is_right(node) && (self.is_marked || mover.is_some_and(says_so))
    }
}

/// Whether `node` itself calls its line right or wrong for `mover`.
fn mark(node: Node<'_>, mover: Color) -> Option<bool> {
    let is_movers = node.play()?.color() == mover;
    let has = |name| node.property(name).is_some();
    let texts = [node.comment(), node.property("N").map(|name| name.text())];
    let says = |shout: &str, starts: &[&str]| {
        texts.iter().flatten().any(|text| {
            let lower = text.trim_start().to_lowercase();
            text.contains(shout) || starts.iter().any(|start| lower.starts_with(start))
        })
    };
    let [good, bad] = if mover == Color::Black { ["GB", "GW"] } else { ["GW", "GB"] };
    if says("RIGHT", &RIGHT) {
        Some(true)
    } else if says("WRONG", &WRONG) || has("WV") || has(bad) || is_movers && has("BM") {
        Some(false)
    } else {
        (has(good) || is_movers && has("TE")).then_some(true)
    }
}
