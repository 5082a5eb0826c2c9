//! SGF files, folders and archives: as reports, and as batches of arrays.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{SendError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::{io, mem, vec};

use numpy::PyReadwriteArrayDyn;
use plywise::go::arrays::{Layout, Sampler, Unusable};
use plywise::go::sgf::{self, Checker, Encoding, Reader, Record};
use plywise_io::{Document, Walk, ordered_map};
use pyo3::{PyResult, Python, pyclass, pymethods};

use super::code;
use crate::errors::parse;
use crate::stream::Stream;
use crate::to_json;

/// Games are handed over in groups of about this many nodes, so that threads seldom wait.
const GROUP_NODES: usize = 1 << 13;

fn walk(paths: Vec<PathBuf>) -> Walk {
    Walk::go_records(paths, sgf::MAX_BYTES)
}

/// The mutex is there only because a Python object must be `Sync`.
fn inner<T>(mutex: &mut Mutex<T>) -> &mut T {
    mutex.get_mut().unwrap_or_else(PoisonError::into_inner)
}

#[pyclass(module = "plywise._native")]
pub(crate) struct Reports {
    stream: Mutex<Stream<Vec<String>>>,
    walk: Walk,
}

#[pymethods]
impl Reports {
    #[new]
    fn new(
        paths: Vec<PathBuf>,
        rules: Option<&str>,
        encoding: Option<&str>,
        threads: NonZeroUsize,
    ) -> PyResult<Self> {
        let (rules, encoding) = (rules.map(parse).transpose()?, encoding.map(parse).transpose()?);
        let check = move |documents: Vec<Document>| {
            let (mut checker, mut reports) = (Checker::new(rules), Vec::new());
            for document in documents {
                let name = document.name().to_owned();
                match document.read() {
                    Ok(bytes) => reports.extend(
                        Reader::with_encoding(&bytes, encoding)
                            .map(|record| to_json(&checker.check(&record).with_file(&name))),
                    ),
                    Err(error) => reports.push(
                        serde_json::json!({"file": name, "error": error.to_string()}).to_string(),
                    ),
                }
            }
            reports
        };
        let walk = walk(paths);
        let batches = walk.batches();
        let stream = Stream::start(move |sender| {
            _ = ordered_map(batches, threads, 4 * threads.get(), check, |it| sender.send(it));
        })?;
        Ok(Self { stream: Mutex::new(stream), walk })
    }

    /// Some more reports, as JSON; `None` at the end.
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Vec<String>>> {
        py.detach(|| inner(&mut self.stream).next())
    }

    /// Sentences on the files that were passed over.
    fn notes(&self) -> Vec<String> {
        self.walk.notes()
    }
}

