//! Lines of play that share their endings, so that a search hands one up in constant time.

use crate::go::board::Index;

/// No point of a board has this index.
pub(super) const PASS: Index = 0;

/// A move that the rules allow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) at: Index,
    /// It retakes a ko, so a threat and its answer come first.
    pub(super) after_threat: bool,
}

impl Step {
    pub(super) const fn plain(at: Index) -> Self {
        Self { at, after_threat: false }
    }
}

/// Alternate moves, kept in [`Lines`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Line(u32);

impl Line {
    pub(super) const EMPTY: Self = Self(u32::MAX);
}

#[derive(Clone, Copy)]
struct Link {
    /// Twice the index, plus one after a threat.
    step: u32,
    rest: Line,
}

#[derive(Clone, Default)]
pub(super) struct Lines(Vec<Link>);

impl Lines {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Forgets the lines made since [`len`](Self::len) gave this number.
    pub(super) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    #[inline]
    pub(super) fn prepend(&mut self, step: Step, rest: Line) -> Line {
        self.0.push(Link { step: (step.at as u32) << 1 | u32::from(step.after_threat), rest });
        Line(self.0.len() as u32 - 1)
    }

    pub(super) fn steps(&self, line: Line) -> impl Iterator<Item = Step> {
        let link = |line: Line| self.0.get(line.0 as usize);
        std::iter::successors(link(line), move |previous| link(previous.rest))
            .map(|link| Step { at: (link.step >> 1) as Index, after_threat: link.step & 1 == 1 })
    }
}
