//! Views of a record's nodes and their properties.

use std::borrow::Cow;
use std::fmt;

use super::grammar::RawProperty;
use super::moves::{Rectangle, setup_stone};
use super::tree::{Content, RawNode};
use super::{Encoding, Move, Record, info};
use crate::go::{Color, Point};

/// A node of a [`Record`]. Its setup stones are placed first, and then its move is played.
///
/// ```
/// use plywise::go::sgf::Record;
///
/// let record = Record::parse(b"(;SZ[9]AB[aa:ab](;W[ee]C[Best.])(;W[cc]))")?;
/// assert_eq!(record.root().setup().count(), 2);
/// let comments: Vec<_> = record.root().children().map(|node| node.comment()).collect();
/// assert_eq!(comments, [Some("Best.".to_owned()), None]);
/// # Ok::<(), plywise::go::sgf::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    pub(super) raw: &'a RawNode,
    pub(super) index: usize,
}

impl<'a> Node<'a> {
    /// Its place among [`Record::nodes`]; the root's is 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// Its move, if it has one.
    #[inline]
    pub fn play(self) -> Option<Move> {
        let (color, coordinates) = (self.raw.mover?, self.raw.coordinates);
        Some(Move { color, coordinates, size: self.record.size })
    }

    /// Whether it places or removes stones, or sets the turn.
    #[inline]
    pub fn has_setup(self) -> bool {
        self.raw.content == Content::Setup
    }

    /// The points of `AB`, `AW` and `AE` in file order, each with the stone that is put there, or
    /// `None` if it is cleared. All are on the board. The root also has the stones of a handicap
    /// that the record gives only as a number.
    pub fn setup(self) -> impl Iterator<Item = (Point, Option<Color>)> + use<'a> {
        let size = self.record.size;
        let implied = if self.index == 0 { &self.record.implied_stones[..] } else { &[] };
        let written = self
            .setup_properties()
            .filter_map(|property| Some((setup_stone(&property.name())?, property.values())))
            .flat_map(move |(stone, values)| {
                let rectangles = values.filter_map(move |value| Rectangle::on_board(value, size));
                rectangles.flat_map(move |area| area.points(size)).map(move |point| (point, stone))
            });
        implied.iter().map(|&point| (point, Some(Color::Black))).chain(written)
    }

    /// `PL`: whose turn it is after the setup.
    pub fn turn(self) -> Option<Color> {
        let property = self.setup_properties().find(|property| *property.name() == *b"PL")?;
        match info::word(&property, self.record.encoding).as_str() {
            "1" => Some(Color::Black),
            "2" => Some(Color::White),
            name => name.parse().ok(),
        }
    }

    fn setup_properties(self) -> impl Iterator<Item = RawProperty<'a>> + use<'a> {
        self.has_setup().then(|| self.record.raw_properties(self.raw)).into_iter().flatten()
    }

    /// `C`. Several are joined by line breaks.
    pub fn comment(self) -> Option<String> {
        let comments = self.properties().filter(|property| property.name() == "C");
        let parts: Vec<String> = comments.flat_map(|property| property.values()).collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// Its properties in file order, unknown and repeated ones included.
    pub fn properties(self) -> impl Iterator<Item = Property<'a>> + use<'a> {
        let encoding = self.record.encoding;
        self.record.raw_properties(self.raw).map(move |raw| Property { raw, encoding })
    }

    /// Its first property called `name`.
    pub fn property(self, name: &str) -> Option<Property<'a>> {
        self.properties().find(|property| property.name() == name)
    }

    /// The points of the board that its properties called `name` list, such as `TR`.
    pub(crate) fn points(self, name: &str) -> impl Iterator<Item = Point> {
        let size = self.record.size;
        let lists = self.properties().filter(move |property| property.name() == name);
        let values = lists.flat_map(|property| property.raw.values());
        let areas = values.filter_map(move |value| Rectangle::on_board(value, size));
        areas.flat_map(move |area| area.points(size))
    }

    /// `LB`: points of the board, each with its text.
    pub(crate) fn labels(self) -> impl Iterator<Item = (Point, String)> {
        let size = self.record.size;
        let lists = self.properties().filter(|property| property.name() == "LB");
        lists.flat_map(Property::values).filter_map(move |value| {
            let (place, text) = value.split_once(':')?;
            Some((Rectangle::on_board(place.as_bytes(), size)?.points(size).next()?, text.into()))
        })
    }

    /// The node before it; the root has none.
    pub fn parent(self) -> Option<Self> {
        self.record.node(self.raw.parent as usize)
    }

    /// The nodes that may follow it, the main continuation first.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let next_sibling = |child: &Self| child.record.node(child.raw.next_sibling as usize);
        std::iter::successors(self.first_child(), next_sibling)
    }

    #[inline]
    pub(super) fn first_child(self) -> Option<Self> {
        self.record.node(self.index + 1).filter(|next| next.raw.parent as usize == self.index)
    }

    /// Whether it is on the main line.
    pub fn is_main_line(self) -> bool {
        self.index < self.record.main_line
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.properties()).finish()
    }
}

/// A name with one or more values, as they were written: `KM[375]` stays 375 here.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub(super) raw: RawProperty<'a>,
    pub(super) encoding: Encoding,
}

impl<'a> Property<'a> {
    /// Its FF\[4\] name: `B` for `Black`.
    pub fn name(self) -> Cow<'a, str> {
        match self.raw.name() {
            Cow::Borrowed(name) => String::from_utf8_lossy(name),
            Cow::Owned(name) => Cow::Owned(String::from_utf8_lossy(&name).into_owned()),
        }
    }

    /// Its first value as text.
    pub fn text(self) -> String {
        unescape(&self.encoding.decode(self.raw.first))
    }

    /// Its values as text: escapes are resolved, and a line ends in `\n`.
    pub fn values(self) -> impl Iterator<Item = String> + use<'a> {
        self.raw_values().map(|value| unescape(&value))
    }

    /// Its values, decoded but still escaped, so that `:` and `\:` differ.
    pub fn raw_values(self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        self.raw.values().map(move |value| self.encoding.decode(value))
    }
}

impl fmt::Debug for Property<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())?;
        f.debug_list().entries(self.raw_values()).finish()
    }
}

pub(super) fn unescape(raw: &str) -> String {
    if !raw.bytes().any(|byte| byte == b'\\' || byte < b' ') {
        return raw.to_owned();
    }
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    while let Some(first) = chars.next() {
        let escaped = if first == '\\' { chars.next() } else { None };
        match escaped.unwrap_or(first) {
            end @ ('\n' | '\r') => {
                chars.next_if_eq(if end == '\n' { &'\r' } else { &'\n' });
                // An escaped line break is only there to fold the file.
                text.extend(escaped.is_none().then_some('\n'));
            }
            '\t' | '\x0b' | '\x0c' => text.push(' '),
            other => text.push(other),
        }
    }
    text
}
