//! Stones in an arena, and the placement rule for all points at once.

use super::arena::Arena;
use super::bits::{Bits, NOWHERE, Spot};
use super::contest::{Contest, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<B> {
    pub(super) stones: [B; 2],
    /// The attacker's stones that are joined to the wall.
    pub(crate) safe: B,
    pub(crate) mover: Side,
    /// Where the mover would retake a ko.
    pub(crate) ko: Spot,
}

/// How short of liberties the chains are. Those that cannot be captured are in no set.
#[derive(Clone, Copy)]
pub(crate) struct Liberties<B> {
    /// The stones whose chains have exactly one, two and three.
    pub(crate) short: [B; 3],
    /// Where the mover may play, ko aside.
    pub(crate) moves: B,
    /// Where its stone would have no liberty, and capture nothing.
    suicides: B,
}

impl<B: Bits> Position<B> {
    pub(crate) fn new(arena: &Arena<B>, stones: [B; 2], mover: Side, ko: Spot) -> Self {
        let safe = arena.flood(arena.anchors(Side::Attacker), stones[Side::Attacker as usize]);
        Self { stones, safe, mover, ko }
    }

    #[inline(always)]
    pub(crate) fn stones(&self, side: Side) -> B {
        self.stones[side as usize]
    }

    #[inline(always)]
    pub(crate) fn empty(&self, arena: &Arena<B>) -> B {
        arena.all & !(self.stones[0] | self.stones[1])
    }

    #[inline(always)]
    pub(crate) fn liberties(&self, arena: &Arena<B>) -> Liberties<B> {
        let (empty, mover) = (self.empty(arena), self.mover);
        let mut short = [B::NONE; 3];
        for side in [Side::Attacker, Side::Defender] {
            for (chain, rim) in arena.parts(self.stones(side) & !self.safe) {
                let count = (rim & empty).count() as usize;
                if let Some(stones) = short.get_mut(count.wrapping_sub(1))
                    && !chain.meets(arena.anchors(side))
                {
                    *stones |= chain;
                }
            }
        }
        let breath = empty | self.stones(mover) & !short[0] | self.stones(!mover) & short[0];
        let vacant = empty & arena.playable(mover);
        let mut moves = vacant & (arena.around(breath) | arena.anchors(mover));
        let mut suicides = B::NONE;
        if arena.suicide {
            suicides = vacant & !moves & arena.around(self.stones(mover));
            moves |= suicides;
        }
        Liberties { short, moves, suicides }
    }

    /// The stones worth a search, and whether a pass is. The presser gains nothing by a pass, which
    /// is answered by a pass, unless that lifts a ban or spends the threats.
    #[inline(always)]
    pub(crate) fn choices(
        &self,
        arena: &Arena<B>,
        liberties: &Liberties<B>,
        contest: Contest,
    ) -> (B, bool) {
        let banned = if contest.master == Some(self.mover) { B::NONE } else { B::at(self.ko) };
        let passes =
            self.mover != contest.presser() || banned.any() || arena.threats_can_be_spent(contest);
        (liberties.moves & !banned & !arena.spare(self.empty(arena), self.mover), passes)
    }

    /// The position after a pass.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        Self { mover: !self.mover, ko: NOWHERE, ..*self }
    }

    /// The position after one of the `liberties`' moves, or a pass.
    #[inline(always)]
    pub(crate) fn after(&self, arena: &Arena<B>, liberties: &Liberties<B>, spot: Spot) -> Self {
        let mut next = self.passed();
        if spot == NOWHERE {
            return next;
        }
        let (mover, stone, around) = (self.mover, B::at(spot), arena.neighbors(spot));
        let (friends, enemies) = (self.stones(mover), self.stones(!mover));
        let anchored = arena.anchors(mover).meets(stone);
        next.stones[mover as usize] |= stone;
        if around.meets(enemies & liberties.short[0]) {
            let captured = arena.flood(around, enemies & liberties.short[0]);
            next.stones[!mover as usize] &= !captured;
            if !captured.several() && !around.meets(!enemies) && !anchored {
                next.ko = captured.first();
            }
        } else if liberties.suicides.meets(stone) {
            next.stones[mover as usize] &= !arena.flood(stone, friends | stone);
        }
        if mover == Side::Attacker && (anchored || around.meets(self.safe)) {
            let loose = friends & !self.safe;
            next.safe |=
                if around.meets(loose) { stone | arena.flood(around, loose) } else { stone };
        }
        next
    }

    /// Well mixed in every bit, but no identity: keys are the stones themselves.
    #[inline(always)]
    pub(crate) fn hash(&self) -> u64 {
        let turn = u64::from(self.ko) << 1 | self.mover as u64;
        self.stones[1].mixed_into(self.stones[0].mixed_into(turn))
    }
}

impl Position<u128> {
    /// The same position in an arena that fits `B`.
    pub(crate) fn narrowed<B: Bits>(&self) -> Position<B> {
        let narrow = |set: u128| B::from_words(&[set.word(0), set.word(1)]);
        Position {
            stones: self.stones.map(narrow),
            safe: narrow(self.safe),
            mover: self.mover,
            ko: self.ko,
        }
    }
}
