//! What can be wrong with a diagram or a query, and where.

use std::{fmt, io};

use crate::board_text::lines::{LineFault, Lines};
use crate::go::{ColorError, Illegal, PointError, Size, SizeError};
use crate::plural::count;

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Io(io::Error),
    #[error("this line is longer than the limit of {0} bytes")]
    LongLine(usize),
    #[error("there is no header: a line of three integers, ROWS COLUMNS QUERIES")]
    NoHeader,
    #[error("there is no board: rows of B or X, W or O, and . or +")]
    NoBoard,
    #[error("the header has a negative number")]
    NegativeHeader,
    #[error(transparent)]
    Size(SizeError),
    #[error("{0:?} is not a cell: B or X is black, W or O white, and . or + empty")]
    Cell(char),
    #[error(
        "{0:?} is not a point in a diagram of Sensei's Library: X is black, O white, and . empty"
    )]
    SenseisCell(char),
    #[error("this cell is empty; write . for an empty point")]
    EmptyField,
    #[error("there is a second diagram here")]
    SecondDiagram,
    #[error("a diagram of Sensei's Library has a side of at most {}", super::senseis::MAX_SIDE)]
    LargeSenseis,
    #[error("the diagram does not fit the {0}x{0} board that its first line declares")]
    PastSide(usize),
    #[error("two moves have this number")]
    RepeatedMove,
    #[error("move {0} is not in the diagram; add \"{0} at 1\" or \"{0} elsewhere\" to its title")]
    MissingMove(usize),
    #[error("move {0} of the diagram: {1}")]
    Move(usize, Illegal),
    #[error("this row has {}, and the board has {}", count(*found, "cell", "cells"), count(*width, "column", "columns"))]
    RowLength { found: usize, width: usize },
    #[error("this row is numbered {label}, but it is row {} from the top of {height}", row + 1)]
    RowLabel { label: i64, row: usize, height: usize },
    #[error("the board ends after {}, and the header declares {height}", count(*found, "row", "rows"))]
    MissingRows { found: usize, height: usize },
    #[error("this is one row more than the board's {0}")]
    ExtraRow(usize),
    #[error("a query is COLOUR ROW COLUMN, such as B 3 4")]
    Query,
    #[error(transparent)]
    Color(ColorError),
    #[error(transparent)]
    Point(PointError),
    #[error("{}, which has {} and {}", Illegal::OffBoard, count(.0.height(), "row", "rows"), count(.0.width(), "column", "columns"))]
    OffBoard(Size),
    #[error("the header declares {}, and the input has {found}", count(*declared, "query", "queries"))]
    QueryCount { declared: u64, found: u64 },
}

/// Why a diagram or a query cannot be read. It displays as the line and the cause.
#[derive(Debug)]
pub struct TextError(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Cause,
    line: usize,
    excerpt: Option<(String, usize)>,
    /// Where the fault is in a line too long to quote.
    far_column: Option<usize>,
}

/// The longest line that is worth quoting, in bytes.
const QUOTABLE: usize = 4096;

impl TextError {
    #[cold]
    pub(super) fn new(line: usize, cause: Cause) -> Self {
        Self(Box::new(Details { cause, line, excerpt: None, far_column: None }))
    }

    /// An error at the byte `offset` of the current line.
    pub(super) fn on<R>(lines: &Lines<R>, (offset, cause): (usize, Cause)) -> Self {
        Self::new(lines.number(), cause).at(lines.line(), offset)
    }

    pub(super) fn unread((line, fault): (usize, LineFault)) -> Self {
        match fault {
            LineFault::Io(error) => Self::new(line, Cause::Io(error)),
            LineFault::TooLong(limit) => Self::new(line, Cause::LongLine(limit)),
        }
    }

    /// Points at the byte `offset` of `text`, the faulty line.
    pub(super) fn at(mut self, text: &[u8], offset: usize) -> Self {
        let column = String::from_utf8_lossy(&text[..offset]).chars().count() + 1;
        if text.len() <= QUOTABLE {
            self.0.excerpt = Some((String::from_utf8_lossy(text).into_owned(), column));
        } else {
            self.0.far_column = Some(column);
        }
        self
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The cause in words, without the line.
    pub fn message(&self) -> String {
        match self.0.far_column {
            Some(column) => format!("{} (at character {column})", self.0.cause),
            None => self.0.cause.to_string(),
        }
    }

    /// The faulty line and the character at fault, from 1, if there is a line short enough to quote.
    pub fn excerpt(&self) -> Option<(&str, usize)> {
        self.0.excerpt.as_ref().map(|(text, column)| (text.as_str(), *column))
    }

    /// If the fault is one query's, and the rest can still be answered: `off-board` or `syntax`.
    pub fn query_reason(&self) -> Option<&'static str> {
        match self.0.cause {
            Cause::OffBoard(_) => Some(Illegal::OffBoard.reason()),
            Cause::Query | Cause::Color(_) | Cause::Point(_) => Some("syntax"),
            _ => None,
        }
    }

    /// The stream's own error, if it failed; otherwise the text is at fault.
    pub fn into_io(self) -> Result<io::Error, Self> {
        match self.0.cause {
            Cause::Io(error) => Ok(error),
            _ => Err(self),
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line(), self.message())
    }
}

impl std::error::Error for TextError {}
