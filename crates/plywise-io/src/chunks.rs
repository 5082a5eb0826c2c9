//! A stream in large pieces, read while the last piece is being worked on.

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::thread;

/// Few enough system calls, and still within a core's own cache.
const CHUNK: usize = 256 << 10;
const CHUNKS_AHEAD: usize = 8;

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
    mut input: impl Read + Send + 'static,
    threads: NonZeroUsize,
    mut work: impl FnMut(&[u8]) -> ControlFlow<B>,
) -> io::Result<ControlFlow<B>> {
    let mut buffer = vec![0; CHUNK];
    // A thread pays only once the input has filled a buffer.
    let mut length = 0;
    while threads.get() == 1 || length < CHUNK {
        length = read(&mut input, &mut buffer)?;
        if length == 0 {
            return Ok(ControlFlow::Continue(()));
        }
        if let stop @ ControlFlow::Break(_) = work(&buffer[..length]) {
            return Ok(stop);
        }
    }

    let (send_full, full) = mpsc::channel();
    let (send_spare, spare) = mpsc::channel();
    // Never joined: when `work` stops early, this may be waiting on a pipe.
    thread::Builder::new().spawn(move || {
        let mut fresh = (0..CHUNKS_AHEAD).map(|_| vec![0; CHUNK]);
        let mut next =
            || spare.try_recv().ok().or_else(|| fresh.next()).or_else(|| spare.recv().ok());
        while let Some(mut buffer) = next() {
            let length = read(&mut input, &mut buffer);
            let is_last = !matches!(length, Ok(1..));
            if send_full.send((buffer, length)).is_err() || is_last {
                break;
            }
        }
    })?;
    for (buffer, length) in full {
        if let length @ 1.. = length?
            && let stop @ ControlFlow::Break(_) = work(&buffer[..length])
        {
            return Ok(stop);
        }
        _ = send_spare.send(buffer);
    }
    Ok(ControlFlow::Continue(()))
}

fn read(input: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
