//! An argument that is either the thing itself or the file that holds it.

use std::io::{Cursor, Read};
use std::path::Path;

use crate::options;

/// The name for messages, and the text. An argument that names no file, and has no `.` or path
/// separator to suggest that it should, is its own text.
pub(super) fn open(argument: &Path) -> anyhow::Result<(String, Box<dyn Read + Send>)> {
    let text = argument.to_string_lossy();
    if argument == Path::new("-") || argument.exists() || text.contains(['.', '/', '\\']) {
        let input = options::open(argument)?;
        return Ok((input.name().to_owned(), Box::new(input)));
    }
    Ok(("<argument>".into(), Box::new(Cursor::new(format!("{text}\n")))))
}
