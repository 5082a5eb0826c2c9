//! Turns a likely verdict into a proof, by winning its contests again with every doubt given to the
//! loser. Where the loser then wins by a doubt, the region is widened there.

use super::area::Area;
use super::doubts::Doubts;
use super::outline::Outline;
use super::scene::Scene;
use crate::go::proof::{Contest, Enclosure, Judgement, Side, Study, Win};
use crate::go::{Board, Color, Point};

/// Drawing a region takes about as long as so many nodes.
const DRAWING_NODES: u64 = 200;

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confirmation {
    Proved,
    /// The nodes ran out. Another call goes on from there.
    Open,
    /// The loser wins by a doubt, and the region cannot grow there.
    Disputed,
    /// The loser wins without any doubt's help.
    Overturned,
}

/// The search that one side has to win.
pub(super) struct Case {
    side: Side,
    pub(super) outline: Outline,
    /// Once it is needed.
    enclosure: Option<Enclosure>,
    pub(super) study: Option<Study>,
}

pub(crate) struct Confirmer<'a> {
    scene: &'a Scene<'a>,
    cases: [Case; 2],
}

impl<'a> Confirmer<'a> {
    pub(crate) fn new(scene: &'a Scene<'a>, outline: Outline) -> Self {
        Self { scene, cases: [Side::Attacker, Side::Defender].map(|side| Case::new(side, outline)) }
    }

    pub(super) fn case(&mut self, side: Side) -> &mut Case {
        &mut self.cases[side as usize]
    }

    /// Starts the case of `side` afresh.
    pub(super) fn start(&mut self, side: Side, outline: Outline) {
        self.cases[side as usize] = Case::new(side, outline);
    }

    /// Tries to prove `judgement` of a position that has arisen in the region, and may give it another
    /// move. It was `found` in that enclosure, if by a search.
    pub(crate) fn confirm(
        &mut self,
        (board, mover): (&Board, Color),
        found: Option<&Enclosure>,
        judgement: &mut Judgement,
        nodes: u64,
    ) -> Confirmation {
        let scene = self.scene;
        let until = scene.budget.spent().saturating_add(nodes);
        for (side, contest) in
            judgement.claims(self.cases[0].outline.defender).into_iter().flatten()
        {
            let case = &mut self.cases[side as usize];
            if found == Some(case.enclosure(scene)) {
                continue;
            }
            let is_shown = side == judgement.winner;
            let wish = judgement.play.filter(|_| is_shown);
            match case.prove(scene, (board, mover), contest, wish, until) {
                Ok(play) if is_shown => judgement.play = play,
                Ok(_) => {}
                Err(failure) => return failure,
            }
        }
        judgement.gets_out = false;
        Confirmation::Proved
    }
}

impl Case {
    fn new(side: Side, outline: Outline) -> Self {
        Self { side, outline, enclosure: None, study: None }
    }

    fn enclosure(&mut self, scene: &Scene) -> &Enclosure {
        let draw = || self.outline.enclosure(&scene.window, Doubts::Against(self.side));
        self.enclosure.get_or_insert_with(draw)
    }

    /// Gives the winning move, if this side moves: the `wish`, if that wins.
    fn prove(
        &mut self,
        scene: &Scene,
        (board, mover): (&Board, Color),
        contest: Contest,
        wish: Option<Point>,
        until: u64,
    ) -> Result<Option<Point>, Confirmation> {
        let left = || until.saturating_sub(scene.budget.spent());
        loop {
            let (side, outline) = (self.side, self.outline);
            let study = self.study.take().unwrap_or_else(|| scene.study(self.enclosure(scene)));
            let study = self.study.insert(study);
            let state = study.arena.position(board, mover);
            let wider =
                |study: &Study, loss: Win| mended(scene, side, &outline, scene.zone(study, loss));

            let mut next = Err(Confirmation::Open);
            let wished = wish.and_then(|point| study.arena.spot(point));
            if let Some(spot) = wished.filter(|spot| study.moves(&state, contest).contains(spot)) {
                let after = study.after(&state, spot);
                match study.within(left() - left() / 5, |study| study.decide(&after, contest)) {
                    Ok(win) if win.side == side => return Ok(wish),
                    Ok(loss) => next = wider(study, loss).or(next),
                    Err(_) => {}
                }
            }
            // Another move may do without a wider region.
            let nodes = if next.is_ok() { left().min(study.nodes()) } else { left() };
            match study.within(nodes, |study| study.decide(&state, contest)) {
                Ok(win) if win.side == side => return Ok(study.arena.point(win.play)),
                Ok(loss) => next = next.or_else(|_| wider(study, loss)),
                Err(_) => {}
            }
            *self = Self::new(side, next?);
            scene.budget.spend(DRAWING_NODES.min(scene.budget.left()));
        }
    }
}

/// The outline in which to try again, after `side` has lost by a proof that rests on `zone`.
fn mended(
    scene: &Scene,
    side: Side,
    outline: &Outline,
    zone: Area,
) -> Result<Outline, Confirmation> {
    let doubts = outline.doubts_in(&scene.window, side, zone);
    if !doubts.any() {
        return Err(Confirmation::Overturned);
    }
    let strays = outline.group.joined_to(&zone);
    if side == Side::Attacker && strays.any() && !strays.meets(&outline.core) {
        // Stones that get away by themselves are no part of the dead group.
        return Ok(Outline { group: outline.group - strays, ..*outline });
    }
    let gently = (side == Side::Attacker).then(|| outline.widened_gently(&scene.window, doubts));
    let wider = gently.flatten().or_else(|| outline.widened(&scene.window, doubts));
    wider.filter(|_| scene.problem.may_widen()).ok_or(Confirmation::Disputed)
}
