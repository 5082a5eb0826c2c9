//! The stones that an unmarked problem may be about.

use super::area::Area;
use super::goal::Goal;
use super::outline::Outline;
use super::window::Window;
use crate::go::Color;

/// A chain with more liberties than this is not asked to be captured, and one with more than that
/// is in no fight at all.
const CHASED: usize = 3;
const RACING: usize = 10;

/// The groups that are shut in and not yet safe, the likeliest first.
pub(crate) fn candidates(window: &Window, reach: usize) -> Vec<Outline> {
    let (mut found, mut unwalled) = (Vec::new(), Vec::new());
    for defender in [Color::Black, Color::White] {
        let stones = window.stones(defender);
        let mut left =
            stones - window.pass_alive() - stones.joined_to(&window.open(defender).grown());
        while let Some(chain) = left.parts().max_by_key(Area::count) {
            let outline = Outline::around(window, defender, chain, reach, window.pass_alive());
            left = left - outline.group;
            if outline.wall(window, defender.opponent()).any() {
                found.push((weight(window, &outline), outline));
            } else if outline.region == window.all && window.stones(defender.opponent()).any() {
                unwalled.push((weight(window, &outline), outline));
            }
        }
    }
    // On a tiny board the fight may be all that there is.
    if found.is_empty() {
        found = unwalled;
    }
    found.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    found.into_iter().map(|(_, outline)| outline).collect()
}

/// The captures, races and connections `within` an area that `mover` may be asked about, if they
/// are `wanted`. The weightiest come first.
pub(crate) fn fights(
    window: &Window,
    mover: Color,
    within: Area,
    wanted: impl Fn(Goal) -> bool,
) -> Vec<Outline> {
    let liberties = |chain: &Area| (chain.grown() & window.empty).count();
    let stones = |color| window.stones(color) - window.pass_alive();
    let around = |color: Color| within | stones(color.opponent()).joined_to(&within).grown();
    let chains = |color| stones(color).joined_to(&around(color)).parts();
    let mut found = Vec::new();
    for color in [mover.opponent(), mover] {
        for chain in chains(color).filter(|chain| liberties(chain) <= RACING) {
            let bare = Outline::bare(window, color, chain);
            if liberties(&chain) <= CHASED && wanted(Goal::Capture) {
                found.push((2 * chain.count(), Outline { goal: Goal::Capture, ..bare }));
            }
            let rivals = stones(color.opponent()).joined_to(&chain.grown()).parts();
            for other in rivals.filter(|_| color != mover && wanted(Goal::Race)) {
                let race = Outline { goal: Goal::Race, other, ..bare };
                let is_close = liberties(&other).abs_diff(liberties(&chain)) <= 2;
                if race.is_plain_race(window)
                    || is_close
                        && liberties(&chain) <= CHASED + 1
                        && chain.count().min(other.count()) > 1
                {
                    found.push((2 * chain.count().min(other.count()) + 3, race));
                }
            }
            let is_out = |chain: &Area| window.steps(*chain, 1).meets(&window.free(color));
            if !wanted(Goal::Connect) || is_out(&chain) {
                continue;
            }
            let near = (window.stones(color) - chain).joined_to(&window.steps(chain, 3).grown());
            for other in near.parts().filter(is_out) {
                found.push((chain.count(), Outline { goal: Goal::Connect, other, ..bare }));
            }
        }
    }
    found.sort_by_key(|(weight, _)| std::cmp::Reverse(*weight));
    found.into_iter().map(|(_, fight)| fight).collect()
}

impl Outline {
    /// Whether both chains of this race are of some size, and each cuts the other off.
    pub(super) fn is_plain_race(&self, window: &Window) -> bool {
        let is_cut_off = |side: &Self| {
            let captors = window.stones(side.defender.opponent()) - side.other;
            let near = window.steps(side.core, 2).grown();
            side.core.count() >= 3 && captors.joined_to(&near).count() > side.core.count()
        };
        self.is_race(window) && [*self, self.reversed()].iter().all(is_cut_off)
    }

    /// Whether the two chains meet, and neither is out in the open.
    pub(crate) fn is_race(&self, window: &Window) -> bool {
        let is_out = |side: &Self| window.steps(side.core, 2).meets(&window.free(side.defender));
        window.steps(self.core, 1).grown().meets(&self.other)
            && ![*self, self.reversed()].iter().any(is_out)
    }
}

/// Large groups count for more, and so do those whose surroundings are all the attacker's.
fn weight(window: &Window, outline: &Outline) -> f32 {
    let (defender, region) = (outline.defender, outline.region);
    let border = (region.grown() & window.all) - region;
    let share = |area: Area| (border & area).count() as f32 / border.count().max(1) as f32;
    let (walled, friendly) = (
        share(window.stones(defender.opponent())),
        share(window.stones(defender) | window.open(defender)),
    );
    let size = outline.group.count() as f32 + 0.25 * region.count() as f32;
    size * (0.2 + walled) * (1.0 - friendly) * (1.0 - friendly)
}
