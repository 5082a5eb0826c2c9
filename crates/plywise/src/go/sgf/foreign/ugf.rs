//! Pandanet's UGF: sections as in an INI file, with moves such as `QP,B1,1,0` under `[Data]`.
//! That is a point, a player, a move number (0 for a handicap stone) and a time.

use super::{Coordinates, Draft, Encoding, coordinates};
use crate::go::Color::{Black, White};

pub(super) const START: &[u8] = b"[Header]";

pub(super) fn is_header(line: &[u8]) -> bool {
    ["Ver=", "Size=", "Hdcp=", "PlayerB="].iter().any(|key| line.starts_with(key.as_bytes()))
}

pub(super) fn encoding(line: &[u8]) -> Option<Encoding> {
    let name = str::from_utf8(line.strip_prefix(b"Lang=")?).ok()?;
    name.parse().ok().filter(|encoding: &Encoding| !encoding.is_utf16())
}

pub(super) fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>, draft: &mut Draft) {
    let mut lines = lines.peekable();
    let (mut section, mut counts_upwards, mut has_data) = ("", false, false);
    while let Some((number, line)) = lines.next() {
        if matches!(line, "" | "\x1a") {
            continue;
        }
        draft.line = number;
        if let Some(name) = section_name(line) {
            (section, has_data) = (name, has_data || name == "Data");
            continue;
        }
        let fields: Vec<_> = line.split(',').map(str::trim).take(3).collect();
        match (section, &fields[..]) {
            ("Header", _) if let Some((key, value)) = line.split_once('=') => {
                counts_upwards |= (key.trim(), value.trim()) == ("CoordinateType", "IGS");
                header(key.trim(), value, draft);
            }
            ("Data", [command, ..]) if command.starts_with('.') => draft.leave_out(),
            ("Data", _) => {
                play(&fields, counts_upwards, draft).unwrap_or_else(|| draft.refuse_move(line));
            }
            (_, [command @ (".Text" | ".Comment"), node, ..]) => {
                let is_text = |&(_, line): &(usize, &str)| {
                    section_name(line).is_none()
                        && !line.starts_with(".EndText")
                        && !line.starts_with(".Comment,")
                };
                let text = std::iter::from_fn(|| lines.next_if(is_text));
                // `.#,6,16,A` puts a label on the board.
                let (labels, text): (Vec<_>, Vec<_>) =
                    text.map(|(_, line)| line).partition(|line| line.starts_with(".#,"));
                // A review counts the root as node 1.
                let root = usize::from(*command == ".Comment");
                let number = node.parse::<usize>().ok().and_then(|node| node.checked_sub(root));
                let is_kept = number.is_some_and(|number| draft.comment(number, &text.join("\n")));
                if !is_kept || !labels.is_empty() {
                    draft.leave_out();
                }
            }
            (_, [".Fig", ..]) => {
                draft.leave_out();
                lines.find(|(_, line)| line.starts_with(".EndFig"));
            }
            ("ReviewNode", ["VARIATION", ..]) | ("Comment", _) => draft.leave_out(),
            _ => {}
        }
    }
    if !has_data {
        draft.cut_off();
    }
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some(name)
}

fn header(key: &str, value: &str, draft: &mut Draft) {
    let mut fields = value.split(',').map(str::trim);
    let [first, second] = [(); 2].map(|()| fields.next().unwrap_or_default());
    match key {
        "PlayerB" | "BMemb1" => draft.set_player(Black, first, second),
        "PlayerW" | "WMemb1" => draft.set_player(White, first, second),
        "Title" => draft.set("EV", value.trim_matches([',', ' '])),
        "Place" => draft.set("PC", value),
        "Comment" => draft.set("GC", value),
        "Copyright" => draft.set("CP", value),
        "Date" => draft.set_date(first),
        "Size" => draft.set_size(value),
        "Rule" if first == "JPN" => draft.set("RU", "Japanese"),
        "Rule" if first == "CH" => draft.set("RU", "Chinese"),
        "Rule" => draft.set("RU", value),
        "Hdcp" => {
            draft.set("HA", first.trim_start_matches('0'));
            let komi = value.split_once(',').unwrap_or_default().1.trim();
            match komi.parse() {
                Ok(komi) => draft.set_komi(komi),
                Err(_) => draft.set("KM", komi),
            }
        }
        "Winner" => match (first.parse(), second.parse::<f64>()) {
            (Ok(color), Ok(points)) => draft.set_winner(color, points),
            (Ok(color), _) if second == "C" => draft.set_winner(color, 'R'),
            (Ok(color), _) => {
                draft.set_winner(color, second.matches(['T', 'F']).next().unwrap_or(""))
            }
            _ if first == "D" => draft.set("RE", "0"),
            _ if first.starts_with('N') => draft.set("RE", "Void"),
            _ => {}
        },
        _ => {}
    }
}

/// `None` if the fields are not a move.
fn play(fields: &[&str], counts_upwards: bool, draft: &mut Draft) -> Option<()> {
    let &[point, player, number] = fields else { return None };
    let &[column @ b'A'..=b'Z', row @ b'A'..=b'Z'] = point.as_bytes() else { return None };
    let [column, row] = [column, row].map(|letter| usize::from(letter - b'A'));
    let color = player.get(..1)?.parse().ok();
    // A pass is in column Y or Z, and need not name its player.
    if column >= draft.size.width().max(24) {
        draft.play(color.unwrap_or(draft.turn), Coordinates::PASS);
        return Some(());
    }
    let row = if counts_upwards { draft.size.height().checked_sub(row + 1)? } else { row };
    match number.parse::<usize>().ok()? {
        0 => draft.add_stone(color?, coordinates(column, row)?),
        _ => draft.play(color?, coordinates(column, row)?),
    }
    Some(())
}
