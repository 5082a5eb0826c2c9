//! Parts that several results share, and the results that only the npm package gives.

use std::borrow::Borrow;

use super::{Color, Game, Point, Size, analysis, reading, sgf};

impl Size {
    pub(super) fn labels(self, points: impl IntoIterator<Item: Borrow<Point>>) -> Vec<String> {
        points.into_iter().map(|point| self.label(*point.borrow())).collect()
    }

    pub(super) fn labelled_moves(self, line: &[(Color, Option<Point>)]) -> Vec<Move> {
        line.iter()
            .map(|&(color, at)| Move::new(color, super::Move::from(at).label(self)))
            .collect()
    }

    pub(super) fn labelled_line(self, line: &[(Color, super::Move)]) -> Vec<Move> {
        line.iter().map(|&(color, play)| Move::new(color, play.label(self))).collect()
    }
}

json! {
    pub(super) struct Move(color: Color, point: String) {
        color: Color = color,
        /// Such as `"D4"`, or `"pass"`.
        point: String = point,
    }
}

json! {
    pub struct GoState(game: &Game) {
        width: usize = game.size().width(),
        height: usize = game.size().height(),
        rules: &'static str = game.rules().name(),
        komi: f64 = game.rules().komi(),
        to_move: Color = game.to_move(),
        /// How many moves have been made, passes included.
        r#move: usize = game.move_number(),
        last_move: Option<Move> =
            game.size().labelled_moves(game.moves().next_back().as_slice()).pop(),
        /// The last two moves were passes.
        is_over: bool = game.is_over(),
        /// The stones that each side has taken.
        prisoners: ByColor = ByColor::new(|color| game.board().prisoners(color)),
        /// Row by row from the top left.
        points: Vec<Intersection> =
            game.size().points().map(|point| Intersection::new(game, point)).collect(),
    }
}

json! {
    pub(super) struct ByColor(count: impl Fn(Color) -> usize) {
        black: usize = count(Color::Black),
        white: usize = count(Color::White),
    }
}

json! {
    struct Intersection(game: &Game, point: Point) {
        point: String = game.size().label(point),
        stone: Option<Color> = game.board().get(point),
        star: bool = game.size().is_star_point(point),
    }
}

json! {
    pub struct Chain(size: Size, chain: super::Chain<'_>) {
        color: Color = chain.color(),
        stones: Vec<String> = size.labels(chain.stones()),
        liberties: Vec<String> = size.labels(chain.liberties()),
        /// The only liberty, if it is in atari.
        last_liberty: Option<String> = chain.last_liberty().map(|point| size.label(point)),
    }
}

json! {
    pub struct PassAlive(size: Size, alive: &reading::PassAlive) {
        stones: Vec<String> = size.labels(alive.stones().iter()),
        territory: Vec<String> = size.labels(alive.territory().iter()),
    }
}

json! {
    pub struct Story<'a>(story: &'a analysis::Story) {
        #[serde(flatten)]
        story: &'a analysis::Story = story,
        /// The sentences of `text` that tell of a chain's fate, the weightiest first.
        remarks: Vec<String> = story.remarks().collect(),
    }
}

json! {
    pub struct LocatedFault<'a>(fault: &'a sgf::Fault) {
        node: usize = fault.node(),
        message: String = fault.to_string(),
        #[serde(flatten)]
        fault: &'a sgf::Fault = fault,
    }
}

json! {
    pub struct RecordNode(node: sgf::Node<'_>) {
        index: usize = node.index(),
        r#move: Option<Move> = node.play().map(|play| Move::new(play.color(), play.label())),
        comment: Option<String> = node.comment(),
        parent: Option<usize> = node.parent().map(sgf::Node::index),
        /// The first carries on the line.
        children: Vec<usize> = node.children().map(sgf::Node::index).collect(),
    }
}
