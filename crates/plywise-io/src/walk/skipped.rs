//! The files that a walk has passed over, in bounded memory.

use std::path::Path;

use super::Label;

/// Further extensions share one note.
const MAX_KINDS: usize = 20;
const NAMES_A_NOTE: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Skipped(Vec<Kind>);

#[derive(Debug, Default)]
struct Kind {
    extension: String,
    count: usize,
    first_names: Vec<String>,
}

impl Skipped {
    /// Hidden files, such as `.DS_Store` and all of `.git`, are not worth a note.
    pub(super) fn add(&mut self, Label { name, relative }: Label) {
        if relative.iter().any(|part| part.as_encoded_bytes().starts_with(b".")) {
            return;
        }
        let extension = Path::new(&name).extension().unwrap_or_default();
        let extension = extension.to_string_lossy().to_lowercase();
        let known = self.0.iter().position(|kind| kind.extension == extension);
        let at = known.unwrap_or(self.0.len().min(MAX_KINDS));
        if at == self.0.len() {
            self.0.push(Kind { extension, ..Kind::default() });
        }
        let kind = &mut self.0[at];
        kind.count += 1;
        if kind.first_names.len() < NAMES_A_NOTE {
            kind.first_names.push(name);
        }
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let note = |kind: &Kind| {
            let mut text = format!("skipped {}", kind.first_names.join(", "));
            if kind.count > NAMES_A_NOTE {
                text += &format!(" and {} more", kind.count - NAMES_A_NOTE);
            }
            if ["7z", "rar", "bz2", "tbz2", "xz", "txz", "zst", "lzh"].contains(&&*kind.extension) {
                text += &format!("; unpack .{} files first", kind.extension);
            }
            text
        };
        self.0.iter().map(note).collect()
    }
}
