//! What a search knows about a position.

use super::bits::Spot;
use super::contest::{Contests, Side};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Status<B> {
    Open(Costs),
    Proved(Proof<B>),
}

/// Proof numbers: the work that seems to be left to show that the mover wins, and that it loses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Costs {
    pub(crate) win: f32,
    pub(crate) lose: f32,
}

impl Costs {
    pub(crate) const ENDLESS: Self = Self { win: f32::INFINITY, lose: f32::INFINITY };

    /// The same, as the other side sees it.
    #[inline(always)]
    pub(crate) fn flipped(self) -> Self {
        Self { win: self.lose, lose: self.win }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Proof<B> {
    pub(crate) zone: B,
    pub(crate) winner: Side,
    /// The winning move, if the mover wins by one.
    pub(crate) play: Spot,
    /// The contests in which it holds; all, if it meets no ko and no seki.
    pub(crate) holds: Contests,
    /// The earliest ply of the current path that it repeats, or [`Proof::ANY_PATH`].
    pub(crate) repeats: u16,
}

impl<B> Proof<B> {
    pub(crate) const ANY_PATH: u16 = u16::MAX;
}
