//! Handicaps that are not written as setup stones.

use super::notice::{Notices, Repair};
use super::tree::Content;
use super::{Node, Record};
use crate::go::{Color, Point};

pub(super) fn interpret(record: &mut Record, notices: &mut Notices) {
    let has_no_setup = |node: &Node<'_>| !node.has_setup() || node.setup().next().is_none();
    let mut plays = record.main_line().take_while(has_no_setup).filter_map(Node::play).peekable();
    let white_starts = match plays.peek() {
        Some(play) => play.color() == Color::White,
        None => {
            record.root().turn() == Some(Color::White)
                && record.main_line().all(|node| has_no_setup(&node))
        }
    };
    let black_stones =
        plays.take_while(|play| play.color() == Color::Black && play.point().is_some()).count();
    if black_stones >= 2 {
        count_moves(record, black_stones, notices);
    } else if white_starts && record.handicap >= 2 {
        place_stones(record, notices);
    }
}

/// Some servers record a handicap as Black moving several times.
fn count_moves(record: &mut Record, stones: usize, notices: &mut Notices) {
    if stones != record.handicap {
        let first = record.nodes.iter().find(|node| node.mover.is_some());
        notices.repair(first.map_or(0, |node| node.start as usize), Repair::HandicapMoves(stones));
    }
    (record.handicap, record.handicap_moves) = (stones, stones);
}

/// Some give only the number. Programs differ on which way round the stones lie, so they are turned
/// by quarters if the game then stays legal for longer.
#[cold]
fn place_stones(record: &mut Record, notices: &mut Notices) {
    let (size, stones) = (record.size, record.handicap);
    let at = record.fact("HA").map_or(0, |property| property.at);
    let Some(mut points) = size.fixed_handicap(stones) else {
        return notices.repair(at, Repair::UnplacedHandicap(stones));
    };
    record.nodes[0].content = Content::Setup;
    let mut best = (0, Vec::new());
    for _ in 0..if size.width() == size.height() { 4 } else { 1 } {
        record.implied_stones.clone_from(&points);
        let reach = record.replay(None, None).err().map_or(usize::MAX, |fault| fault.number());
        if reach > best.0 {
            best = (reach, points.clone());
        }
        let turn = |point: &Point| Point::new(point.y(), size.width() as u32 - 1 - point.x());
        points = points.iter().map(turn).collect();
    }
    let names: Vec<_> = best.1.iter().map(|&point| size.label(point)).collect();
    notices.repair(at, Repair::ImpliedHandicap(stones, names.join(" ")));
    record.implied_stones = best.1;
}
