//! Capture reading: iterative deepening on an allowance that the attacker's moves use up.
//!
//! Ladders are free, and left to [`Ladder`]. Any other move costs the more, the less it forces.
//! Each result comes with the [`Zones`] it depends on, which tell the loser what else to try.

use super::candidates::{Candidate, Candidates, Kind, List};
use super::fight::{Ending, Failures, Fight, Stopped, Threats};
use super::ladder::Ladder;
use super::limits::{Allowance, FREE, MAX_PLY, ROUND, SHORT};
use super::line::{PASS, Step};
use super::table::{Entry, Table};
use super::zone::{PointNumbers, Zone, Zones};
use crate::go::board::{Index, Indexing};

/// The attacker's zone comes from this many of its failures. All of them would cover the board.
const FAILURES_IN_ZONE: u32 = 2;

const OUT_OF_REACH: Ending = Ending { by_horizon: true, ..Ending::ESCAPED };

#[derive(Clone)]
pub(super) struct Search {
    ladder: Ladder,
    table: Table,
    candidates: Candidates,
    numbers: PointNumbers,
    /// The positions that are being read, to notice a cycle.
    path: Vec<(u64, Threats)>,
}

/// Who is to move, and with what means.
#[derive(Clone, Copy)]
struct Turn {
    attacking: bool,
    allowance: Allowance,
    threats: Threats,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            ladder: Ladder::with_trail(),
            table: Table::default(),
            candidates: Candidates::default(),
            numbers: PointNumbers::default(),
            path: Vec::new(),
        }
    }
}

impl Search {
    pub(super) fn reset(&mut self, indexing: Indexing) {
        self.table.clear();
        self.candidates.clear();
        self.numbers.reset(indexing);
        self.path.clear();
    }

    pub(super) fn read(
        &mut self,
        fight: &mut Fight<'_>,
        attacking: bool,
        threats: Threats,
        horizon: Allowance,
    ) -> Result<Ending, Stopped> {
        let mut turn = Turn { attacking, allowance: 0, threats };
        loop {
            let ending = self.visit(fight, turn, &mut Zones::default())?;
            if !ending.by_horizon || turn.allowance >= horizon {
                return Ok(ending);
            }
            turn.allowance += ROUND;
        }
    }

    /// Fills `zones`, which start empty. They are too large to pass around by value.
    fn visit(
        &mut self,
        fight: &mut Fight<'_>,
        turn: Turn,
        zones: &mut Zones,
    ) -> Result<Ending, Stopped> {
        let Turn { attacking, allowance, threats } = turn;
        let liberties = if fight.chain().is_empty() { 0 } else { fight.liberty_count() };
        if liberties == 0 && !fight.can_return() {
            return Ok(Ending::CAPTURED);
        } else if liberties >= FREE {
            return Ok(Ending::ESCAPED);
        } else if allowance < price_of_ladder(liberties) || fight.ply() >= MAX_PLY {
            return Ok(OUT_OF_REACH);
        } else if attacking && let Some(ending) = fight.plain_capture() {
            self.numbers.insert_liberties(zones.at(0), fight.board.chains(), fight.chain(), 1);
            return Ok(ending);
        }

        if !attacking && liberties > 0 && fight.ply() > 0 {
            let (at, sure) = fight.best_extension();
            if sure >= FREE || allowance < price_of_ladder(sure) {
                return self.defend(fight, at, turn, zones);
            }
        }

        let key = Table::key(fight, attacking);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.settles(allowance, threats)) {
            *zones = *self.table.zones(&entry);
            return Ok(entry.ending);
        } else if self.path.contains(&(key, threats)) {
            return Ok(OUT_OF_REACH);
        }
        let hint = known.and_then(|entry| fight.lines.steps(entry.ending.line).next());

        if attacking && liberties == 2 && known.is_none_or(|entry| entry.threats != threats) {
            let lines = fight.lines.len();
            let ending = self.ladder.read(fight, true, threats)?;
            if ending.captured {
                self.numbers.insert_ladder(zones, self.ladder.trail(), fight.board.size());
                self.table.insert(key, Entry::new(ending, allowance, threats), zones);
                return Ok(ending);
            }
            fight.lines.truncate(lines);
            if allowance == 0 {
                return Ok(Ending { by_ko: ending.by_ko, ..OUT_OF_REACH });
            }
        }

