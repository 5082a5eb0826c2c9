//! How the counts of a collection compare with its results.

use std::fmt;

use plywise::go::Score;
use plywise::go::ending::Recorded;

use crate::report::count;

#[derive(Default)]
pub(super) struct Tally {
    agree: usize,
    disagree: usize,
    /// Of those that disagree.
    other_winner: usize,
    pub(super) uncounted: usize,
    pub(super) refused: usize,
}

impl Tally {
    pub(super) fn hold(&mut self, recorded: Recorded, score: &Score) {
        let Recorded::Margin(margin) = recorded else { return };
        if recorded.agrees_with(score) == Some(true) {
            self.agree += 1;
        } else {
            self.disagree += 1;
            self.other_winner += usize::from(margin * score.margin() <= 0.0);
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.agree += other.agree;
        self.disagree += other.disagree;
        self.other_winner += other.other_winner;
        self.uncounted += other.uncounted;
        self.refused += other.refused;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { agree, disagree, other_winner, uncounted, refused } = *self;
        let games = count(agree + disagree + uncounted + refused, "game");
        write!(f, "{games}: {agree} as recorded, {disagree} not")?;
        if disagree > 0 {
            write!(f, " ({other_winner} with another winner)")?;
        }
        for (number, what) in
            [(uncounted, "with no recorded count"), (refused, "that cannot be counted")]
        {
            if number > 0 {
                write!(f, ", {number} {what}")?;
            }
        }
        Ok(())
    }
}
