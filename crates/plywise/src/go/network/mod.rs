//! The network's view of a whole board, with nothing searched or proved.
//!
//! Its layers work in integers. After them come only the operations that IEEE 754 fixes, and sums
//! of rounded terms, so neither the processor nor the board's orientation changes a bit.

mod input;
#[cfg(test)]
mod tests;

pub(super) use input::LARGEST_EYE;
use input::{EMPTY, LEGAL};
use plywise_network::Network;

use super::{Color, Game, Move, Point, Scoring, Size};

/// The network judges no board with a longer side.
pub(crate) const MAX_SIDE: usize = 52;
/// What one evaluation spends of a budget: a search visits about as many nodes in its time.
pub(crate) const NODES: u64 = 400;
/// The area of the largest board that it was trained on.
const FULL_BOARD: f64 = 361.0;
/// By this factor it errs more in games that it was not trained on.
const UNSEEN: f64 = 1.25;
/// Rarer moves are not told apart.
const MAX_HALVINGS: f64 = 16.0;

// The head's channels. `training/student.py` reads them the same.
const MOVES: usize = 0;
const PASSING: usize = 2;
const OWNERSHIP: usize = 3;
const EXTRA: usize = 4;
const DOUBT: usize = 5;

/// What an [`Engine`](super::estimate::Engine) makes of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    size: Size,
    /// Black's, in points under the game's rules and komi.
    pub(crate) lead: f64,
    /// The lead's usual error.
    pub(crate) spread: f64,
    /// Row by row from the top, from 1 (Black's) to -1.
    pub(crate) ownership: Vec<f32>,
    /// How likely a strong player is to choose each point, and last to pass. Only illegal moves have 0.
    policy: Vec<f32>,
}

impl Prediction {
    /// Black's `lead` with its usual error, Black's share of each point from 1 to -1, and the
    /// `chance` that each legal move is the best.
    pub fn new(
        game: &Game,
        [lead, spread]: [f64; 2],
        share: impl Fn(Point) -> f32,
        chance: impl Fn(Move) -> f32,
    ) -> Self {
        let (size, legal) = (game.size(), game.legal_mask());
        let policy = moves(size).map(|play| match play {
            Move::Play(point) if !legal.contains(point) => 0.0,
            _ => chance(play).max(f32::MIN_POSITIVE),
        });
        Self {
            size,
            lead,
            spread,
            ownership: size.points().map(share).collect(),
            policy: policy.collect(),
        }
    }

    pub(crate) fn serves(size: Size) -> bool {
        size.width().max(size.height()) <= MAX_SIDE
    }

    /// `None` unless the network [serves](Self::serves) the board. The game is left as it was.
    pub(crate) fn of(game: &mut Game) -> Option<Self> {
        Self::serves(game.size()).then_some(())?;
        let mut seen = Self::as_trained(game);
        // The worth of having the move is spread over the points, so on a larger board it would
        // be counted more than once.
        let excess = 1.0 - FULL_BOARD / game.size().area() as f64;
        if excess > 0.0 {
            game.set_to_move(game.to_move().opponent());
            seen.lead += excess * (Self::as_trained(game).lead - seen.lead) / 2.0;
            game.undo();
        }
        Some(seen)
    }

