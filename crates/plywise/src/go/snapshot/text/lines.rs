//! A stream's lines, borrowed from one buffer. A line ends in LF, CRLF or CR.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::error::{Cause, TextError};

/// Small enough to stay in cache, and to cost few page faults on a short run.
const BUFFER: usize = 64 << 10;

/// The longest line that is not a row of the board, in bytes.
pub(super) const LINE_LIMIT: usize = 1 << 20;

pub(super) struct Lines<R> {
    pub(super) source: R,
    buffer: Vec<u8>,
    unread: Range<usize>,
    line: Range<usize>,
    number: usize,
    /// The last line ended in CR, so an LF that follows is not another line.
    after_cr: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        let buffer = vec![0; BUFFER];
        Self { source, buffer, unread: 0..0, line: 0..0, number: 0, after_cr: false, ended: false }
    }

    /// Moves to the next line; false at the end. It reads only if no whole line is buffered.
    #[inline]
    pub(super) fn advance(&mut self, limit: usize) -> Result<bool, TextError> {
        let mut searched = 0;
        loop {
            let ended = self.ended;
            let unread = self.buffered();
            let end = memchr::memchr2(b'\n', b'\r', &unread[searched..]).map(|at| searched + at);
            let length = end.unwrap_or(unread.len());
            if length > limit {
                return Err(TextError::new(self.number + 1, Cause::LongLine(limit)));
            }
            if end.is_some() || ended {
                if unread.is_empty() {
                    return Ok(false);
                }
                self.after_cr = unread.get(length) == Some(&b'\r');
                self.take(length, usize::from(end.is_some()));
                return Ok(true);
            }
            searched = length;
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result<(), TextError> {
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
            Err(error) => return Err(TextError::new(self.number + 1, Cause::Io(error))),
        }
        Ok(())
    }
}

impl<R> Lines<R> {
    /// The bytes already read that follow the current line.
    #[inline]
    pub(super) fn buffered(&mut self) -> &[u8] {
        if self.after_cr && !self.unread.is_empty() {
            self.after_cr = false;
            self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
        }
        &self.buffer[self.unread.clone()]
    }

    /// Makes a line of the next `length` buffered bytes, and passes over its `ending` ones.
    #[inline]
    pub(super) fn take(&mut self, length: usize, ending: usize) {
        self.line = self.unread.start..self.unread.start + length;
        self.unread.start += length + ending;
        self.number += 1;
    }

    #[inline]
    pub(super) fn line(&self) -> &[u8] {
        &self.buffer[self.line.clone()]
    }

    /// The number of the current line, from 1.
    #[inline]
    pub(super) fn number(&self) -> usize {
        self.number.max(1)
    }

    /// An error at the byte `offset` of the current line.
    pub(super) fn error(&self, (offset, cause): (usize, Cause)) -> TextError {
        TextError::new(self.number(), cause).at(self.line(), offset)
    }
}
