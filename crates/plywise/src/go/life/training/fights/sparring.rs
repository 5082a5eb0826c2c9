//! One arena's games. Each move is chosen by sequential halving among moves that are drawn with
//! Gumbel noise (Danihelka and others, 2022), and a game ends where the prover soon proves it.

use std::collections::HashMap;

use fastrand::Rng;

use super::Lesson;
use crate::Budget;
use crate::go::life::training::questions::{self, even, gumbel};
use crate::go::proof::{
    Arena, Branch, Contest, Forecast, Lookahead, Network, SOFTNESS, Search, State, Status, choices,
    input, settled, softmax,
};
use crate::go::{Board, Color};

/// How many of the best moves get a visit, in each round of a move's search.
const ROUNDS: [usize; 8] = [8, 4, 4, 3, 2, 2, 2, 2];
/// What a move's worth adds to the logarithm of its chance.
const TRUST: f32 = 14.0;
/// The prover gets so many nodes for a position whose length seems to be less than this.
const PROOF_NODES: u64 = 256;
const SHORT: f32 = 9.0;
/// Beyond this value, a game may be broken off.
const DECIDED: f32 = 0.94;
const MOST_MOVES: usize = 100;
/// The share of a position's value that comes from the rest of its game.
const HINDSIGHT: f32 = 0.75;

/// A position of a game, and whether the best move was played in it.
struct Turn(State, Lesson, bool);

pub(super) struct Sparring<'a> {
    prover: Search<u128>,
    forecasts: HashMap<(State, Contest), Forecast>,
    rng: &'a mut Rng,
    lessons: &'a mut Vec<Lesson>,
}

impl<'a> Sparring<'a> {
    pub(super) fn new(arena: Arena<u128>, rng: &'a mut Rng, lessons: &'a mut Vec<Lesson>) -> Self {
        let network = Network::built_in(&arena.terms);
        let prover = Search::new(arena, network, 512 << 10, &Budget::UNLIMITED);
        Self { prover, forecasts: HashMap::new(), rng, lessons }
    }

    /// A game from `board`, and perhaps more from the positions of that game.
    pub(super) fn play(&mut self, board: &Board) {
        let mover = if self.rng.bool() { Color::Black } else { Color::White };
        let mut start = Some(self.prover.arena.position(board, mover));
        while let Some(position) = start {
            let (contest, arena) = (questions::contest(self.rng), &self.prover.arena);
            let even = match self.rng.u8(..8) {
                0 => Some(position),
                _ => even(arena, position, contest, self.rng),
            };
            start = even.and_then(|it| self.game(it, contest)).filter(|_| self.rng.u8(..5) < 2);
        }
    }

    fn forecast(&mut self, position: &State, contest: Contest) -> &Forecast {
        let known = self.forecasts.entry((*position, contest));
        known.or_insert_with(|| Forecast::of(&self.prover.arena, position, contest))
    }

