//! A number that is the same for every copy of a game.

use std::collections::BTreeMap;

use super::Record;
use super::moves::Coordinates;
use crate::go::{Color, Size};

/// With fewer moves, a game and a longer one may well just share an opening, or a problem's start.
const MIN_SHORTER_MOVES: usize = 20;

/// What [`Duplicates`](super::Duplicates) knows a game by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprints {
    pub(super) whole: u64,
    /// Had it stopped one move earlier, and two.
    shorter: [u64; 2],
    moves: usize,
}

impl Fingerprints {
    pub(super) fn shorter(self) -> impl Iterator<Item = u64> {
        self.shorter.into_iter().take(self.moves.saturating_sub(MIN_SHORTER_MOVES))
    }
}

impl Record {
    /// A hash of the board's size and the main line's stones, in the order in which they come. It is
    /// `None` if there are none.
    ///
    /// It is the same for a game that is turned or mirrored, that has other names, comments, passes
    /// or variations, or that has its handicap as moves. It does not change between releases.
    ///
    /// ```
    /// use plywise::go::sgf::Record;
    ///
    /// let game = Record::parse(b"(;SZ[9]PB[Ann];B[cc];W[dg])")?;
    /// let mirrored = Record::parse(b"(;SZ[9];B[gc];W[fg];B[])")?;
    /// assert_eq!(game.fingerprint(), mirrored.fingerprint());
    /// # Ok::<(), plywise::go::sgf::Error>(())
    /// ```
    pub fn fingerprint(&self) -> Option<u64> {
        Some(self.fingerprints()?.whole)
    }

    /// The [`fingerprint`](Self::fingerprint), with those of copies that stop a move or two earlier.
    pub fn fingerprints(&self) -> Option<Fingerprints> {
        let mut shorter = [0; 2];
        let mut print = Fingerprint::new(self.size);
        let (mut setup, mut stones) = (BTreeMap::new(), 0);
        for node in self.main_line() {
            if node.has_setup() {
                for (point, stone) in node.setup() {
                    let at = Coordinates::of(point, self.size);
                    // Clearing a point of the empty board changes nothing.
                    match stone {
                        None if stones <= self.handicap_moves => setup.remove(&at),
                        _ => setup.insert(at, stone),
                    };
                }
            }
            let Some(play) = node.play().filter(|play| play.point().is_some()) else { continue };
            stones += 1;
            if stones <= self.handicap_moves {
                setup.insert(play.coordinates, Some(play.color));
                continue;
            }
            if !setup.is_empty() {
                print.add_setup(&std::mem::take(&mut setup));
            }
            shorter = [print.hash, shorter[0]];
            print.add_move(play.coordinates, play.color);
        }
        print.add_setup(&setup);
        let moves = stones.saturating_sub(self.handicap_moves);
        (stones + setup.len() > 0).then_some(Fingerprints { whole: print.hash, shorter, moves })
    }
}

/// Hashes whichever image of the game sorts first, which the first few stones decide.
struct Fingerprint {
    size: Size,
    /// Those that still sort first: bit 0 mirrors the columns, bit 1 the rows, and bit 2 swaps them.
    symmetries: Vec<u8>,
    hash: u64,
}

impl Fingerprint {
    fn new(size: Size) -> Self {
        let (width, height) = (size.width() as u32, size.height() as u32);
        let is_upright = |&k: &u8| if k & 4 == 0 { width <= height } else { height <= width };
        let mut print = Self { size, symmetries: (0..8).filter(is_upright).collect(), hash: 0 };
        print.mix(width.min(height) << 8 | width.max(height));
        print
    }

    #[inline]
    fn add_move(&mut self, at: Coordinates, color: Color) {
        let size = self.size;
        let least = self.narrow(move |k| code(size, k, at, 3 + color as u8));
        self.mix(least);
    }

    fn add_setup(&mut self, stones: &BTreeMap<Coordinates, Option<Color>>) {
        let size = self.size;
        let least = self.narrow(|k| {
            let what = |stone: Option<Color>| stone.map_or(2, |color| color as u8);
            let mut codes: Vec<_> =
                stones.iter().map(|(&at, &stone)| code(size, k, at, what(stone))).collect();
            codes.sort_unstable();
            codes
        });
        least.into_iter().for_each(|code| self.mix(code));
    }

    /// The least image, keeping only the symmetries that give it.
    #[inline]
    fn narrow<T: Ord>(&mut self, image: impl Fn(u8) -> T) -> T {
        if let [only] = self.symmetries[..] {
            return image(only);
        }
        self.narrow_several(image)
    }

    #[cold]
    fn narrow_several<T: Ord>(&mut self, image: impl Fn(u8) -> T) -> T {
        let least = self.symmetries.iter().map(|&k| image(k)).min().expect("one is always kept");
        self.symmetries.retain(|&k| image(k) == least);
        least
    }

    fn mix(&mut self, code: u32) {
        let product = (self.hash ^ u64::from(code)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.hash = product ^ product >> 32;
    }
}

fn code(size: Size, symmetry: u8, Coordinates { column, row }: Coordinates, what: u8) -> u32 {
    let mirror = |at: u8, side: usize| (side as u8 - 1).wrapping_sub(at);
    let column = if symmetry & 1 == 0 { column } else { mirror(column, size.width()) };
    let row = if symmetry & 2 == 0 { row } else { mirror(row, size.height()) };
    let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
    u32::from_be_bytes([0, what, column, row])
}
