//! A stream in large pieces, read while the last piece is being worked on.

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::sync::mpsc;
use std::thread;

/// Large enough that the cost of each call and each cut is lost in the work.
const CHUNK: usize = 1 << 20;
const CHUNKS_AHEAD: usize = 3;
const PAGE: usize = 4096;

/// Hands `work` each piece of `input` as soon as it arrives, until either ends. With two or more
/// `threads`, another thread does the reading.
///
/// ```
/// # use std::{num::NonZeroUsize, ops::ControlFlow};
/// let mut length = 0;
/// let _ = plywise_io::for_each_chunk(&b"text"[..], NonZeroUsize::MIN, |chunk| {
///     length += chunk.len();
///     ControlFlow::<()>::Continue(())
/// })?;
/// assert_eq!(length, 4);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn for_each_chunk<B>(
    input: impl Read + Send + 'static,
    threads: NonZeroUsize,
    mut work: impl FnMut(&[u8]) -> ControlFlow<B>,
) -> io::Result<ControlFlow<B>> {
    let mut source = Source { input, offset: 0 };
    let mut chunk = Chunk::new();
    // A thread pays only for a long input.
    while threads.get() == 1 || source.offset < CHUNK {
        if !source.fill(&mut chunk)? {
            return Ok(ControlFlow::Continue(()));
        }
        if let stop @ ControlFlow::Break(_) = work(chunk.bytes()) {
            return Ok(stop);
        }
    }

    let (send_full, full) = mpsc::channel();
    let (send_spare, spare) = mpsc::channel();
    (0..CHUNKS_AHEAD).for_each(|_| _ = send_spare.send(Chunk::new()));
    // Never joined: when `work` stops early, this may be waiting on a pipe.
    thread::Builder::new().spawn(move || {
        for mut chunk in spare {
            match source.fill(&mut chunk) {
                Ok(true) => _ = send_full.send(Ok(chunk)),
                Ok(false) => return,
                Err(error) => return drop(send_full.send(Err(error))),
            }
        }
    })?;
    for chunk in full {
        let chunk = chunk?;
        if let stop @ ControlFlow::Break(_) = work(chunk.bytes()) {
            return Ok(stop);
        }
        _ = send_spare.send(chunk);
    }
    Ok(ControlFlow::Continue(()))
}

struct Chunk {
    buffer: Vec<u8>,
    filled: Range<usize>,
}

impl Chunk {
    fn new() -> Self {
        Self { buffer: vec![0; CHUNK + PAGE], filled: 0..0 }
    }

    fn bytes(&self) -> &[u8] {
        &self.buffer[self.filled.clone()]
    }
}

struct Source<R> {
    input: R,
    offset: usize,
}

impl<R: Read> Source<R> {
    /// Reads once; false at the end.
    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        // AMD processors copy several times slower to a place just past the source's place in
        // its page, which is where an allocator puts a large buffer. So stay half a page away.
        let address = chunk.buffer.as_ptr().addr();
        let start = self.offset.wrapping_add(PAGE / 2).wrapping_sub(address) % PAGE;
        let length = loop {
            match self.input.read(&mut chunk.buffer[start..][..CHUNK]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        chunk.filled = start..start + length;
        self.offset = self.offset.wrapping_add(length);
        Ok(length > 0)
    }
}
