//! A set of points, one bit each.

use std::fmt;

use super::{Index, Indexing};
use crate::go::{Point, Size};

/// A set of one board's points, such as the legal moves.
///
/// ```
/// use plywise::go::{Game, Rules, Size};
///
/// let mut game = Game::new(Size::square(2), Rules::JAPANESE);
/// game.play("A2".parse()?)?;
/// let legal = game.legal_mask();
/// assert!(legal.contains("B1".parse()?));
/// assert_eq!(legal.to_flags(), [false, true, true, true]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct PointSet {
    pub(super) indexing: Indexing,
    /// Bit `i % 64` of word `i / 64` is index `i`. The last word is spare, and always 0.
    pub(super) words: Vec<u64>,
}

impl PointSet {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.indexing.size()
    }

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.indexing.index(point).is_some_and(|at| self.has(at))
    }

    /// The number of points in the set.
    #[inline]
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no point.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The points, row by row from the top left.
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        self.indices().map(|at| self.indexing.point(at))
    }

    /// One flag for each point of the board, row by row from the top left.
    pub fn to_flags(&self) -> Vec<bool> {
        let mut flags = vec![false; self.size().area()];
        self.write_flags(&mut flags);
        flags
    }

    /// [`to_flags`](Self::to_flags) into the caller's array.
    ///
    /// # Panics
    ///
    /// If the length of `flags` is not the board's area.
    pub fn write_flags(&self, flags: &mut [bool]) {
        assert_eq!(flags.len(), self.size().area(), "one flag for each point");
        let (width, stride) = (self.size().width(), self.indexing.stride());
        // Flags that spill past a row's end are written again, as strips run from right to left.
        for strip in (0..width.div_ceil(STRIP)).rev() {
            let (mut from, mut to) = (self.indexing.row_start(0) + strip * STRIP, strip * STRIP);
            while let Some(run) = flags.get_mut(to..to + STRIP) {
                unpack(self.word_from(from), run);
                (from, to) = (from + stride, to + width);
            }
            while let Some(run @ [_, ..]) = flags.get_mut(to..) {
                unpack(self.word_from(from), run);
                (from, to) = (from + stride, to + width);
            }
        }
    }

    pub(crate) fn new(indexing: Indexing) -> Self {
        Self { indexing, words: vec![0; indexing.len().div_ceil(64) + 1] }
    }

    pub(crate) fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Adds every point of the board.
    pub(super) fn fill(&mut self) {
        for row in 0..self.size().height() {
            let mut at = self.indexing.row_start(row);
            let end = at + self.size().width();
            while at < end {
                let run = (end - at).min(64 - at % 64);
                self.words[at / 64] |= u64::MAX >> (64 - run) << (at % 64);
                at += run;
            }
        }
    }

    #[inline]
    pub(crate) fn has(&self, at: Index) -> bool {
        self.words[at / 64] >> (at % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, at: Index) {
        self.words[at / 64] |= 1 << (at % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, at: Index) {
        self.words[at / 64] &= !(1 << (at % 64));
    }

    #[inline]
    pub(crate) fn set(&mut self, at: Index, is_in: bool) {
        let word = &mut self.words[at / 64];
        *word = *word & !(1 << (at % 64)) | u64::from(is_in) << (at % 64);
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        crate::memory::prefetch(&self.words, 0);
    }

    #[inline]
    pub(super) fn toggle(&mut self, at: Index) {
        self.words[at / 64] ^= 1 << (at % 64);
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = Index> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(number, &word)| ones(word).map(move |bit| number * 64 + bit))
    }

    /// The 64 bits that start at index `at`.
    #[inline]
    pub(super) fn word_from(&self, at: Index) -> u64 {
        let Some(&[low, high]) = self.words.get(at / 64..at / 64 + 2) else { return 0 };
        low >> (at % 64) | high << 1 << (63 - at % 64)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| self.size().label(point))).finish()
    }
}

/// The places of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// Fills at most 64 flags from `bits`, lowest first.
#[inline(always)]
fn unpack(mut bits: u64, flags: &mut [bool]) {
    let (eights, rest) = flags.as_chunks_mut();
    for eight in eights {
        *eight = UNPACKED[bits as u8 as usize];
        bits >>= 8;
    }
    rest.iter_mut().enumerate().for_each(|(bit, flag)| *flag = bits >> bit & 1 == 1);
}

/// How many columns are unpacked at once: three bytes, which cover the usual boards.
const STRIP: usize = 24;

/// Each byte's bits, lowest first.
static UNPACKED: [[bool; 8]; 256] = {
    let mut table = [[false; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        table[entry / 8][entry % 8] = (entry / 8) >> (entry % 8) & 1 == 1;
        entry += 1;
    }
    table
};
