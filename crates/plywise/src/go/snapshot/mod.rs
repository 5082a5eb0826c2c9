//! A fixed position of any size, for many independent queries.

mod answer;
mod ataris;
mod effects;
mod outlines;
mod pack;
mod patch;
mod placed;
mod planes;
mod text;

use std::fmt;
use std::sync::{Mutex, MutexGuard};

pub use answer::{Placement, QueryRules};
use ataris::Ataris;
use effects::Effects;
use outlines::Outlines;
use patch::Patch;
pub use placed::PlacedChain;
use planes::BitPlanes;
pub use text::{Diagram, Queries, Query, TextError};

use super::effect::Effect;
use super::{Color, Illegal, Point, Size};

/// A fixed position of up to [`Size::MAX_POINTS`] points, in any shape.
///
/// Queries do not change it, and any number of them take O(points + queries) together. Any
/// arrangement of stones will do: a chain that has no liberty stays, and changes no answer. There
/// is no history, so ko is not judged.
///
/// ```
/// use plywise::go::{Color::White, QueryRules, Rules, Snapshot};
///
/// let board: Snapshot = "
///     B B B
///     B . W
///     B B B".parse()?;
/// let centre = "B2".parse()?;
/// assert!(!board.is_legal(White, centre, QueryRules::NoCapture)?);
/// assert_eq!(board.what_if(White, centre, Rules::JAPANESE)?.captured(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Snapshot {
    planes: BitPlanes,
    ataris: Mutex<Ataris>,
    outlines: Mutex<Outlines>,
}

/// Why bytes do not make a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellsError {
    /// There is not one byte for each point.
    #[error("a {size} board has {} points, not {found}", size.area())]
    #[non_exhaustive]
    Length {
        /// The size that was asked for.
        size: Size,
        /// The number of bytes.
        found: usize,
    },
    /// A byte is above 2.
    #[error("cell {index} is {value}, and a cell is 0 (empty), 1 (black) or 2 (white)")]
    #[non_exhaustive]
    Value {
        /// Its place among the bytes, from 0.
        index: usize,
        /// The byte.
        value: u8,
    },
}

impl Snapshot {
    fn new(planes: BitPlanes) -> Self {
        Self { planes, ataris: Mutex::default(), outlines: Mutex::default() }
    }

    /// The position in `cells`, row by row from the top left: 0 is empty, 1 black and 2 white.
    ///
    /// ```
    /// use plywise::go::{Color, Size, Snapshot};
    ///
    /// let board = Snapshot::from_cells(Size::square(2), &[0, 1, 2, 0])?;
    /// assert_eq!(board.stone("B2".parse()?), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_cells(size: Size, cells: &[u8]) -> Result<Self, CellsError> {
        if cells.len() != size.area() {
            return Err(CellsError::Length { size, found: cells.len() });
        }
        let mut planes = BitPlanes::new(size);
        for (row, bytes) in cells.chunks_exact(size.width()).enumerate() {
            if !planes.set_row(row, bytes, &pack::NUMBERS) {
                let index = cells.iter().take_while(|&&cell| pack::NUMBERS.contains(cell)).count();
                return Err(CellsError::Value { index, value: cells[index] });
            }
        }
        Ok(Self::new(planes))
    }

    /// The board's columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.planes.size()
    }

    /// The stone on `point`; `None` if it is empty or off the board.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        match self.planes.cell(self.planes.address(point)?) {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        }
    }

    /// Whether `color` may play on `point`: `Go!` or `No go!`. It does less work than
    /// [`what_if`](Self::what_if), as it counts no captures.
    ///
    /// # Errors
    ///
    /// [`Illegal::Occupied`] or [`Illegal::OffBoard`], when there is no move to judge.
    #[inline]
    pub fn is_legal(
        &self,
        color: Color,
        point: Point,
        rules: impl Into<QueryRules>,
    ) -> Result<bool, Illegal> {
        Ok(self.judge::<false>(color, point, &rules.into())?.legal)
    }

    /// What a `color` stone on `point` would do, whether or not the rules allow it.
    ///
    /// # Errors
    ///
    /// [`Illegal::Occupied`] or [`Illegal::OffBoard`], when there is no move to judge.
    #[inline]
    pub fn what_if(
        &self,
        color: Color,
        point: Point,
        rules: impl Into<QueryRules>,
    ) -> Result<Placement, Illegal> {
        self.judge::<true>(color, point, &rules.into())
    }

    /// A hint that `point` will soon be asked about. On a board too large for the cache, hinting a
    /// few dozen points and then asking about them saves waiting for each in turn.
    #[inline]
    pub fn prefetch(&self, point: Point) {
        if let Some(address) = self.planes.address(point) {
            Patch::prefetch(&self.planes, address);
        }
    }

    /// Starts from what is worst for the mover, and looks at chains only while that could change the
    /// result. Without `COUNT`, only `legal` is right.
    #[inline(always)]
    fn judge<const COUNT: bool>(
        &self,
        mover: Color,
        point: Point,
        rules: &QueryRules,
    ) -> Result<Placement, Illegal> {
        let address = self.planes.address(point).ok_or(Illegal::OffBoard)?;
        if !self.planes.is_empty(address) {
            return Err(Illegal::Occupied);
        }
        let (captures, allows_suicide) = match rules {
            QueryRules::NoCapture => (false, false),
            QueryRules::Game(rules) => (true, rules.allows_suicide()),
        };
        let effects = Effects::of(&self.planes, address, mover);
        let mut outcome = effects.effect(true, false);
        let doubtful = |outcome| matches!(outcome, Effect::Suicide { .. });
        let mut captured = 0;
        if doubtful(outcome) || COUNT && captures {
            let patch = Patch::around(&self.planes, address);
            if outcome == (Effect::Suicide { alone: false }) {
                let seen = patch.as_ref().and_then(|patch| patch.all_in_atari(mover));
                let in_atari = seen
                    .unwrap_or_else(|| self.ataris().all_in_atari(&self.planes, mover, address));
                outcome = effects.effect(in_atari, false);
            }
            if captures && (COUNT || doubtful(outcome)) {
                let enemy = mover.opponent();
                let seen = patch.and_then(|patch| patch.captives(enemy));
                captured =
                    seen.unwrap_or_else(|| self.ataris().captives(&self.planes, enemy, address));
                outcome = effects.effect(doubtful(outcome), captured > 0);
            }
        }
        let suicide = doubtful(outcome);
        let legal = !suicide | (allows_suicide & (outcome == Effect::Suicide { alone: false }));
        Ok(Placement { legal, suicide, captured })
    }

    #[inline]
    fn ataris(&self) -> MutexGuard<'_, Ataris> {
        self.ataris.lock().expect("no walk panics")
    }

    fn outlines(&self) -> MutexGuard<'_, Outlines> {
        self.outlines.lock().expect("no flood panics")
    }
}

impl Clone for Snapshot {
    fn clone(&self) -> Self {
        Self::new(self.planes.clone())
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.planes == other.planes
    }
}

impl Eq for Snapshot {}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("size", &self.size()).finish_non_exhaustive()
    }
}

/// A line of `B`, `W` and `.` for each row, which [`parse`](str::parse) reads back.
impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().points().try_for_each(|point| {
            f.write_str(match self.stone(point) {
                Some(Color::Black) => "B",
                Some(Color::White) => "W",
                None => ".",
            })?;
            if point.x() as usize + 1 == self.size().width() { writeln!(f) } else { Ok(()) }
        })
    }
}
