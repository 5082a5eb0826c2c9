//! Stacks lines into grids.

use std::mem;

use super::GridError;
use super::line::{self, Line};
use super::repeats::Repeats;
use super::scanner::{Scanner, Token};
use crate::connect4::{Grid, Piece, Size};

pub(super) type Parsed = Result<GridRecord, GridError>;

/// A grid, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridRecord {
    /// The grid.
    pub grid: Grid,
    /// The line of its first row, from 1.
    pub line: usize,
}

impl GridRecord {
    /// A reason to doubt that the grid was read as it was meant.
    pub fn warning(&self) -> Option<&'static str> {
        let doubtful = self.grid.is_full() && self.grid.cells.contains(&Piece::new('O'));
        doubtful.then_some("this grid is full if O is a colour; if O means empty, write . or 0")
    }
}

/// What [`GridParser::count_wins`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counted<'a> {
    /// The number of winning drops in each of a run of grids. None has an error or a warning.
    Run(&'a [u8]),
    /// A record that is left to the caller, as from [`GridParser::feed`].
    Record(Result<GridRecord, GridError>),
}

/// Finds grids in text that arrives in pieces, cut anywhere. [`GridReader`](super::GridReader)
/// does the same for a `Read`, and lists the forms that both accept.
///
/// ```
/// use plywise::connect4::{GridParser, Size};
///
/// let mut parser = GridParser::new(Size::new(3, 2)?);
/// let mut lines = Vec::new();
/// for piece in ["...\nR", "Y.\n\n[0,0,0,", "1,2,0]"] {
///     parser.feed(piece.as_bytes(), |record| lines.push(record.unwrap().line));
/// }
/// parser.finish(|record| lines.push(record.unwrap().line));
/// assert_eq!(lines, [1, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GridParser {
    size: Size,
    scanner: Scanner,
    /// The rows so far of an unfinished grid.
    rows: Rows,
    /// The cells of the line in hand.
    cells: Vec<Option<Piece>>,
    /// The first line of the block: the rows since the last empty line.
    block: Option<usize>,
    blocks_ended: usize,
    /// The line of a title that no row has followed yet.
    title: Option<usize>,
    /// Whether the last record was a board on one line, so that a bad line is taken for another.
    after_board: bool,
    finished: bool,
}

#[derive(Clone, Debug, Default)]
struct Rows {
    count: usize,
    first_line: usize,
    last_line: usize,
    cells: Vec<Option<Piece>>,
    error: Option<GridError>,
}

