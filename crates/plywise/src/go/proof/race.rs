//! A fight for the capture of the stake, which may be a race against a chain of the attacker's.

use super::arena::Arena;
use super::bits::Bits;
use super::contest::Side;
use super::position::Position;

/// A captor with so many liberties cannot be taken back, as in a snapback or a play under the stones.
const SAFE_CAPTOR: u32 = 3;
/// The moves that it takes to fill an empty eye of each size, which is captured again and again. A
/// larger space is room to live in, and no eye.
pub(crate) const EYE_MOVES: [usize; 8] = [0, 1, 2, 3, 5, 8, 12, 17];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Race<S> {
    /// The defender wins by capturing this chain, if there is one.
    pub(crate) prey: S,
    /// It also wins by getting so many liberties.
    pub(crate) horizon: Option<u32>,
}

impl<B: Bits> Race<B> {
    /// The zone, if the defender has won.
    #[inline(always)]
    pub(super) fn won(&self, arena: &Arena<B>, position: &Position<B>) -> Option<B> {
        let is_taken = self.prey.any() && !position.stones(Side::Attacker).meets(self.prey);
        if is_taken && position.mover == Side::Defender {
            return Some(self.prey);
        }
        let enough = if is_taken { SAFE_CAPTOR } else { self.horizon? };
        let (chain, rim) = arena.flood_and_rim(arena.stake, position.stones(Side::Defender));
        let liberties = rim & position.empty(arena);
        let taken = if is_taken { self.prey } else { B::NONE };
        (arena.parts(chain).nth(1).is_none() && liberties.count() >= enough)
            .then_some(chain | liberties | taken)
    }

    /// Whether the chains lie so close together that either's capture makes the other safe.
    pub(super) fn is_final(&self, arena: &Arena<B>) -> bool {
        let touched = |one: B, other: B| (arena.around(one) & other).count();
        touched(self.prey, arena.stake).min(touched(arena.stake, self.prey)) >= SAFE_CAPTOR
    }

    /// The sets of liberties that are as good as each other if a capture is final, so that one of
    /// each is enough to try. A stone on one joins the same stones, and gains no other liberty.
    ///
    /// ```text
    /// # # # # # @ @ @ @
    /// # a a a O X b b @     The walls are # and @.
    /// # O O O O X X X @
    /// ```
    pub(super) fn twins(&self, arena: &Arena<B>) -> Vec<B> {
        let chains = arena.stake | self.prey;
        let [stake, prey] = [arena.stake, self.prey].map(|chain| arena.around(chain));
        let [haven, wall] = [Side::Defender, Side::Attacker].map(|side| arena.anchors(side));
        let kinds = [stake, prey, haven, wall, arena.playable(Side::Defender), arena.exits];
        let mut left = (stake | haven) & (prey | wall) & (stake | prey) & !chains;
        let mut twins = Vec::new();
        while left.any() {
            let first = left.first();
            let mut alike = kinds
                .iter()
                .fold(left, |all, &kind| all & if kind.has(first) { kind } else { !kind });
            left &= !alike;
            while alike.meets(arena.around(arena.all & !alike & !chains)) {
                alike &= !arena.around(arena.all & !alike & !chains);
            }
            twins.extend(Some(alike).filter(|it| it.several()));
        }
        twins
    }
}
