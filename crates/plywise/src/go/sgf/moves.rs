//! Moves and setup stones: from letters to points.

use std::fmt;

use super::grammar::RawProperty;
use super::notice::{Damage, Notices, Quote, Repair};
use super::tree::{Content, RawNode, mover};
use super::{MAX_SETUP_STONES, Record};
use crate::go::{Color, Point, Size};

/// SGF's names for columns and rows.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const MAX_SIDE: usize = LETTERS.len();

/// A point as SGF counts it, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Coordinates {
    pub(super) column: u8,
    pub(super) row: u8,
}

impl Coordinates {
    pub(super) const PASS: Self = Self { column: u8::MAX, row: u8::MAX };
    const TT: Self = Self { column: 19, row: 19 };

    /// The coordinates of a point of a board that SGF can hold.
    pub(super) fn of(point: Point, size: Size) -> Self {
        Self { column: point.x() as u8, row: (size.height() - 1 - point.y() as usize) as u8 }
    }

    /// Reads two letters, skipping white space.
    fn parse(value: &[u8]) -> Option<Self> {
        let mut letters = value.iter().filter(|byte| !byte.is_ascii_whitespace());
        let mut next = || match *letters.next()? {
            letter @ b'a'..=b'z' => Some(letter - b'a'),
            letter @ b'A'..=b'Z' => Some(letter - b'A' + 26),
            _ => None,
        };
        let coordinates = Self { column: next()?, row: next()? };
        letters.next().is_none().then_some(coordinates)
    }

    #[inline]
    fn point(self, size: Size) -> Option<Point> {
        size.point(self.row.into(), self.column.into())
    }

    /// `tt` is a pass only where it cannot be a point.
    fn is_tt_pass(self, size: Size) -> bool {
        self == Self::TT && self.point(size).is_none()
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = [self.column, self.row].map(|index| LETTERS.get(usize::from(index)));
        letters.into_iter().flatten().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}

/// A move as recorded. It need not be legal, or even on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) color: Color,
    pub(super) coordinates: Coordinates,
    pub(super) size: Size,
}

impl Move {
    /// Who plays it.
    #[inline]
    pub const fn color(self) -> Color {
        self.color
    }

    /// Where the stone goes, or `None` for a pass. A move off the board gives a point off the board.
    #[inline]
    pub fn point(self) -> Option<Point> {
        let Coordinates { column, row } = self.coordinates;
        // No point lies below the bottom row, so one as far above the top stands in.
        let y = (self.size.height() as u32 - 1).checked_sub(row.into()).unwrap_or(row.into());
        (self.coordinates != Coordinates::PASS).then(|| Point::new(column.into(), y))
    }

    /// `pass`, or the name of the point: `D4`, or `ROW,COLUMN` where there is no such name.
    pub fn label(self) -> String {
        let Coordinates { column, row } = self.coordinates;
        match self.point() {
            None => "pass".to_owned(),
            Some(point) if usize::from(row) < self.size.height() => self.size.label(point),
            Some(_) => format!("{},{}", row + 1, column + 1),
        }
    }
}

/// The points of `[aa]` or of a rectangle `[aa:cc]`.
#[derive(Clone, Copy)]
pub(super) struct Rectangle([Coordinates; 2]);

impl Rectangle {
    fn parse(value: &[u8]) -> Option<Self> {
        let mut corners = value.splitn(2, |&byte| byte == b':').map(Coordinates::parse);
        let a = corners.next()??;
        let b = corners.next().unwrap_or(Some(a))?;
        Some(Self(
            [u8::min, u8::max].map(|pick| Coordinates {
                column: pick(a.column, b.column),
                row: pick(a.row, b.row),
            }),
        ))
    }

    /// The rectangle that `value` names, if it lies on the board.
    pub(super) fn on_board(value: &[u8], size: Size) -> Option<Self> {
        Self::parse(value).filter(|Self([_, last])| last.point(size).is_some())
    }

    fn area(self) -> usize {
        let Self([first, last]) = self;
        usize::from(last.column - first.column + 1) * usize::from(last.row - first.row + 1)
    }

