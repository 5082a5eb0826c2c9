//! One position to learn from.

use std::sync::Arc;

use super::planes::{PointBytes, gather};
use super::{Layout, Planes, Source};
use crate::go::{Color, Size};

/// A position, the move that was played in it, and how the game ended.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    pub(super) position: &'a Position,
    pub(super) form: &'a Form,
}

/// What all of a sampler's samples have in common.
#[derive(Clone, Debug)]
pub(super) struct Form {
    pub(super) size: Size,
    pub(super) layout: Layout,
    pub(super) planes: Planes,
    /// The identity, and any others in use.
    pub(super) symmetries: Vec<Symmetry>,
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) bytes: PointBytes,
    pub(super) legal: Vec<bool>,
    pub(super) layers: Vec<u8>,
    pub(super) action: usize,
    pub(super) to_move: Color,
    pub(super) move_number: usize,
    pub(super) symmetry: usize,
    pub(super) source: Option<Arc<Source>>,
}

/// For each action, where it comes from and where it goes.
#[derive(Clone, Debug)]
pub(super) struct Symmetry {
    sources: Vec<u32>,
    targets: Vec<u32>,
}

impl Symmetry {
    pub(super) fn new(size: Size, k: usize) -> Self {
        let (width, height, pass) = (size.width(), size.height(), size.area() as u32);
        let (mut sources, mut targets) = (vec![pass; size.area() + 1], vec![pass; size.area() + 1]);
        for (source, target) in targets[..size.area()].iter_mut().enumerate() {
            let (row, column) = (source / width, source % width);
            let (row, column) = if k & 4 == 0 { (row, column) } else { (column, row) };
            let row = if k & 2 == 0 { row } else { height - 1 - row };
            let column = if k & 1 == 0 { column } else { width - 1 - column };
            *target = (row * width + column) as u32;
            sources[*target as usize] = source as u32;
        }
        Self { sources, targets }
    }
}

impl Position {
    /// Becomes `other` under symmetry number `k`.
    pub(super) fn turn(&mut self, other: &Self, form: &Form, k: usize) {
        let Symmetry { sources, targets } = &form.symmetries[k];
        let (sources, area) = ((k > 0).then_some(&sources[..]), form.size.area());
        self.bytes.gather(&other.bytes, sources);
        gather(&mut self.legal, &other.legal, sources);
        self.layers.resize(other.layers.len(), 0);
        for (to, from) in self.layers.chunks_exact_mut(area).zip(other.layers.chunks_exact(area)) {
            gather(to, from, sources);
        }
        (self.action, self.symmetry) = (targets[other.action] as usize, k);
        (self.to_move, self.move_number) = (other.to_move, other.move_number);
        self.source.clone_from(&other.source);
    }
}

impl Sample<'_> {
    /// Writes what [`Layout::stones`] gives.
    ///
    /// # Panics
    ///
    /// If `out` has another length than that.
    pub fn write_stones(&self, out: &mut [u8]) {
        self.position.bytes.write_stones(self.to_move(), out);
    }

    /// Writes what [`Planes::of`] gives, for the [sampler's](super::Sampler::with_planes) planes.
    ///
    /// # Panics
    ///
    /// If `out` has another length than that.
    pub fn write_planes(&self, out: &mut [u8]) {
        self.form.planes.write(&self.position.layers, out);
    }

    /// Writes for each point 1 if it is the mover's in the [targets](Source::targets), -1 if it is
    /// the opponent's, and otherwise 0.
    ///
    /// # Panics
    ///
    /// If `out` has another length than the board's area.
    pub fn write_ownership(&self, out: &mut [i8]) {
        let Form { size, layout, symmetries, .. } = self.form;
        assert_eq!(out.len(), size.area(), "one owner for each point");
        let owners = self.source().targets().map_or(&[][..], |targets| targets.owners());
        let sign = if self.to_move() == Color::Black { 1 } else { -1 };
        let places = symmetries[self.symmetry()].targets.chunks_exact(size.width());
        out.fill(0);
        for (row, places) in places.take(size.height()).enumerate() {
            let owners = owners.get(layout.row(*size, row) * size.width()..).unwrap_or_default();
            places.iter().zip(owners).for_each(|(&at, owner)| out[at as usize] = sign * owner);
        }
    }

    /// As [`Layout::liberties`].
    pub fn liberties(&self) -> &[u8] {
        &self.position.bytes.liberties
    }

    /// As [`Layout::legal`].
    pub fn legal(&self) -> &[bool] {
        &self.position.legal
    }

    /// Who plays the move.
    pub fn to_move(&self) -> Color {
        self.position.to_move
    }

    /// The move that was played.
    pub fn action(&self) -> usize {
        self.position.action
    }

    /// That move's number in the game, from 1.
    pub fn move_number(&self) -> usize {
        self.position.move_number
    }

    /// The number of its [symmetry](super::Sampler::with_symmetries); 0 if it is as played.
    pub fn symmetry(&self) -> usize {
        self.position.symmetry
    }

    /// Its game.
    #[inline]
    pub fn source(&self) -> &Source {
        self.position.source.as_ref().expect("a sample comes from a record")
    }

    /// 1 if the side to move won the game, -1 if it lost, and 0 if `RE` names no winner.
    #[inline]
    pub fn result(&self) -> i8 {
        let winner = self.source().result().winner();
        winner.map_or(0, |winner| if winner == self.to_move() { 1 } else { -1 })
    }
}
