//! The board representations for which the search is compiled.

use super::search::{Branch, Search};
use super::table::Key;
use crate::connect4::Size;
use crate::connect4::bitboard::Frame;

pub(super) trait Geometry: Copy + Send + Sync {
    type Bits: Key;

    fn frame(&self) -> &Frame<Self::Bits>;

    /// The search's recursive call, through which a geometry can choose its instruction set.
    fn descend<'a>(search: &mut Search<'a, Self>, branch: &Branch<'a, Self::Bits>) -> Option<i32> {
        search.visit(branch)
    }
}

/// 7x6, with its masks as constants.
#[derive(Clone, Copy)]
pub(super) struct Standard;

impl Geometry for Standard {
    type Bits = u64;

    #[inline(always)]
    fn frame(&self) -> &Frame<u64> {
        const { &Frame::<u64>::new(Size::STANDARD) }
    }
}

/// Any size, with its masks read at run time.
impl<B: Key> Geometry for Frame<B> {
    type Bits = B;

    #[inline(always)]
    fn frame(&self) -> &Self {
        self
    }
}

/// Whether a board's keys fit in 56 bits, as the `u64` table needs.
pub(super) fn is_narrow(size: Size) -> bool {
    size.width() <= 7 && size.height() <= 7
}