    pub(super) fn points(self, size: Size) -> impl Iterator<Item = Point> {
        let Self([first, last]) = self;
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column)
                .filter_map(move |column| Coordinates { column, row }.point(size))
        })
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([first, last]) = self;
        if first == last { write!(f, "{first}") } else { write!(f, "{first}:{last}") }
    }
}

/// What a setup property of this name puts on its points.
pub(super) fn setup_stone(name: &[u8]) -> Option<Option<Color>> {
    match name {
        b"AB" => Some(Some(Color::Black)),
        b"AW" => Some(Some(Color::White)),
        b"AE" => Some(None),
        _ => None,
    }
}

/// Reads and vets the moves and setup stones of every node, now that the board's size is known.
pub(super) fn interpret(record: &mut Record, notices: &mut Notices) {
    let mut nodes = std::mem::take(&mut record.nodes);
    let mut interpreter = Interpreter { record, notices, setup_stones: 0 };
    for node in &mut nodes {
        if node.content == Content::Setup || node.content != Content::Bare && node.mover.is_some() {
            interpreter.properties(node);
        }
        if node.coordinates.point(record.size).is_none() && node.mover.is_some() {
            interpreter.pass_off_board(node);
        }
    }
    record.nodes = nodes;
}

struct Interpreter<'a> {
    record: &'a Record,
    notices: &'a mut Notices,
    setup_stones: usize,
}

impl Interpreter<'_> {
    fn quote(&self, value: &[u8]) -> Quote {
        Quote::new(value, self.record.encoding)
    }

    fn properties(&mut self, node: &mut RawNode) {
        for property in self.record.raw_properties(node) {
            let name = property.name();
            if mover(&name).is_some() {
                match self.move_value(&property) {
                    Some(coordinates) => node.coordinates = coordinates,
                    None => node.mover = None,
                }
            } else if setup_stone(&name).is_some() {
                property.values().for_each(|value| self.setup_value(property.at, value));
            }
        }
        if self.setup_stones > MAX_SETUP_STONES && node.content == Content::Setup {
            self.notices.damage(node.start as usize, Damage::TooMuchSetup);
            node.content = Content::Properties;
        }
    }

    fn move_value(&mut self, property: &RawProperty<'_>) -> Option<Coordinates> {
        let (at, value) = (property.at, property.first);
        if property.values().nth(1).is_some() {
            self.notices.damage(at, Damage::SeveralMoves);
        }
        if value.trim_ascii().is_empty() || value.eq_ignore_ascii_case(b"pass") {
            if !value.is_empty() {
                self.notices.repair(at, Repair::Pass(self.quote(value)));
            }
            return Some(Coordinates::PASS);
        }
        let coordinates = Coordinates::parse(value);
        match coordinates {
            None => self.notices.damage(at, Damage::NotAPoint(self.quote(value))),
            Some(_) if value.len() > 2 => {
                self.notices.repair(at, Repair::Spaces(self.quote(value)))
            }
            Some(_) => {}
        }
        coordinates
    }

    #[cold]
    fn pass_off_board(&mut self, node: &mut RawNode) {
        let (size, coordinates) = (self.record.size, node.coordinates);
        let corner = Coordinates { column: size.width() as u8, row: size.height() as u8 };
        if coordinates.is_tt_pass(size) && size.width().max(size.height()) <= 19 {
            node.coordinates = Coordinates::PASS;
        } else if coordinates == corner {
            let value = self.quote(coordinates.to_string().as_bytes());
            self.notices.repair(node.start as usize, Repair::Pass(value));
            node.coordinates = Coordinates::PASS;
        }
    }

    fn setup_value(&mut self, at: usize, value: &[u8]) {
        let size = self.record.size;
        if let Some(rectangle) = Rectangle::on_board(value, size) {
            self.setup_stones = self.setup_stones.saturating_add(rectangle.area());
            return;
        }
        let quote = self.quote(value);
        let is_pass = Coordinates::parse(value).is_some_and(|point| point.is_tt_pass(size));
        if is_pass || value.trim_ascii().is_empty() {
            self.notices.repair(at, Repair::EmptySetup(quote));
        } else if Rectangle::parse(value).is_some() {
            self.notices.damage(at, Damage::SetupOffBoard(quote));
        } else {
            self.notices.damage(at, Damage::NotAPoint(quote));
        }
    }
}
