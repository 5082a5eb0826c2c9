//! Runs the snapshots under `tests/cmd`, and the `console` blocks of the README and the manual.
//!
//! Commands run at the top of the repository, so they can name files in `examples/`; a snapshot
//! with a `NAME.in` folder runs in that. `TRYCMD=overwrite` records new output, and
//! `cargo test --test cli -- commands trycmd=WORD` runs the files with WORD in their path.

use std::env;
use std::path::Path;

#[test]
fn commands_print_what_is_recorded() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    if !root.join("crates/plywise-cli/tests/cmd").is_dir() {
        return eprintln!("skipped: a packaged crate has neither the manual nor its examples");
    }
    env::set_current_dir(root).unwrap();
    trycmd::TestCases::new()
        .register_bin("plywise", Path::new(env!("CARGO_BIN_EXE_plywise")))
        .case("crates/plywise-cli/tests/cmd/**/*.trycmd")
        .case("crates/plywise-cli/tests/cmd/**/*.toml")
        .case("*.md")
        .case("docs/*.md");
}
