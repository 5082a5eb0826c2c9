//! Judges a pupil's attempt at a problem: by the file's own tree as far as that goes, and by the
//! solver elsewhere.

mod by_solver;
mod by_tree;
mod ruling;

use std::fmt;

use by_solver::Searches;
use by_tree::Solution;
pub use ruling::{Ruling, Standing};

use super::{Check, Finding, Flaw, pose};
use crate::Budget;
use crate::go::sgf::{Fault, Record};
use crate::go::{Game, Illegal, Move, Point};

/// Whether `record` sets up stones of both colours, and marks a line from there as right.
pub fn has_solution(record: &Record) -> bool {
    Solution::of(record).is_some()
}

/// Plays the other side of a problem, and says how the pupil stands. It remembers its searches, so
/// keep one for all the moves and tries at a problem.
///
/// ```
/// use plywise::Budget;
/// use plywise::go::life::{Referee, Standing};
/// use plywise::go::sgf::Record;
///
/// let record = Record::parse(b"(;SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei]PL[W])")?;
/// let mut referee = Referee::new(&record, || Budget::nodes(100_000))?;
/// assert_eq!(referee.judge(&["B1".parse()?])?.standing(), Standing::Solved);
/// let ruling = referee.judge(&["A1".parse()?])?;
/// assert_eq!((ruling.standing(), ruling.reply()), (Standing::Failed, Some("B1".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Referee {
    /// The file, if it has a solution.
    book: Option<(Record, Solution)>,
    searches: Searches,
    /// Once the tree has been held against the solver.
    check: Option<Check>,
}

impl Referee {
    /// For the problem that `record` [poses](pose) at its start. Nothing is searched yet. `limit`
    /// gives the budget of each search, since a limit in time must start afresh.
    ///
    /// # Errors
    ///
    /// As for `pose`.
    pub fn new(record: &Record, limit: impl Fn() -> Budget + 'static) -> Result<Self, Fault> {
        let (game, marked) = pose(record, None, 0)?;
        let book = Solution::of(record).map(|solution| (record.clone(), solution));
        Ok(Self { book, ..Self::without_tree(game, marked, limit) })
    }

    /// For `game` as it stands, and the group that has the `marked` stones, if there are any.
    pub fn without_tree(
        game: Game,
        marked: Vec<Point>,
        limit: impl Fn() -> Budget + 'static,
    ) -> Self {
        Self { book: None, searches: Searches::new(game, marked, Box::new(limit)), check: None }
    }

    /// The problem's position.
    pub fn game(&self) -> &Game {
        &self.searches.start
    }

    /// How the pupil stands after `moves`, which are the pupil's and the replies in turn. Moves
    /// after the problem is solved change nothing. Within the file's tree nothing is searched.
    ///
    /// # Errors
    ///
    /// If a move is illegal.
    pub fn judge(&mut self, moves: &[Move]) -> Result<Ruling, Illegal> {
        let mut game = self.game().clone();
        moves.iter().try_for_each(|&play| game.play_move(play))?;
        let Some((record, solution)) = &self.book else { return Ok(self.searches.judge(moves, 0)) };
        let start = &self.searches.start;
        let known = match solution.judge(record, start, moves) {
            Ok(ruling) => return Ok(ruling),
            Err(known) => known,
        };
        let new = moves[known].label(game.size());
        let mut ruling = Ruling::new(start, Standing::Unjudged, String::new());
        if self.searches.agrees_with(solution.first) {
            let by_solver = self.searches.judge(moves, known);
            ruling = Ruling { task: ruling.task, group: ruling.group, ..by_solver };
        }
        match ruling.standing {
            Standing::Failed => {}
            Standing::Open | Standing::Solved => {
                let words = "The file's solution does not have";
                ruling.dispute =
                    Some(format!("{words} {new}, but the solver finds no fault in it."));
            }
            Standing::Unjudged | Standing::Unposed => {
                ruling.text =
                    format!("{new} is not in the file's solution, and the solver cannot judge it.");
            }
        }
        Ok(ruling)
    }

    /// A proof that the file's tree is wrong about one of these `moves`. The first call that has a
    /// tree [checks](super::Lesson::check) all of it.
    pub fn dispute(&mut self, moves: &[Move]) -> Option<&Finding> {
        let (record, _) = self.book.as_ref()?;
        let check = self.check.get_or_insert_with(|| self.searches.check(record));
        check.findings().iter().find(|finding| {
            let way: Vec<_> = finding.moves().iter().map(|&(_, play)| play).collect();
            finding.flaw() != Flaw::Missing && moves.starts_with(&way)
        })
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("game", self.game()).finish_non_exhaustive()
    }
}
