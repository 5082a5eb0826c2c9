//! Games that repeat an earlier one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use plywise::go::sgf::Report;

/// Where a game was found.
#[derive(Clone, serde::Serialize)]
pub(super) struct Origin {
    #[serde(serialize_with = "as_text")]
    pub(super) file: Arc<str>,
    pub(super) game: usize,
}

fn as_text<S: serde::Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(text)
}

/// The first copy of each game, and whether that is sound.
#[derive(Default)]
pub(super) struct Duplicates(HashMap<u64, (Origin, bool)>);

impl Duplicates {
    /// The earlier game that this one repeats. The first sound copy repeats none, so that leaving
    /// duplicates out loses no game.
    pub(super) fn original(&mut self, file: &Arc<str>, report: &Report) -> Option<Origin> {
        let fingerprint = report.fingerprint().filter(|_| report.error().is_none())?;
        match self.0.entry(fingerprint) {
            Entry::Occupied(first) if first.get().1 || !report.is_sound() => {
                Some(first.get().0.clone())
            }
            entry => {
                let origin = Origin { file: file.clone(), game: report.game() };
                entry.insert_entry((origin, report.is_sound()));
                None
            }
        }
    }
}
