//! The npm package, and the web board that is built on it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell;

const TARGET: &str = "wasm32-unknown-unknown";

/// Each engine's program, and the name of its files in the package.
const ENGINES: [[&str; 2]; 2] = [["connect4", "connect4"], ["go", "go_engine"]];

/// What the package holds beside the generated files, from the top of the repository.
const PACKAGE_FILES: &[&str] = &[
    "crates/plywise-wasm/npm/README.md",
    "crates/plywise-wasm/npm/go.d.ts",
    "crates/plywise-wasm/npm/go.js",
    "crates/plywise-wasm/npm/node.js",
    "crates/plywise-wasm/npm/package.json",
    "crates/plywise-wasm/npm/plywise.d.ts",
    "crates/plywise-wasm/npm/plywise.js",
    "crates/plywise/books/7x6-start.book",
    "crates/plywise/books/7x6.book",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Then preview the board on http://127.0.0.1:4173
    #[arg(long)]
    serve: bool,
    /// The preview's port
    #[arg(long, value_name = "N", default_value_t = 4173, requires = "serve")]
    port: u16,
    /// Build only the npm package, which needs no Node.js
    #[arg(long, conflicts_with = "serve")]
    package_only: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    build_package()?;
    if args.package_only {
        return Ok(());
    }
    let modified = |path| fs::metadata(shell::root().join(path)).and_then(|file| file.modified());
    // npm writes this second lock file when it installs.
    if modified("web/node_modules/.package-lock.json").ok() < modified("web/package-lock.json").ok()
    {
        npm(&["ci", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])?;
    if args.serve {
        npm(&["run", "preview", "--", "--port", &args.port.to_string()])?;
    }
    Ok(())
}

fn npm(args: &[&str]) -> Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    shell::run(npm.current_dir(shell::root().join("web")).args(args))
        .context("building the web board, which needs Node.js 20.19 or later, with npm")
}

fn build_package() -> Result<()> {
    let mut cargo = shell::cargo();
    cargo.args(["build", "--package", "plywise-wasm", "--profile", "wasm", "--target", TARGET]);
    shell::run(&mut cargo).with_context(|| {
        format!("building the engines, which needs `rustup target add {TARGET}`")
    })?;

    // Not under CARGO_TARGET_DIR: web/package.json names this folder.
    let package = shell::root().join("target/npm");
    fs::remove_dir_all(&package).ok();
    fs::create_dir_all(&package)?;
    let results = result_types()?;
    let names =
        results.lines().filter_map(|line| line.strip_prefix("export type ")?.split(' ').next());
    let import =
        format!("import type {{ {} }} from \"./results.js\";\n", Vec::from_iter(names).join(", "));
    fs::write(package.join("results.d.ts"), &results)?;
    for [program, name] in ENGINES {
        let mut cargo = shell::cargo();
        cargo.args([
            "run",
            "--package",
            "xtask",
            "--bin",
            "bindgen",
            "--features",
            "bindgen",
            "--",
        ]);
        cargo.arg(shell::target_dir().join(TARGET).join(format!("wasm/{program}.wasm")));
        shell::run(cargo.arg(&package).arg(name))?;
        let types = package.join(format!("{name}.d.ts"));
        fs::write(&types, import.clone() + &fs::read_to_string(&types)?)?;
    }

    let network = |name| fs::read(shell::root().join(format!("crates/plywise-network/{name}.bin")));
    fs::write(package.join("go.network"), [network("board")?, network("fight")?].concat())?;
    for file in PACKAGE_FILES {
        let name = Path::new(file).file_name().expect("each is a file");
        fs::copy(shell::root().join(file), package.join(name))
            .with_context(|| format!("cannot copy {file}"))?;
    }
    Ok(())
}

/// The TypeScript of the library's results. ts-rs has a test write each type to a file, in the
/// folder that `.cargo/config.toml` names.
fn result_types() -> Result<String> {
    let folder = shell::root().join("target/typescript");
    fs::remove_dir_all(&folder).ok();
    let mut cargo = shell::cargo();
    cargo.args(["test", "--quiet", "--package", "plywise", "--lib", "--features", "_typescript"]);
    cargo.args(["--config", "profile.dev.package.plywise.opt-level=0", "export_bindings"]);
    shell::run(&mut cargo)?;

    let files = fs::read_dir(&folder)?.map(|entry| fs::read_to_string(entry?.path()));
    let mut files = files.collect::<Result<Vec<_>, _>>()?;
    files.sort();
    let lines = files.iter().flat_map(|file| file.split_inclusive('\n'));
    Ok(lines.filter(|line| !line.starts_with("//") && !line.starts_with("import ")).collect())
}
