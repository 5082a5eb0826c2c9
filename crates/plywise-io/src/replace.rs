//! Saving a file without ever leaving it half written.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Makes `bytes` the contents of `path`. However the program ends, `path` holds either all of its
/// old contents or all of the new; at worst a hidden `.partial` file is left beside it.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_beside(path, bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A file that holds `bytes` and can be renamed to `path`. Dropping it deletes it.
pub(crate) fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // tempfile's own files are private, and its errors name them.
    let mut draft = tempfile::Builder::new()
        .suffix(".partial")
        .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}
