//! Capture reading: iterative deepening on an allowance that the attacker's moves use up.
//!
//! Ladders are free, and left to [`Ladder`]. Any other move costs the more, the less it forces,
//! so the recursion is no deeper than twice the allowance.

use super::candidates::{Candidate, Candidates};
use super::fight::{Ending, Failures, Fight, Stopped, Threats};
use super::ladder::Ladder;
use super::line::PASS;
use super::table::{Entry, Table};

pub(super) type Allowance = i16;

/// With this many liberties a chain has escaped.
pub(super) const FREE: usize = 5;

/// The allowance of each round. What survives the last one escapes.
const ROUNDS: [Allowance; 6] = [2, 5, 8, 11, 14, 17];

/// Kos and snapbacks can go round for free, so lines end here, ladders aside.
const MAX_PLY: usize = 80;

/// What a move costs, by the liberties that it leaves the target.
const COST: [Allowance; FREE] = [0, 1, 2, 3, 4];

/// The least that it costs to get from this many liberties to a ladder.
const NEEDED: [Allowance; FREE] = [0, 0, 0, COST[2], COST[2] + COST[3]];

#[derive(Clone, Default)]
pub(super) struct Search {
    pub(super) ladder: Ladder,
    table: Table,
    candidates: Candidates,
}

impl Search {
    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.candidates.clear();
    }

    pub(super) fn read(
        &mut self,
        fight: &mut Fight<'_>,
        attacking: bool,
        threats: Threats,
    ) -> Result<Ending, Stopped> {
        let mut ending = Ending::ESCAPED;
        for allowance in ROUNDS {
            ending = self.visit(fight, attacking, allowance, threats)?;
            if !ending.by_horizon {
                break;
            }
        }
        Ok(ending)
    }

    fn visit(
        &mut self,
        fight: &mut Fight<'_>,
        attacking: bool,
        allowance: Allowance,
        threats: Threats,
    ) -> Result<Ending, Stopped> {
        const OUT_OF_REACH: Ending = Ending { by_horizon: true, ..Ending::ESCAPED };

        let is_taken = fight.chain().is_empty();
        let liberties = if is_taken { 0 } else { fight.liberty_count() };
        if is_taken && !fight.can_return() {
            return Ok(Ending::CAPTURED);
        } else if liberties >= FREE {
            return Ok(Ending::ESCAPED);
        } else if allowance < NEEDED[liberties] || fight.ply() > MAX_PLY {
            return Ok(OUT_OF_REACH);
        } else if attacking && let Some(ending) = fight.plain_capture() {
            return Ok(ending);
        }

        let key = Table::key(fight, attacking);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.settles(allowance, threats)) {
            return Ok(entry.ending);
        }
        let mut failures = Failures::new(attacking);
        if attacking && liberties == 2 && known.is_none_or(|entry| entry.threats != threats) {
            let lines = fight.lines.len();
            let ending = self.ladder.read(fight, true, threats)?;
            if ending.captured {
                self.table.insert(key, Entry { ending, allowance, threats });
                return Ok(ending);
            }
            fight.lines.truncate(lines);
            if allowance == 0 {
                return Ok(Ending { by_ko: ending.by_ko, ..OUT_OF_REACH });
            }
        }

        let hint = known.and_then(|entry| fight.lines.steps(entry.line()).next());
        let from = self.candidates.open(fight, attacking, hint.map(|step| step.at));
        let mut ending = None;
        let mut next = from;
        while let Some(Candidate { at, surcharge, .. }) = self.candidates.pick(next) {
            next += 1;
            if at == PASS && !failures.is_empty() && fight.is_doomed_by_passing() {
                continue;
            }
            let Some((step, left)) = fight.permit(attacking, at, threats, &mut failures) else {
                continue;
            };
            let cost = if attacking && liberties > 1 {
                (COST[liberties - 1] + surcharge).max(1)
            } else {
                0
            };
            if cost > allowance {
                failures.add_horizon();
                continue;
            }
            fight.play(attacking, step)?;
            let reply = self.visit(fight, !attacking, allowance - cost, left)?;
            fight.board.undo();
            if reply.captured == attacking {
                self.candidates.reward(attacking, at, allowance);
                ending = Some(fight.after(step, reply));
                break;
            }
            failures.add(step, reply);
            if liberties > 1
                && let Some(refutation) = fight.lines.steps(reply.line).next()
            {
                self.candidates.suggest(fight, from, next, refutation.at);
            }
        }
        self.candidates.close(from);
        let ending = ending.unwrap_or_else(|| fight.give_up(failures));
        self.table.insert(key, Entry { ending, allowance, threats });
        Ok(ending)
    }
}
