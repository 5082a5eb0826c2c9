//! Members of a `.zip`, each inflated by the thread that reads it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::document::read_at_most;
use super::{Content, Document, Documents, Filter, Label, damaged};

pub(super) fn members(path: &Path, label: Label, filter: Filter) -> io::Result<Documents> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    let archive = ZipArchive::new(SharedFile::new(file)).map_err(|error| damaged(&error.into()))?;
    let share = length / archive.len().max(1) as u64;
    Ok(Box::new((0..archive.len()).filter_map(move |index| {
        let name = match archive.name_for_index(index)? {
            Ok(name) => name,
            Err(error) => {
                return Some(Document::new(label.clone(), Content::Failed(error.into()), filter));
            }
        };
        let content = || Content::Zipped(Member { archive: archive.clone(), index });
        filter
            .wants(name.as_bytes())
            .then(|| Document::member(label.member(&name), share, filter, content))
    })))
}

pub(super) struct Member {
    archive: ZipArchive<SharedFile>,
    index: usize,
}

impl Member {
    pub(super) fn read(mut self, max_bytes: usize) -> io::Result<Vec<u8>> {
        let member = self.archive.by_index(self.index)?;
        let length = member.size();
        read_at_most(member, length, max_bytes)
    }
}

/// One open file, with a position and a buffer for each clone.
#[derive(Clone)]
struct SharedFile {
    file: Arc<Mutex<File>>,
    /// Where `buffer` starts in the file.
    start: u64,
    buffer: Arc<[u8]>,
    position: u64,
}

impl SharedFile {
    const BUFFER: usize = 4096;

    fn new(file: File) -> Self {
        Self { file: Arc::new(Mutex::new(file)), start: 0, buffer: Arc::default(), position: 0 }
    }
}

impl Read for SharedFile {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if !(self.start..self.start + self.buffer.len() as u64).contains(&self.position) {
            let mut buffer = [0; Self::BUFFER];
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(self.position))?;
            let length = file.read(&mut buffer)?;
            (self.start, self.buffer) = (self.position, buffer[..length].into());
        }
        let length = (&self.buffer[(self.position - self.start) as usize..]).read(out)?;
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(step) => {
                self.position.checked_add_signed(step).ok_or(io::ErrorKind::InvalidInput)?
            }
            SeekFrom::End(_) => {
                self.file.lock().unwrap_or_else(PoisonError::into_inner).seek(to)?
            }
        };
        Ok(self.position)
    }
}