        self.path.push((key, threats));
        let ending = match self.ignore_attack(fight, turn, liberties, zones)? {
            Some(escape) => escape,
            None => self.try_moves(fight, turn, liberties, hint.map(|step| step.at), zones)?,
        };
        self.path.pop();
        self.table.insert(key, Entry::new(ending, allowance, threats), zones);
        Ok(ending)
    }

    /// The ending after one move of the defender's, with no other tried.
    fn defend(
        &mut self,
        fight: &mut Fight<'_>,
        at: Index,
        turn: Turn,
        zones: &mut Zones,
    ) -> Result<Ending, Stopped> {
        fight.play(false, Step::plain(at))?;
        let reply = self.visit(fight, Turn { attacking: true, ..turn }, zones)?;
        self.numbers.insert_winner(zones, fight, fight.defender, at);
        fight.board.undo();
        Ok(fight.after(Step::plain(at), reply))
    }

    /// In a long reading, an attack ends if the chain survives a pass and a shallower search.
    fn ignore_attack(
        &mut self,
        fight: &mut Fight<'_>,
        turn: Turn,
        liberties: usize,
        zones: &mut Zones,
    ) -> Result<Option<Ending>, Stopped> {
        if turn.attacking || liberties < 3 || fight.ply() == 0 || !fight.is_long() {
            return Ok(None);
        }
        let shallower = Turn { allowance: (turn.allowance - ROUND).max(0), ..turn };
        let ending = self.defend(fight, PASS, shallower, zones)?;
        if ending.captured {
            *zones = Zones::default();
        }
        Ok(Some(ending).filter(|ending| !ending.captured))
    }

    fn try_moves(
        &mut self,
        fight: &mut Fight<'_>,
        Turn { attacking, allowance, threats }: Turn,
        liberties: usize,
        hint: Option<Index>,
        zones: &mut Zones,
    ) -> Result<Ending, Stopped> {
        let mut failures = Failures::new(attacking);
        let is_hurried = attacking
            && liberties > 1
            && allowance < liberties as Allowance + price_of_ladder(liberties);
        if is_hurried {
            failures.add_horizon();
        }
        let list = &mut self.candidates.open(fight, attacking, hint, is_hurried);
        if !attacking {
            for &chain in self.candidates.neighbors() {
                self.numbers.insert_race(zones, fight.board.chains(), chain, liberties + 1);
            }
        }
        let is_forced = liberties == 0 || fight.is_doomed_by_passing();
        let mut suggested = Zone::default();
        // How many moves have failed for want of allowance alone.
        let mut undecided = 0;
        let mut has_last_resorts =
            !attacking && !is_forced && (fight.ply() == 0 || fight.nodes < SHORT);

        loop {
            let Some(candidate @ Candidate { at, kind, .. }) = self.candidates.pick(list) else {
                if !std::mem::take(&mut has_last_resorts) {
                    break;
                }
                self.candidates.suggest_last_resorts(fight, list);
                continue;
            };
            if at == PASS && is_forced && !failures.is_empty() {
                continue;
            }
            let Some((step, threats)) = fight.permit(attacking, at, threats, &mut failures) else {
                if attacking && fight.board.ko_against(fight.mover(true)) == Some(at) {
                    self.candidates.suggest_waiting();
                }
                let approach = self.numbers.of_approach(fight.board.chains(), at);
                if kind != Kind::Far && !is_forced {
                    self.suggest(fight, list, approach);
                }
                if kind == Kind::Liberty {
                    *zones.at(0) |= approach;
                }
                continue;
            };
            let cost = if attacking { price(fight, candidate, liberties, undecided) } else { 0 };
            let left = liberties - usize::from(kind == Kind::Liberty && liberties > 0);
            if attacking && liberties > 1 && allowance < cost + price_of_ladder(left) {
                undecided += u32::from(cost <= allowance);
                failures.add_horizon();
                continue;
            }

            fight.play(attacking, step)?;
            let next =
                Turn { attacking: !attacking, allowance: (allowance - cost).max(0), threats };
            let mut below = Zones::default();
            let reply = self.visit(fight, next, &mut below)?;
            if reply.captured == attacking {
                *zones = below;
                self.numbers.insert_winner(zones, fight, fight.mover(attacking), at);
                fight.board.undo();
                self.candidates.reward(fight, attacking, at, allowance);
                self.candidates.close(list);
                return Ok(fight.after(step, reply));
            }
            fight.board.undo();
            // The likeliest attack makes a better main line than the longest, which is mostly idle.
            let is_aside = attacking && !failures.is_empty();
            failures.add(step, if is_aside { Ending { length: 0, ..reply } } else { reply });

            // What refutes a pass refutes every move outside its zone.
            let widens = if attacking { kind <= Kind::Answer } else { at == PASS };
            if widens && !is_forced {
                self.suggest(fight, list, below.at(0).new_to(&mut suggested));
            }
            if !attacking || kind == Kind::Liberty && undecided < FAILURES_IN_ZONE {
                if at == PASS { zones.add_before_pass(&below) } else { zones.add(&below) }
            }
            undecided += u32::from(reply.by_horizon);
        }
        self.candidates.close(list);
        Ok(fight.give_up(failures))
    }

    fn suggest(&mut self, fight: &Fight<'_>, list: &List, zone: Zone) {
        let is_empty = |&at: &Index| fight.board.chains().cell(at).is_empty();
        for at in self.numbers.points(zone).filter(is_empty) {
            self.candidates.suggest(fight, list, at);
        }
    }
}

/// What the attacker pays for a move. Filling a liberty costs the number that it leaves.
fn price(fight: &Fight<'_>, candidate: Candidate, liberties: usize, undecided: u32) -> Allowance {
    let filling = liberties as Allowance - 1;
    let by_kind = match candidate.kind {
        _ if candidate.at == PASS => return 1,
        Kind::Liberty => filling,
        Kind::Answer => Allowance::from(!fight.answers_atari(candidate.at)),
        Kind::Near => filling + 1,
        Kind::Far => filling + 2,
    };
    let lateness = if fight.is_long() { (undecided + 1).pow(2) } else { undecided + 1 };
    by_kind + lateness.ilog2() as Allowance
}

/// The least that it costs to fill all but two of this many liberties.
fn price_of_ladder(liberties: usize) -> Allowance {
    (2..liberties as Allowance).sum()
}
