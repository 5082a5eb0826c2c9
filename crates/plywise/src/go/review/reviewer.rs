//! A review in steps.

use std::fmt;

use super::chance::{self, Chance};
use super::judge::Judge;
use super::lookout::{self, Lookout, View};
use super::trial::Trial;
use super::{Finding, Review};
use crate::Budget;
use crate::go::sgf::{Fault, Record};
use crate::go::{Game, Rules};

/// Makes a [`Review`] a little at a time, for a caller that shows progress or may stop early.
///
/// ```
/// use plywise::go::review::{Review, Reviewer};
/// use plywise::go::sgf::Record;
///
/// let record = Record::parse(b"(;SZ[9];B[ee];W[cc];B[gg])")?;
/// let mut reviewer = Reviewer::new(&record, None, &Review::DEFAULT_BUDGET);
/// while reviewer.step() {
///     println!("move {} of {}", reviewer.moves_done(), reviewer.moves());
/// }
/// assert!(reviewer.review().is_complete());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer {
    record: Record,
    rules: Option<Rules>,
    judge: Judge,
    /// The game so far, and the node that comes next.
    game: Game,
    node: usize,
    /// The moves of the main line, up to any `fault`.
    moves: usize,
    fault: Option<Fault>,
    lookout: Lookout,
    chances: Vec<Chance>,
    findings: Vec<Finding>,
}

impl Reviewer {
    /// Nothing is searched yet. The arguments are as for [`Review::new`].
    pub fn new(record: &Record, rules: Option<Rules>, budget: &Budget) -> Self {
        let fault = record.replay(rules, None).err();
        Self {
            record: record.clone(),
            rules,
            judge: Judge::new(budget),
            game: record.new_game(rules),
            node: 0,
            moves: fault.as_ref().map_or_else(|| record.moves().count(), |it| it.number() - 1),
            fault,
            lookout: Lookout::default(),
            chances: Vec::new(),
            findings: Vec::new(),
        }
    }

    /// How many moves there are to review, passes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many of them have been looked at. A few steps may follow the last.
    pub fn moves_done(&self) -> usize {
        self.game.move_number()
    }

    /// Looks at one move, or searches one likely mistake in full. Returns whether work is left,
    /// which it is not once the budget is cancelled.
    pub fn step(&mut self) -> bool {
        let done = self.moves_done();
        let is_due = |chance: &Chance| done == self.moves || chance.is_over_by(done);
        if self.judge.budget.is_cancelled() {
            return false;
        } else if let Some(place) = self.chances.iter().position(is_due) {
            let finding = self.examine(place);
            // A search that was stopped may have missed an excuse.
            if self.judge.budget.is_cancelled() {
                return false;
            }
            self.chances.remove(place);
            finding.into_iter().for_each(|finding| finding.add_to(&mut self.findings));
        } else if done < self.moves {
            self.advance();
        }
        !self.is_complete()
    }

    /// What has been found so far.
    pub fn review(&self) -> Review {
        Review {
            record: self.record.clone(),
            findings: self.findings.clone(),
            moves: self.moves_done(),
            is_complete: self.is_complete(),
            fault: self.fault.clone(),
        }
    }

    fn is_complete(&self) -> bool {
        self.moves_done() == self.moves && self.chances.is_empty()
    }

    /// Applies the nodes up to the next move, which is legal.
    fn advance(&mut self) {
        let mut before = self.game.clone();
        while let Some(node) = self.record.node(self.node) {
            self.node += 1;
            if node.has_setup() {
                node.prepare(&mut before);
                (self.lookout, self.game) = (Lookout::default(), before.clone());
            }
            let Some(play) = node.play() else { continue };
            _ = node.apply(&mut self.game);
            let mut later = self.lookout.carried(before.board(), self.game.board());
            let slips = lookout::slips(
                &mut self.judge,
                &mut View { game: &mut before, lookout: &mut self.lookout },
                &mut View { game: &mut self.game, lookout: &mut later },
                (play.color(), play.point()),
            );
            self.lookout = later;
            return slips.into_iter().for_each(|slip| chance::file(&mut self.chances, slip));
        }
    }

    fn examine(&mut self, place: usize) -> Option<Finding> {
        let chance = &self.chances[place];
        chance.suspects(self.moves).into_iter().find_map(|slip| {
            let before = self.record.replay(self.rules, Some(slip.number - 1)).ok()?;
            let mut after = before.clone();
            after.play_move_as(slip.color, slip.point).ok()?;
            Trial { judge: &mut self.judge, chance, slip, before, after }.finding()
        })
    }
}

impl fmt::Debug for Reviewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").field("moves_done", &self.moves_done()).finish_non_exhaustive()
    }
}
