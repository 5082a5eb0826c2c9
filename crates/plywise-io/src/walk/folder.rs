//! A folder's entries by name, in bounded memory.

use std::collections::BinaryHeap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io, vec};

use super::Filter;

/// The most names held at once. A larger folder is scanned again for each page.
const PAGE: usize = if cfg!(test) { 3 } else { 1 << 15 };

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub(super) name: OsString,
    pub(super) is_folder: bool,
}

pub(super) struct Listing {
    path: PathBuf,
    filter: Filter,
    page: vec::IntoIter<Entry>,
    /// The next page starts after this name, if there may be one.
    resume: Option<OsString>,
}

impl Listing {
    pub(super) fn new(path: PathBuf, filter: Filter) -> Self {
        Self { path, filter, page: Vec::new().into_iter(), resume: Some(OsString::new()) }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    fn page_after(&self, last: &OsString) -> io::Result<Vec<Entry>> {
        let mut page = BinaryHeap::<Entry>::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name();
            let is_beyond = page.len() == PAGE && page.peek().is_some_and(|end| name > end.name);
            if name <= *last || is_beyond {
                continue;
            }
            let kind = entry.file_type()?;
            // A pipe would block for ever. A broken link is kept, so that it is reported.
            let is_file = || {
                kind.is_file()
                    || kind.is_symlink()
                        && fs::metadata(entry.path()).ok().is_none_or(|to| to.is_file())
            };
            if kind.is_dir() || self.filter.wants(name.as_encoded_bytes()) && is_file() {
                if page.len() == PAGE {
                    page.pop();
                }
                page.push(Entry { name, is_folder: kind.is_dir() });
            }
        }
        let mut page = page.into_vec();
        page.sort_unstable();
        Ok(page)
    }
}

impl Iterator for Listing {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.page.len() == 0 {
            let last = self.resume.take()?;
            self.page = Vec::new().into_iter();
            let page = match self.page_after(&last) {
                Ok(page) => page,
                Err(error) => return Some(Err(error)),
            };
            self.resume = page.get(PAGE - 1).map(|end| end.name.clone());
            self.page = page.into_iter();
        }
        self.page.next().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::{Filter, Listing, PAGE, fs};

    #[test]
    fn pages_join_without_gaps_or_repeats() {
        for count in [0, PAGE, 3 * PAGE + 1] {
            let folder = tempfile::tempdir().unwrap();
            let names: Vec<_> = (0..count).map(|n| format!("{n:02}.sgf")).collect();
            names.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
            let listing =
                Listing::new(folder.path().into(), Filter { extension: "sgf", max_bytes: 9 });
            let listed: Vec<_> =
                listing.map(|entry| entry.unwrap().name.into_string().unwrap()).collect();
            assert_eq!(listed, names);
        }
    }
}
