//! Game information: the board's size, komi, rules and handicap.

use super::grammar::{RawProperty, trim_start};
use super::moves::MAX_SIDE;
use super::notice::{Damage, Notices, Quote, Repair};
use super::tree::Content;
use super::{Encoding, Record, handicap, moves};
use crate::go::{Rules, Scoring, Size};

/// The properties that plywise reads.
const FACTS: [[u8; 2]; 12] = [
    *b"GM", *b"SZ", *b"KM", *b"RU", *b"HA", *b"PB", *b"PW", *b"BR", *b"WR", *b"RE", *b"DT", *b"EV",
];

/// For each of [`FACTS`], the offset of the first on the main line that is not blank, or else of
/// a blank one.
pub(super) type Facts = [Option<u32>; FACTS.len()];

pub(super) fn fact_number(name: &[u8]) -> Option<usize> {
    let name: [u8; 2] = name.try_into().ok()?;
    FACTS.iter().position(|&fact| fact == name)
}

/// Tells the Fox server's records. Not all have `AP[foxwq]`, but all have its clock's `TC` and `TT`.
#[derive(Default)]
pub(super) struct FoxSigns {
    has_name: bool,
    has_periods: bool,
    has_period_time: bool,
}

impl FoxSigns {
    pub(super) fn see(&mut self, name: &[u8], property: &RawProperty<'_>) {
        match name {
            b"AP" => self.has_name |= property.values().any(|value| value.starts_with(b"foxwq")),
            b"TC" => self.has_periods = true,
            b"TT" => self.has_period_time = true,
            _ => {}
        }
    }

    pub(super) fn is_fox(&self) -> bool {
        self.has_name || self.has_periods && self.has_period_time
    }
}

/// Fills in what `record` says about the game, and then its moves.
pub(super) fn interpret(record: &mut Record, notices: &mut Notices) {
    let fox;
    (record.facts, fox) = find_facts(record, notices);
    let quote = |property: &RawProperty<'_>| Quote::new(property.first, record.encoding);
    let text = |property: &RawProperty<'_>| word(property, record.encoding);
    let stated = |name| record.fact(name).filter(|property| !is_blank(property.first));
    let mut is_playable = true;

    if let Some(game) = stated("GM").filter(|game| text(game) != "1") {
        notices.damage(game.at, Damage::NotGo(quote(&game)));
        is_playable = false;
    }
    let size = stated("SZ").and_then(|property| {
        let size = parse_size(&text(&property));
        if size.is_none() {
            notices.damage(property.at, Damage::Size(quote(&property)));
            is_playable = false;
        }
        size
    });
    let rules = stated("RU").and_then(|property| {
        let rules = parse_rules(&text(&property));
        if rules.is_none() {
            notices.repair(property.at, Repair::UnknownRules(quote(&property)));
        }
        rules
    });
    let komi = stated("KM").and_then(|property| {
        let komi = parse_komi(&text(&property), fox.is_fox(), rules);
        match komi {
            None => notices.repair(property.at, Repair::NotANumber("KM", quote(&property))),
            Some(komi) if text(&property).parse() == Ok(komi) => {}
            Some(komi) => notices.repair(property.at, Repair::Komi(quote(&property), komi)),
        }
        komi
    });
    let handicap = stated("HA").and_then(|property| {
        let handicap = text(&property).parse().ok();
        if handicap.is_none() {
            notices.repair(property.at, Repair::NotANumber("HA", quote(&property)));
        }
        handicap
    });

    record.size = size.unwrap_or(record.size);
    (record.komi, record.rules, record.handicap) = (komi, rules, handicap.unwrap_or(0));
    if is_playable {
        moves::interpret(record, notices);
        handicap::interpret(record, notices);
    } else {
        for node in &mut record.nodes {
            (node.mover, node.content) = (None, node.content.min(Content::Properties));
        }
    }
}

fn find_facts(record: &Record, notices: &mut Notices) -> (Facts, FoxSigns) {
    let (mut facts, mut fox) = (Facts::default(), FoxSigns::default());
    let mut firsts: [&[u8]; FACTS.len()] = Default::default();
    for property in record.information() {
        let name = property.name();
        let Some(number) = fact_number(&name) else {
            fox.see(&name, &property);
            continue;
        };
        let first = &mut firsts[number];
        if facts[number].is_none() || is_blank(first) && !is_blank(property.first) {
            (facts[number], *first) = (Some(property.at as u32), property.first);
        }
        if property.values().any(|it| !is_blank(it) && it.trim_ascii() != first.trim_ascii()) {
            notices.repair(property.at, Repair::Restated(Quote::new(&name, record.encoding)));
        }
    }
    (facts, fox)
}

fn is_blank(value: &[u8]) -> bool {
    trim_start(value).is_empty()
}

/// The first value, decoded and trimmed, for a number or a name.
pub(super) fn word(property: &RawProperty<'_>, encoding: Encoding) -> String {
    encoding.decode(property.first).trim().to_owned()
}

fn parse_size(text: &str) -> Option<Size> {
    let size: Size = text.replace(':', "x").parse().ok()?;
    (size.width().max(size.height()) <= MAX_SIDE).then_some(size)
}

fn parse_komi(text: &str, is_fox: bool, rules: Option<Rules>) -> Option<f64> {
    let is_chinese = rules.is_some_and(|rules| rules.scoring() == Scoring::Area);
    if let Ok(hundredths) = text.parse::<i32>()
        && (is_fox && hundredths % 25 == 0
            || matches!(hundredths, 325 | 350 | 375 | 550 | 650 | 750))
    {
        // Chinese counting gives komi in stones, and a stone is two points. Five would be too many.
        let counts_stones = hundredths % 50 != 0 || is_chinese && (-499..500).contains(&hundredths);
        return Some(f64::from(hundredths) / if counts_stones { 50.0 } else { 100.0 });
    }
    // `6,5` has a decimal comma, but `6,500` might not.
    let komi = match text.split_once(',') {
        Some((whole, fraction)) if fraction.len() <= 2 => format!("{whole}.{fraction}").parse(),
        _ => text.parse::<f64>(),
    };
    let in_points =
        |komi| if is_chinese && [2.75, 3.25, 3.75].contains(&komi) { 2.0 * komi } else { komi };
    komi.ok().filter(|komi| komi.is_finite()).map(in_points)
}

fn parse_rules(text: &str) -> Option<Rules> {
    let mut name = text.to_lowercase();
    name.retain(char::is_alphanumeric);
    Some(match name.trim_end_matches("rules") {
        "japanese" | "japan" | "jp" | "jpn" | "日本" => Rules::JAPANESE,
        "korean" | "korea" | "kr" | "kor" | "한국" => Rules::KOREAN,
        "chinese" | "china" | "cn" | "chn" | "oldchinese" | "中国" => Rules::CHINESE,
        "chineseogs" | "chinesekgs" => Rules::CHINESE_OGS,
        "aga" | "american" | "bga" | "french" => Rules::AGA,
        "nz" | "newzealand" => Rules::NEW_ZEALAND,
        "tromptaylor" | "tt" => Rules::TROMP_TAYLOR,
        "ing" | "goe" | "inggoe" | "ings" => Rules::ING,
        _ => return text.parse().ok(),
    })
}
