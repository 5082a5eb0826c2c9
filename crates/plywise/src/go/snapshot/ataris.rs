//! Which chains are in atari: found when a query first needs to know, and remembered.
//!
//! A walk floods a chain 64 points at a time. It stops at a second liberty or at a stone known to
//! have one, and marks every stone that it passed. No later walk enters a marked stone, so all the
//! walks on a board take O(points) together.

use std::collections::{HashMap, VecDeque};

use super::planes::{BitPlanes, Word, empties, stones};
use crate::go::Color;
use crate::memory::{Zeroed, prefetch};

/// Lines on each side of a walk's start that are fetched from memory before it sets out.
const LOOKAHEAD: usize = 8;

#[derive(Default)]
pub(super) struct Ataris {
    /// Two bits for each stone, `[suspect, settled]`, allocated by the first walk.
    ///
    /// ```text
    ///               not settled           settled
    /// not suspect   never walked          has two liberties
    /// suspect       on the current walk   in atari
    /// ```
    marks: Zeroed<Word>,
    /// Stones that the current walk has reached and not yet spread from, by word.
    frontier: VecDeque<(usize, u64)>,
    /// The words that the current walk has marked.
    trail: Vec<u32>,
    /// The stones in atari at a liberty, by colour. Walks add to `unfiled`, and hashing waits until
    /// a count is asked for.
    captives: HashMap<(u32, Color), u32>,
    unfiled: Vec<((u32, Color), u32)>,
}

impl Ataris {
    /// Whether the empty point at `liberty` is the last liberty of every `color` chain next to it.
    pub(super) fn all_in_atari(
        &mut self,
        planes: &BitPlanes,
        color: Color,
        liberty: usize,
    ) -> bool {
        planes.around(liberty).into_iter().all(|stone| {
            !planes.holds(stone, color) || self.in_atari(planes, color, stone, liberty)
        })
    }

    /// The number of `color` stones whose last liberty is `liberty`.
    pub(super) fn captives(&mut self, planes: &BitPlanes, color: Color, liberty: usize) -> usize {
        let mut any = false;
        for stone in planes.around(liberty) {
            any |= planes.holds(stone, color) && self.in_atari(planes, color, stone, liberty);
        }
        if !any {
            return 0;
        }
        for (key, size) in self.unfiled.drain(..) {
            *self.captives.entry(key).or_default() += size;
        }
        self.captives[&(liberty as u32, color)] as usize
    }

    #[inline(always)]
    fn in_atari(&mut self, planes: &BitPlanes, color: Color, stone: usize, liberty: usize) -> bool {
        if self.marks.is_empty() {
            self.marks = Zeroed::new(planes.words().len());
        }
        let ([suspect, settled], bit) = (self.marks[stone / 64], 1 << (stone % 64));
        if settled & bit == 0 {
            return self.settle(planes, color, stone, liberty);
        }
        suspect & bit != 0
    }

    #[inline(never)]
    fn settle(&mut self, planes: &BitPlanes, color: Color, stone: usize, liberty: usize) -> bool {
        let in_atari = !self.finds_another_liberty(planes, color, stone, liberty);
        self.frontier.clear();
        let mut size = 0;
        for index in self.trail.drain(..) {
            let [suspect, settled] = &mut self.marks[index as usize];
            let walked = *suspect & !*settled;
            *settled |= walked;
            if in_atari {
                size += walked.count_ones();
            } else {
                *suspect &= !walked;
            }
        }
        if in_atari {
            self.unfiled.push(((liberty as u32, color), size));
        }
        in_atari
    }

    fn finds_another_liberty(
        &mut self,
        planes: &BitPlanes,
        color: Color,
        stone: usize,
        liberty: usize,
    ) -> bool {
        let (words, stride) = (planes.words(), planes.stride());
        let marks = &mut self.marks[..words.len()];
        let other_liberties = |index: usize| {
            empties(words[index]) & !(u64::from(index == liberty / 64) << (liberty % 64))
        };
        // The walk would wait for these lines one after another.
        for line in 0..=2 * LOOKAHEAD {
            let index = (stone / 64 + line * stride).wrapping_sub(LOOKAHEAD * stride);
            prefetch(words, index);
            prefetch(marks, index);
        }
        let mut next = Some((stone / 64, 1 << (stone % 64)));
        while let Some((index, seeds)) = next.take().or_else(|| self.frontier.pop_front()) {
            let [suspect, settled] = marks[index];
            if seeds & settled != 0 {
                // A chain in atari is settled whole, so this one is not.
                return true;
            }
            let run = runs_through(seeds & !suspect, stones(words[index], color));
            if suspect & !settled == 0 {
                self.trail.push(index as u32);
            }
            marks[index][0] = suspect | run;
            if (run << 1 | run >> 1) & other_liberties(index) != 0 {
                return true;
            }

            // A macro, because a closure here is not inlined and the walk takes twice as long.
            macro_rules! spread {
                ($index:expr, $reach:expr) => {
                    let (index, reach) = ($index, $reach);
                    let open = reach & words[index][color as usize];
                    if open != 0 {
                        if open & other_liberties(index) != 0 {
                            return true;
                        }
                        let seeds = open & stones(words[index], color) & !marks[index][0];
                        // Along a corridor there is one way on, and no need to queue it.
                        if seeds != 0 && next.is_none() && self.frontier.is_empty() {
                            next = Some((index, seeds));
                        } else if seeds != 0 {
                            self.frontier.push_back((index, seeds));
                        }
                    }
                };
            }
            for step in [stride.wrapping_neg(), stride] {
                spread!(slide(words, marks, &mut self.trail, color, (index, run), step), run);
            }
            if run & (1 | 1 << 63) != 0 {
                spread!(index - 1, run << 63);
                spread!(index + 1, run >> 63);
            }
        }
        false
    }
}

/// Marks a `run` in line after line, for as long as it goes straight on between walls, and returns
/// the word in which it no longer does.
#[inline(always)]
fn slide(
    words: &[Word],
    marks: &mut [Word],
    trail: &mut Vec<u32>,
    color: Color,
    (mut index, run): (usize, u64),
    step: usize,
) -> usize {
    let (own, other) = (color as usize, color.opponent() as usize);
    let with_walls = run | run << 1 | run >> 1;
    loop {
        index = index.wrapping_add(step);
        let (word, [suspect, settled]) = (words[index], marks[index]);
        if run == 0
            || (word[own] & with_walls ^ run) | (word[other] | suspect | settled) & run != 0
            || run & 1 != 0 && words[index - 1][own] >> 63 != 0
            || run >> 63 != 0 && words[index + 1][own] & 1 != 0
        {
            return index;
        }
        if suspect & !settled == 0 {
            trail.push(index as u32);
        }
        marks[index][0] = suspect | run;
    }
}

/// The runs of `stones` that hold a seed.
///
/// ```text
/// stones  0111 0110 1110
/// seeds   0010 0000 0100
/// runs    0111 0000 1110
/// ```
///
/// A carry spreads each seed upwards, and shifts of doubling length spread it downwards.
#[inline(always)]
fn runs_through(seeds: u64, stones: u64) -> u64 {
    if (seeds << 1 | seeds >> 1) & stones == 0 {
        return seeds;
    }
    let mut runs = (stones.wrapping_add(seeds) ^ stones) & stones | seeds;
    let mut unbroken = stones;
    for shift in [1, 2, 4, 8, 16, 32] {
        runs |= runs >> shift & unbroken;
        unbroken &= unbroken >> shift;
    }
    runs
}
