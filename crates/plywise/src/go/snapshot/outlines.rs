//! Whole chains, for the queries that ask for more than a verdict.
//!
//! A small chain is flooded each time. A large one is flooded once and filed under the words that
//! it touches, so all queries together still take O(points + queries).

use std::collections::HashMap;

use super::planes::BitPlanes;
use crate::go::Color;
use crate::memory::Zeroed;

const MAX_SMALL: usize = 32;

/// One chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Outline {
    /// Its lowest address, which no other chain has.
    pub(super) first: usize,
    pub(super) stones: usize,
    /// The two lowest addresses among its liberties.
    liberties: [usize; 2],
}

impl Outline {
    /// One that is left once `filled` is played.
    pub(super) fn liberty_besides(&self, filled: usize) -> Option<usize> {
        self.liberties.into_iter().find(|&at| at != filled && at != usize::MAX)
    }

    fn add_liberty(&mut self, at: usize) {
        let [lowest, next] = self.liberties;
        if at != lowest {
            self.liberties = [at.min(lowest), at.max(lowest).min(next)];
        }
    }
}

#[derive(Default)]
pub(super) struct Outlines {
    /// Two bits for each stone: it is on the current flood, and it is filed.
    marks: Zeroed<[u64; 2]>,
    /// For a word, the stones in it of each large chain, and that chain's place in `large`.
    filed: HashMap<usize, Vec<(u64, usize)>>,
    large: Vec<Outline>,
    frontier: Vec<usize>,
    /// The words that the current flood has marked.
    trail: Vec<usize>,
}

impl Outlines {
    /// The chain at `stone`, unless no `color` stone is there.
    pub(super) fn of(&mut self, planes: &BitPlanes, color: Color, stone: usize) -> Option<Outline> {
        if !planes.holds(stone, color) {
            return None;
        } else if self.marks.is_empty() {
            self.marks = Zeroed::new(planes.words().len());
        }
        let (word, bit) = (stone / 64, 1 << (stone % 64));
        if self.marks[word][1] & bit != 0 {
            let (_, place) = self.filed[&word].iter().find(|(stones, _)| stones & bit != 0)?;
            return Some(self.large[*place]);
        }
        let outline = self.flood(planes, color, stone);
        let is_large = outline.stones > MAX_SMALL;
        for word in self.trail.drain(..) {
            let stones = std::mem::take(&mut self.marks[word][0]);
            if is_large {
                self.marks[word][1] |= stones;
                self.filed.entry(word).or_default().push((stones, self.large.len()));
            }
        }
        self.large.extend(is_large.then_some(outline));
        Some(outline)
    }

    fn flood(&mut self, planes: &BitPlanes, color: Color, stone: usize) -> Outline {
        let mut outline = Outline { first: stone, stones: 0, liberties: [usize::MAX; 2] };
        self.reach(stone);
        while let Some(stone) = self.frontier.pop() {
            (outline.first, outline.stones) = (outline.first.min(stone), outline.stones + 1);
            for next in planes.around(stone) {
                if planes.holds(next, color) {
                    self.reach(next);
                } else if planes.is_empty(next) {
                    outline.add_liberty(next);
                }
            }
        }
        outline
    }

    fn reach(&mut self, stone: usize) {
        let (flooded, bit) = (&mut self.marks[stone / 64][0], 1 << (stone % 64));
        if *flooded == 0 {
            self.trail.push(stone / 64);
        }
        if *flooded & bit == 0 {
            *flooded |= bit;
            self.frontier.push(stone);
        }
    }
}
