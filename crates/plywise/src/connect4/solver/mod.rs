//! The exact value of a position.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod call;
mod delay;
mod driver;
mod estimate;
mod follow_up;
mod geometry;
mod history;
mod node;
mod ordering;
mod search;
mod table;
mod team;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::atomic::Ordering;

use super::bitboard::Frame;
use super::entry::Entry;
use super::{Book, Position, Size, UnsupportedSize, Verdict};
use crate::Budget;
use crate::memory::Zeroed;
pub(super) use call::Call;
use driver::LocalTables;
use geometry::{Chosen, Geometry, Standard};
use table::{Bucket, Key};
use team::{Cores, Totals};

/// Finds what perfect play leads to, on boards of one size.
///
/// A score is from the mover's side. 0 is a draw. A win is `(cells + 1 - n) / 2`, where `n` pieces
/// precede the winning drop, so a sooner win scores more. A loss is the opponent's win, negated.
///
/// A solver keeps what it learns, and threads may call one solver at the same time.
///
/// ```
/// use plywise::Budget;
/// use plywise::connect4::{Position, Solver, Verdict};
///
/// let solver = Solver::default();
/// let position: Position = "662144373551".parse()?;
/// assert_eq!(solver.score(&position, &Budget::UNLIMITED)?, 7);
/// assert_eq!(solver.verdict(&position, &Budget::UNLIMITED)?, Verdict::Wins(9));
/// assert_eq!(solver.best_column(&position, &Budget::UNLIMITED)?, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    start: Position,
    geometry: Chosen,
    table: Zeroed<Bucket>,
    local_tables: LocalTables,
    book: Option<Book>,
    cores: Cores,
    totals: Totals,
}

/// Why a solver could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The board is too large.
    #[error(transparent)]
    Size(#[from] UnsupportedSize),
    /// The table would be empty, or the system refused the memory.
    #[error(
        "cannot allocate a table of {mib} MiB; it needs 1 or more, within the memory that is free"
    )]
    #[non_exhaustive]
    Table {
        /// The size asked for.
        mib: usize,
    },
    /// The book was made for another board.
    #[error("the book is for a {book} board, not {board}")]
    #[non_exhaustive]
    BookSize {
        /// The book's board.
        book: Size,
        /// The solver's board.
        board: Size,
    },
    /// The book was made for lines of another length.
    #[error("the book is for {book} in a row, not {game}")]
    #[non_exhaustive]
    BookConnect {
        /// The length of the book's lines.
        book: usize,
        /// The length of the solver's.
        game: usize,
    },
}

/// Why a position has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// It is won or full, so there is no move to score.
    #[error("the game is over")]
    GameOver,
    /// Its board, or the length of its lines, is not the solver's.
    #[error("the position and the solver have boards, or winning lines, of different sizes")]
    WrongSize,
    /// The budget's nodes ran out.
    #[error("the search ran out of nodes")]
    OutOfNodes,
    /// The budget was cancelled.
    #[error("the search was cancelled")]
    Cancelled,
}

impl Solver {
    /// The table size of [`Solver::default`].
    pub const DEFAULT_TABLE_MIB: usize = 64;

    /// A solver with a table of `table_mib` MiB, one thread, and the built-in book if there is one
    /// for `size`. The table's memory is not touched until a search needs it.
    pub fn new(size: Size, table_mib: usize) -> Result<Self, SolverError> {
        Self::with_connect(size, 4, table_mib)
    }

    /// [`new`](Self::new), for a game that is won by `connect` in a row.
    pub fn with_connect(size: Size, connect: usize, table_mib: usize) -> Result<Self, SolverError> {
        let start = Position::with_connect(size, connect)?;
        let buckets =
            table_mib.checked_mul((1 << 20) / size_of::<Bucket>()).filter(|&count| count > 0);
        let table =
            buckets.and_then(Zeroed::try_new).ok_or(SolverError::Table { mib: table_mib })?;
        Ok(Self {
            start,
            geometry: Chosen::new(&start, table.len()),
            table,
            local_tables: LocalTables::default(),
            book: Book::built_in(size).filter(|book| book.connect() == connect),
            cores: Cores::new(1),
            totals: Totals::default(),
        })
    }

    /// Consults `book` in place of the built-in one.
    pub fn with_book(mut self, book: Book) -> Result<Self, SolverError> {
        self.set_book(book).map(|()| self)
    }

    /// [`with_book`](Self::with_book) for a solver that is in use. It keeps its table.
    pub fn set_book(&mut self, book: Book) -> Result<(), SolverError> {
        if book.size() != self.size() {
            return Err(SolverError::BookSize { book: book.size(), board: self.size() });
        }
        if book.connect() != self.start.connect() {
            return Err(SolverError::BookConnect {
                book: book.connect(),
                game: self.start.connect(),
            });
        }
        self.book = Some(book);
        Ok(())
    }

