//! The liberties of a race, as a teacher counts them.

use std::cmp::Ordering;
use std::fmt;

use super::area::Area;
use super::outline::Outline;
use super::window::Window;
use crate::go::Color;
use crate::go::proof::EYE_MOVES;
use crate::go::prose::list;
use crate::plural::count;

const LARGEST_EYE: usize = EYE_MOVES.len() - 1;

/// One side's count in a race. It describes the position; the search decides the race if it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceCount {
    /// Whose chain it is.
    pub color: Color,
    /// Its liberties that are neither shared nor in an eye.
    pub outside: usize,
    /// Those of them that the opponent cannot fill yet, for it would be in atari there.
    pub approach: usize,
    /// The liberties of both chains.
    pub shared: usize,
    /// The points of its eye, with any opposing stones in it; 0 if it has none.
    pub eye: usize,
    /// The moves that it takes to fill the eye.
    eye_moves: usize,
}

impl Outline {
    /// The eye of the core of a race, with any opposing stones in it.
    pub(super) fn eye(&self, window: &Window) -> Area {
        let liberties = self.core.grown() & window.empty;
        let spaces = (window.all - window.stones(self.defender)).joined_to(&liberties);
        spaces.parts_where(|it| it.count() <= LARGEST_EYE && !it.meets(&self.other))
    }
}

impl RaceCount {
    /// Of the core of a race.
    pub(super) fn of(window: &Window, race: &Outline) -> Self {
        let (color, enemies) = (race.defender, window.stones(race.defender.opponent()));
        let liberties = |chain: Area| chain.grown() & window.empty;
        let (own, theirs) = (liberties(race.core), liberties(race.other));
        let eye = race.eye(window);
        let outside = own - theirs - eye;
        let is_guarded = |point: &Area| {
            let takes = |chain: Area| liberties(chain).count() == 1;
            (liberties((enemies | *point).joined_to(point)) - *point).count() < 2
                && !(window.stones(color).joined_to(&point.grown()) - race.core).parts().any(takes)
        };
        Self {
            color,
            outside: outside.count(),
            approach: outside.parts().filter(|it| it.singles().all(|it| is_guarded(&it))).count(),
            shared: (own & theirs).count(),
            eye: eye.count(),
            eye_moves: EYE_MOVES[eye.count().min(LARGEST_EYE)]
                .saturating_sub((eye & enemies).count()),
        }
    }

    /// Whether this side captures the `other`, by Müller's rule for races of plain liberties.
    pub(super) fn captures(self, other: Self, moves_first: bool) -> bool {
        let own = |side: Self| side.outside + side.approach + side.eye_moves;
        // Eyes of up to three points are all alike.
        let rank = |side: Self| if side.eye == 0 { 0 } else { side.eye.max(3) };
        let (lead, shared) = (own(self) as isize - own(other) as isize, self.shared as isize);
        let to_fill = match rank(self).cmp(&rank(other)) {
            Ordering::Greater => -shared,
            Ordering::Equal if self.eye == 0 => (shared - 1).max(0),
            _ => shared,
        };
        lead + isize::from(moves_first) > to_fill
    }
}

/// Such as `3 outside liberties, 1 approach liberty and no eye`.
impl fmt::Display for RaceCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = vec![count(self.outside, "outside liberty", "outside liberties")];
        let approach = count(self.approach, "approach liberty", "approach liberties");
        parts.extend((self.approach > 0).then_some(approach));
        parts.push(match self.eye {
            0 => "no eye".into(),
            points => format!("an eye of {}", count(points, "point", "points")),
        });
        f.write_str(&list(parts))
    }
}

json! {
    impl RaceCount as "RaceCount", |side| {
        color: Color = side.color,
        /// Its liberties that are neither shared nor in an eye.
        outside: usize = side.outside,
        /// Those of them that the opponent cannot fill yet, for it would be in atari there.
        approach: usize = side.approach,
        shared: usize = side.shared,
        /// The points of its eye, with any opposing stones in it; 0 if it has none.
        eye: usize = side.eye,
    }
}
