//! Winning drops on boards of up to 64 cells, several boards at a time.
//!
//! A board is two bit planes, the player's pieces and the empty cells. A cell's bit is its byte's
//! place in the text, so nothing has to be moved after the bytes are compared:
//!
//! ```text
//!  .......⏎     0  1  2  3  4  5  6  -      one to the right: +1
//!  ..RY...⏎     8  9 10 11 12 13 14  -      one down: +pitch, here 8
//! ```

use std::array;

use super::walk::DIRECTIONS;
use crate::connect4::Size;

/// Boards worked on together; the compiler turns each step on them into vector instructions.
pub(super) const LANES: usize = 8;

pub(super) type Lanes = [u64; LANES];

/// Where a board's cells are among the 64 bits.
pub(super) struct Packing {
    size: Size,
    connect: usize,
    /// The bit of the top left cell.
    first: usize,
    pitch: usize,
    pub(super) cells: u64,
    /// For each direction, the bits between neighbours, and the cells at which a line can start.
    directions: [(usize, u64); 4],
}

impl Packing {
    /// The cells must all fit in 64 bits.
    pub(super) fn new(size: Size, connect: usize, first: usize, pitch: usize) -> Self {
        let (width, height) = (size.width() as isize, size.height() as isize);
        // The cells from which `reach` more steps stay on the board.
        let starts = |(right, down): (isize, isize), reach: isize| {
            let columns =
                (0..width).filter(|column| (0..width).contains(&(column + right * reach)));
            let row = columns.fold(0, |row, column| row | 1u64 << column);
            (0..height - down * reach).fold(0, |all, at| all | row << (first + at as usize * pitch))
        };
        let directions = DIRECTIONS.map(|(right, down)| {
            let (right, down) = if down < 0 { (-right, -down) } else { (right, down) };
            let step = (down * pitch as isize + right).min(63) as usize;
            (step, starts((right, down), connect as isize - 1))
        });
        Self { size, connect, first, pitch, cells: starts((0, 0), 0), directions }
    }

    /// The landing cells at which the player completes a line.
    #[inline(always)]
    pub(super) fn winning_cells(&self, own: Lanes, empty: Lanes) -> Lanes {
        // The constant lets the usual case unroll.
        let in_reach = if self.connect == 4 {
            self.in_reach(own, 4)
        } else {
            self.in_reach(own, self.connect)
        };
        zip(in_reach, self.landing(empty), |a, b| a & b)
    }

    /// One bit a column, for the columns that hold any of `cells`.
    #[inline(always)]
    pub(super) fn columns(&self, cells: u64) -> u32 {
        let rows = (0..self.size.height()).map(|row| cells >> (self.first + row * self.pitch));
        rows.fold(0, |all, row| all | row) as u32 & u32::MAX >> (32 - self.size.width())
    }

    /// The empty cells with no empty cell anywhere below them.
    #[inline(always)]
    fn landing(&self, empty: Lanes) -> Lanes {
        let mut above_empty = [0; LANES];
        let mut rows = 1;
        while rows < self.size.height() {
            above_empty = zip(above_empty, empty, |a, e| a | (a | e) >> (rows * self.pitch));
            rows *= 2;
        }
        zip(empty, above_empty, |empty, above| empty & !above)
    }

    /// The cells of every window of `connect` that lacks at most one of the player's pieces. An
    /// empty cell among them is the one that is lacking.
    ///
    /// ```text
    ///  own       Y R R . R Y
    ///  nearly    . 1 . . . .     marked at the window's first cell
    ///  spread    . 1 1 1 1 .
    /// ```
    #[inline(always)]
    fn in_reach(&self, own: Lanes, connect: usize) -> Lanes {
        let mut reached = [0; LANES];
        for (step, starts) in self.directions {
            let (mut next, mut whole, mut nearly) = (own, own, [u64::MAX; LANES]);
            for _ in 1..connect {
                next = zip(next, next, |next, _| next >> step);
                nearly = zip(zip(nearly, next, |a, b| a & b), whole, |a, b| a | b);
                whole = zip(whole, next, |a, b| a & b);
            }
            let windows = zip(nearly, [starts; LANES], |a, b| a & b);
            let mut spread = windows;
            for _ in 1..connect {
                spread = zip(spread, windows, |spread, window| spread << step | window);
            }
            reached = zip(reached, spread, |a, b| a | b);
        }
        reached
    }
}

#[inline(always)]
fn zip(a: Lanes, b: Lanes, combine: impl Fn(u64, u64) -> u64) -> Lanes {
    array::from_fn(|lane| combine(a[lane], b[lane]))
}
