//! What is assumed of the points around a region.
//!
//! A proof takes for granted only what a book does: a sound wall with open board behind it, and
//! that nothing is gained by crawling along the edge under such a wall. All else goes to the loser.
//!
//! ```text
//! . . . ~ . . . .     To prove Black dead: White's wall (@) is sound, and the edge beyond it (:)
//! @ @ @ _ @ @ . .     is White's. A black stone at ~ is out, and so is any that joins it.
//! X X X X X @ @ .
//! _ _ _ _ _ _ : .
//! ```

use super::area::Area;
use super::chains::distance;
use super::goal::Goal;
use super::outline::Outline;
use super::window::Window;
use crate::go::Color;
use crate::go::Point;
use crate::go::proof::{Enclosure, Link, Race, Side, Terms};

/// A wall has open board behind it if this many points there are out of the enemy's reach.
const BACKING: usize = 8;
/// A friend with no more liberties than this is no likely haven.
const WEAK: usize = 3;
/// The edge is not the attacker's within so many steps of a friend of the group.
const FRIEND_ALONG_EDGE: usize = 4;
/// So few empty points together are taken into a region that comes to them.
const NOOK: usize = 3;
/// A chain that is chased is taken to be out with so many liberties, or two more than it had.
const HORIZON: usize = 5;
/// Chains are taken to be cut once it takes three moves more to join them than it did, within these.
const LEAST_REACH: usize = 5;
const MOST_REACH: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubts {
    /// Each side's stones around the region are safe, and the group gets out only to open board or
    /// to a strong friend. A search that assumes this is quick, and gives an estimate.
    Likely,
    /// They all go to the other side, so a win for this one is proved.
    Against(Side),
}

impl Outline {
    /// The outline has to [fit](Self::fits).
    pub(crate) fn enclosure(&self, window: &Window, doubts: Doubts) -> Enclosure {
        let (gaps, friends) = (self.gaps(window), window.stones(self.defender));
        let (mut closed, mut footholds, mut open, mut exits) = (gaps, gaps, Area::NONE, Area::NONE);
        let mut havens = friends;
        match doubts {
            Doubts::Likely if self.goal == Goal::Connect => {
                // A cutting stone is not safe for being near the edge of the region.
                (closed, open) = (Area::NONE, gaps);
            }
            Doubts::Likely if self.goal == Goal::Capture => {}
            Doubts::Likely => {
                let is_strong = |chain: &Area| (chain.grown() & window.empty).count() > WEAK;
                let strong = self.wall(window, self.defender).parts_where(is_strong);
                exits = gaps & (window.open(self.defender) | strong.grown())
                    | (self.region | gaps) & window.free(self.defender);
            }
            Doubts::Against(Side::Defender) => havens = self.sound(window, Side::Defender),
            Doubts::Against(Side::Attacker) => {
                let wall = self.sound(window, Side::Attacker);
                let edge =
                    (gaps & window.rim) - window.steps(friends - self.group, FRIEND_ALONG_EDGE);
                // The way to a closed gap leads under the wall, so it makes no stone safer.
                // A cut behind the block would be a double atari on a chain with two liberties.
                let is_firm =
                    |chain: &Area| (chain.grown() & (window.empty - self.region)).count() > 2;
                let under_wall =
                    (wall.parts_where(is_firm) | wall & window.pass_alive()).grown() & window.rim;
                closed = edge - ((self.region | (gaps - edge)) - under_wall).grown();
                closed = closed - (edge - closed - under_wall).grown();
                // Far along the edge a stone of either side is neither safe nor out.
                let dead_ends = (edge & window.steps(wall, 4)) - window.steps(self.group, 3);
                open = gaps - closed - dead_ends;
                footholds = closed | gaps & wall.grown();
                havens = window.all - window.empty - wall;
            }
        }
        let havens = (havens & self.region.grown()) - self.region;
        // A lesser stone that joins a haven is no life for the group, but it spoils a proof of death.
        let is_strict = doubts == Doubts::Against(Side::Attacker);
        let stake = if havens.any() && !is_strict { self.core } else { self.group };
        let stake = if self.goal == Goal::Connect { Area::NONE } else { stake };
        let outside = window.all - self.region;
        Enclosure {
            defender: self.defender,
            terms: self.terms(window, doubts),
            stake: window.points(stake),
            region: window.points(self.region),
            gaps: window.points(gaps),
            open: window.points(open),
            closed: window.points(closed),
            footholds: window.points(footholds),
            exits: window.points(exits),
            runners: window.points(if exits.any() { self.core } else { stake }),
            havens: window.points(havens),
            may_return: self.goal != Goal::Capture || self.core.count() == 1,
            has_island: outside.spread(&window.rim, Area::squared) != outside,
        }
    }

    /// A horizon is a doubt too: it ends a line for the side that may not have won it.
    fn terms(&self, window: &Window, doubts: Doubts) -> Terms<Vec<Point>> {
        let (core, other) = (window.points(self.core), window.points(self.other));
        let liberties = (self.core.grown() & window.empty).count();
        let has_horizon = self.goal == Goal::Capture && doubts != Doubts::Against(Side::Defender);
        match self.goal {
            Goal::Life => Terms::Life,
            Goal::Capture | Goal::Race => Terms::Race(Race {
                prey: other,
                horizon: has_horizon.then(|| HORIZON.max(liberties + 2) as u32),
            }),
            Goal::Connect => Terms::Link(Link {
                ends: [core, other],
                reach: (doubts == Doubts::Likely)
                    .then(|| (distance(self.core, self.other) + 2).clamp(LEAST_REACH, MOST_REACH)),
                joins_outside: doubts == Doubts::Against(Side::Attacker),
            }),
        }
    }

