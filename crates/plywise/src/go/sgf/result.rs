//! How a game ended.

use super::Record;
use crate::go::Color;

/// What a record's `RE` says of the winner.
///
/// ```
/// use plywise::go::Color;
/// use plywise::go::sgf::{GameResult, Record};
///
/// assert_eq!(Record::parse(b"(;RE[W+R])")?.game_result(), GameResult::Resignation(Color::White));
/// assert_eq!(Record::parse(b"(;RE[Jigo])")?.game_result(), GameResult::Draw);
/// # Ok::<(), plywise::go::sgf::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// This side won on points, or the record does not say how.
    Points(Color),
    /// This side's opponent resigned.
    Resignation(Color),
    /// This side won on time.
    Time(Color),
    /// This side won by forfeit.
    Forfeit(Color),
    /// A draw.
    Draw,
    /// The game is void or unfinished, or the record has no result.
    Unknown,
}

impl GameResult {
    /// The side that won, if one did.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Points(side)
            | Self::Resignation(side)
            | Self::Time(side)
            | Self::Forfeit(side) => Some(side),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// One word for programs: `points`, `resignation`, `time`, `forfeit`, `draw` or `unknown`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Points(_) => "points",
            Self::Resignation(_) => "resignation",
            Self::Time(_) => "time",
            Self::Forfeit(_) => "forfeit",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}

impl Record {
    /// [`result`](Self::result), read.
    pub fn game_result(&self) -> GameResult {
        let text = self.result().unwrap_or_default().trim().to_lowercase();
        let Some((Ok(side), how)) =
            text.split_once('+').map(|(side, how)| (side.trim().parse(), how))
        else {
            let is_draw = matches!(&*text, "0" | "draw" | "jigo");
            return if is_draw { GameResult::Draw } else { GameResult::Unknown };
        };
        match how.trim_start().chars().next() {
            Some('r') => GameResult::Resignation(side),
            Some('t') => GameResult::Time(side),
            Some('f') => GameResult::Forfeit(side),
            _ => GameResult::Points(side),
        }
    }
}
