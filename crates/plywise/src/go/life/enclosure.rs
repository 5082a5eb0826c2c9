//! Draws the region in which a group's fate is decided, and the wall around it.

use super::answer::Verdict;
use super::area::Area;
use super::window::Window;
use crate::go::{Color, Point};

/// The most points that can be in play: the region's and the gaps'.
pub(super) const MAX_POINTS: usize = 128;
/// An empty area this small is no territory of the attacker's, if the group can get at it.
const POCKET: usize = 6;
/// An empty area larger than this is never the group's own.
const EYE_SPACE: usize = 40;
/// A chain with this many points to itself is not in the fight.
const ROOM: usize = 5;
/// A friend with no more liberties than this is no haven.
const WEAK: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Enclosure {
    pub(crate) defender: Color,
    pub(crate) group: Vec<Point>,
    /// The stones that were asked about. Only these get out, or join a safe friend, for the group.
    pub(crate) core: Vec<Point>,
    /// Where both sides may play, with the stones there.
    pub(crate) region: Vec<Point>,
    /// The empty points next to the region. They are taken to be the attacker's.
    pub(crate) gaps: Vec<Point>,
    /// The points in play that lie in open board, and the gaps beside a strong friend.
    pub(crate) exits: Vec<Point>,
    /// The stones, of either colour, that are next to the region and taken to be safe.
    pub(crate) wall: Vec<Point>,
    /// Whether the wall has stones of the defender's.
    pub(crate) has_haven: bool,
    /// Whether the solver has put a gap next to a stone of the defender's. The attacker may well
    /// not own such a gap, so only life is proved.
    pub(crate) is_doubtful: bool,
    /// Whether it is no life if only other stones than the core's live.
    pub(crate) is_about_core: bool,
    /// Whether the region goes all the way round part of the wall.
    pub(crate) has_island: bool,
}

impl Enclosure {
    pub(super) fn points_in_play(&self) -> usize {
        self.region.len() + self.gaps.len()
    }

    /// Whether the core is the lesser part of a group that may live without it.
    pub(super) fn may_forsake_core(&self) -> bool {
        !self.has_haven && !self.is_about_core && 2 * self.core.len() < self.group.len()
    }

    /// Whether a finished search in it proves `verdict`.
    pub(super) fn can_prove(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Alive || !self.is_doubtful
    }

    /// A group for which no region could be drawn.
    pub(super) fn bare(defender: Color, group: Vec<Point>) -> Self {
        let none = Vec::new;
        Self {
            defender,
            core: group.clone(),
            group,
            region: none(),
            gaps: none(),
            exits: none(),
            wall: none(),
            has_haven: false,
            is_doubtful: false,
            is_about_core: false,
            has_island: false,
        }
    }
}

/// An [`Enclosure`] as it lies in its window.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) defender: Color,
    pub(super) group: Area,
    core: Area,
    pub(super) region: Area,
}

impl Outline {
    /// The outline in which the group of the `seed` stones may stray `reach` steps from where it is.
    /// Other stones that are `safe` stay out of it.
    pub(super) fn around(
        window: &Window,
        defender: Color,
        seed: Area,
        reach: usize,
        safe: Area,
    ) -> Self {
        let (friends, enemies) = (window.stones(defender), window.stones(defender.opponent()));
        let core = friends.joined_to(&seed);
        let mut group = core;
        loop {
            let steps = |from: Area, count: usize| {
                (0..count).fold(from, |near, _| near | near.grown() & window.empty)
            };
            let mut near = steps(group, reach);
            // A chain that is short of liberties may be chased, the further the shorter it is.
            for chain in (enemies - (safe - window.pass_alive()))
                .joined_to(&steps(group, reach.min(2) - 1).grown())
                .parts()
            {
                let liberties = (chain.grown() & window.empty).count();
                near |= steps(chain, (reach + 1).saturating_sub(liberties)) & window.empty;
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
                return Self { defender, group, core, region }.with_a_wall(window);
            }
            group |= kin;
        }
    }

    /// The outline of the user's own `region`, with the chains that have no liberty outside it.
    pub(super) fn given(window: &Window, defender: Color, seed: Area, region: Area) -> Self {
        let outside = window.empty - region;
        let is_inside = |chain: &Area| !chain.grown().meets(&outside);
        let shut_in =
            |color: Color| (window.stones(color) - window.pass_alive()).parts_where(is_inside);
        let friends = window.stones(defender);
        let group = friends.joined_to(&(seed | region)) | shut_in(defender);
        let core = friends.joined_to(&seed);
        Self { defender, group, core, region: region | group | shut_in(defender.opponent()) }
            .with_a_wall(window)
    }

    /// The attacker wins by filling the region from its wall, so it needs one. If it has none, its
    /// chain with the most liberties is taken to be safe.
    fn with_a_wall(mut self, window: &Window) -> Self {
        let enemies = window.stones(self.defender.opponent());
        if !(self.region.grown() - self.region).meets(&(enemies | window.empty)) {
            let liberties = |chain: &Area| (chain.grown() & window.empty).count();
            let strongest = (enemies & self.region).parts().max_by_key(liberties);
            self.region = (self.region - strongest.unwrap_or(Area::NONE)).joined_to(&self.group);
        }
        self
    }

    pub(super) fn gaps(&self, window: &Window) -> Area {
        (self.region.grown() & window.empty) - self.region
    }

    pub(super) fn points_in_play(&self, window: &Window) -> usize {
        (self.region | self.gaps(window)).count()
    }

    /// The safe stones next to the region or its gaps.
    pub(super) fn wall(&self, window: &Window, color: Color) -> Area {
        (window.stones(color) - self.region).joined_to(&(self.region | self.gaps(window)).grown())
    }

    /// `None` if there are too many points in play.
    pub(super) fn enclosure(&self, window: &Window) -> Option<Enclosure> {
        let gaps = self.gaps(window);
        let in_play = self.region | gaps;
        if in_play.count() > MAX_POINTS || in_play.meets(&window.cut) {
            return None;
        }
        let outside = window.all - self.region;
        let wall = (window.all - window.empty - self.region) & self.region.squared();
        let is_strong = |chain: &Area| (chain.grown() & window.empty).count() > WEAK;
        let friends = self.wall(window, self.defender).parts_where(is_strong);
        let ways_out = window.open(self.defender) | friends.grown();
        Some(Enclosure {
            defender: self.defender,
            group: window.points(self.group),
            core: window.points(self.core),
            region: window.points(self.region),
            gaps: window.points(gaps),
            exits: window.points(gaps & ways_out | in_play & window.free(self.defender)),
            wall: window.points(wall),
            has_haven: (wall & self.region.grown()).meets(&window.stones(self.defender)),
            is_doubtful: gaps.grown().meets(&window.stones(self.defender)),
            is_about_core: false,
            has_island: outside.spread(&window.rim, Area::squared) != outside,
        })
    }
}
