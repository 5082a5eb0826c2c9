//! What documents are called.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(super) struct Label {
    pub(super) name: String,
    pub(super) relative: PathBuf,
}

impl Label {
    /// The label of a path that was asked for; `-` is standard input.
    pub(super) fn given(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self { name: "<stdin>".into(), relative: "stdin".into() };
        }
        let relative = path.file_name().unwrap_or("_".as_ref()).into();
        Self { name: path.to_string_lossy().into_owned(), relative }
    }

    pub(super) fn within(folder: &Path, path: &Path) -> Self {
        let relative = path.strip_prefix(folder).unwrap_or(path).into();
        Self { name: path.to_string_lossy().into_owned(), relative }
    }
}

/// Labels the members of one archive.
pub(super) struct MemberLabels {
    pub(super) archive: Label,
    /// How often each name has come, by its hash: a name may be a megabyte long.
    uses: HashMap<u64, usize>,
}

impl MemberLabels {
    pub(super) fn new(archive: Label) -> Self {
        Self { archive, uses: HashMap::new() }
    }

    /// A member's name is anyone's text, so only its plain parts make a path. The second `a.sgf`
    /// is called `a.sgf~2`, so that it can be asked for, also in GTP, where `#` starts a comment.
    pub(super) fn next(&mut self, member: &str) -> Label {
        let mut relative = self.archive.relative.with_extension("");
        if relative.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tar")) {
            relative.set_extension("");
        }
        let parts = member.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        relative.extend(parts.map(|part| part.replace(|c: char| c.is_control() || c == ':', "_")));

        let mut name = format!("{}/{}", self.archive.name, member.trim_start_matches("./"));
        let uses = self.uses.entry(self.uses.hasher().hash_one(&name)).or_default();
        *uses += 1;
        if *uses > 1 {
            name += &format!("~{uses}");
        }
        Label { name, relative }
    }
}