    /// The stones around the region that are taken to be safe.
    pub(crate) fn taken_as_safe(&self, window: &Window, doubts: Doubts) -> Area {
        let around = self.region.squared() - self.region - window.empty;
        match doubts {
            Doubts::Likely => around,
            Doubts::Against(side) => {
                around - (window.stones(self.color(side)) - self.sound(window, side))
            }
        }
    }

    fn color(&self, side: Side) -> Color {
        if side == Side::Defender { self.defender } else { self.defender.opponent() }
    }

    /// The chains of `side` around the region that stay safe whatever is played inside it. A wall
    /// has only to outlast the fight, but a group's friend has to live, so open board is not enough
    /// for that.
    fn sound(&self, window: &Window, side: Side) -> Area {
        let color = self.color(side);
        let (own, outside) = (window.stones(color) - self.region, window.empty - self.region);
        let near = own.joined_to(&self.region.squared().squared().squared());
        let contested = window.stones(color.opponent()).grown() & window.empty;
        let land = outside - contested;
        let private = match (side, self.goal) {
            (Side::Defender, Goal::Life) => {
                land - window.empty.joined_to(&(contested | self.region))
            }
            _ => land - contested.grown(),
        };
        let is_backed = |unit: &Area| (*unit & private).count() >= BACKING;
        let backed = (own | land).joined_to(&near).parts_where(is_backed) & near;
        let liberties = |chain: &Area| chain.grown() & outside;
        // Enemy stones outside can help to chase a chain, so it needs more liberties near them.
        let chased = window.steps(window.stones(color.opponent()) - self.region, 2);
        let is_chased = |chain: &Area| chain.grown().meets(&(chased - self.region));
        // A friend has to stand a chase of its own once the group has joined it.
        let margin = if side == Side::Defender { 2 } else { 1 };
        let is_strong =
            |chain: &Area| liberties(chain).count() > 2 + margin * usize::from(is_chased(chain));
        let strong = near & window.pass_alive() | backed.parts_where(is_strong);
        // With two liberties, it has to get away from an atari on either, which must not be a double one.
        let gets_away = |chain: &Area| {
            let both = liberties(chain);
            let leads_on = |point: Area| {
                point.grown().meets(&strong) || (point.grown() & (land - both)).count() >= 2
            };
            let rivals = (near - strong - *chain).grown();
            both.count() == 2
                && !is_chased(chain)
                && !both.meets(&rivals)
                && both.singles().all(leads_on)
        };
        strong | (backed - strong).parts_where(gets_away)
    }

    /// The doubts of a search `against` one side that lie in `zone`: gaps, and chains beside it.
    pub(crate) fn doubts_in(&self, window: &Window, against: Side, zone: Area) -> Area {
        let sound = self.sound(window, Side::Attacker) | self.sound(window, Side::Defender);
        let [black, white] = [Color::Black, Color::White]
            .map(|color| (window.stones(color) - self.region - sound).joined_to(&zone.grown()));
        let gaps = match against {
            Side::Attacker => {
                let open = self.enclosure(window, Doubts::Against(against)).open;
                window.area(&open).unwrap_or(Area::NONE) & zone
            }
            Side::Defender => self.gaps(window) & zone.grown(),
        };
        black | white | gaps
    }

    /// The chains of `side` beside `zone` that a likely search takes to be safe, though they have two
    /// liberties at most outside the region.
    pub(super) fn props(&self, window: &Window, side: Side, zone: Area) -> Area {
        let is_weak = |chain: &Area| (chain.grown() & (window.empty - self.region)).count() <= 2;
        let doubts = self.doubts_in(window, Side::Attacker, zone);
        (doubts & window.stones(self.color(side))).parts_where(is_weak)
    }

    /// The outline with the gaps among `doubts` that the wall can spare, since it is sound only by its
    /// liberties outside the region. `None` if there are none, or a chain is in doubt too.
    pub(super) fn widened_gently(&self, window: &Window, doubts: Area) -> Option<Self> {
        let wall = self.sound(window, Side::Attacker);
        let keeps_wall =
            |it: &Self| !(wall - it.sound(window, Side::Attacker)).meets(&it.region.grown());
        (!(doubts - window.empty).any()).then_some(())?;
        let take = |it: Self, gap| it.widened(window, gap).filter(keeps_wall).unwrap_or(it);
        Some(doubts.singles().fold(*self, take)).filter(|wider| wider != self)
    }

    /// The outline with as many of these `doubts` in it as fit, and the chains' liberties. `None` if
    /// none does.
    pub(crate) fn widened(&self, window: &Window, doubts: Area) -> Option<Self> {
        let chains = (doubts - window.empty).parts().map(|chain| window.steps(chain, 1));
        let wider = chains.chain([doubts & window.empty]).fold(*self, |outline, more| {
            let region = outline.region | more;
            let is_nook = |part: &Area| part.count() <= NOOK && part.meets(&region.grown());
            let region = region | (window.empty - region).parts_where(is_nook);
            Some(Self { region, ..outline }).filter(|it| it.fits(window)).unwrap_or(outline)
        });
        (wider.region != self.region).then_some(wider)
    }
}
