//! Writing a record as clean FF[4].

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::{self, Write};

use super::moves::{Rectangle, setup_stone};
use super::tree::{Content, NO_NODE, starts_root};
use super::{Node, Property, Record, info};
use crate::go::Color;

const MOVES_A_LINE: usize = 12;

/// The game as FF\[4\] in UTF-8, with all its variations and properties, and its repairs applied.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.info("GM").filter(|game| !game.trim().is_empty());
        f.write_str("(;FF[4]CA[UTF-8]GM")?;
        write_value(f, &game.as_deref().unwrap_or("1").trim().replace('\\', "\\\\"))?;
        match (self.size.width(), self.size.height()) {
            (width, height) if width == height => write!(f, "SZ[{width}]")?,
            (width, height) => write!(f, "SZ[{width}:{height}]")?,
        }
        if self.handicap_moves > 0 {
            write!(f, "HA[{}]", self.handicap)?;
        }
        let mut writer = Writer { f, has_komi: false };
        writer.properties(self.root())?;

        // The parents of the variations that are open.
        let mut forks = Vec::new();
        let mut on_line = MOVES_A_LINE;
        for node in self.nodes().skip(1) {
            let parent = node.raw.parent;
            let is_first_child = parent as usize + 1 == node.index;
            while !is_first_child && forks.pop_if(|fork| *fork >= parent).is_some() {
                writer.f.write_char(')')?;
            }
            if !is_first_child || node.raw.next_sibling != NO_NODE {
                forks.push(parent);
                writer.f.write_str("\n(")?;
                on_line = 0;
            } else if on_line >= MOVES_A_LINE {
                writer.f.write_char('\n')?;
                on_line = 0;
            }
            writer.f.write_char(';')?;
            on_line += if writer.properties(node)? { MOVES_A_LINE } else { 1 };
        }
        (0..=forks.len()).try_for_each(|_| f.write_char(')'))?;
        f.write_char('\n')
    }
}

struct Writer<'a, 'f> {
    f: &'a mut fmt::Formatter<'f>,
    has_komi: bool,
}

impl Writer<'_, '_> {
    /// Writes a node's properties, and tells whether it has more than a move.
    fn properties(&mut self, node: Node<'_>) -> Result<bool, fmt::Error> {
        if let Some(play) = node.play() {
            let name = if play.color == Color::Black { 'B' } else { 'W' };
            write!(self.f, "{name}[{}]", play.coordinates)?;
        }
        if node.raw.content == Content::Bare && node.raw.mover.is_some() {
            return Ok(false);
        }
        // FF[4] allows a name once in a node, so repeats pool their values.
        let mut pooled: Vec<(Cow<'_, str>, Vec<Cow<'_, str>>)> = Vec::new();
        let mut places = HashMap::new();
        for property in node.properties() {
            let values = self.clean_values(node, property);
            if values.is_empty() {
                continue;
            }
            let place = *places.entry(property.name()).or_insert(pooled.len());
            match pooled.get_mut(place) {
                Some((name, _)) if name == "PL" => {}
                Some((_, earlier)) => earlier.extend(values),
                None => pooled.push((property.name(), values)),
            }
        }
        for (name, values) in &mut pooled {
            if name == "C" && values.len() > 1 {
                let joined = node.comment().unwrap_or_default().replace('\\', "\\\\");
                *values = vec![joined.into()];
            }
            self.f.write_str(name)?;
            values.iter().try_for_each(|value| write_value(self.f, value))?;
        }
        Ok(!pooled.is_empty())
    }

    /// The escaped values to write for a property; none if it is written elsewhere or void.
    fn clean_values<'a>(&mut self, node: Node<'a>, property: Property<'a>) -> Vec<Cow<'a, str>> {
        let record = node.record;
        let word = || info::word(&property.raw, record.encoding);
        match &*property.name() {
            "FF" | "CA" | "GM" | "SZ" => Vec::new(),
            "B" | "W" if node.play().is_some() => Vec::new(),
            "HA" if record.handicap_moves > 0 => Vec::new(),
            "HA" | "KM" | "RU" if word().is_empty() => Vec::new(),
            "KM" if node.is_main_line() => {
                match (std::mem::replace(&mut self.has_komi, true), record.komi) {
                    (true, _) => Vec::new(),
                    // The decimal point keeps it from being taken for Fox's hundredths again.
                    (_, Some(komi)) if word().parse() != Ok(komi) => {
                        vec![format!("{komi:?}").into()]
                    }
                    _ => property.raw_values().collect(),
                }
            }
            "PL" if node.turn().is_some() => {
                vec![if node.turn() == Some(Color::Black) { "B" } else { "W" }.into()]
            }
            name if node.has_setup() && setup_stone(name.as_bytes()).is_some() => {
                let values = property.raw.values();
                let areas = values.filter_map(|value| Rectangle::on_board(value, record.size));
                areas.map(|area| area.to_string().into()).collect()
            }
            _ => property.raw_values().collect(),
        }
    }
}

/// Writes an escaped value, adding the escapes that decoding has uncovered a need for.
fn write_value(f: &mut fmt::Formatter<'_>, value: &str) -> fmt::Result {
    f.write_char('[')?;
    let mut chars = value.chars();
    // Text that looks like the start of a game would be read back as one that was cut off here.
    let mut in_false_start = false;
    while let Some(c) = chars.next() {
        in_false_start |= c == '(' && starts_root(chars.as_str().as_bytes());
        match c {
            ';' if std::mem::take(&mut in_false_start) => f.write_str("\\;")?,
            '\\' => write!(f, "\\{}", chars.next().unwrap_or('\\'))?,
            ']' => f.write_str("\\]")?,
            _ => f.write_char(c)?,
        }
    }
    f.write_char(']')
}