    /// Consults no book.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { book: None, ..self }
    }

    /// Lets a hard position use up to `threads` threads, less those busy with other calls.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: std::num::NonZeroUsize) -> Self {
        Self { cores: Cores::new(threads.get()), ..self }
    }

    /// The board that it solves.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The empty board of the game that it solves.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The positions searched so far by all calls, those under way included.
    pub fn nodes(&self) -> u64 {
        self.totals.nodes.load(Ordering::Relaxed)
    }

    /// The exact score.
    pub fn score(&self, position: &Position, budget: &Budget) -> Result<i32, Unsolved> {
        self.call(position, budget, |call| call.score(position))
    }

    /// 1 if the mover wins, 0 for a draw and -1 for a loss. It is often quicker than the score.
    pub fn sign(&self, position: &Position, budget: &Budget) -> Result<i32, Unsolved> {
        self.call(position, budget, |call| call.clamped_score(position, -1, 1))
    }

    /// The score in words.
    pub fn verdict(&self, position: &Position, budget: &Budget) -> Result<Verdict, Unsolved> {
        Ok(position.verdict(self.score(position, budget)?))
    }

    /// The mover's score after a drop into each column; `None` for a full one.
    pub fn column_scores(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Vec<Option<i32>>, Unsolved> {
        self.call(position, budget, |call| call.columns(position, |child| call.score(child)))
    }

    /// One of [`column_scores`](Self::column_scores), so that each can be shown as it is found.
    ///
    /// ```
    /// use plywise::Budget;
    /// use plywise::connect4::Solver;
    ///
    /// let (solver, position) = (Solver::default(), "112233".parse()?);
    /// assert_eq!(solver.column_score(&position, 3, &Budget::UNLIMITED)?, Some(18));
    /// assert_eq!(solver.column_score(&position, 7, &Budget::UNLIMITED)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn column_score(
        &self,
        position: &Position,
        column: usize,
        budget: &Budget,
    ) -> Result<Option<i32>, Unsolved> {
        self.call(position, budget, |call| match position.what_if(column) {
            Ok(child) => call.score(&child).map(|score| Some(-score)),
            Err(_) => Some(None),
        })
    }

    /// The sign of each of [`column_scores`](Self::column_scores).
    pub fn column_signs(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Vec<Option<i32>>, Unsolved> {
        self.call(position, budget, |call| {
            call.columns(position, |child| call.clamped_score(child, -1, 1))
        })
    }

    /// A column with the best score: of several, the nearest to the centre, then the leftmost. If
    /// every column loses at once, one that blocks a threat comes first.
    pub fn best_column(&self, position: &Position, budget: &Budget) -> Result<usize, Unsolved> {
        self.call(position, budget, |call| call.column_reaching(position, call.score(position)?))
    }

    /// The [`best_column`](Self::best_column) for each side in turn, to the end of the game.
    pub fn best_line(&self, position: &Position, budget: &Budget) -> Result<Vec<usize>, Unsolved> {
        self.call(position, budget, |call| call.line(position, call.score(position)?))
    }

    pub(super) fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    /// Hands `found` the positions in the table whose search took at least `effort`.
    pub(super) fn costly_positions(&self, effort: u32, found: impl FnMut((Position, Entry))) {
        fn decode<B: Key>(
            frame: Frame<B>,
            buckets: &[Bucket],
            effort: u32,
        ) -> impl Iterator<Item = (Position, Entry)> {
            B::entries(frame.bits(), buckets, effort)
                .map(move |(key, entry)| (Position::from_key(&frame, key), entry))
        }
        if !self.totals.is_warm() {
            return;
        }
        match self.geometry {
            Chosen::Standard => decode(Standard.frame(), &self.table, effort).for_each(found),
            Chosen::Narrow(narrow) => decode(narrow.frame(), &self.table, effort).for_each(found),
            _ => decode(self.start.frame(), &self.table, effort).for_each(found),
        }
    }

    /// Begins searches that share `budget`, of `position` and of others in its game.
    pub(super) fn open<'a>(
        &'a self,
        position: &Position,
        budget: &'a Budget,
    ) -> Result<Call<'a>, Unsolved> {
        if !position.is_of_same_game(&self.start) {
            return Err(Unsolved::WrongSize);
        }
        if position.is_over() {
            return Err(Unsolved::GameOver);
        }
        Ok(Call::new(self, budget))
    }

    pub(super) fn call<T>(
        &self,
        position: &Position,
        budget: &Budget,
        work: impl FnOnce(&Call<'_>) -> Option<T>,
    ) -> Result<T, Unsolved> {
        let call = self.open(position, budget)?;
        work(&call).ok_or_else(|| call.why_stopped())
    }
}

/// A 7x6 solver with a table of [`DEFAULT_TABLE_MIB`](Solver::DEFAULT_TABLE_MIB).
///
/// Like any other allocation of that size, it fails fatally if memory is exhausted.
impl Default for Solver {
    fn default() -> Self {
        Self::new(Size::STANDARD, Self::DEFAULT_TABLE_MIB).expect("out of memory")
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("size", &self.size())
            .field("connect", &self.start.connect())
            .field("book", &self.book)
            .finish_non_exhaustive()
    }
}
