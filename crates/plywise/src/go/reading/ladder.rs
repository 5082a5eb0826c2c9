//! Ladders: every move of the attacker is an atari. The search keeps its own stack, and each
//! step takes constant time however long the chain has grown.

use super::fight::{Ending, Failures, Fight, Stopped, Threats};
use super::line::{PASS, Step};
use crate::go::board::{Cell, Index, Quad};

/// With this many liberties a chain is out of the ladder.
const FREE: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Ladder {
    frames: Vec<Frame>,
    /// The untried moves of every frame, the next one last.
    moves: Vec<Index>,
    /// For each of the defender's frames, a stone of each attacking neighbour in atari.
    prey: Vec<Index>,
    /// The positions on the path that came of the defender's captures. Any cycle has one.
    captures: Vec<(usize, u64)>,
    /// The moves of the attacks that have not failed, and the liberties of their weak stones.
    trail: Vec<(Index, usize)>,
    keeps_trail: bool,
}

#[derive(Clone, Copy)]
struct Frame {
    moves_from: usize,
    prey_from: usize,
    trail_from: usize,
    /// The size of the target.
    stones: usize,
    threats: Threats,
    step: Step,
    failures: Failures,
}

impl Ladder {
    /// A ladder search that also finds the [`trail`](Self::trail).
    pub(super) fn with_trail() -> Self {
        Self { keeps_trail: true, ..Self::default() }
    }

    /// After a capture, the points where another defending stone might have broken the ladder,
    /// each with how many further stones that would take.
    pub(super) fn trail(&self) -> &[(Index, usize)] {
        &self.trail
    }

    pub(super) fn read(
        &mut self,
        fight: &mut Fight<'_>,
        mut attacking: bool,
        threats: Threats,
    ) -> Result<Ending, Stopped> {
        self.frames.clear();
        self.moves.clear();
        self.prey.clear();
        self.captures.clear();
        self.trail.clear();
        let mut ended = self.enter(fight, attacking, threats);
        loop {
            if let Some(reply) = ended.take() {
                let Some(frame) = self.frames.last_mut() else { return Ok(reply) };
                fight.board.undo();
                attacking = !attacking;
                if reply.captured == attacking {
                    ended = Some(fight.after(frame.step, reply));
                    self.leave();
                    continue;
                }
                frame.failures.add(frame.step, reply);
                if attacking {
                    self.trail.truncate(frame.trail_from);
                }
            }
            let frame = self.frames.last_mut().expect("a position is open until it has ended");
            if self.moves.len() > frame.moves_from
                && let Some(at) = self.moves.pop()
            {
                // A defender with no other move passes, so that the line ends in the capture.
                if at == PASS && !frame.failures.is_empty() && fight.is_doomed_by_passing() {
                    continue;
                }
                let permit = fight.permit(attacking, at, frame.threats, &mut frame.failures);
                let Some((step, threats)) = permit else { continue };
                frame.step = step;
                fight.play(attacking, step)?;
                attacking = !attacking;
                ended = self.enter(fight, attacking, threats);
            } else {
                ended = Some(fight.give_up(frame.failures));
                self.leave();
            }
        }
    }

    /// Opens a frame for the position, unless its ending is plain.
    #[inline]
    fn enter(
        &mut self,
        fight: &mut Fight<'_>,
        attacking: bool,
        threats: Threats,
    ) -> Option<Ending> {
        let (moves_from, prey_from) = (self.moves.len(), self.prey.len());
        let mut stones = 0;
        if fight.chain().is_empty() {
            if !fight.can_return() {
                return Some(Ending::CAPTURED);
            }
            self.moves.push(fight.target);
        } else if fight.liberty_count() >= FREE {
            return Some(Ending::ESCAPED);
        } else if attacking {
            if let Some(ending) = fight.plain_capture() {
                if self.keeps_trail {
                    self.trail.extend(fight.lines.steps(ending.line).map(|step| (step.at, 0)));
                }
                return Some(ending);
            }
            if self.repeats(fight) {
                return Some(Ending::ESCAPED);
            }
            self.add_ataris(fight);
        } else if let Some(at) = plain_escape(fight) {
            return Some(fight.after(Step::plain(at), Ending::ESCAPED));
        } else {
            stones = fight.board.chains().stone_count(fight.chain());
            self.add_defences(fight, stones);
        }
        let (step, failures) = (Step::plain(PASS), Failures::new(attacking));
        if self.keeps_trail {
            self.trail.extend(
                self.moves[moves_from..].iter().filter(|&&at| at != PASS).map(|&at| (at, 0)),
            );
        }
        if self.keeps_trail && !attacking {
            self.trail_captors(fight);
        }
        let trail_from = self.trail.len();
        self.frames.push(Frame {
            moves_from,
            prey_from,
            trail_from,
            stones,
            threats,
            step,
            failures,
        });
        None
    }

    /// Stones that the last atari took might have been saved by taking a neighbour first.
    fn trail_captors(&mut self, fight: &Fight<'_>) {
        let chains = fight.board.chains();
        let captives = fight.board.last_captives().filter(|&at| at != fight.target);
        for chain in captives.flat_map(|at| chains.adjacent(at, fight.mover(true))) {
            if chains.liberty_count(chain) <= 3 {
                self.trail.extend(chains.liberties(chain).map(|at| (at, 0)));
            }
        }
    }

