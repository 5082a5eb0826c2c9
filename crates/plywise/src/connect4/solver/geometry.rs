//! The board representations for which the search is compiled.

use super::search::{Branch, Search};
use super::table::Key;
use crate::connect4::bitboard::{Frame, packed_bits};
use crate::connect4::lines::Lines;
use crate::connect4::{Position, Size};

pub(super) trait Geometry: Copy + Send + Sync {
    type Bits: Key;

    /// By value, so that whatever the geometry fixes becomes a constant in the search.
    fn frame(&self) -> Frame<Self::Bits>;

    /// [`Search::visit`], for any geometry `G` that has this one's boards.
    fn visit<'a, G: Geometry>(
        search: &mut Search<'a, G>,
        branch: &Branch<'a, G::Bits>,
    ) -> Option<i32>;

    /// The search's recursive call, through which a geometry can choose its instruction set.
    fn descend<'a>(search: &mut Search<'a, Self>, branch: &Branch<'a, Self::Bits>) -> Option<i32> {
        Self::visit(search, branch)
    }
}

macro_rules! geometry {
    ($name:ident: $bits:ty, $columns:literal columns, |$it:pat_param| $frame:expr) => {
        impl Geometry for $name {
            type Bits = $bits;

            #[inline(always)]
            fn frame(&self) -> Frame<$bits> {
                let $it = self;
                $frame
            }

            #[inline(always)]
            fn visit<'a, G: Geometry>(
                search: &mut Search<'a, G>,
                branch: &Branch<'a, G::Bits>,
            ) -> Option<i32> {
                search.visit::<$columns>(branch)
            }
        }
    };
}

/// Four in a row on 7x6, with its masks as constants.
#[derive(Clone, Copy)]
pub(super) struct Standard;
geometry!(Standard: u64, 8 columns, |_| const { Frame::<u64>::new(Size::STANDARD, 4) });

/// Four in a row in 64 bits.
#[derive(Clone, Copy)]
pub(super) struct Narrow(pub(super) Frame<u64>);
geometry!(Narrow: u64, 16 columns, |&Narrow(frame)| Frame {
    lines: Lines { connect: 4, ..frame.lines },
    ..frame
});

/// Four in a row in 128 bits, at their usual stride.
#[derive(Clone, Copy)]
pub(super) struct Wide(pub(super) Frame<u128>);
geometry!(Wide: u128, 16 columns, |&Wide(frame)| Frame { lines: Lines::USUAL, ..frame });

/// Any board and any line.
#[derive(Clone, Copy)]
pub(super) struct General(pub(super) Frame<u128>);
geometry!(General: u128, 32 columns, |&General(frame)| frame);

/// The quickest geometry for a game.
#[derive(Clone, Copy)]
pub(super) enum Chosen {
    Standard,
    Narrow(Narrow),
    Wide(Wide),
    General(General),
}

impl Chosen {
    /// For the game that begins at `start`, and a table of so many `buckets`.
    pub(super) fn new(start: &Position, buckets: usize) -> Self {
        let (size, wide) = (start.size(), start.frame());
        // On a taller board, three diagonal steps would shift by more than the word.
        let is_narrow = packed_bits(size) <= 64
            && size.width() <= 16
            && size.height() < 20
            && u64::min_buckets(packed_bits(size)) <= buckets;
        match start.connect() {
            4 if size == Size::STANDARD => Self::Standard,
            4 if is_narrow => Self::Narrow(Narrow(Frame::<u64>::new(size, 4))),
            _ if wide.lines == Lines::USUAL && size.width() <= 16 => Self::Wide(Wide(wide)),
            _ => Self::General(General(wide)),
        }
    }
}
