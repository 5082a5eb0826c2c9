//! An argument that is either the thing itself or the file that holds it.

use std::io::{Cursor, Read};
use std::path::Path;

use super::move_lines::Origin;
use crate::options;

pub(super) struct Source {
    /// For messages.
    pub(super) name: String,
    pub(super) input: Box<dyn Read + Send>,
    pub(super) origin: Origin,
}

/// An argument that names no file, and has no `.` or path separator to suggest that it should, is
/// its own text.
pub(super) fn open(argument: &Path) -> anyhow::Result<Source> {
    let text = argument.to_string_lossy();
    if argument == Path::new("-") || argument.exists() || text.contains(['.', '/', '\\']) {
        let input = options::open(argument)?;
        return Ok(Source {
            name: input.name().to_owned(),
            input: Box::new(input),
            origin: Origin::File,
        });
    }
    let input = Box::new(Cursor::new(format!("{text}\n")));
    Ok(Source { name: "<argument>".into(), input, origin: Origin::Typed })
}
