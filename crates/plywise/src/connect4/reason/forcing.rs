//! Wins in which every drop of the winner's threatens four.

use std::collections::{HashSet, VecDeque};

use crate::connect4::{Player, Position};

pub(super) struct Run {
    /// Both sides' drops, up to the four.
    pub(super) line: Vec<usize>,
    /// The double threat that ends it.
    pub(super) threats: [(usize, usize); 2],
}

/// Either side may be to move, but neither can make four with the next drop.
pub(super) fn shortest_run(start: &Position, winner: Player) -> Option<Run> {
    let drops = |position: Position, line: Vec<usize>| {
        position.children().map(move |(column, child)| (child, [&line[..], &[column]].concat()))
    };
    // Breadth first, over positions in which the winner has just dropped.
    let mut queue: VecDeque<_> = if start.to_move() == winner {
        drops(*start, Vec::new()).collect()
    } else {
        [(*start, Vec::new())].into()
    };
    let mut seen = HashSet::new();
    while let Some((position, mut line)) = queue.pop_front() {
        let open = position.winning_columns(winner);
        let Some(&block) = open.first() else { continue };
        if !position.winning_columns(winner.opponent()).is_empty() || !seen.insert(position) {
            continue;
        }
        let blocked = position.what_if(block).ok()?;
        line.push(block);
        if let Some(&four) = blocked.winning_columns(winner).first() {
            line.push(four);
            let threats = [(block, position.height(block)), (four, blocked.height(four))];
            return Some(Run { line, threats });
        }
        queue.extend(drops(blocked, line));
    }
    None
}
