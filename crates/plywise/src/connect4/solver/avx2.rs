//! The 7x6 search with the instructions of newer x86-64 processors, chosen at run time.
#![allow(unsafe_code)]

use super::geometry::{Geometry, Standard};
use super::search::{Branch, Search};
use crate::connect4::bitboard::Frame;

/// [`Standard`], compiled again for newer processors. A value is proof that this is one.
#[derive(Clone, Copy)]
pub(super) struct StandardAvx2(());

impl StandardAvx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

impl Geometry for StandardAvx2 {
    type Bits = u64;

    #[inline(always)]
    fn frame(&self) -> &Frame<u64> {
        Standard.frame()
    }

    #[inline(always)]
    fn descend<'a>(search: &mut Search<'a, Self>, branch: &Branch<'a, u64>) -> Option<i32> {
        // SAFETY: the search holds a `StandardAvx2`, which only `detect` makes.
        unsafe { visit(search, branch) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn visit<'a>(search: &mut Search<'a, StandardAvx2>, branch: &Branch<'a, u64>) -> Option<i32> {
    search.visit(branch)
}