    #[inline]
    fn leave(&mut self) {
        if let Some(frame) = self.frames.pop() {
            self.moves.truncate(frame.moves_from);
            self.prey.truncate(frame.prey_from);
        }
        self.captures.pop_if(|&mut (depth, _)| depth == self.frames.len());
    }

    #[inline]
    fn repeats(&mut self, fight: &Fight<'_>) -> bool {
        if self.frames.is_empty() || fight.board.last_captives().len() == 0 {
            return false;
        }
        // Threats are spent by retaking, so a position with fewer of them left is a new one.
        let spent = self.frames.iter().rev().take(2).any(|frame| frame.step.after_threat);
        let hash = fight.board.hash();
        let repeats = !spent && self.captures.iter().any(|&(_, earlier)| earlier == hash);
        if !repeats {
            self.captures.push((self.frames.len(), hash));
        }
        repeats
    }

    /// The liberty with more room behind it is blocked first, and alone if it is a sure way out.
    #[inline]
    fn add_ataris(&mut self, fight: &Fight<'_>) {
        let chains = fight.board.chains();
        let room = |at| Quad::new(chains.around(at)).equal(Cell::EMPTY).count_ones();
        let is_strong =
            |chain: Cell| chain.is(fight.defender) & (chains.liberty_count(chain) > FREE + 1);
        let is_exit = |at: Index, other: Index| {
            let touches = fight.board.indexing().neighbors(at).contains(&other);
            room(at) as usize >= FREE && !touches || chains.around(at).into_iter().any(is_strong)
        };
        match *chains.first_liberties(fight.chain(), &mut [0; 2]) {
            [a, b] if is_exit(a, b) => self.moves.push(a),
            [a, b] if is_exit(b, a) => self.moves.push(b),
            [a, b] if room(a) > room(b) => self.moves.extend([b, a]),
            ref liberties => self.moves.extend_from_slice(liberties),
        }
    }

    /// Captures are tried first, then extensions, then a pass.
    #[inline]
    fn add_defences(&mut self, fight: &mut Fight<'_>, stones: usize) {
        let (moves_from, prey_from) = (self.moves.len(), self.prey.len());
        self.find_prey(fight, stones);
        let chains = fight.board.chains();
        self.moves.push(PASS);
        self.moves.extend_from_slice(chains.first_liberties(fight.chain(), &mut [0; 2]));
        for &stone in &self.prey[prey_from..] {
            let at = chains.first_liberties(chains.cell(stone), &mut [0])[0];
            if !self.moves[moves_from..].contains(&at) {
                self.moves.push(at);
            }
        }
    }

    /// After a plain extension and an atari, only chains at those two moves can be new prey.
    #[inline]
    fn find_prey(&mut self, fight: &mut Fight<'_>, stones: usize) {
        let (chains, indexing) = (fight.board.chains(), fight.board.indexing());
        let (from, prey) = (self.prey.len(), &mut self.prey);
        let (attacker, most) = (fight.mover(true), if self.keeps_trail { 4 } else { 1 });
        let is_weak = |&stone: &Index| {
            let chain = chains.cell(stone);
            chain.is(attacker) & (chains.liberty_count(chain).wrapping_sub(1) < most)
        };
        let mut note = |prey: &mut Vec<Index>, stone: Index| {
            let chain = chains.cell(stone);
            if let Some(level) = chains.liberty_count(chain).checked_sub(2) {
                let mut buffer = [0; 4];
                let liberties = chains.first_liberties(chain, &mut buffer);
                self.trail.extend(liberties.iter().map(|&at| (at, level)));
            } else if !prey[from..].iter().any(|&known| chains.cell(known) == chain) {
                prey.push(stone);
            }
        };
        if let [.., extension, atari] = &self.frames[..]
            && extension.stones + 1 == stones
            && extension.stones > 0
            && chains.cell(extension.step.at) == fight.chain()
        {
            for earlier in extension.prey_from..from {
                let stone = prey[earlier];
                if is_weak(&stone) {
                    note(prey, stone);
                }
            }
            let [up, left, right, down] = indexing.neighbors(extension.step.at);
            [up, left, right, down, atari.step.at]
                .into_iter()
                .filter(is_weak)
                .for_each(|at| note(prey, at));
        } else {
            for stone in chains.stones(fight.chain()) {
                indexing.neighbors(stone).into_iter().filter(is_weak).for_each(|at| note(prey, at));
            }
            fight.charge(stones);
        }
    }
}

/// An extension that is sure of three liberties, and so need not be played.
#[inline]
fn plain_escape(fight: &Fight<'_>) -> Option<Index> {
    let (chains, mut buffer) = (fight.board.chains(), [0; 2]);
    let is_strong = |chain: Cell| chain.is(fight.defender) & (chains.liberty_count(chain) > FREE);
    chains.first_liberties(fight.chain(), &mut buffer).iter().copied().find(|&at| {
        let around = chains.around(at);
        let room = Quad::new(around).equal(Cell::EMPTY).count_ones() as usize;
        (room >= FREE || around.into_iter().any(is_strong)) && !fight.is_superko(at)
    })
}
