//! A race is two questions: what becomes of each chain.

use super::answer::Answer;
use super::area::Area;
use super::fate::Fate;
use super::goal::Goal;
use super::inquiry::Inquiry;
use super::outline::Outline;
use super::problem::ProblemError;
use super::scene::Scene;
use crate::go::proof::Verdict;

/// To capture up to so many stones may give only one eye, if they lie in a space of up to that size.
const DEAD_SHAPE: usize = 7;
const EYE_SPACE: usize = 16;
/// A chain with more liberties outside the space, or with open board behind it, is a wall.
const KIN_LIBERTIES: usize = 4;

impl Outline {
    /// The same race, with the other chain at stake.
    pub(super) fn reversed(&self) -> Self {
        let (core, other) = (self.other, self.core);
        Self { defender: self.defender.opponent(), group: core, core, other, ..*self }
    }
}

/// The fate of the core of the `named` race, with that of its rival. Where one chain lies in the
/// other's eye, it is the other's life.
pub(super) fn answer(scene: &Scene, named: Outline) -> Result<Answer, ProblemError> {
    let (problem, window) = (scene.problem, &scene.window);
    let inquiry = |bare| Ok(Inquiry::new(scene, problem.subject(window, bare)?));
    let ask = |bare| Ok(inquiry(bare)?.finish());
    if let Some(host) = host(scene, &named) {
        let life = ask(Outline::bare(window, host.defender, host.core))?;
        let guest = Fate { goal: Goal::Race, owner: host.defender.opponent(), ..life.fate() };
        let guest = match life.verdict {
            Verdict::Dead => Fate { verdict: Verdict::Alive, ..guest },
            Verdict::Alive => {
                let own = ask(host.reversed())?.fate();
                match (own.verdict, life.seki) {
                    (Verdict::Unknown, false) => Fate { verdict: Verdict::Dead, ..own },
                    (_, false) => own,
                    // Stones in a seki can often be taken, but only at the price of the host's life.
                    (Verdict::Ko { .. }, true) => Fate { proved: false, ..own },
                    (_, true) => Fate { proved: false, ..guest },
                }
            }
            _ => guest,
        };
        return Ok(Answer { rival_fate: Some(guest), ..life });
    }
    let is_mover = named.defender == problem.to_move;
    let movers = if is_mover { named } else { named.reversed() };
    let (mut attack, mut defense) = (inquiry(movers.reversed())?, inquiry(movers)?);
    attack.begin();
    if !attack.best().is_proved() {
        defense.begin();
    }
    let attack = attack.finish();
    let defense =
        if attack.verdict == Verdict::Dead { attack.of_winner() } else { defense.finish() };
    let (own, rival) = if is_mover { (defense, attack) } else { (attack, defense) };
    let is_cut_short = own.is_cut_short || rival.is_cut_short;
    Ok(Answer { rival_fate: Some(rival.fate()), rival_move: rival.first_move, is_cut_short, ..own })
}

/// The side of a `race` in whose eye the other lies, so that a capture settles nothing.
pub(super) fn host(scene: &Scene, race: &Outline) -> Option<Outline> {
    let window = &scene.window;
    [*race, race.reversed()].into_iter().find(|side| {
        let space = (window.all - window.stones(side.defender)).joined_to(&side.other);
        let around = window.stones(side.defender).joined_to(&space.grown()) - side.core;
        let is_kin = |chain: Area| {
            !chain.meets(&window.pass_alive())
                && !window.steps(chain, 2).meets(&window.free(side.defender))
                && (chain.grown() & (window.empty - space)).count() <= KIN_LIBERTIES
        };
        side.other.count() <= DEAD_SHAPE && space.count() <= EYE_SPACE && around.parts().all(is_kin)
    })
}
