//! The search with the instructions of newer x86-64 processors, chosen at run time.
#![allow(unsafe_code)]

use super::geometry::Geometry;
use super::search::{Branch, Search};
use crate::connect4::bitboard::Frame;

/// A geometry, compiled again for newer processors. A value is proof that this is one.
#[derive(Clone, Copy)]
pub(super) struct Avx2<G>(G);

impl<G> Avx2<G> {
    pub(super) fn detect(geometry: G) -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(geometry))
    }
}

impl<G: Geometry> Geometry for Avx2<G> {
    type Bits = G::Bits;

    #[inline(always)]
    fn frame(&self) -> Frame<G::Bits> {
        self.0.frame()
    }

    #[inline(always)]
    fn visit<'a, H: Geometry>(
        search: &mut Search<'a, H>,
        branch: &Branch<'a, H::Bits>,
    ) -> Option<i32> {
        G::visit(search, branch)
    }

    #[inline(always)]
    fn descend<'a>(search: &mut Search<'a, Self>, branch: &Branch<'a, G::Bits>) -> Option<i32> {
        // SAFETY: the search holds an `Avx2`, which only `detect` makes.
        unsafe { visit(search, branch) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn visit<'a, G: Geometry>(
    search: &mut Search<'a, Avx2<G>>,
    branch: &Branch<'a, G::Bits>,
) -> Option<i32> {
    G::visit(search, branch)
}
