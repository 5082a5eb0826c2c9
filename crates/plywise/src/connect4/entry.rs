//! What the solver's table and the opening book record about a position.

/// Bounds on a score, and what they cost to find. All zeros is no knowledge.
///
/// ```text
/// | effort: 5 bits | 64 - upper: 7 | 64 + lower: 7 |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry(u32);

impl Entry {
    /// Book files hold these bits as they are, so the layout is fixed.
    pub(super) const BITS: usize = 19;
    pub(super) const MAX_EFFORT: u32 = 31;

    /// The answer `bound` to "is the score at least `goal`?", found in `nodes` positions.
    #[inline(always)]
    pub(super) fn new(bound: i32, goal: i32, nodes: u64) -> Self {
        let bound = if bound >= goal { 64 + bound } else { (64 - bound) << 7 };
        Self(bound as u32 | (2 * nodes + 1).ilog2().min(Self::MAX_EFFORT) << 14)
    }

    pub(super) fn exact(score: i32) -> Self {
        Self::new(score, score, 0).merged(Self::new(score, score + 1, 0))
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub(super) fn to_bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(super) fn lower(self) -> i32 {
        (self.0 & 127) as i32 - 64
    }

    #[inline(always)]
    pub(super) fn upper(self) -> i32 {
        64 - (self.0 >> 7 & 127) as i32
    }

    /// The score, if the bounds meet.
    pub(super) fn score(self) -> Option<i32> {
        (self.lower() == self.upper()).then_some(self.lower())
    }

    /// The bound that answers "is the score at least `goal`?", if either does.
    #[inline(always)]
    pub(super) fn answer(self, goal: i32) -> Option<i32> {
        if self.lower() >= goal {
            Some(self.lower())
        } else {
            (self.upper() < goal).then_some(self.upper())
        }
    }

    /// The number of bits in the node count of the costliest search of this position.
    #[inline(always)]
    pub(super) fn effort(self) -> u32 {
        self.0 >> 14
    }

    /// All that the two know. Each field grows with knowledge.
    #[inline(always)]
    pub(super) fn merged(self, other: Self) -> Self {
        let field = |mask: u32| (self.0 & mask).max(other.0 & mask);
        Self(field(127) | field(127 << 7) | field(31 << 14))
    }
}
