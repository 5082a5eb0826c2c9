//! Who moves, as the words around a diagram say it.

use crate::go::Color::{self, Black, White};

const PHRASES: [(&str, Color); 11] = [
    ("黑先", Black),
    ("黒先", Black),
    ("黒番", Black),
    ("흑선", Black),
    ("흑차례", Black),
    ("pl[b]", Black),
    ("白先", White),
    ("白番", White),
    ("백선", White),
    ("백차례", White),
    ("pl[w]", White),
];
/// What a side is set to do. `White to die` would be Black's move.
const TASKS: [&str; 12] = [
    "live", "kill", "capture", "escape", "connect", "cut", "win", "save", "make", "start",
    "attack", "defend",
];

/// The side that `line` gives the move: `White to play`, `B to live`, `Next player: White`, `黑先`.
pub(super) fn mover(line: &[u8]) -> Option<Color> {
    match line.trim_ascii_start() {
        // An object's fields make no sentence together.
        [b'{', ..] => line.split(|&byte| byte == b',').find_map(named_mover),
        _ => named_mover(line),
    }
}

fn named_mover(text: &[u8]) -> Option<Color> {
    let text = String::from_utf8_lossy(&text[..text.len().min(4096)]).to_lowercase();
    // A terminal's colour code runs from its escape to the first letter.
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let plain = parts.filter_map(|part| Some(part.split_once(char::is_alphabetic)?.1));
    let text: String = std::iter::once(first).chain(plain).collect();
    let text = text.replace(['●', '⚫'], " x ").replace(['○', '⚪'], " o ");
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !["", "s", "is"].contains(word)).collect();
    let rests = || (0..words.len()).map(|at| &words[at..]);
    let turn = |rest: &[&str]| match *rest {
        [side, "to", "play" | "move" | "go", ..]
        | [side, "plays" | "moves" | "first" | "turn" | "next", ..]
        | [side, "move"] => color(side),
        ["to", "play" | "move", side, ..]
        | ["your", "move", side]
        | ["next" | "turn" | "player" | "toplay" | "tomove" | "nextplayer", side] => color(side),
        _ => None,
    };
    let task = |rest: &[&str]| match *rest {
        [side, "to", task, ..] if TASKS.contains(&task) => color(side),
        _ => None,
    };
    let phrase = || PHRASES.iter().find(|(phrase, _)| text.contains(phrase)).map(|found| found.1);
    rests().find_map(turn).or_else(|| rests().find_map(task)).or_else(phrase)
}

fn color(word: &str) -> Option<Color> {
    match word {
        "x" => Some(Black),
        "o" => Some(White),
        _ => word.parse().ok(),
    }
}
