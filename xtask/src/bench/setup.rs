//! What the suites measure: programs and inputs, made once and kept under `target/bench`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, io};

use anyhow::{Result, ensure};

use crate::shell;

pub(super) const GNU_GO: [&str; 3] = ["/usr/games/gnugo", "--mode", "gtp"];

/// A generator, baseline or scorer that lies beside this file.
pub(super) fn source(name: &str) -> PathBuf {
    shell::root().join("xtask/src/bench").join(name)
}

/// Outside data that a suite needs and does not find.
#[derive(Debug)]
pub(super) struct MissingData(PathBuf);

impl fmt::Display for MissingData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is missing; CONTRIBUTING.md says where it is published", self.0.display())
    }
}

pub(super) struct Bench {
    shared: PathBuf,
    cache: PathBuf,
    /// How many times to repeat each measurement.
    pub(super) runs: usize,
    /// The most finished games to count.
    pub(super) games: Option<usize>,
}

impl Bench {
    pub(super) fn new(shared: PathBuf, runs: usize, games: Option<usize>) -> Result<Self> {
        let cache = shell::target_dir().join("bench");
        fs::create_dir_all(&cache)?;
        Ok(Self { shared, cache, runs, games })
    }

    /// Outside data, such as `data/connect4`. Without it the suite is skipped.
    pub(super) fn shared(&self, path: &str) -> Result<PathBuf> {
        let path = self.shared.join(path);
        ensure!(path.exists(), MissingData(path));
        Ok(path.canonicalize()?)
    }

    /// The `plywise` binary, built as it is shipped.
    pub(super) fn plywise(&self) -> Result<PathBuf> {
        shell::run(shell::cargo().args(["build", "--release", "--quiet", "-p", "plywise-cli"]))?;
        Ok(shell::target_dir().join("release/plywise"))
    }

    /// The file `name` in the cache. If it is not there, `make` writes it at the path it is given.
    pub(super) fn cached(
        &self,
        name: &str,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let path = self.cache.join(name);
        if !path.exists() {
            // An interrupted run must not leave half a file under the real name.
            let partial = self.cache.join(format!("{name}.partial"));
            make(&partial)?;
            fs::rename(partial, &path)?;
        }
        Ok(path)
    }

    /// What `make_inputs.py` writes for `args`.
    pub(super) fn input(&self, args: &[&str]) -> Result<PathBuf> {
        self.cached(&format!("{}.txt", args.join("-")), |path| {
            let script = source("make_inputs.py");
            shell::run(Command::new("python3").arg(script).args(args).stdout(File::create(path)?))
        })
    }

    /// The C program `NAME.c`, compiled for this processor.
    pub(super) fn baseline(&self, name: &str) -> Result<PathBuf> {
        self.cached(name, |path| {
            let source = source(&format!("{name}.c"));
            shell::run(
                Command::new("cc").args(["-O3", "-march=native", "-o"]).arg(path).arg(source),
            )
        })
    }

    /// The interpreter of a virtual environment that has `packages`, such as `sgfmill==1.1.1`.
    pub(super) fn python(&self, packages: &[&str]) -> Result<PathBuf> {
        let venv = self.cache.join("venv");
        let python = venv.join("bin/python");
        if !venv.join("bin/pip").exists() {
            shell::run(Command::new("python3").args(["-m", "venv"]).arg(&venv))?;
        }
        if !packages.is_empty() {
            let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
            shell::run(Command::new(&python).args(install).args(packages).stdout(io::stderr()))?;
        }
        Ok(python)
    }
}
