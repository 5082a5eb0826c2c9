//! The estimate of a race that is shut in: who can live in its own eye, and else the count of
//! liberties. Large eyes make a race too long to search, but each alone is soon solved.

use super::answer::{Answer, Basis};
use super::area::Area;
use super::doubts::Doubts;
use super::goal::Goal;
use super::outline::Outline;
use super::scene::Scene;
use super::window::Window;
use crate::go::proof::{Side, Verdict, survival};
use crate::go::{Color, Point};

/// With so few more points around their liberties, chains are shut in.
const ELBOW_ROOM: usize = 4;
/// For each question about an eye.
const EYE_NODES: u64 = 2_000;

/// The eye of the side to move, and then the other's.
pub(super) struct Count([Eye; 2]);

#[derive(Clone, Copy)]
enum Eye {
    Dead,
    /// Whoever plays first decides it: its owner at the first point, or the other at the second.
    Unsettled([Option<Point>; 2]),
    Alive,
}

impl Count {
    /// `None` unless it is a race in which neither chain has room to gain liberties.
    pub(super) fn of(scene: &Scene, race: &Outline) -> Option<Self> {
        let window = &scene.window;
        let near = window.steps(race.core | race.other, 1);
        (race.goal == Goal::Race && (window.steps(near, 2) - near).count() <= ELBOW_ROOM)
            .then(|| Self(sides(race, scene.problem.to_move).map(|side| Eye::of(scene, &side))))
    }

    pub(super) fn judge(&self, window: &Window, race: &Outline, answer: Answer) -> Answer {
        let late = Answer { to_move: answer.to_move.opponent(), ..answer.clone() };
        let [own, rival] = [late.clone(), late.of_winner()]
            .map(|chain| Self([self.0[1], self.0[0]]).for_mover(window, race, chain).fate());
        let if_ignored = Some(if rival.verdict == Verdict::Dead { rival } else { own });
        Answer { if_ignored, ..self.for_mover(window, race, answer) }
    }

    fn for_mover(&self, window: &Window, race: &Outline, answer: Answer) -> Answer {
        let Some(mut counts) = answer.race else { return answer };
        let is_first = answer.to_move == answer.defender;
        counts.rotate_left(usize::from(!is_first));
        let [own, rival] = counts;
        let filling = safest_liberty(window, &sides(race, answer.to_move));
        let attack = if let Eye::Unsettled([_, vital]) = self.0[1] { vital } else { filling };
        // Whether the mover's chain stays, whether it takes the other, and by which move.
        let (stays, takes, play) = match self.0 {
            [Eye::Alive, Eye::Alive] => (true, false, None),
            [Eye::Alive, _] => (true, true, attack),
            [Eye::Unsettled([vital, _]), Eye::Dead] => (true, true, vital),
            [Eye::Unsettled([vital, _]), Eye::Alive] => (true, false, vital),
            [Eye::Dead, Eye::Alive] => (false, false, None),
            _ if own.captures(rival, true) => (true, true, attack),
            [Eye::Unsettled([vital, _]), _] => (true, false, vital),
            _ => (!rival.captures(own, false), false, None),
        };
        let lives = if is_first { stays } else { !takes };
        Answer {
            verdict: if lives { Verdict::Alive } else { Verdict::Dead },
            seki: stays && !takes && matches!(self.0[0], Eye::Dead),
            gets_out: false,
            basis: Basis::Count,
            first_move: play.filter(|_| is_first || takes),
            line: Vec::from_iter(play.map(|point| (answer.to_move, point.into()))),
            ..answer
        }
    }
}

impl Eye {
    fn of(scene: &Scene, side: &Outline) -> Self {
        let (window, eye) = (&scene.window, side.eye(&scene.window));
        let alone =
            Outline { goal: Goal::Life, other: Area::NONE, region: side.core | eye, ..*side };
        if eye.count() < 2 || !alone.fits(window) {
            return Self::Dead;
        }
        let mut study = scene.study(&alone.enclosure(window, Doubts::Against(Side::Defender)));
        let [first, second] = [side.defender, side.defender.opponent()].map(|mover| {
            let state = study.arena.position(scene.problem.board, mover);
            let win = study.decide_within(&state, survival(Side::Attacker), EYE_NODES).ok()??;
            Some((win.side, study.arena.point(win.play)))
        });
        match (first, second) {
            (_, Some((Side::Defender, _))) => Self::Alive,
            (Some((Side::Defender, living)), _) => {
                Self::Unsettled([living, second.map_or(living, |(_, killing)| killing)])
            }
            _ => Self::Dead,
        }
    }
}

/// The race from the side of `mover`, and then from the other.
fn sides(race: &Outline, mover: Color) -> [Outline; 2] {
    let own = if race.defender == mover { *race } else { race.reversed() };
    [own, own.reversed()]
}

/// Of the other side's, from the outside in.
fn safest_liberty(window: &Window, [own, other]: &[Outline; 2]) -> Option<Point> {
    let [ours, theirs] = [own, other].map(|side| side.core.grown() & window.empty);
    let friends = window.stones(own.defender) - own.core;
    let safest = [(theirs - ours) & friends.grown(), theirs - ours, theirs];
    safest.into_iter().find(Area::any).map(|points| window.points(points)[0])
}
