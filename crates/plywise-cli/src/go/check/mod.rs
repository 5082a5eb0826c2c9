//! `plywise go check`.

mod findings;
mod progress;
mod summary;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plywise::go::Rules;
use plywise::go::sgf::{self, Checker, Encoding, Reader, Record};
use plywise_io::{Document, OutputFolder, Walk, ordered_map};

use super::rules_arg;
use crate::options::Threads;
use crate::report::{self, Status};
use findings::Findings;
use progress::Progress;
use summary::Summary;

const EXAMPLES: &str = "\
Examples:
  plywise go check game.sgf                     Each fault, with a diagram
  plywise go check games/ more.zip old.tar.gz   Whole collections, on all cores
  plywise go check --rules aga --json games/    One JSON object for each game
  plywise go check games/ --write clean/        Save the sound games as UTF-8 FF[4]

Exit status: 0 every game is sound; 1 one is illegal or damaged; 2 a file cannot be read or saved.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// SGF files, folders, and .zip or .tar.gz archives; - is standard input
    #[arg(value_name = "PATH", default_value = "-")]
    paths: Vec<PathBuf>,
    /// Check under these rules [default: the file's RU, else japanese]
    #[arg(long, value_parser = rules_arg::parser())]
    rules: Option<Rules>,
    /// Read text in this encoding, such as GBK or Shift_JIS [default: the file's CA, else a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[arg(
        long,
        value_name = "DIR",
        help = "Save the sound games in DIR as clean UTF-8 FF[4]; no file is ever replaced"
    )]
    write: Option<PathBuf>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Do not list repairs and other warnings
    #[arg(long, conflicts_with = "json")]
    no_warnings: bool,
    #[command(flatten)]
    threads: Threads,
}

/// What a batch of files came to.
#[derive(Default)]
struct Checked {
    output: Vec<u8>,
    summary: Summary,
    /// Each file's sound games, and where they go.
    to_save: Vec<(PathBuf, String)>,
    failures: Vec<anyhow::Error>,
    disk_bytes: u64,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let mut walk = Walk::new(&args.paths, "sgf", sgf::MAX_BYTES);
    let mut folder = None;
    if let Some(path) = &args.write {
        folder = Some(output_folder(path, &args.paths)?);
        walk = walk.excluding(path)?;
    }
    let progress = Progress::start(&walk);
    let mut summary = Summary::default();
    let threads = args.threads.count();

    ordered_map(
        walk.batches(),
        threads,
        4 * threads.get(),
        |batch| check_batch(args, batch),
        |mut checked| {
            if let Some(folder) = &mut folder {
                checked.save(folder);
            }
            if !checked.output.is_empty() || !checked.failures.is_empty() {
                progress.suspend(|| checked.print(args))?;
            }
            summary.add(&checked.summary);
            summary.failures += checked.failures.len();
            progress.advance(checked.disk_bytes, &summary);
            Ok::<(), io::Error>(())
        },
    )?;

    drop(progress);
    ensure!(summary.files + summary.failures > 0, "found no .sgf files");
    summary.print(args)?;
    Ok(summary.status())
}

fn output_folder(path: &Path, inputs: &[PathBuf]) -> Result<OutputFolder> {
    let folder = OutputFolder::create(path)
        .with_context(|| format!("cannot make the folder {}", path.display()))?;
    let real = path.canonicalize()?;
    ensure!(
        !inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == real)),
        "{} is being checked, so --write needs another folder",
        path.display()
    );
    Ok(folder)
}

fn check_batch(args: &Args, batch: Vec<Document>) -> Checked {
    let mut checked = Checked::default();
    let mut checker = Checker::new(args.rules);
    for document in batch {
        let name = document.name().to_owned();
        if let Err(error) = checked.check(args, &mut checker, &name, document) {
            checked.failures.push(error.context(format!("cannot read {name}")));
        }
    }
    checked
}

impl Checked {
    fn check(
        &mut self,
        args: &Args,
        checker: &mut Checker,
        name: &str,
        document: Document,
    ) -> Result<()> {
        let is_only_file =
            matches!(&args.paths[..], [path] if path.as_os_str() == name || name == "<stdin>");
        let destination = args.write.is_some().then(|| sgf_name(document.relative_path()));
        let packed_bytes = document.packed_bytes();
        let bytes = document.read()?;
        self.disk_bytes += packed_bytes.unwrap_or(bytes.len() as u64);
        self.summary.files += 1;

        let mut findings = Findings::new(args, name, is_only_file);
        let mut sound_games = String::new();
        for record in Reader::with_encoding(&bytes, args.encoding) {
            let report = checker.check(&record);
            self.summary.count(&report);
            self.summary.guessed += usize::from(args.encoding.is_none() && is_guessed(&record));
            if report.is_sound() && destination.is_some() {
                sound_games += &record.to_string();
            }
            if args.json {
                report::push_json(&mut self.output, &report.with_file(name));
            } else {
                findings.write(&mut self.output, &record, &report)?;
            }
        }
        self.to_save.extend(
            destination.filter(|_| !sound_games.is_empty()).map(|path| (path, sound_games)),
        );
        Ok(())
    }

    fn save(&mut self, folder: &mut OutputFolder) {
        for (path, games) in &self.to_save {
            match folder.save(path, games.as_bytes()) {
                Ok(saved) => {
                    self.summary.saved += 1;
                    self.summary.renamed += usize::from(saved.file_name() != path.file_name());
                }
                Err(error) => self.failures.push(
                    anyhow::Error::new(error).context(format!("cannot save {}", path.display())),
                ),
            }
        }
    }

    fn print(&self, args: &Args) -> io::Result<()> {
        if args.json {
            io::stdout().write_all(&self.output)?;
        } else {
            anstream::stdout().write_all(&self.output)?;
        }
        self.failures.iter().for_each(|error| report::error(format_args!("{error:#}")));
        Ok(())
    }
}

fn is_guessed(record: &Record) -> bool {
    let stated = || record.info("CA")?.parse().ok();
    record.encoding() != Encoding::UTF_8 && stated() != Some(record.encoding())
}

fn sgf_name(path: &Path) -> PathBuf {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("sgf") => path.into(),
        _ => path.with_added_extension("sgf"),
    }
}
