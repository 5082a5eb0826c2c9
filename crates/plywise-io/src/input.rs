//! A file or standard input, as UTF-8.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// A text stream with a name for messages.
///
/// A byte-order mark is dropped, and UTF-16 that has one becomes UTF-8. Other bytes pass unchanged.
pub struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
}

impl Input {
    /// Opens `path`; `-` is standard input.
    pub fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new("<stdin>".into(), ShortFirstLine::new(io::stdin())));
        }
        Ok(Self::new(path.display().to_string(), File::open(path)?))
    }

    /// Text that has been read already.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Self {
        Self::new(name.into(), io::Cursor::new(bytes))
    }

    fn new(name: String, bytes: impl Read + Send + 'static) -> Self {
        let reader =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self { name, reader: Box::new(reader) }
    }

    /// The path as it was given, or `<stdin>`.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

/// The decoder waits for three bytes before it gives any, to look for a byte-order mark. A first
/// line as short as `4` would then go unanswered in a pipe, so this ends that wait at a line end.
struct ShortFirstLine<R> {
    bytes: R,
    awaited: usize,
    end_wait: bool,
}

impl<R> ShortFirstLine<R> {
    fn new(bytes: R) -> Self {
        Self { bytes, awaited: 3, end_wait: false }
    }
}

impl<R: Read> Read for ShortFirstLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if std::mem::take(&mut self.end_wait) {
            self.awaited = 0;
            return Ok(0);
        }
        let length = self.bytes.read(buffer)?;
        self.awaited = self.awaited.saturating_sub(length);
        self.end_wait = self.awaited > 0 && buffer[..length].ends_with(b"\n");
        Ok(length)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}
