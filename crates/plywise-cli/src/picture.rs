//! Where `--svg FILE` sends a picture.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};

/// [`check_as`] for `--svg`.
pub(crate) fn check(path: &Path, input: &Path, json: bool) -> anyhow::Result<()> {
    check_as("--svg", path, input, json)
}

/// Refuses, before any work is done, a `path` for `flag` that would promise a PNG, has no folder,
/// would cost the user `input`, or would mix with JSON.
pub(crate) fn check_as(flag: &str, path: &Path, input: &Path, json: bool) -> anyhow::Result<()> {
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(!is_png || flag != "--svg", "--svg writes SVG, not PNG; end the name in .svg");
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let has_place = folder.is_none_or(Path::is_dir) && !path.is_dir();
    ensure!(has_place, "cannot write {}: name a file in a folder that exists", path.display());
    if let (Ok(saved), Ok(read)) = (fs::canonicalize(path), fs::canonicalize(input)) {
        ensure!(saved != read, "{flag} would write over {}", input.display());
        let is_among = flag != "--svg" && saved.starts_with(read);
        ensure!(!is_among, "{flag} would write over {}, one of the inputs", path.display());
    }
    ensure!(!json || !replaces_report(path), "--json and {flag} - both want standard output");
    Ok(())
}

/// Whether the picture goes to standard output.
pub(crate) fn replaces_report(path: &Path) -> bool {
    path == "-"
}

pub(crate) fn write(path: &Path, svg: &str) -> anyhow::Result<()> {
    if replaces_report(path) {
        return Ok(io::stdout().write_all(svg.as_bytes())?);
    }
    plywise_io::replace_file(path, svg.as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))
}