    /// Plays a game and teaches it. Gives a position of its first half.
    fn game(&mut self, start: State, contest: Contest) -> Option<State> {
        let (mut tree, mut game) = (Lookahead::new(start, contest), Vec::<Turn>::new());
        // The last position's value and length, unless the game is broken off.
        let mut end = loop {
            let Some((position, contest)) = self.visit(&mut tree, None) else {
                break Some((tree.value(), 0.0));
            };
            if self.forecast(&position, contest).length < SHORT
                && let Some(end) = self.proved(&position, contest)
            {
                break Some(end);
            }
            if game.len() == MOST_MOVES {
                break Some((if position.mover == contest.presser() { -1.0 } else { 1.0 }, SHORT));
            }
            let Some(chosen) = self.search(&mut tree) else { break Some((-1.0, 0.0)) };
            let (branches, prior) = (tree.moves(), -tree.root().worth());
            let chances = softmax(branches.iter().map(|branch| logit(branch, prior)));
            let moves = branches.iter().map(|branch| branch.spot).zip(chances).collect();
            let finalists = branches.iter().filter(|branch| branch.visits >= chosen.visits);
            let &Branch { value, length, .. } =
                finalists.max_by(|one, other| one.worth().total_cmp(&other.worth()))?;
            let length = length.max(SHORT);
            let lesson = Lesson {
                input: input(&self.prover.arena, &position, contest),
                moves,
                value,
                length,
            };
            let was_decided =
                game.last().is_some_and(|Turn(_, last, _)| last.value.abs() > DECIDED);
            game.push(Turn(position, lesson, chosen.value > value - 0.15));
            if was_decided && value.abs() > DECIDED && self.rng.u8(..4) == 0 {
                break None;
            }
            tree.play(&self.prover.arena, chosen.spot);
        };
        let again = self.rng.choice(&game[..game.len().div_ceil(2)]).map(|turn| turn.0);
        for Turn(_, mut lesson, was_best) in game.into_iter().rev() {
            if let Some((value, length)) = end.filter(|_| was_best) {
                lesson.value += HINDSIGHT * (-value - lesson.value);
                lesson.length += HINDSIGHT * (length + 0.5 - lesson.length);
            }
            end = Some((lesson.value, lesson.length));
            self.lessons.push(lesson);
        }
        again
    }

    /// Adds a position to the `tree` and gives it, unless the way there ends the fight.
    fn visit(&mut self, tree: &mut Lookahead, first: Option<usize>) -> Option<(State, Contest)> {
        let leaf = tree.descend(&self.prover.arena, first)?;
        tree.grow(&leaf, self.forecast(&leaf.position, leaf.contest));
        Some((leaf.position, leaf.contest))
    }

    /// The move to play, if there is one.
    fn search(&mut self, tree: &mut Lookahead) -> Option<Branch> {
        let mut moves: Vec<_> = (0..tree.moves().len()).map(|at| (at, gumbel(self.rng))).collect();
        for count in ROUNDS.into_iter().chain([0]) {
            let (branches, prior) = (tree.moves(), -tree.root().worth());
            let rank = |&(at, noise): &(usize, f32)| logit(&branches[at], prior) + noise;
            moves.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
            moves.truncate(count.max(1));
            for &(at, _) in moves.iter().take(count) {
                self.visit(tree, Some(at));
            }
        }
        Some(tree.moves()[moves.first()?.0].clone())
    }

    /// The value and the length, if there is a short proof. Some of what follows is taught too.
    fn proved(&mut self, position: &State, contest: Contest) -> Option<(f32, f32)> {
        let limit = self.prover.nodes() + PROOF_NODES;
        let Status::Proved(proof) = self.prover.prove(position, contest, limit) else {
            return None;
        };
        let (arena, wins) = (&self.prover.arena, proof.winner == position.mover);
        let value = if wins { 1.0 } else { -1.0 };
        let length = (self.prover.work(position, contest).max(1) as f32).log2();
        let choices: Vec<_> = choices(arena, position, contest).collect();
        let play = Some(proof.play).filter(|play| wins && choices.contains(play));
        let moves = Vec::from_iter(play.map(|play| (play, 1.0)));
        self.lessons.push(Lesson { input: input(arena, position, contest), moves, value, length });
        if let Some(spot) =
            play.or_else(|| self.rng.choice(choices)).filter(|_| self.rng.u8(..10) < 7)
        {
            let next = position.after(arena, &position.liberties(arena), spot);
            if settled(arena, &next).is_none() {
                self.proved(&next, arena.contest_after(position.mover, spot, contest));
            }
        }
        Some((value, length))
    }
}

/// The logarithm of a move's improved odds. Its worth is drawn towards the position's `prior` one.
fn logit(branch: &Branch, prior: f32) -> f32 {
    let worth = (branch.visits * branch.worth() + 0.3 * prior) / (branch.visits + 0.3);
    branch.chance.ln() / SOFTNESS + TRUST * worth
}
