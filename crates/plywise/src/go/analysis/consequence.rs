//! What a move means for the chains around it, found by reading each with and without it.

use std::cmp::Reverse;

use super::words::chain_name;
use crate::Budget;
use crate::go::reading::{Reader, Reading, Verdict};
use crate::go::viewport::Viewport;
use crate::go::{Color, Game, Point, Size};

/// Chains this close to the move are read in full. Those further off can matter through a ladder.
const REACH: u32 = 2;

/// The fate of one chain, with the opponent of the story's player to move.
#[derive(Clone, Debug)]
pub(super) struct Consequence {
    /// The new stone is in the chain.
    pub(super) is_played: bool,
    pub(super) stones: usize,
    /// Had the player passed. Of the new stone's chain, the worst among those that it joins.
    pub(super) before: Verdict,
    pub(super) after: Reading,
    /// Ataris alone capture it, after the move or, if it is saved, before.
    by_ladder: bool,
    in_atari: bool,
}

/// The consequences of a legal move, the weightiest first. `game` is left as it was.
pub(super) fn of_move(
    game: &mut Game,
    player: Color,
    point: Point,
    view: &Viewport,
    budget: &Budget,
) -> Vec<Consequence> {
    let (size, opponent, mut reader) = (game.size(), player.opponent(), Reader::new());
    let mut read = |game: &mut Game, stone, in_full| match in_full {
        true => reader.capture_in(game, stone, opponent, budget),
        false => reader.ladder_in(game, stone, opponent, budget),
    };
    let friends = size.neighbors(point).filter(|&next| game.board().get(next) == Some(player));
    let friends: Vec<_> = game.board().chains_among(friends).map(|(stone, _)| stone).collect();
    let joined = friends.into_iter().filter_map(|stone| read(game, stone, true));
    let joined = joined.map(|reading| reading.verdict()).max_by_key(|&verdict| danger(verdict));

    if game.play_as(player, point).is_err() {
        return Vec::new();
    }
    let distance = |at: Point| at.x().abs_diff(point.x()).max(at.y().abs_diff(point.y()));
    let mut nearest_first: Vec<_> = view.points().collect();
    nearest_first.sort_by_key(|&at| distance(at));
    let mut consequences = Vec::new();
    let chains = game.board().chains_among(nearest_first);
    let chains: Vec<_> =
        chains.map(|(at, chain)| (at, chain.stone_count(), chain.liberty_count())).collect();
    for (stone, stones, liberties) in chains {
        let Some(ladder) = read(game, stone, false) else { continue };
        // Two moves, an atari and a capture, are not much of a ladder.
        let by_ladder = ladder.verdict() == Verdict::Captured && ladder.line().len() > 4;
        let is_near = distance(stone) <= REACH;
        let after = if is_near { read(game, stone, true).unwrap_or(ladder) } else { ladder };
        consequences.push(Consequence {
            is_played: stone == point,
            stones,
            before: joined.unwrap_or(Verdict::Escapes),
            after,
            by_ladder,
            in_atari: liberties == 1,
        });
    }
    game.undo();

    consequences.retain_mut(|chain| {
        let (stone, after) = (chain.after.stone(), chain.after.verdict());
        let is_near = distance(stone) <= REACH;
        if chain.is_played {
            return true;
        }
        chain.before = read(game, stone, is_near).map_or(Verdict::Unknown, |r| r.verdict());
        chain.by_ladder |= !is_near && after == Verdict::Escapes;
        let is_touched =
            size.neighbors(point).any(|next| next == stone) || is_near && chain.in_atari;
        let is_known = chain.before != Verdict::Unknown && after != Verdict::Unknown;
        chain.before != after && (is_known || after == Verdict::Captured)
            || is_touched
                && chain.after.color() == opponent
                && (chain.in_atari || after != Verdict::Escapes)
    });
    consequences.sort_by_key(|chain| Reverse(chain.weight()));
    consequences
}

fn danger(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Escapes => 0,
        Verdict::Unknown => 1,
        Verdict::Ko { .. } => 2,
        Verdict::Captured => 3,
    }
}

fn is_threatened(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Captured | Verdict::Ko { .. })
}

impl Consequence {
    /// What the move newly dooms comes first, then chains in atari; the larger, the sooner.
    fn weight(&self) -> (bool, bool, usize, bool) {
        let after = self.after.verdict();
        let is_news = is_threatened(after) && (self.is_played || self.before != after);
        (is_news, self.has_line(), self.stones, !self.is_played)
    }

    /// Whether its line shows anything. That of a safe chain is just one failed attack of many.
    pub(super) fn has_line(&self) -> bool {
        is_threatened(self.after.verdict()) || self.in_atari && self.after.first_move().is_some()
    }

    pub(super) fn name(&self, size: Size) -> String {
        chain_name(size, self.after.color(), self.after.stone(), self.stones)
    }

    pub(super) fn sentence(&self, size: Size) -> String {
        let (owner, mover) = (self.after.color(), self.after.to_move());
        let name = match (self.is_played, self.stones) {
            (true, 1) => "the new stone".into(),
            (true, _) => "the new chain".into(),
            (false, _) => self.name(size),
        };
        let first = self.after.first_move().map(|point| size.label(point));
        let start = first.as_ref().map(|at| format!(", starting at {at}")).unwrap_or_default();
        let how = if self.by_ladder { " in a ladder" } else { "" };
        match (self.after.verdict(), owner == mover) {
            (Verdict::Unknown, _) => {
                format!("The fate of {name} is unknown: the reading ran out of nodes.")
            }
            (Verdict::Ko { first_threat }, _) => format!(
                "A ko decides the fate of {name}{start}; {first_threat} needs the first threat."
            ),
            (Verdict::Captured, true) if self.before == Verdict::Captured => {
                format!("{name} was lost already, and is still captured{how}.")
            }
            (Verdict::Captured, true) => format!("{name} cannot escape: it is captured{how}."),
            (Verdict::Captured, false) => format!("{mover} can then capture {name}{how}{start}."),
            (Verdict::Escapes, true) => format!("{name} can escape{start}."),
            (Verdict::Escapes, false) if self.by_ladder => {
                format!("It breaks the ladder against {name}.")
            }
            (Verdict::Escapes, false) if !is_threatened(self.before) => {
                format!("Reading finds no way for {mover} to capture {name}.")
            }
            (Verdict::Escapes, false) if self.is_played => {
                format!("It saves the stones that it joins, which {mover} threatened to capture.")
            }
            (Verdict::Escapes, false) => {
                format!("It saves {name}, which {mover} threatened to capture.")
            }
        }
    }
}
