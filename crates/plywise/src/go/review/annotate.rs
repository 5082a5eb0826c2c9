//! The record again, with the findings as comments, marks and variations.

use super::report::CAVEAT;
use super::{Finding, Review};
use crate::go::sgf::{self, Node, Reader};
use crate::go::{Color, Point, Size};

/// FF\[4\] allows a point in one of these, and a move one of those.
const SHAPES: [&str; 5] = ["CR", "MA", "SL", "SQ", "TR"];
const GRADES: [&str; 4] = ["BM", "DO", "IT", "TE"];

/// What is added to one node.
#[derive(Clone, Default)]
struct Notes {
    comments: Vec<String>,
    triangles: Vec<Point>,
    is_bad: bool,
    /// As SGF, each to follow the node's own children.
    variations: Vec<String>,
}

enum Task<'a> {
    Node(Node<'a>),
    Text(&'a str),
}

impl Review {
    /// The record as SGF, to be saved in UTF-8. It has all that `Record::to_string` gives. Each
    /// finding's move gains a comment, `BM` and triangles, and its lines become variations. A
    /// finding that the record has already is not added again.
    pub fn to_sgf(&self) -> String {
        // Once cleaned, a node has each property once, and setup never shares it with a move.
        let clean = self.record.to_string();
        let Some(record) = Reader::new(clean.as_bytes()).next() else { return clean };
        let mut notes = vec![Notes::default(); record.nodes().len()];
        let summary = format!("plywise: {} {CAVEAT}", self.summary());
        notes[0].comments.extend((!says(record.root(), &summary)).then_some(summary));
        let moves: Vec<_> = record.main_line().filter(|node| node.play().is_some()).collect();
        for finding in &self.findings {
            moves.get(finding.number - 1).inspect(|&&node| finding.annotate(node, &mut notes));
        }

        let (mut text, mut tasks) =
            ("(".to_owned(), vec![Task::Text(")\n"), Task::Node(record.root())]);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Text(piece) => text += piece,
                Task::Node(node) => {
                    let notes = &notes[node.index()];
                    notes.write(node, record.size(), &mut text);
                    let added = notes.variations.iter().map(|it| Task::Text(it));
                    let branches: Vec<_> = node.children().map(Task::Node).chain(added).collect();
                    let (open, close) = if branches.len() > 1 { ("(", ")") } else { ("", "") };
                    for branch in branches.into_iter().rev() {
                        tasks.extend([Task::Text(close), branch, Task::Text(open)]);
                    }
                }
            }
        }
        text
    }
}

fn says(node: Node<'_>, text: &str) -> bool {
    node.comment().is_some_and(|comment| comment.contains(text))
}

impl Finding {
    fn annotate(&self, node: Node<'_>, notes: &mut [Notes]) {
        let comment = format!("plywise: {}. {}", self.heading(), self.text());
        let Some(parent) = node.parent().filter(|_| !says(node, &comment)) else { return };
        let own = &mut notes[node.index()];
        own.comments.push(comment);
        own.triangles.extend(self.stones());
        own.is_bad = true;

        let size = self.before.size();
        if self.better().is_some() {
            let comment = format!("TE[1]C[plywise: Better than move {}.]", self.number);
            notes[parent.index()].variations.push(variation(size, self.better_line(), &comment));
        }
        let mut game = std::iter::successors(Some(node), |node| node.children().next()).skip(1);
        let is_played = |&(color, point): &(Color, Point)| {
            let play = game.next().and_then(Node::play);
            play.is_some_and(|play| (play.color(), play.point()) == (color, Some(point)))
        };
        if !self.line().iter().all(is_played) {
            let comment = format!("C[plywise: What move {} allows.]", self.number);
            let sequel = variation(size, self.line(), &comment);
            // After the last move it would lengthen the game, so the move is repeated beside it.
            match node.children().next() {
                Some(_) => notes[node.index()].variations.push(sequel),
                None => notes[parent.index()]
                    .variations
                    .push(play(size, self.color, self.point) + "\n" + &sequel),
            }
        }
    }
}

fn play(size: Size, color: Color, point: Option<Point>) -> String {
    let letters = point.map(|point| sgf::letters(point, size).to_string());
    format!(";{color:.1}[{}]", letters.unwrap_or_default())
}

/// The nodes of `line`, the first with these `properties`.
fn variation(size: Size, line: &[(Color, Point)], mut properties: &str) -> String {
    let node =
        |&(color, point)| play(size, color, Some(point)) + std::mem::take(&mut properties) + "\n";
    line.iter().map(node).collect()
}

impl Notes {
    /// Our own comments need no escapes, and the node's values are written as they stand.
    fn write(&self, node: Node<'_>, size: Size, text: &mut String) {
        let mut marked: Vec<_> = SHAPES.iter().flat_map(|name| node.points(name)).collect();
        let mut triangles = String::new();
        for &stone in &self.triangles {
            if !marked.contains(&stone) {
                marked.push(stone);
                triangles += &format!("[{}]", sgf::letters(stone, size));
            }
        }
        let mut comments = self.comments.join("\n\n");
        text.push(';');
        for property in node.properties() {
            let name = property.name();
            *text += &name;
            for value in property.raw_values() {
                let ours = if name == "C" { std::mem::take(&mut comments) } else { String::new() };
                let gap = if ours.is_empty() { "" } else { "\n\n" };
                text.extend(["[", &value, gap, &ours, "]"]);
            }
            if name == "TR" {
                *text += &std::mem::take(&mut triangles);
            }
        }
        if self.is_bad && GRADES.iter().all(|name| node.property(name).is_none()) {
            *text += "BM[1]";
        }
        if !triangles.is_empty() {
            text.extend(["TR", &triangles]);
        }
        if !comments.is_empty() {
            text.extend(["C[", &comments, "]"]);
        }
        text.push('\n');
    }
}
