//! Draws the region in which a group's fate is decided, and the wall around it.

use super::area::Area;
use super::goal::Goal;
use super::window::Window;
use crate::go::Color;
use crate::go::proof::MAX_POINTS;

/// An empty area this small is no territory of the attacker's, if the group can get at it.
const POCKET: usize = 6;
/// An empty area larger than this is never the group's own.
const EYE_SPACE: usize = 40;
/// A chain with this many points to itself is not in the fight.
const ROOM: usize = 5;
/// A friend with no more liberties than this is in the fight.
const WEAK: usize = 3;
/// A region with more empty points than this is seldom proved in a moment.
const MAX_EMPTY: usize = 24;

/// A group and its region, as they lie in a window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outline {
    pub(crate) goal: Goal,
    pub(crate) defender: Color,
    pub(crate) group: Area,
    /// The chains that were asked about. Only these get out, or join a safe friend, for the group.
    pub(crate) core: Area,
    /// The chain that the core races against, or is to join.
    pub(crate) other: Area,
    /// Where both sides may play, with the stones there.
    pub(crate) region: Area,
}

impl Outline {
    /// The chains of the `seed` stones, with no region.
    pub(crate) fn bare(window: &Window, defender: Color, seed: Area) -> Self {
        let (core, none) = (window.stones(defender).joined_to(&seed), Area::NONE);
        Self { goal: Goal::Life, defender, group: core, core, other: none, region: none }
    }

    /// The outline in which the group of the `seed` stones may stray `reach` steps from where it is.
    /// Other stones that are `safe` stay out of it.
    pub(crate) fn around(
        window: &Window,
        defender: Color,
        seed: Area,
        reach: usize,
        safe: Area,
    ) -> Self {
        let (friends, enemies) = (window.stones(defender), window.stones(defender.opponent()));
        let bare = Self::bare(window, defender, seed);
        let mut group = bare.core;
        loop {
            let mut near = window.steps(group, reach);
            // A chain that is short of liberties may be chased, the further the shorter it is.
            for chain in (enemies - (safe - window.pass_alive()))
                .joined_to(&window.steps(group, reach.min(2) - 1).grown())
                .parts()
            {
                let liberties = (chain.grown() & window.empty).count();
                near |= window.steps(chain, (reach + 1).saturating_sub(liberties)) & window.empty;
            }

            let far = window.empty - near;
            let (beside_near, beside_enemies) = (near.grown(), enemies.grown());
            let pockets = far.parts_where(|part| {
                let (ours, theirs) =
                    ((*part & beside_near).count(), (*part & beside_enemies).count());
                part.count() <= POCKET || part.count() <= EYE_SPACE && ours >= theirs
            });
            let (land, private) = (far - pockets, far - far.joined_to(&beside_near));
            let has_room = |chain: &Area| {
                let liberties = chain.grown();
                liberties.meets(&land) || private.joined_to(&liberties).count() >= ROOM
            };
            let contested = enemies - safe;
            let mut region = group;
            // Only chains that the region comes to are weighed.
            let mut unweighed = contested;
            loop {
                region = (region | near | pockets).joined_to(&region);
                let met = unweighed.joined_to(&region.grown());
                if !met.any() {
                    break;
                }
                unweighed = unweighed - met;
                region |= met.parts_where(|chain| !has_room(chain));
            }

            let others = friends - group - safe;
            let kin = others.joined_to(&region.grown()).parts_where(|chain| {
                let liberties = chain.grown() & window.empty;
                let is_weak = liberties.count() <= WEAK;
                !liberties.meets(&window.open(defender))
                    && (is_weak || chain.meets(&beside_near) || !has_room(chain))
            });
            if !kin.any() || region.count() > MAX_POINTS {
                return Self { group, region, ..bare };
            }
            group |= kin;
        }
    }

    /// This bare outline in the user's own `region`, with the chains that have no liberty outside it.
    pub(crate) fn given(self, window: &Window, region: Area) -> Self {
        let (defender, outside) = (self.defender, window.empty - region);
        let is_inside = |chain: &Area| !chain.grown().meets(&outside);
        let shut_in =
            |color: Color| (window.stones(color) - window.pass_alive()).parts_where(is_inside);
        let friends = window.stones(defender).joined_to(&(self.core | region)) | shut_in(defender);
        let region = region | friends | self.other | shut_in(defender.opponent());
        Self { group: if self.goal == Goal::Life { friends } else { self.core }, region, ..self }
    }

    pub(crate) fn gaps(&self, window: &Window) -> Area {
        (self.region.grown() & window.empty) - self.region
    }

    pub(crate) fn points_in_play(&self, window: &Window) -> usize {
        (self.region | self.gaps(window)).count()
    }

    /// The safe stones next to the region or its gaps.
    pub(crate) fn wall(&self, window: &Window, color: Color) -> Area {
        (window.stones(color) - self.region).joined_to(&(self.region | self.gaps(window)).grown())
    }

    /// Whether it is small and walled in, and so likely to be proved.
    pub(super) fn is_enclosed(&self, window: &Window) -> bool {
        let wall = self.wall(window, self.defender.opponent()) & self.region.squared();
        2 * self.gaps(window).count() <= wall.count()
            && (self.region & window.empty).count() <= MAX_EMPTY
    }

    /// Whether the prover can take it.
    pub(crate) fn fits(&self, window: &Window) -> bool {
        let in_play = self.region | self.gaps(window);
        in_play.count() <= MAX_POINTS && !in_play.meets(&window.cut)
    }
}
