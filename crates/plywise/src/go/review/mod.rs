//! The tactical mistakes of a game: stones lost, captures missed, and stones added to a lost cause.
//!
//! A review judges tactics. It does not know whether a sacrifice was wise.
//!
//! ```
//! use plywise::go::review::{Kind, Review};
//! use plywise::go::sgf::Record;
//!
//! let record = Record::parse(b"(;SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei];B[gc];W[bi])")?;
//! let review = Review::new(&record, None, &Review::DEFAULT_BUDGET);
//! let finding = &review.findings()[0];
//! assert_eq!((finding.number(), finding.kind()), (1, Kind::Lost));
//! assert_eq!(finding.better(), Some("B1".parse()?));
//! assert!(finding.is_proved());
//! println!("{review}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod chance;
mod finding;
mod judge;
mod lookout;
mod report;
mod reviewer;
mod stakes;
mod trial;

pub use finding::{Finding, Kind};
pub use reviewer::Reviewer;

use super::Rules;
use super::sgf::{Fault, Record};
use crate::Budget;

/// What was found in the main line of a record. It prints as a report with diagrams.
///
/// The same record and budget always get the same review.
#[derive(Clone, Debug)]
pub struct Review {
    record: Record,
    findings: Vec<Finding>,
    moves: usize,
    is_complete: bool,
    fault: Option<Fault>,
}

impl Review {
    /// It reviews a game on 19x19 in a few seconds.
    pub const DEFAULT_BUDGET: Budget = Budget::nodes(200_000);

    /// Reviews the main line, up to any illegal move. The rules are as for [`Record::new_game`].
    ///
    /// `budget` bounds each search that confirms a finding, and the first look at every move gets
    /// a small share of it. If it is cancelled, the review holds what was found until then.
    pub fn new(record: &Record, rules: Option<Rules>, budget: &Budget) -> Self {
        let mut reviewer = Reviewer::new(record, rules, budget);
        while reviewer.step() {}
        reviewer.review()
    }

    /// The findings, the largest first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// How many moves were looked at, passes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Whether it went on to the end of the game, or to its [`fault`](Self::fault).
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The illegal move before which it stops, if there is one.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}

json! {
    impl Review as "GoReview", |review| {
        /// The largest first.
        findings: &'a [Finding] = review.findings(),
        /// How many moves were looked at.
        moves: usize = review.moves,
        /// It went on to the end of the game, or to its `fault`.
        complete: bool = review.is_complete,
        /// The illegal move before which it stops.
        fault: Option<&'a Fault> = review.fault(),
    }
}
