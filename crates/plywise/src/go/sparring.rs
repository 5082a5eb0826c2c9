//! A weak opponent for testing clients and servers.

use std::cmp::Reverse;

use super::reading::PassAlive;
use super::{Board, Chain, Color, Game, Outcome, Point};

/// A weak, seeded player: it captures, saves chains in atari, and otherwise plays at random.
///
/// It never fills its own eyes and never brings back an earlier position, so its games end under
/// any rules. A move takes time in proportion to the board and, without superko, to the moves so far.
///
/// ```
/// use plywise::go::{Game, Rules, Size, SparringPartner};
///
/// let mut game = Game::new(Size::square(7), Rules::CHINESE);
/// let mut partner = SparringPartner::new(1);
/// while !game.is_over() {
///     game.play_move(partner.choose(&game, game.to_move()))?;
/// }
/// # Ok::<(), plywise::go::Illegal>(())
/// ```
#[derive(Clone, Debug)]
pub struct SparringPartner {
    rng: fastrand::Rng,
}

/// Why a move is worth playing, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// A lone stone in atari, which may spoil an eye.
    ThrowIn,
    Edge,
    Quiet,
    /// The stones captured and saved.
    Urgent(usize),
}

impl SparringPartner {
    /// The same seed and the same questions give the same moves, within one version of plywise.
    pub fn new(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed) }
    }

    /// A legal move for `color`, or `None` to pass.
    pub fn choose(&mut self, game: &Game, color: Color) -> Option<Point> {
        let board = game.board();
        let [own, other] = [color, color.opponent()].map(|side| PassAlive::new(board, side));
        // In its own territory it only takes dead stones off, for servers that count them.
        let is_open = |point: Point| {
            let is_enemy = |next| board.get(next) == Some(color.opponent());
            !other.contains(point)
                && (!own.contains(point) || game.size().neighbors(point).any(is_enemy))
        };
        let mut moves: Vec<_> = game
            .previews_as(color)
            .filter(|&(point, _)| is_open(point))
            .filter_map(|(point, outcome)| {
                Some((merit(board, color, point, &outcome.ok()?)?, self.rng.u32(..), point))
            })
            .collect();
        moves.sort_unstable_by_key(|&ranked| Reverse(ranked));

        let game = game.with_history();
        moves.into_iter().map(|(_, _, point)| point).find(|&at| !game.seems_to_repeat(color, at))
    }
}

/// `None` for a move that is worse than a pass.
fn merit(board: &Board, color: Color, point: Point, outcome: &Outcome) -> Option<Merit> {
    let around: Vec<_> = board.size().neighbors(point).map(|next| board.chain(next)).collect();
    let is_friend = |chain: &Chain<'_>| chain.color() == color;
    let friends_in_atari =
        around.iter().flatten().filter(|chain| is_friend(chain) && chain.liberty_count() == 1);
    let saved = friends_in_atari.map(Chain::stone_count).max().filter(|_| outcome.liberties() > 1);
    let stakes = outcome.captured().len() + saved.unwrap_or(0);
    if stakes > 0 {
        return Some(Merit::Urgent(stakes));
    }
    // Only a false eye can be filled to save a chain, and that was dealt with above.
    let is_eye = around.iter().all(|chain| chain.as_ref().is_some_and(is_friend));
    match outcome.liberties() {
        _ if is_eye => None,
        0 => None,
        1 => (outcome.chain_size() == 1).then_some(Merit::ThrowIn),
        _ if around.len() < 4 => Some(Merit::Edge),
        _ => Some(Merit::Quiet),
    }
}
