//! Every legal move at once.

use super::point_set::ones;
use super::{Board, Index, PointSet};
use crate::go::Color;

impl Board {
    /// The points where `color` may play.
    pub fn legal_mask(&self, color: Color) -> PointSet {
        self.mask(color, |_, legal, _| legal)
    }

    /// [`legal_mask`](Self::legal_mask) without the moves for which `repeats` holds. It is asked
    /// only about those that [`could_repeat`](Self::could_repeat).
    #[inline]
    pub(crate) fn legal_mask_unless(
        &self,
        color: Color,
        repeats: impl Fn(Index) -> bool,
    ) -> PointSet {
        let vacated = &self.vacated[color as usize].words;
        self.mask(color, |number, legal, enclosed| {
            let suspects = legal & (vacated[number] | if self.suicide { enclosed } else { 0 });
            without(legal, suspects, |bit| repeats(number * 64 + bit))
        })
    }

    /// `refine` is given each word's number, legal points and enclosed points.
    #[inline(always)]
    fn mask(&self, color: Color, refine: impl Fn(usize, u64, u64) -> u64) -> PointSet {
        let empty = self.chains.empty();
        let mut words = enclosed(empty);
        for (number, (word, &empty)) in words.iter_mut().zip(&empty.words).enumerate() {
            let legal = without(empty, *word, |bit| !self.has_room(color, number * 64 + bit));
            *word = refine(number, legal, *word);
        }
        if let Some(at) = self.ko_against(color) {
            words[at / 64] &= !(1 << (at % 64));
        }
        PointSet { indexing: empty.indexing, words }
    }
}

/// `word` less those of its `suspects` that `fail`.
#[inline(always)]
fn without(mut word: u64, suspects: u64, fail: impl Fn(usize) -> bool) -> u64 {
    for bit in ones(suspects) {
        word ^= u64::from(fail(bit)) << bit;
    }
    word
}

/// The words of the empty points that have no empty neighbour. Only they can be suicide.
#[inline]
fn enclosed(empty: &PointSet) -> Vec<u64> {
    let (words, stride) = (&empty.words[..], empty.indexing.stride());
    let mut enclosed = Vec::with_capacity(words.len());
    if stride < 64 {
        // Every neighbour is in the same word or the next one on either side.
        let alone = |&[before, here, after]: &[u64; 3]| {
            let near =
                |by: usize| here << by | before >> (64 - by) | here >> by | after << (64 - by);
            here & !(near(1) | near(stride))
        };
        enclosed.push(alone(&[0, words[0], words[1]]));
        enclosed.extend(words.array_windows().map(alone));
        enclosed.push(0);
    } else {
        enclosed.extend(words.iter().zip((0_usize..).step_by(64)).map(|(here, at)| {
            // Two rows of padding come first, so nothing is lost where this stops at index 0.
            let near = |by| empty.word_from(at.saturating_sub(by)) | empty.word_from(at + by);
            here & !(near(1) | near(stride))
        }));
    }
    enclosed
}