/// A file's name, a game's number in it, and the game. An unreadable file has game 0.
type Found = (Arc<str>, usize, io::Result<Record>);
/// The file, the game's number, a word for programs, and a message.
type Skipped = (String, usize, &'static str, String);

#[pyclass(module = "plywise._native")]
pub(crate) struct Batches {
    stream: Mutex<Stream<Vec<Found>>>,
    walk: Walk,
    group: vec::IntoIter<Found>,
    sampler: Sampler,
    /// The shape of one position's stones.
    #[pyo3(get)]
    shape: Vec<usize>,
    /// The rows of the batch under way that are written. An interrupted call loses none.
    filled: usize,
    skipped: Vec<Skipped>,
}

#[pymethods]
impl Batches {
    #[new]
    fn new(
        paths: Vec<PathBuf>,
        size: (usize, usize),
        layout: &str,
        symmetries: bool,
        rules: Option<&str>,
        encoding: Option<&str>,
    ) -> PyResult<Self> {
        let (size, layout): (_, Layout) = (super::size(size)?, parse(layout)?);
        let sampler = Sampler::new(size, layout, rules.map(parse).transpose()?);
        let (walk, encoding) = (walk(paths), encoding.map(parse).transpose()?);
        let documents = walk.documents();
        Ok(Self {
            stream: Mutex::new(Stream::start(move |to| _ = read_all(documents, encoding, &to))?),
            walk,
            group: Vec::new().into_iter(),
            sampler: if symmetries { sampler.with_symmetries() } else { sampler },
            shape: layout.shape(size),
            filled: 0,
            skipped: Vec::new(),
        })
    }

    /// Fills the arrays of a batch and returns how many rows: fewer than all only at the end.
    /// `legal` comes as bytes, because new memory need not hold valid `bool`s.
    #[allow(clippy::too_many_arguments, reason = "one for each array")]
    fn fill(
        &mut self,
        py: Python<'_>,
        mut stones: PyReadwriteArrayDyn<'_, u8>,
        mut liberties: PyReadwriteArrayDyn<'_, u8>,
        mut legal: PyReadwriteArrayDyn<'_, u8>,
        mut to_move: PyReadwriteArrayDyn<'_, i8>,
        mut actions: PyReadwriteArrayDyn<'_, i64>,
        mut results: PyReadwriteArrayDyn<'_, i8>,
    ) -> PyResult<usize> {
        let (stones, liberties) = (stones.as_slice_mut()?, liberties.as_slice_mut()?);
        let (legal, to_move) = (legal.as_slice_mut()?, to_move.as_slice_mut()?);
        let (actions, results) = (actions.as_slice_mut()?, results.as_slice_mut()?);
        let stone_bytes = self.shape.iter().product();
        py.detach(|| {
            while self.filled < actions.len() {
                let Some(sample) = self.sampler.next_sample() else {
                    if self.start_next_game()? { continue } else { break }
                };
                let at = self.filled;
                sample.write_stones(row(stones, at, stone_bytes));
                row(liberties, at, sample.liberties().len()).copy_from_slice(sample.liberties());
                row(legal, at, sample.legal().len())
                    .copy_from_slice(bytemuck::cast_slice(sample.legal()));
                to_move[at] = code(sample.to_move()) as i8;
                actions[at] = sample.action() as i64;
                results[at] = sample.result();
                self.filled += 1;
            }
            Ok(mem::take(&mut self.filled))
        })
    }

    /// The games skipped since the last call.
    fn take_skipped(&mut self) -> Vec<Skipped> {
        mem::take(&mut self.skipped)
    }

    /// Sentences on the files that were passed over.
    fn notes(&self) -> Vec<String> {
        self.walk.notes()
    }
}

impl Batches {
    /// False if there is none. One that is skipped gives no samples.
    fn start_next_game(&mut self) -> PyResult<bool> {
        let Some((file, number, record)) = self.group.next() else {
            let group = inner(&mut self.stream).next()?;
            return Ok(group.map(|group| self.group = group.into_iter()).is_some());
        };
        let (reason, message) = match record.map(|record| self.sampler.start(record)) {
            Ok(Ok(())) => return Ok(true),
            Ok(Err(why @ Unusable::Size(_))) => ("size", why.to_string()),
            Ok(Err(Unusable::Illegal(fault))) => ("illegal", format!("{}: {fault}", fault.place())),
            Ok(Err(why)) => ("damaged", why.to_string()),
            Err(error) => ("unreadable", error.to_string()),
        };
        self.skipped.push((file.to_string(), number, reason, message));
        Ok(true)
    }
}

fn row(array: &mut [u8], at: usize, length: usize) -> &mut [u8] {
    &mut array[at * length..][..length]
}

fn read_all(
    documents: impl Iterator<Item = Document>,
    encoding: Option<Encoding>,
    sender: &SyncSender<Vec<Found>>,
) -> Result<(), SendError<Vec<Found>>> {
    let (mut group, mut nodes) = (Vec::new(), 0);
    let mut add = |found: Found| {
        // A game counts for some nodes itself, or a group of empty ones would never be full.
        nodes += 32 + found.2.as_ref().map_or(0, |record| record.nodes().len());
        group.push(found);
        if nodes < GROUP_NODES {
            return Ok(());
        }
        nodes = 0;
        sender.send(mem::take(&mut group))
    };
    for document in documents {
        let name: Arc<str> = document.name().into();
        match document.read() {
            Ok(bytes) => {
                let mut records = (1..).zip(Reader::with_encoding(&bytes, encoding));
                records.try_for_each(|(number, record)| add((name.clone(), number, Ok(record))))?;
            }
            Err(error) => add((name, 0, Err(error)))?,
        }
    }
    sender.send(group)
}
