//! A score in words.

use std::fmt;

/// What perfect play brings the mover. The number counts the winner's own drops from here.
///
/// ```
/// use plywise::connect4::{Position, Verdict};
///
/// assert_eq!(Position::default().verdict(1), Verdict::Wins(21));
/// assert_eq!(Verdict::Loses(1).to_string(), "loses at once");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(rename = "ScoreInWords", as = "String"))]
pub enum Verdict {
    /// The mover wins with this drop of theirs; 1 is the very next.
    Wins(u32),
    /// The board fills up.
    Draws,
    /// The opponent wins with this drop of theirs; 1 is the reply.
    Loses(u32),
}

impl Verdict {
    /// For a position with `free` empty cells. Each drop that the winner saves adds 1 to the score.
    pub(super) fn new(score: i32, free: usize) -> Self {
        let drops =
            |drops_left: usize| (drops_left as u32).saturating_sub(score.unsigned_abs()) + 1;
        match score {
            1.. => Self::Wins(drops(free.div_ceil(2))),
            0 => Self::Draws,
            _ => Self::Loses(drops(free / 2)),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins(1) => f.pad("wins at once"),
            Self::Wins(drops) => f.pad(&format!("wins in {drops}")),
            Self::Draws => f.pad("draws"),
            Self::Loses(1) => f.pad("loses at once"),
            Self::Loses(drops) => f.pad(&format!("loses in {drops}")),
        }
    }
}

/// As its words.
#[cfg(feature = "serde")]
impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
