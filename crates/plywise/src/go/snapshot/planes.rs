//! A board of any shape, at two bits a point.

use super::pack::Alphabet;
use crate::go::{Color, Point, Size};
use crate::memory::Zeroed;

/// 64 points of a line, in one plane for each [`Color`]. A black stone is in the first plane, a
/// white one in the second, an empty point in both and the edge in neither, so zeroed memory is edge.
pub(super) type Word = [u64; 2];

/// A board narrower than this is stored by columns, or most of each word would be padding.
const NARROW: usize = 32;

/// Lines of whole words. Each ends in at least one bit of edge, and a line of edge lies above and
/// below, so every point has four neighbours. A point's *address* is the number of its bit.
#[derive(Clone, PartialEq)]
pub(super) struct BitPlanes {
    size: Size,
    by_columns: bool,
    stride: usize,
    words: Zeroed<Word>,
}

#[inline(always)]
pub(super) fn stones(word: Word, color: Color) -> u64 {
    word[color as usize] & !word[color.opponent() as usize]
}

#[inline(always)]
pub(super) fn empties(word: Word) -> u64 {
    word[0] & word[1]
}

impl BitPlanes {
    /// A board whose rows are all still to be set.
    pub(super) fn new(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        let by_columns = width < NARROW && width < height;
        let (lines, length) = if by_columns { (width, height) } else { (height, width) };
        let stride = length / 64 + 1;
        Self { size, by_columns, stride, words: Zeroed::new((lines + 2) * stride) }
    }

    /// Sets `row`, from 0 at the top. False if `cells` is not a row; it may then be set again.
    #[inline]
    pub(super) fn set_row(&mut self, row: usize, cells: &[u8], alphabet: &Alphabet) -> bool {
        if cells.len() != self.size.width() {
            return false;
        }
        if !self.by_columns {
            return alphabet.pack(cells, &mut self.words[(row + 1) * self.stride..][..self.stride]);
        }
        if !cells.iter().all(|&cell| alphabet.contains(cell)) {
            return false;
        }
        for (column, &cell) in cells.iter().enumerate() {
            let word = &mut self.words[(column + 1) * self.stride + row / 64];
            for (plane, set) in word.iter_mut().zip(alphabet.planes(cell)) {
                *plane |= u64::from(set) << (row % 64);
            }
        }
        true
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Words from one line to the next.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    pub(super) fn words(&self) -> &[Word] {
        &self.words
    }

    #[inline]
    pub(super) fn address(&self, point: Point) -> Option<usize> {
        if !self.size.contains(point) {
            return None;
        }
        let (row, column) = (self.size.height() - 1 - point.y() as usize, point.x() as usize);
        let (line, place) = if self.by_columns { (column, row) } else { (row, column) };
        Some((line + 1) * self.stride * 64 + place)
    }

    /// The inverse of [`address`](Self::address).
    pub(super) fn point(&self, address: usize) -> Option<Point> {
        let length = self.stride * 64;
        let (line, place) = ((address / length).checked_sub(1)?, address % length);
        if self.by_columns { self.size.point(place, line) } else { self.size.point(line, place) }
    }

    #[inline]
    pub(super) fn is_empty(&self, address: usize) -> bool {
        empties(self.words[address / 64]) >> (address % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn around(&self, address: usize) -> [usize; 4] {
        [address - 1, address + 1, address - self.stride * 64, address + self.stride * 64]
    }

    #[inline]
    pub(super) fn holds(&self, address: usize, color: Color) -> bool {
        stones(self.words[address / 64], color) >> (address % 64) & 1 != 0
    }

    /// The point's bit in each plane.
    #[inline]
    pub(super) fn cell(&self, address: usize) -> [bool; 2] {
        let ([black, white], bit) = (self.words[address / 64], 1 << (address % 64));
        [black & bit != 0, white & bit != 0]
    }
}
