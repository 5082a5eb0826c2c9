//! Where `--svg FILE` sends a picture.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};

/// Refuses a `path` that would promise a PNG, cost the user `input`, or mix the picture with JSON.
pub(crate) fn check(path: &Path, input: &Path, json: bool) -> anyhow::Result<()> {
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(!is_png, "--svg writes SVG, not PNG; end the name in .svg");
    check_as("--svg", path, input, json)
}

/// [`check`], for the file of any `flag`.
pub(crate) fn check_as(flag: &str, path: &Path, input: &Path, json: bool) -> anyhow::Result<()> {
    let is_input = fs::canonicalize(path)
        .is_ok_and(|path| fs::canonicalize(input).is_ok_and(|input| input == path));
    ensure!(!is_input, "{flag} would write over {}", input.display());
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
