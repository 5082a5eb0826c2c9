//! Why a move may not be played.

/// Why a move may not be played.
///
/// ```
/// use plywise::go::Illegal;
///
/// let why = Illegal::Superko { repeats: 7 };
/// assert_eq!(why.reason(), "superko");
/// assert_eq!(why.to_string(), "superko: it repeats the position after move 7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "reason", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub enum Illegal {
    /// A stone stands there.
    #[error("the point is occupied")]
    Occupied,
    /// The board has no such point.
    #[error("the point is off the board")]
    OffBoard,
    /// The stone would capture nothing, and its chain would have no liberty.
    #[error("suicide: the stone would have no liberty")]
    Suicide,
    /// It retakes a ko at once. This is the reason under every ko rule.
    #[error("ko: the stone cannot be retaken at once")]
    Ko,
    /// It brings back an earlier position.
    #[error("superko: it repeats the position {}", after_move(*repeats))]
    Superko {
        /// The move, counted from 1, after which that position first stood; 0 is the start.
        repeats: usize,
    },
}

impl Illegal {
    /// One word for programs: `occupied`, `off-board`, `suicide`, `ko` or `superko`.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Occupied => "occupied",
            Self::OffBoard => "off-board",
            Self::Suicide => "suicide",
            Self::Ko => "ko",
            Self::Superko { .. } => "superko",
        }
    }
}

fn after_move(number: usize) -> String {
    match number {
        0 => "at the start".to_owned(),
        _ => format!("after move {number}"),
    }
}
