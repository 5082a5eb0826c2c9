//! The objects that the library has no serialised form for.

use plywise::go::analysis::Story;
use plywise::go::{Chain, Color, Game, Point, Size, sgf};
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
pub(super) struct State {
    width: usize,
    height: usize,
    rules: &'static str,
    komi: f64,
    to_move: Color,
    r#move: usize,
    last_move: Option<Move>,
    is_over: bool,
    prisoners: Prisoners,
    points: Vec<Intersection>,
}

#[derive(Serialize)]
struct Prisoners {
    black: usize,
    white: usize,
}

#[derive(Serialize)]
struct Intersection {
    point: String,
    stone: Option<Color>,
    star: bool,
}

#[derive(Serialize)]
struct Move {
    color: Color,
    point: String,
}

impl State {
    pub(super) fn new(game: &Game) -> Self {
        let (size, board) = (game.size(), game.board());
        let name = |point: Option<Point>| point.map_or("pass".into(), |point| size.label(point));
        let intersection = |point| Intersection {
            point: size.label(point),
            stone: board.get(point),
            star: size.is_star_point(point),
        };
        let [black, white] = [Color::Black, Color::White].map(|color| board.prisoners(color));
        Self {
            width: size.width(),
            height: size.height(),
            rules: game.rules().name(),
            komi: game.rules().komi(),
            to_move: game.to_move(),
            r#move: game.move_number(),
            last_move: game.moves().next_back().map(|(color, at)| Move { color, point: name(at) }),
            is_over: game.is_over(),
            prisoners: Prisoners { black, white },
            points: size.points().map(intersection).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct LabelledChain {
    color: Color,
    stones: Vec<String>,
    liberties: Vec<String>,
    last_liberty: Option<String>,
}

impl LabelledChain {
    pub(super) fn new(size: Size, chain: &Chain<'_>) -> Self {
        Self {
            color: chain.color(),
            stones: labels(size, chain.stones()),
            liberties: labels(size, chain.liberties()),
            last_liberty: chain.last_liberty().map(|point| size.label(point)),
        }
    }
}

#[derive(Serialize)]
pub(super) struct RemarkedStory {
    #[serde(flatten)]
    pub(super) story: Story,
    pub(super) remarks: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Area {
    pub(super) stones: Vec<String>,
    pub(super) territory: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Node {
    index: usize,
    r#move: Option<Move>,
    comment: Option<String>,
    parent: Option<usize>,
    children: Vec<usize>,
}

impl Node {
    pub(super) fn new(node: sgf::Node<'_>) -> Self {
        Self {
            index: node.index(),
            r#move: node.play().map(|play| Move { color: play.color(), point: play.label() }),
            comment: node.comment(),
            parent: node.parent().map(sgf::Node::index),
            children: node.children().map(sgf::Node::index).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct LocatedFault<'a> {
    pub(super) node: usize,
    pub(super) message: String,
    #[serde(flatten)]
    pub(super) fault: &'a sgf::Fault,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DiagramOptions {
    pub(super) title: String,
    pub(super) caption: Option<String>,
    pub(super) line: Vec<WrittenMove>,
    pub(super) triangles: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct WrittenMove {
    pub(super) color: String,
    pub(super) point: String,
}

pub(super) fn labels(size: Size, points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| size.label(point)).collect()
}
