//! The documents in files, folders and archives, streamed in a fixed order.

mod document;
mod tar;
mod zip;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use document::{Content, Label};
pub use document::{Document, read_file};
use walkdir::{DirEntry, WalkDir};

/// Every document under some paths: a path is a file, a folder, a `.zip`, `.tar.gz`, `.tgz` or
/// `.tar` archive, or `-` for standard input.
///
/// Paths are taken as given, a folder by name and an archive in its own order. In those two, only
/// names with the wanted extension count. Links to folders are followed only where they are given.
/// Nothing is unpacked to disk. What cannot be opened is a document too, whose
/// [`read`](Document::read) fails.
///
/// ```
/// let walk = plywise_io::Walk::new(["src/walk"], "rs", 1 << 20);
/// for document in walk.documents() {
///     let name = document.name().to_owned();
///     println!("{name}: {} bytes", document.read()?.len());
/// }
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk {
    paths: Vec<PathBuf>,
    filter: Filter,
    excluded: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
struct Filter {
    extension: &'static str,
    max_bytes: usize,
}

impl Filter {
    /// Whether to look at a file that was met rather than asked for.
    fn wants(self, name: &[u8]) -> bool {
        let name = name.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or(name);
        // macOS puts a `._NAME` of its own next to each file.
        !name.starts_with(b"._")
            && (has_extension(name, self.extension) || Archive::of(name).is_some())
    }
}

#[derive(Clone, Copy)]
enum Archive {
    Zip,
    Tar { gzip: bool },
}

impl Archive {
    fn of(name: &[u8]) -> Option<Self> {
        let kinds = [
            ("zip", Self::Zip),
            ("tar.gz", Self::Tar { gzip: true }),
            ("tgz", Self::Tar { gzip: true }),
            ("tar", Self::Tar { gzip: false }),
        ];
        kinds
            .into_iter()
            .find(|(extension, _)| has_extension(name, extension))
            .map(|(_, kind)| kind)
    }
}

fn damaged(cause: &io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("the archive is damaged: {cause}"))
}

fn has_extension(name: &[u8], extension: &str) -> bool {
    let tail = name.len().checked_sub(extension.len() + 1).map(|dot| &name[dot..]);
    matches!(tail, Some([b'.', tail @ ..]) if tail.eq_ignore_ascii_case(extension.as_bytes()))
}

type Documents = Box<dyn Iterator<Item = Document> + Send>;

impl Walk {
    /// Looks for names that end in `.extension`, in either case. Reading a document of more than
    /// `max_bytes` fails.
    pub fn new(
        paths: impl IntoIterator<Item = impl Into<PathBuf>>,
        extension: &'static str,
        max_bytes: usize,
    ) -> Self {
        let paths = paths.into_iter().map(Into::into).collect();
        Self { paths, filter: Filter { extension, max_bytes }, excluded: None }
    }

    /// Keeps out of `folder`, which exists, when it is met within another.
    pub fn excluding(self, folder: &Path) -> io::Result<Self> {
        Ok(Self { excluded: Some(folder.canonicalize()?), ..self })
    }

    /// The documents. Most are read only by [`Document::read`], which any thread may call.
    pub fn documents(&self) -> impl Iterator<Item = Document> + Send + use<> {
        let filter = self.filter;
        self.files().flat_map(move |(label, path)| {
            let documents = path.and_then(|path| open(path, &label, filter));
            let (single, members) = match documents {
                Ok(Opened::Archive(members)) => (None, Some(members)),
                Ok(Opened::Single(content)) => (Some(Document::new(label, content, filter)), None),
                Err(error) => (Some(Document::new(label, Content::Failed(error), filter)), None),
            };
            single.into_iter().chain(members.into_iter().flatten())
        })
    }

    /// The documents in small groups, so that threads seldom wait for each other.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Document>> + Send + use<> {
        const DOCUMENTS: usize = 32;
        const BYTES: usize = 1 << 18;
        let mut documents = self.documents().fuse();
        std::iter::from_fn(move || {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while batch.len() < DOCUMENTS
                && bytes < BYTES
                && let Some(document) = documents.next()
            {
                bytes += document.bytes_held();
                batch.push(document);
            }
            (!batch.is_empty()).then_some(batch)
        })
    }

    /// The size of the files and archives on disk, for a progress bar. It walks the folders.
    pub fn disk_bytes(&self) -> u64 {
        let sizes = self.files().filter_map(|(_, path)| fs::metadata(path.ok()?).ok());
        sizes.map(|metadata| metadata.len()).sum()
    }

    /// The files on disk, depth first.
    fn files(&self) -> impl Iterator<Item = (Label, io::Result<PathBuf>)> + Send + use<> {
        let walk = self.clone();
        self.paths.clone().into_iter().flat_map(move |path| {
            let is_folder = path != Path::new("-") && path.is_dir();
            let within = is_folder.then(|| walk.files_within(path.clone()));
            let alone = (!is_folder).then(|| (Label::given(&path), Ok(path)));
            alone.into_iter().chain(within.into_iter().flatten())
        })
    }

    fn files_within(
        &self,
        folder: PathBuf,
    ) -> impl Iterator<Item = (Label, io::Result<PathBuf>)> + Send + use<> {
        let (filter, excluded) = (self.filter, self.excluded.clone());
        let is_included = move |entry: &DirEntry| {
            excluded.is_none()
                || !entry.file_type().is_dir()
                || excluded != entry.path().canonicalize().ok()
        };
        // Whole paths sort as their names do, and need not be taken apart at each comparison.
        let entries = WalkDir::new(&folder)
            .min_depth(1)
            .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
        entries.into_iter().filter_entry(is_included).filter_map(move |entry| {
            let label =
                |path: &Path| Label::new(path, path.strip_prefix(&folder).unwrap_or(path).into());
            match entry {
                Ok(entry) => (filter.wants(entry.file_name().as_encoded_bytes())
                    && is_file(&entry))
                .then(|| (label(entry.path()), Ok(entry.into_path()))),
                Err(error) => {
                    Some((label(error.path().unwrap_or(&folder)), Err(error.into_io_error()?)))
                }
            }
        })
    }
}

/// A pipe would block for ever. A broken link counts, so that it is reported.
fn is_file(entry: &DirEntry) -> bool {
    entry.file_type().is_file()
        || entry.path_is_symlink() && fs::metadata(entry.path()).ok().is_none_or(|to| to.is_file())
}

enum Opened {
    Single(Content),
    Archive(Documents),
}

fn open(path: PathBuf, label: &Label, filter: Filter) -> io::Result<Opened> {
    Ok(match Archive::of(path.as_os_str().as_encoded_bytes()) {
        Some(Archive::Zip) => Opened::Archive(zip::members(&path, label.clone(), filter)?),
        Some(Archive::Tar { gzip }) => {
            Opened::Archive(tar::members(&path, gzip, label.clone(), filter)?)
        }
        None if path == Path::new("-") => Opened::Single(Content::Stdin),
        None => Opened::Single(Content::File(path)),
    })
}
