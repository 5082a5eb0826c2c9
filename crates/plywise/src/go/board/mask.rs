//! Every legal move at once.

use super::point_set::ones;
use super::{Board, Index, PointSet};
use crate::go::Color;

impl Board {
    /// The points where `color` may play.
    pub fn legal_mask(&self, color: Color) -> PointSet {
        let mut legal = self.chains.empty().clone();
        for (number, word) in legal.words.iter_mut().enumerate().filter(|(_, word)| **word != 0) {
            for bit in ones(self.enclosed(number)) {
                *word ^= u64::from(!self.has_room(color, number * 64 + bit)) << bit;
            }
        }
        if let Some(at) = self.ko_against(color) {
            legal.words[at / 64] &= !(1 << (at % 64));
        }
        legal
    }

    /// Removes from `legal` the moves that `repeats`, asking only about those that could.
    pub(crate) fn remove_repeats(
        &self,
        color: Color,
        legal: &mut PointSet,
        repeats: impl Fn(Index) -> bool,
    ) {
        for (number, word) in legal.words.iter_mut().enumerate() {
            let suicides = if self.suicide { self.enclosed(number) } else { 0 };
            for bit in ones(*word & (self.vacated[color as usize].words[number] | suicides)) {
                *word ^= u64::from(repeats(number * 64 + bit)) << bit;
            }
        }
    }

    /// One word of the empty points that have no empty neighbour. Only they can be suicide.
    #[inline(always)]
    fn enclosed(&self, number: usize) -> u64 {
        let (empty, stride, at) = (self.chains.empty(), self.layout().stride(), number * 64);
        if stride < 64 {
            // Every neighbour is in this word or the next one on either side.
            let word = |number: usize| empty.words.get(number).copied().unwrap_or(0);
            let (before, here, after) =
                (word(number.wrapping_sub(1)), word(number), word(number + 1));
            let near =
                |far: usize| here << far | before >> (64 - far) | here >> far | after << (64 - far);
            return here & !(near(1) | near(stride));
        }
        let behind = |distance: usize| match at.checked_sub(distance) {
            Some(from) => empty.word_from(from),
            None => empty.words[0].unbounded_shl((distance - at) as u32),
        };
        let ahead = |distance: usize| empty.word_from(at + distance);
        empty.words[number] & !(behind(stride) | behind(1) | ahead(1) | ahead(stride))
    }
}
