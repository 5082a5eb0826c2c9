//! What one piece of work has to say, held until all before it has been said.

use std::io::{self, Write};

use indicatif::ProgressBar;
use plywise_io::Document;

use crate::report::{self, Message, Status};

/// Text that is written to it goes to standard output, in colour only on a terminal.
#[derive(Default)]
pub(in crate::go) struct Printout {
    output: Vec<u8>,
    /// JSON has no colours, and looking for them would take longer than printing it.
    is_json: bool,
    /// For standard error.
    messages: String,
    pub(in crate::go) games: usize,
    pub(super) status: Status,
    pub(super) files: usize,
    pub(super) failures: usize,
    /// How far the progress bar is yet to move for this work.
    pub(super) disk_bytes: u64,
    pub(super) bar: Option<ProgressBar>,
    moves_shown: usize,
}

impl Printout {
    /// An empty one, which moves the progress bar on by `disk_bytes`.
    pub(super) fn worth(disk_bytes: u64) -> Self {
        Self { disk_bytes, ..Self::default() }
    }

    /// Moves the progress bar on at once, as `done` of the game's `moves` have been answered.
    pub(in crate::go) fn show_move(&mut self, done: usize, moves: usize) {
        let Some(bar) = self.bar.as_ref().filter(|_| done > self.moves_shown) else { return };
        let (new, left) = (done - self.moves_shown, moves - self.moves_shown);
        let share = self.disk_bytes * new as u64 / left as u64;
        (self.disk_bytes, self.moves_shown) = (self.disk_bytes - share, done);
        bar.set_message(format!("move {done} of {moves}"));
        bar.inc(share);
    }

    /// Adds a line of JSON.
    pub(in crate::go) fn json(&mut self, record: &impl serde::Serialize) {
        self.is_json = true;
        report::push_json(&mut self.output, record);
    }

    /// Adds a message for standard error.
    pub(in crate::go) fn message(&mut self, message: Message<'_>) {
        self.messages += &message.render();
    }

    /// Makes the exit status at least `status`.
    pub(in crate::go) fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Reports a file that cannot be read or saved.
    pub(in crate::go) fn fail(&mut self, text: impl std::fmt::Display) {
        self.messages += &report::render_error(text);
        self.failures += 1;
        self.worsen(Status::Failed);
    }

    /// The document's bytes, or `None` once its failure has been reported.
    pub(in crate::go) fn read(&mut self, document: Document) -> Option<Vec<u8>> {
        let (name, packed_bytes) = (document.name().to_owned(), document.packed_bytes());
        let bytes = document.read();
        let bytes =
            bytes.map_err(|why| self.fail(format_args!("cannot read {name}: {why}"))).ok()?;
        self.disk_bytes += packed_bytes.unwrap_or(bytes.len() as u64);
        self.files += 1;
        Some(bytes)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.output.is_empty() && self.messages.is_empty()
    }

    pub(super) fn print(&self) -> io::Result<()> {
        let printed = match self.is_json {
            true => io::stdout().write_all(&self.output),
            false => anstream::stdout().write_all(&self.output),
        };
        report::print_rendered(&self.messages);
        printed
    }
}

impl Write for Printout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
