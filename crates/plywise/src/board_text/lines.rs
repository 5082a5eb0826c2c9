//! Where lines end, and a stream's lines borrowed from one buffer.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

/// Small enough to stay in cache, and to cost few page faults on a short run.
const BUFFER: usize = 64 << 10;

/// Counts the carriage returns just seen. `\n`, `\r`, `\r\n` and `\r\r\n` each end one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LineEnds(u8);

#[derive(PartialEq, Eq)]
pub(super) enum Step {
    Text,
    /// A line has ended.
    End,
    /// More of the last line's ending.
    Tail,
}

impl LineEnds {
    /// Looks at the next `byte`, and says what it is and whether it is used up.
    #[inline]
    pub(super) fn step(&mut self, byte: u8) -> (Step, usize) {
        let (returns, step, used) = match (self.0, byte) {
            (1.., b'\n') => (0, Step::Tail, 1),
            (1, b'\r') => (2, Step::Tail, 1),
            (2, _) => (1, Step::End, 0),
            (_, b'\n' | b'\r') => ((byte == b'\r').into(), Step::End, 1),
            _ => (0, Step::Text, 0),
        };
        self.0 = returns;
        (step, used)
    }
}

/// Why a line cannot be read.
#[derive(Debug)]
pub enum LineFault {
    /// The stream failed.
    Io(io::Error),
    /// It is longer than this limit.
    TooLong(usize),
}

/// The lines of a stream. It reads only when it holds no whole line.
pub struct Lines<R> {
    pub(crate) source: R,
    buffer: Vec<u8>,
    unread: Range<usize>,
    line: Range<usize>,
    number: usize,
    ends: LineEnds,
    ended: bool,
}

impl<R: Read> Lines<R> {
    /// It stands before the first line.
    pub fn new(source: R) -> Self {
        let (buffer, ends) = (vec![0; BUFFER], LineEnds::default());
        Self { source, buffer, unread: 0..0, line: 0..0, number: 0, ends, ended: false }
    }

    /// Moves to the next line; false at the end. A fault comes after the number of its line.
    #[inline]
    pub fn advance(&mut self, limit: usize) -> Result<bool, (usize, LineFault)> {
        let mut length = 0;
        loop {
            let rest = &self.buffered()[length..];
            length += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            if length > limit {
                return Err((self.number + 1, LineFault::TooLong(limit)));
            }
            if length < self.unread.len() {
                let (_, ending) = self.ends.step(self.buffer[self.unread.start + length]);
                self.take(length, ending);
                return Ok(true);
            }
            if self.ended {
                (length > 0).then(|| self.take(length, 0));
                return Ok(length > 0);
            }
            self.refill().map_err(|error| (self.number + 1, LineFault::Io(error)))?;
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            (self.unread, self.line) = (0..self.unread.len(), 0..0);
        }
        if self.buffer.len() < self.unread.end + BUFFER / 2 {
            self.buffer.resize(self.unread.end + BUFFER, 0);
        }
        match self.source.read(&mut self.buffer[self.unread.end..]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.unread.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl<R> Lines<R> {
    /// The bytes already read that follow the current line; none if its ending hides another.
    #[inline]
    pub(crate) fn buffered(&mut self) -> &[u8] {
        while self.ends != LineEnds::default() && !self.unread.is_empty() {
            let mut ends = self.ends;
            match ends.step(self.buffer[self.unread.start]) {
                (Step::End, _) => return &[],
                (_, used) => (self.ends, self.unread.start) = (ends, self.unread.start + used),
            }
        }
        &self.buffer[self.unread.clone()]
    }

    /// Makes a line of the next `length` buffered bytes, and passes over its `ending` ones.
    #[inline]
    pub(crate) fn take(&mut self, length: usize, ending: usize) {
        self.line = self.unread.start..self.unread.start + length;
        self.unread.start += length + ending;
        self.number += 1;
    }

    /// The current line, without its ending.
    #[inline]
    pub fn line(&self) -> &[u8] {
        &self.buffer[self.line.clone()]
    }

    /// The number of the current line, from 1.
    #[inline]
    pub fn number(&self) -> usize {
        self.number.max(1)
    }
}
