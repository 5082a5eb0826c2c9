//! Saving files under one folder, replacing nothing.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use crate::replace::draft_beside;

/// A folder that only gains whole files: none is replaced, and no link within it is followed.
///
/// ```
/// # let scratch = tempfile::tempdir()?;
/// let mut folder = plywise_io::OutputFolder::create(scratch.path())?;
/// assert!(folder.save("2024/a.sgf".as_ref(), b"(;)")?.ends_with("2024/a.sgf"));
/// assert!(folder.save("2024/a.sgf".as_ref(), b"(;B[aa])")?.ends_with("2024/a-2.sgf"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct OutputFolder {
    root: PathBuf,
    /// The last number used for each name that has clashed.
    clashes: HashMap<PathBuf, usize>,
}

impl OutputFolder {
    /// Opens the folder, making it if need be.
    pub fn create(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path)?;
        Ok(Self { root: path.into(), clashes: HashMap::new() })
    }

    /// Saves `bytes` at `relative`, and gives the path used. If another file has that name, `-2`,
    /// `-3` and so on are tried; one that already holds `bytes` will do.
    pub fn save(&mut self, relative: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let wanted = self.prepare(relative)?;
        let mut number = self.clashes.get(&wanted).map_or(1, |last| last + 1);
        let path = loop {
            let path = numbered(&wanted, number);
            if holds(&path, bytes) || save_if_free(&path, bytes)? {
                break path;
            }
            number += 1;
        };
        if number > 1 {
            self.clashes.insert(wanted, number);
        }
        Ok(path)
    }

    /// Makes the folders above `relative`, and gives its full path.
    fn prepare(&self, relative: &Path) -> io::Result<PathBuf> {
        let mut names = relative.components().filter_map(|part| match part {
            Component::Normal(name) => Some(name),
            _ => None,
        });
        let file = names.next_back().ok_or(ErrorKind::InvalidFilename)?;
        let mut path = self.root.clone();
        for name in names {
            path.push(name);
            match path.symlink_metadata() {
                Ok(found) if found.is_dir() => {}
                Ok(_) => {
                    let cause = format!("{} is a file or a link, not a folder", path.display());
                    return Err(io::Error::new(ErrorKind::NotADirectory, cause));
                }
                Err(_) => fs::create_dir(&path)?,
            }
        }
        Ok(path.join(file))
    }
}

fn save_if_free(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    draft_beside(path, bytes)?.persist_noclobber(path)?;
    Ok(true)
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    let is_alike = |found: fs::Metadata| found.is_file() && found.len() == bytes.len() as u64;
    path.symlink_metadata().is_ok_and(is_alike) && fs::read(path).is_ok_and(|held| held == bytes)
}
