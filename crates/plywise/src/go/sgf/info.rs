//! Game information: the board's size, komi, rules and handicap.

use super::grammar::RawProperty;
use super::moves::MAX_SIDE;
use super::notice::{Damage, Notices, Quote, Repair};
use super::tree::Content;
use super::{Encoding, Record, moves};
use crate::go::{Color, Rules, Size};

/// Fills in what `record` says about the game, and then its moves.
pub(super) fn interpret(record: &mut Record, notices: &mut Notices) {
    let found = Found::in_main_line(record, notices);
    let quote = |property: &RawProperty<'_>| Quote::new(property.first, record.encoding);
    let text = |property: &RawProperty<'_>| word(property, record.encoding);
    let mut is_playable = true;

    if let Some(game) = found.game.filter(|game| text(game) != "1") {
        notices.damage(game.at, Damage::NotGo(quote(&game)));
        is_playable = false;
    }
    let size = found.size.and_then(|property| {
        let size = parse_size(&text(&property));
        if size.is_none() {
            notices.damage(property.at, Damage::Size(quote(&property)));
            is_playable = false;
        }
        size
    });
    let komi = found.komi.and_then(|property| {
        let komi = parse_komi(&text(&property), found.is_fox);
        match komi {
            None => notices.repair(property.at, Repair::NotANumber("KM", quote(&property))),
            Some(komi) if text(&property).parse() == Ok(komi) => {}
            Some(komi) => notices.repair(property.at, Repair::Komi(quote(&property), komi)),
        }
        komi
    });
    let rules = found.rules.and_then(|property| {
        let rules = parse_rules(&text(&property));
        if rules.is_none() {
            notices.repair(property.at, Repair::UnknownRules(quote(&property)));
        }
        rules
    });
    let handicap = found.handicap.and_then(|property| {
        let handicap = text(&property).parse().ok();
        if handicap.is_none() {
            notices.repair(property.at, Repair::NotANumber("HA", quote(&property)));
        }
        handicap
    });

    record.players = found.players;
    record.size = size.unwrap_or(record.size);
    (record.komi, record.rules, record.handicap) = (komi, rules, handicap.unwrap_or(0));
    if is_playable {
        moves::interpret(record, notices);
        handicap_moves(record, notices);
    } else {
        for node in &mut record.nodes {
            (node.mover, node.content) = (None, node.content.min(Content::Properties));
        }
    }
}

/// The first of each property that is not blank.
#[derive(Default)]
struct Found<'a> {
    game: Option<RawProperty<'a>>,
    size: Option<RawProperty<'a>>,
    komi: Option<RawProperty<'a>>,
    rules: Option<RawProperty<'a>>,
    handicap: Option<RawProperty<'a>>,
    players: [Option<usize>; 2],
    is_fox: bool,
}

impl<'a> Found<'a> {
    fn in_main_line(record: &'a Record, notices: &mut Notices) -> Self {
        let mut found = Self::default();
        for property in record.information() {
            let slot = match &*property.name() {
                b"GM" => &mut found.game,
                b"SZ" => &mut found.size,
                b"KM" => &mut found.komi,
                b"RU" => &mut found.rules,
                b"HA" => &mut found.handicap,
                name @ (b"PB" | b"PW") => {
                    found.players[usize::from(name == b"PW")].get_or_insert(property.at);
                    continue;
                }
                b"AP" => {
                    found.is_fox |= property.values().any(|value| value.starts_with(b"foxwq"));
                    continue;
                }
                _ => continue,
            };
            let value = word(&property, record.encoding);
            match slot {
                _ if value.is_empty() => {}
                None => *slot = Some(property),
                Some(first) if word(first, record.encoding) == value => {}
                Some(_) => {
                    let name = Quote::new(&property.name(), record.encoding);
                    notices.repair(property.at, Repair::Restated(name));
                }
            }
        }
        found
    }
}

/// The first value, decoded and trimmed, for a number or a name.
pub(super) fn word(property: &RawProperty<'_>, encoding: Encoding) -> String {
    encoding.decode(property.first).trim().to_owned()
}

fn parse_size(text: &str) -> Option<Size> {
    let size: Size = text.replace(':', "x").parse().ok()?;
    (size.width().max(size.height()) <= MAX_SIDE).then_some(size)
}

fn parse_komi(text: &str, is_fox: bool) -> Option<f64> {
    if let Ok(hundredths) = text.parse::<i32>()
        && (is_fox && hundredths % 25 == 0 || matches!(hundredths, 325 | 375 | 550 | 650 | 750))
    {
        // Chinese counting gives komi in stones, and a stone is two points.
        let counts_stones = hundredths % 50 != 0;
        return Some(f64::from(hundredths) / if counts_stones { 50.0 } else { 100.0 });
    }
    // `6,5` has a decimal comma, but `6,500` might not.
    let komi = match text.split_once(',') {
        Some((whole, fraction)) if fraction.len() <= 2 => format!("{whole}.{fraction}").parse(),
        _ => text.parse::<f64>(),
    };
    komi.ok().filter(|komi| komi.is_finite())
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

/// Some servers record a handicap as Black moving several times.
fn handicap_moves(record: &mut Record, notices: &mut Notices) {
    let opening =
        record.main_line().take_while(|node| !node.has_setup() || node.setup().next().is_none());
    let stones = opening
        .filter_map(|node| node.play())
        .take_while(|play| play.color() == Color::Black && play.point().is_some())
        .count();
    if stones < 2 {
        return;
    }
    if stones != record.handicap {
        let first = record.nodes.iter().find(|node| node.mover.is_some());
        notices.repair(first.map_or(0, |node| node.start as usize), Repair::HandicapMoves(stones));
    }
    (record.handicap, record.handicap_moves) = (stones, stones);
}