impl GridParser {
    /// A parser for grids of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            scanner: Scanner::default(),
            rows: Rows::default(),
            cells: Vec::new(),
            block: None,
            blocks_ended: 0,
            title: None,
            after_board: false,
            finished: false,
        }
    }

    /// Reads the next piece of text, and hands each record that it completes to `found`.
    pub fn feed(&mut self, mut text: &[u8], mut found: impl FnMut(Result<GridRecord, GridError>)) {
        while self.step(&mut text, &mut found) {}
    }

    /// Like [`Self::feed`], but where records are written alike it builds no grids and gives only
    /// their numbers of winning drops, as [`Grid::wins`] would, and much sooner.
    ///
    /// ```
    /// use plywise::connect4::{Counted, GridParser, Piece, Size};
    ///
    /// let text = ".......\n.......\n.......\n.......\n.......\n.RRR...\n".repeat(1000);
    /// let mut counts = Vec::new();
    /// let mut parser = GridParser::new(Size::STANDARD);
    /// parser.count_wins(text.as_bytes(), Piece::RED, 4, |counted| match counted {
    ///     Counted::Run(run) => counts.extend(run),
    ///     Counted::Record(record) => {
    ///         let wins = record.unwrap().grid.wins(Piece::RED, 4).unwrap();
    ///         counts.push(wins.columns().len() as u8);
    ///     }
    /// });
    /// assert_eq!(counts, [2; 1000]);
    /// ```
    pub fn count_wins(
        &mut self,
        mut text: &[u8],
        player: Piece,
        connect: usize,
        mut found: impl FnMut(Counted<'_>),
    ) {
        let mut repeats = Repeats::new(self.size, player, connect);
        loop {
            let (start, lines, blocks) = (text, self.scanner.lines_ended(), self.blocks_ended);
            let rest = self.scanner.rest().filter(|_| self.rows.count == 0);
            let mut all_good = None;
            while all_good.is_none() {
                let mut note = |record: Parsed| {
                    *all_good.get_or_insert(true) &= record.is_ok();
                    found(Counted::Record(record));
                };
                if !self.step(&mut text, &mut note) {
                    return;
                }
            }
            // Text that left the parser as it found it can be repeated without the parser.
            if all_good == Some(true) && rest.is_some() && rest == self.scanner.rest() {
                let model = &start[..start.len() - text.len()];
                repeats.count(model, text);
                let times = repeats.counts.len();
                text = &text[times * model.len()..];
                let skipped = times * (self.scanner.lines_ended() - lines);
                self.scanner.skip(skipped);
                if self.blocks_ended != blocks {
                    self.block = self.block.map(|start| start + skipped);
                }
                if times > 0 {
                    found(Counted::Run(&repeats.counts));
                }
            }
        }
    }

    /// Ends the text, and hands what was left to `found`.
    pub fn finish(&mut self, mut found: impl FnMut(Result<GridRecord, GridError>)) {
        if mem::replace(&mut self.finished, true) {
            return;
        }
        if self.scanner.finish() {
            self.read_line(&mut found);
        }
        self.end_block(&mut found);
        if let Some(line) = self.title {
            found(Err(GridError::title_alone(line)));
        }
    }

    /// Whether more text would be ignored: after [`Self::finish`], or a line past the limit.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Reads one line from the front of `text`; false if there is none.
    fn step(&mut self, text: &mut &[u8], found: &mut dyn FnMut(Parsed)) -> bool {
        if self.finished {
            return false;
        }
        match self.scanner.next(text) {
            Some(Token::Text) => self.read_line(found),
            Some(Token::Break) => self.end_block(found),
            Some(Token::TooLong) => {
                self.finished = true;
                found(Err(GridError::too_long(self.scanner.line())));
            }
            None => return false,
        }
        true
    }

    fn read_line(&mut self, found: &mut dyn FnMut(Parsed)) {
        let (size, number) = (self.size, self.scanner.line());
        let text = String::from_utf8_lossy(self.scanner.text());
        let above_grid = self.rows.count == 0;
        match line::read(&text, size, &mut self.cells) {
            Line::Empty => self.end_block(found),
            Line::Ignored => {}
            Line::Row if above_grid && line::is_alphabet(&text, size) => {}
            Line::Row if above_grid && line::is_word(&text) => self.title = Some(number),
            Line::Bad(..) if above_grid && line::is_title(&text, size) => self.title = Some(number),
            Line::Row => self.add_row(None, found),
            Line::Board => {
                let grid = Grid { size, cells: self.cells.clone() };
                self.add_board(Ok(GridRecord { grid, line: number }), found);
            }
            Line::Bad(flaw, at) => {
                let whole_board = above_grid && line::is_board_length(&text, size);
                let whole_board = whole_board || self.after_board;
                let error = GridError::bad_line(number, &text, (flaw, at), size, whole_board);
                if whole_board {
                    self.add_board(Err(error), found);
                } else {
                    self.add_row(Some(error), found);
                }
            }
        }
    }

    fn add_board(&mut self, board: Parsed, found: &mut dyn FnMut(Parsed)) {
        self.end_block(found);
        (self.title, self.after_board) = (None, true);
        found(board);
    }

    fn add_row(&mut self, error: Option<GridError>, found: &mut dyn FnMut(Parsed)) {
        let (rows, line) = (&mut self.rows, self.scanner.line());
        (self.title, self.after_board) = (None, false);
        self.block.get_or_insert(line);
        if rows.count == 0 {
            rows.first_line = line;
            rows.cells.reserve(self.size.cells());
        }
        rows.count += 1;
        rows.last_line = line;
        rows.cells.extend(&self.cells);
        rows.error = rows.error.take().or(error);
        if rows.count == self.size.height() {
            let Rows { first_line, cells, error, .. } = mem::take(rows);
            let grid = Grid { size: self.size, cells };
            found(error.map_or(Ok(GridRecord { grid, line: first_line }), Err));
        }
    }

    fn end_block(&mut self, found: &mut dyn FnMut(Parsed)) {
        self.after_board = false;
        self.blocks_ended += 1;
        if let Some(start) = self.block.take()
            && let Rows { count: count @ 1.., last_line, error, .. } = mem::take(&mut self.rows)
        {
            found(Err(GridError::shifted((start, last_line), count, self.size, error)));
        }
    }
}
