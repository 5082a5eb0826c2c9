//! The result that a record states.

use std::fmt;

use crate::go::Score;
use crate::go::sgf::Record;

/// What a record's `RE` says of the count.
///
/// ```
/// use plywise::go::{ending::Recorded, sgf::Record};
///
/// let in_stones = Record::parse(b"(;RU[Chinese]RE[W+2.25])")?;
/// assert_eq!(Recorded::of(&in_stones), Recorded::Margin(-4.5));
/// assert_eq!(Recorded::of(&Record::parse(b"(;RE[B+Resign])")?), Recorded::CutShort);
/// # Ok::<(), plywise::go::sgf::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Recorded {
    /// Black's points less White's.
    Margin(f64),
    /// The game ended without a count: by resignation, time or forfeit, or it was left unfinished.
    CutShort,
    /// There is no result, or it has no margin.
    Unknown,
}

impl Recorded {
    /// Reads `RE`. Chinese counting gives a margin in stones, of two points each. It is known by a
    /// quarter, as in `B+1.75` and `B+1 3/4`, by the sign 子, or by Fox's komi in stones.
    pub fn of(record: &Record) -> Self {
        let text = record.result().unwrap_or_default().trim().to_lowercase();
        let (sign, how) = match text.split_once('+') {
            Some((side, how)) if matches!(side.trim(), "b" | "black") => (1.0, how.trim()),
            Some((side, how)) if matches!(side.trim(), "w" | "white") => (-1.0, how.trim()),
            _ if matches!(&*text, "0" | "draw" | "jigo") => return Self::Margin(0.0),
            _ if ["void", "unfinished", "suspended"].iter().any(|word| text.contains(word)) => {
                return Self::CutShort;
            }
            _ => return Self::Unknown,
        };
        if how.starts_with(['r', 't', 'f']) {
            return Self::CutShort;
        }
        let number = how.trim_end_matches(|c: char| c.is_alphabetic() && c != '半' || c == ' ');
        let Some(margin) = amount(number) else { return Self::Unknown };
        if margin < 0.1 {
            // Fox writes 0.0, 0.02 and 0.03 for games that were not counted.
            let is_tie =
                margin == 0.0 && record.rules().is_some_and(|rules| rules.black_wins_ties());
            return if is_tie { Self::Margin(0.0) } else { Self::CutShort };
        }
        let written_komi = record.info("KM").and_then(|komi| komi.trim().parse::<f64>().ok());
        let has_komi_in_stones =
            written_komi.is_some_and(|komi| komi % 50.0 == 25.0 && komi > 100.0);
        let is_in_stones = margin % 0.5 == 0.25
            || how.contains('子')
            || how.contains("stone")
            || has_komi_in_stones;
        Self::Margin(sign * margin * if is_in_stones { 2.0 } else { 1.0 })
    }

    /// Whether `score` has this margin; `None` if there is none to hold it against.
    pub fn agrees_with(self, score: &Score) -> Option<bool> {
        let Self::Margin(margin) = self else { return None };
        Some((margin - score.margin()).abs() < 1e-6)
    }
}

/// A margin as a [`Score`] prints, and otherwise `?`.
impl fmt::Display for Recorded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Margin(margin) if margin > 0.0 => write!(f, "B+{margin}"),
            Self::Margin(margin) if margin < 0.0 => write!(f, "W+{}", -margin),
            Self::Margin(_) => f.write_str("0"),
            Self::CutShort | Self::Unknown => f.write_str("?"),
        }
    }
}

/// Reads `2.5`, `2,5`, `2 1/2` and `2半`.
fn amount(text: &str) -> Option<f64> {
    let text = text.replace(',', ".").replace('半', " 1/2").replace(['又', '目', '子'], " ");
    let term = |term: &str| {
        let (above, below) = term.split_once('/').unwrap_or((term, "1"));
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
    };
    let total = text.split_whitespace().map(term).sum::<Option<f64>>()?;
    (!text.trim().is_empty() && total.is_finite() && total >= 0.0).then_some(total)
}
