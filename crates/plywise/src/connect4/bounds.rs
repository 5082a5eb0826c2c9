//! What is known of a score so far.

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) lower: i32,
    pub(super) upper: i32,
}

impl Bounds {
    /// No score lies outside these.
    pub(super) const ANY: Self = Self { lower: -63, upper: 63 };

    pub(super) fn exact(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// The score, if they meet.
    pub(super) fn score(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// From the other player's side.
    pub(super) fn negated(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    /// Takes in `bound`, the answer to "is the score at least `goal`?"
    pub(super) fn narrow(&mut self, goal: i32, bound: i32) {
        if bound >= goal {
            self.lower = bound.min(self.upper);
        } else {
            self.upper = bound.max(self.lower);
        }
    }
}
