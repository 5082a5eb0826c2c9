//! Slips about the same stones, move after move, are one chance.

use super::Kind;
use super::judge::Unit;
use super::lookout::Slip;

/// A chance is over once this many moves have gone by without a slip. A forcing exchange may
/// interrupt it, and a lost cause may be taken up again after a few.
const PAUSE: usize = 2;
const WASTED_PAUSE: usize = 6;
/// The most slips of one chance that are searched in full.
const MAX_TRIES: usize = 4;

/// Never empty, and in the order of the moves.
#[derive(Clone, Debug)]
pub(super) struct Chance(Vec<Slip>);

/// Adds `slip` to the chance that it continues, or else opens one.
pub(super) fn file(chances: &mut Vec<Chance>, slip: Slip) {
    let is_continued = |chance: &&mut Chance| {
        let mut latest = chance.0.iter().rev().take(MAX_TRIES);
        chance.is_wasted() == (slip.kind == Kind::Wasted)
            && latest.any(|it| it.target.meets(&slip.target))
    };
    match chances.iter_mut().find(is_continued) {
        Some(chance) => chance.0.push(slip),
        None => chances.push(Chance(vec![slip])),
    }
}

impl Chance {
    pub(super) fn slips(&self) -> &[Slip] {
        &self.0
    }

    pub(super) fn last(&self) -> &Slip {
        &self.0[self.0.len() - 1]
    }

    fn is_wasted(&self) -> bool {
        self.0[0].kind == Kind::Wasted
    }

    pub(super) fn is_over_by(&self, number: usize) -> bool {
        number > self.last().number + if self.is_wasted() { WASTED_PAUSE } else { PAUSE }
    }

    /// The slips that may stand for it, the likeliest first. A chance that somebody took is charged
    /// to the other side's last move. One that is open at `end`, or a lost cause, to its first.
    pub(super) fn suspects(&self, end: usize) -> Vec<&Slip> {
        let last = self.last();
        let is_first_wanted = self.is_wasted() || last.number == end;
        let mut left: Vec<_> =
            self.0.iter().filter(|it| is_first_wanted || it.kind == last.kind).collect();
        let rank = |slip: &Slip| {
            let time = if is_first_wanted { end - slip.number } else { slip.number };
            (time, slip.target.stones.len(), slip.target.unit == Unit::Group)
        };
        let mut suspects = Vec::new();
        while suspects.len() < MAX_TRIES
            && let Some(best) = (0..left.len()).max_by_key(|&place| rank(left[place]))
        {
            suspects.push(left.remove(best));
        }
        suspects
    }
}
