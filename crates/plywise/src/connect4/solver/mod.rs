//! The exact value of a position.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod call;
mod driver;
mod follow_up;
mod geometry;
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
use call::Call;
use driver::LocalTables;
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
    size: Size,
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
}

/// Why a position has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// It is won or full, so there is no move to score.
    #[error("the game is over")]
    GameOver,
    /// Its board is not the solver's.
    #[error("the position and the solver have boards of different sizes")]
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
        Position::new(size)?;
        let buckets =
            table_mib.checked_mul((1 << 20) / size_of::<Bucket>()).filter(|&count| count > 0);
        Ok(Self {
            size,
            table: buckets
                .and_then(Zeroed::try_new)
                .ok_or(SolverError::Table { mib: table_mib })?,
            local_tables: LocalTables::default(),
            book: Book::built_in(size),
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
        if book.size() != self.size {
            return Err(SolverError::BookSize { book: book.size(), board: self.size });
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
        self.size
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
        self.call(position, budget, |call| {
            let (mut position, mut score) = (*position, call.score(position)?);
            let mut line = Vec::new();
            while !position.is_over() {
                let column = call.column_reaching(&position, score)?;
                line.push(column);
                (position, score) = (position.what_if(column).ok()?, -score);
            }
            Some(line)
        })
    }

    /// [`column_scores`](Self::column_scores), with 0 for each that takes the winner over `drops`.
    pub(super) fn column_scores_within(
        &self,
        position: &Position,
        drops: usize,
        budget: &Budget,
    ) -> Result<Vec<Option<i32>>, Unsolved> {
        let least = |drops_left: usize| drops_left.saturating_sub(drops) as i32 + 1;
        let (win, loss) = (least(position.free().div_ceil(2)), least(position.free() / 2));
        self.call(position, budget, |call| {
            call.columns(position, |child| call.score_outside(child, -win, loss))
        })
    }

    /// Those of `columns`, all legal, that score at least `goal`.
    pub(super) fn columns_reaching(
        &self,
        position: &Position,
        columns: &[usize],
        goal: i32,
        budget: &Budget,
    ) -> Result<Vec<usize>, Unsolved> {
        self.call(position, budget, |call| {
            let mut reaching = Vec::new();
            for &column in columns {
                if call.drop_reaches(&position.after(&[column]), goal)? {
                    reaching.push(column);
                }
            }
            Some(reaching)
        })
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
            B::entries(buckets, effort)
                .map(move |(key, entry)| (Position::from_key(&frame, key), entry))
        }
        if !self.totals.is_warm() {
            return;
        }
        if geometry::is_narrow(self.size) {
            decode(Frame::<u64>::new(self.size), &self.table, effort).for_each(found);
        } else {
            decode(Frame::<u128>::new(self.size), &self.table, effort).for_each(found);
        }
    }

    fn call<T>(
        &self,
        position: &Position,
        budget: &Budget,
        work: impl FnOnce(&Call<'_>) -> Option<T>,
    ) -> Result<T, Unsolved> {
        if position.size() != self.size {
            return Err(Unsolved::WrongSize);
        }
        if position.is_over() {
            return Err(Unsolved::GameOver);
        }
        let _core = self.cores.own();
        work(&Call::new(self, budget)).ok_or(if budget.is_cancelled() {
            Unsolved::Cancelled
        } else {
            Unsolved::OutOfNodes
        })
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
            .field("size", &self.size)
            .field("book", &self.book)
            .finish_non_exhaustive()
    }
}
