//! A slip is searched in full, and becomes a finding unless it has an excuse.

use super::chance::Chance;
use super::judge::{Depth, Fate, Judge, Ruling, Target, Unit};
use super::lookout::{Lookout, Slip, View, distance};
use super::stakes::{Stakes, are_lost};
use super::{Finding, Kind};
use crate::go::analysis::Sequel;
use crate::go::{Board, Game, Point};

/// The stones that a move is taken to be about lie this near it.
const REACH: u32 = 3;
/// Two stones are the usual sacrifice.
const MIN_WASTE: usize = 3;
/// On a board of more points than this, fewer stones are often given up for a move elsewhere.
const SMALL_BOARD: usize = 100;
const MIN_NEGLECT: usize = 4;

pub(super) struct Trial<'a> {
    pub(super) judge: &'a mut Judge,
    pub(super) chance: &'a Chance,
    pub(super) slip: &'a Slip,
    /// The game on either side of the move.
    pub(super) before: Game,
    pub(super) after: Game,
}

impl Trial<'_> {
    pub(super) fn finding(mut self) -> Option<Finding> {
        let Slip { number, color, point, kind, ref target } = *self.slip;
        let (was, is) = match kind {
            Kind::Lost => (Fate::Safe, Fate::Taken),
            Kind::Missed => (Fate::Taken, Fate::Safe),
            Kind::Wasted => (Fate::Taken, Fate::Taken),
        };
        let after = self.judge.rule(&mut self.after, target, color.opponent(), Depth::Full);
        if after.fate != is {
            return None;
        }
        let best = self.judge.rule(&mut self.before, target, color, Depth::Full);
        if best.fate != was {
            return None;
        }
        let better = best.sequel.moves.first().filter(|_| kind != Kind::Wasted).map(|it| it.1);
        if better.is_some() && better == point {
            return None;
        }
        let mut added: Vec<_> =
            self.chance.slips().iter().filter(|it| it.number >= number).collect();
        added.dedup_by_key(|it| it.number);
        let added: Vec<_> =
            added.iter().filter(|_| kind == Kind::Wasted).filter_map(|it| it.point).collect();
        let is_proved = best.is_proved && after.is_proved;
        let taking = if kind == Kind::Missed { &best } else { &after };
        let matters = match kind {
            _ if self.is_slight(taking, added.len()) => false,
            Kind::Lost => self.matters((&self.before, &best), (&self.after, &after)),
            Kind::Missed => self.matters((&self.after, &after), (&self.before, &best)),
            Kind::Wasted => self.is_waste(target.stones.len() + added.len(), &after),
        };
        if !matters {
            return None;
        }
        let way_to_live = if kind == Kind::Lost { best.way_to_live } else { after.way_to_live };
        let shown = |ruling: Ruling| match (ruling.fate, target.unit) {
            // The rest of an escape is one failed attack of many.
            (Fate::Safe, Unit::Chain) => Sequel {
                moves: ruling.sequel.moves.into_iter().take(1).collect(),
                ..Sequel::default()
            },
            _ => ruling.sequel,
        };
        Some(Finding {
            number,
            since: self.chance.slips()[0].number,
            color,
            point,
            kind,
            target: target.clone(),
            added,
            is_proved,
            way_to_live,
            better: if better.is_some() { shown(best) } else { Sequel::default() },
            sequel: shown(after),
            before: self.before.board().clone(),
            after: self.after.board().clone(),
        })
    }

    /// Whether a large board has more at stake than one stone `added` to a lost cause, which is a
    /// probe or a ko threat, or than a few that the move leaves alone and that are not in atari.
    fn is_slight(&self, taking: &Ruling, added: usize) -> bool {
        let Slip { point, kind, ref target, .. } = *self.slip;
        let is_near = |&stone: &Point| point.is_some_and(|point| distance(stone, point) < REACH);
        let is_left_alone = !target.stones.iter().any(is_near) && taking.sequel.moves.len() > 1;
        self.before.size().area() > SMALL_BOARD
            && match kind {
                Kind::Wasted => added < 2,
                _ => target.stones.len() < MIN_NEGLECT && is_left_alone,
            }
    }

    /// Whether the stones are worth more than the move, given the line that saves them and the
    /// line that takes them.
    fn matters(&self, saved: (&Game, &Ruling), (game, ruling): (&Game, &Ruling)) -> bool {
        let (mut taken, target) = (started(game, ruling), &self.slip.target);
        // Quick games cannot be trusted to capture them.
        let chains = taken.chains_among(target.stones.iter().copied());
        let own = chains.filter(|(_, chain)| chain.color() == target.owner);
        let stones: Vec<_> = own.flat_map(|(_, chain)| chain.stones()).collect();
        _ = taken.setup(stones.into_iter().map(|stone| (stone, None)));
        let Sequel { moves, captures, is_ladder } = &ruling.sequel;
        let is_plain = *is_ladder || *captures && moves.len() == 1;
        let stakes = Stakes::new(target, &started(saved.0, saved.1), &taken, &self.judge.budget);
        stakes.matter(ruling.is_proved && saved.1.is_proved, is_plain && target.stones.len() > 1)
    }

    /// Whether a lost cause of this `size` is neither a small sacrifice nor a threat.
    fn is_waste(&mut self, size: usize, after: &Ruling) -> bool {
        let board = started(&self.after, after);
        size >= MIN_WASTE
            && self.worth_of_move() < size.min(MIN_WASTE)
            && (after.sequel.is_ladder || are_lost(&self.slip.target, &board, &self.judge.budget))
    }

    /// The most stones elsewhere that the move captures, saves or threatens.
    fn worth_of_move(&mut self) -> usize {
        let Slip { color, point, ref target, .. } = *self.slip;
        let prisoners = |game: &Game| game.board().prisoners(color);
        let mut worth = prisoners(&self.after) - prisoners(&self.before);
        let (mut earlier, mut later) = (Lookout::default(), Lookout::default());
        let mut before = View { game: &mut self.before, lookout: &mut earlier };
        let mut after = View { game: &mut self.after, lookout: &mut later };
        let is_near = |&stone: &Point| point.is_some_and(|point| distance(stone, point) <= REACH);
        let is_concerned =
            |other: &Target| !other.meets(target) && other.stones.iter().any(is_near);
        let (judge, opponent) = (&mut *self.judge, color.opponent());
        for own in before.targets(color).into_iter().filter(is_concerned) {
            if before.fate(judge, &own, opponent) != Fate::Safe
                && after.fate(judge, &own, opponent) == Fate::Safe
            {
                worth = worth.max(own.stones.len());
            }
        }
        for other in after.targets(opponent).into_iter().filter(is_concerned) {
            let is_worse_off = |mover| {
                after.fate(judge, &other, mover) != Fate::Safe
                    && before.fate(judge, &other, mover) == Fate::Safe
            };
            if [color, opponent].into_iter().any(is_worse_off) {
                worth = worth.max(other.stones.len());
            }
        }
        worth
    }
}

/// The board once the first move of `ruling` is made.
fn started(game: &Game, ruling: &Ruling) -> Board {
    let mut board = game.board().clone();
    if let Some(&(color, point)) = ruling.sequel.moves.first() {
        _ = board.play(color, point);
    }
    board
}
