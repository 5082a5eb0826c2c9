//! One file or archive member.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Archive, Filter, zip};

/// A file, an archive member or standard input, found by a [`Walk`](super::Walk).
pub struct Document {
    label: Label,
    content: Content,
    max_bytes: usize,
    /// Its share of an archive's size.
    packed_bytes: Option<u64>,
}

pub(super) enum Content {
    File(PathBuf),
    Stdin,
    Zipped(zip::Member),
    Loaded(Vec<u8>),
    Failed(io::Error),
}

#[derive(Clone)]
pub(super) struct Label {
    name: String,
    relative: PathBuf,
}

impl Label {
    pub(super) fn new(path: &Path, relative: PathBuf) -> Self {
        Self { name: path.to_string_lossy().into_owned(), relative }
    }

    /// The label of a path that was asked for; `-` is standard input.
    pub(super) fn given(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self { name: "<stdin>".into(), relative: "stdin".into() };
        }
        Self::new(path, path.file_name().unwrap_or("_".as_ref()).into())
    }

    /// The label of a member of this archive. A member's name is anyone's text, so only its plain
    /// parts make a path.
    pub(super) fn member(&self, name: &str) -> Self {
        let mut relative = self.relative.with_extension("");
        if relative.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tar")) {
            relative.set_extension("");
        }
        let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        relative.extend(parts.map(|part| part.replace(|c: char| c.is_control() || c == ':', "_")));
        Self { name: format!("{}/{}", self.name, name.trim_start_matches("./")), relative }
    }
}

impl Document {
    /// One file as it is, whatever its name; `-` is standard input.
    pub fn open(path: &Path, max_bytes: usize) -> Self {
        let content =
            if path == Path::new("-") { Content::Stdin } else { Content::File(path.into()) };
        Self { label: Label::given(path), content, max_bytes, packed_bytes: None }
    }

    pub(super) fn new(label: Label, content: Content, filter: Filter) -> Self {
        Self { label, content, max_bytes: filter.max_bytes, packed_bytes: None }
    }

    pub(super) fn member(
        label: Label,
        packed_bytes: u64,
        filter: Filter,
        content: impl FnOnce() -> Content,
    ) -> Self {
        let content = match Archive::of(label.name.as_bytes()) {
            Some(_) => {
                Content::Failed(io::Error::other("an archive within an archive is not opened"))
            }
            None => content(),
        };
        Self::new(label, content, filter).packed_in(packed_bytes)
    }

    pub(super) fn packed_in(self, packed_bytes: u64) -> Self {
        Self { packed_bytes: Some(packed_bytes), ..self }
    }

    /// Its name for messages: the path, `ARCHIVE/MEMBER` or `<stdin>`.
    pub fn name(&self) -> &str {
        &self.label.name
    }

    /// Where it lies below the folder that was given, or else its file name. An archive counts as
    /// a folder, named without its extension.
    pub fn relative_path(&self) -> &Path {
        &self.label.relative
    }

    /// For an archive member, about how much of [`disk_bytes`](super::Walk::disk_bytes) it is.
    pub fn packed_bytes(&self) -> Option<u64> {
        self.packed_bytes
    }

    /// Its bytes. One that is too long fails with [`io::ErrorKind::FileTooLarge`].
    pub fn read(self) -> io::Result<Vec<u8>> {
        match self.content {
            Content::File(path) => read_file(&path, self.max_bytes),
            Content::Stdin => read_at_most(io::stdin().lock(), 0, self.max_bytes),
            Content::Zipped(member) => member.read(self.max_bytes),
            Content::Loaded(bytes) => Ok(bytes),
            Content::Failed(error) => Err(error),
        }
    }

    pub(super) fn bytes_held(&self) -> usize {
        match &self.content {
            Content::Loaded(bytes) => bytes.len(),
            _ => 0,
        }
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").field("name", &self.name()).finish_non_exhaustive()
    }
}

/// A file's bytes. More than `max_bytes` fail with [`io::ErrorKind::FileTooLarge`].
pub fn read_file(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    // Most files are small, and asking their size would be one system call in five.
    const SMALL: usize = 8192;
    let file = &File::open(path)?;
    let mut start = Vec::with_capacity(SMALL);
    let length = file.take(SMALL as u64).read_to_end(&mut start)?;
    if length < SMALL && length <= max_bytes {
        return Ok(start);
    }
    read_at_most(start.chain(file), file.metadata()?.len(), max_bytes)
}

/// Reads to the end. `stated` refuses a long stream at once, but is not trusted.
pub(super) fn read_at_most(
    stream: impl Read,
    stated: u64,
    max_bytes: usize,
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if stated <= max_bytes as u64 {
        bytes.reserve_exact(stated as usize + 1);
        stream.take((max_bytes as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() <= max_bytes {
            return Ok(bytes);
        }
    }
    let limit = match max_bytes % (1 << 20) {
        0 => format!("{} MiB", max_bytes >> 20),
        _ => format!("{max_bytes} bytes"),
    };
    Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("a file has at most {limit}")))
}