    fn as_trained(game: &mut Game) -> Self {
        let input = input::of(game);
        let outputs = plywise_network::run(Network::Board, &input);
        let unit = f64::from(plywise_network::UNIT);
        let channel = |number: usize| outputs.iter().map(move |it| f64::from(it[number]) / unit);
        let mean = |number| channel(number).sum::<f64>() / outputs.len() as f64;

        let sign = game.to_move().sign();
        let owner = |it: f64| (sign * rounded(1.0 - 2.0 / (1.0 + exp(2.0 * it)))) as f32;
        let ownership: Vec<_> = channel(OWNERSHIP).map(owner).collect();
        let area =
            ownership.iter().map(|&it| f64::from(it)).sum::<f64>() + sign * 8.0 * mean(EXTRA);
        let empty = ownership.iter().zip(&input.points).filter(|(_, it)| it.planes & EMPTY != 0);
        let neutral: f64 = empty.map(|(it, _)| f64::from(0.5 - it.abs()).max(0.0)).sum();
        let variance: f64 = channel(DOUBT).map(|it| rounded((it + 0.25) * (it + 0.25))).sum();

        let legal = channel(MOVES)
            .zip(&input.points)
            .map(|(it, point)| (point.planes & LEGAL != 0).then_some(it));
        let logits: Vec<_> = legal.chain([Some(4.0 * mean(PASSING))]).collect();
        let top = logits.iter().flatten().fold(f64::MIN, |top, &it| top.max(it));
        let odds: Vec<_> = logits.iter().map(|it| it.map_or(0.0, |it| exp(it - top))).collect();
        let total: f64 = odds.iter().map(|&it| rounded(it)).sum();
        Self {
            size: game.size(),
            lead: lead(game, area, sign * neutral.min(0.5)),
            spread: UNSEEN * (variance + 0.01).sqrt(),
            ownership,
            policy: odds.iter().map(|it| (it / total) as f32).collect(),
        }
    }

    /// From 1, if `point` will surely be `color`'s, to -1.
    pub fn share(&self, color: Color, point: Point) -> f32 {
        self.size.index(point).map_or(0.0, |at| color.sign() as f32 * self.ownership[at])
    }

    /// The legal moves with their chances of being chosen, the likeliest first.
    pub(crate) fn likely_moves(&self) -> Vec<(Move, f32)> {
        let mut moves: Vec<_> =
            moves(self.size).zip(self.policy.iter().copied()).filter(|it| it.1 > 0.0).collect();
        moves.sort_by_key(|&(_, chance)| std::cmp::Reverse(chance.to_bits()));
        moves
    }

    /// How often the likeliest move's chance must be halved to give that of `play`.
    pub(crate) fn halvings(&self, play: Move) -> f64 {
        let place =
            play.point().and_then(|point| self.size.index(point)).unwrap_or(self.size.area());
        let most = self.policy.iter().copied().fold(0.0, f32::max);
        halvings(most, self.policy[place]).min(MAX_HALVINGS)
    }
}

/// How often `more` must be halved to give `less`. A float's bits are its logarithm, to within a tenth.
pub(crate) fn halvings(more: f32, less: f32) -> f64 {
    f64::from(more.to_bits() - less.to_bits()) / f64::from(1 << 23)
}

fn moves(size: Size) -> impl Iterator<Item = Move> {
    size.points().map(Move::Play).chain([Move::Pass])
}

/// Turns Black's lead in `area`, with the stones still to come shared equally, into the rules' lead.
/// Counting by area, the mover gets the last neutral point half of the time: that is `last_point`.
fn lead(game: &Game, area: f64, last_point: f64) -> f64 {
    let board = game.board();
    let placed =
        |color: Color| (board.stone_count(color) + board.prisoners(color.opponent())) as f64;
    let by_rules = match game.rules().scoring() {
        Scoring::Area => last_point,
        Scoring::Territory => placed(Color::White) - placed(Color::Black),
    };
    area + by_rules - game.handicap_points() as f64 - game.rules().komi()
}

/// To a multiple of 2^-20. Sums of such terms are exact, and so the same in any order.
fn rounded(value: f64) -> f64 {
    const STEPS: f64 = (1 << 20) as f64;
    (value * STEPS + 0.5_f64.copysign(value)) as i64 as f64 / STEPS
}

/// The standard library's differs between systems in its last bits.
pub(super) fn exp(x: f64) -> f64 {
    let small = x.clamp(-60.0, 60.0) / 256.0;
    (0..8).fold(1.0 + small * (1.0 + small * (0.5 + small * (1.0 / 6.0))), |it, _| it * it)
}
