//! `plywise go check`.

mod findings;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plywise::go::Rules;
use plywise::go::sgf::Checker;
use plywise_io::{Document, OutputFolder};

use super::collection::{Collection, Printout, Unheard};
use super::rules_arg;
use crate::report::{self, Status};
use findings::Findings;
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
    /// Check under these rules [default: the file's RU, else japanese]
    #[arg(long, value_parser = rules_arg::parser())]
    rules: Option<Rules>,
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
    collection: Collection,
}

/// What a batch of files came to.
#[derive(Default)]
struct Checked {
    printout: Printout,
    summary: Summary,
    /// Each file's sound games, and where they go.
    to_save: Vec<(PathBuf, String)>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let mut walk = args.collection.walk();
    let mut folder = None;
    if let Some(path) = &args.write {
        folder = Some(output_folder(path, &args.collection.paths)?);
        walk = walk.excluding(path)?;
    }
    let unheard = if folder.is_some() { Unheard::Finish } else { Unheard::Stop };
    let mut summary = Summary::default();
    let conclude = |mut checked: Checked| {
        if let Some(folder) = &mut folder {
            checked.save(folder);
        }
        summary.add(&checked.summary);
        checked.printout
    };
    let check = |batch| check_batch(args, batch);
    let totals = args.collection.answer_batches(&walk, unheard, check, conclude)?;
    let printed = summary.print(args, &totals);
    Ok(printed
        .map_or_else(|error| report::failure(&error.into()), |()| Status::Ok)
        .max(totals.status))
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
        checked.check(args, &mut checker, document);
    }
    checked.printout.games = checked.summary.games();
    checked
}

impl Checked {
    fn check(&mut self, args: &Args, checker: &mut Checker, document: Document) {
        let paths = &args.collection.paths;
        let name = &*document.name().to_owned();
        let is_only_file =
            matches!(&paths[..], [path] if path.as_os_str() == name || name == "<stdin>");
        let destination = args.write.is_some().then(|| sgf_name(document.relative_path()));
        let Some(bytes) = self.printout.read(document) else { return };

        let mut findings = Findings::new(args, name, is_only_file);
        let mut sound_games = String::new();
        for record in args.collection.records(bytes) {
            let report = checker.check(&record);
            self.summary.count(&report);
            if report.is_sound() && destination.is_some() {
                sound_games += &record.to_string();
            }
            if !report.is_sound() {
                self.printout.worsen(Status::BadRecord);
            }
            if args.json {
                self.printout.json(&report.with_file(name));
            } else {
                findings
                    .write(&mut self.printout, &record, &report)
                    .expect("memory can be written");
            }
        }
        self.to_save.extend(
            destination.filter(|_| !sound_games.is_empty()).map(|path| (path, sound_games)),
        );
    }

    fn save(&mut self, folder: &mut OutputFolder) {
        for (path, games) in &self.to_save {
            match folder.save(path, games.as_bytes()) {
                Ok(saved) => {
                    self.summary.saved += 1;
                    self.summary.renamed += usize::from(saved.file_name() != path.file_name());
                }
                Err(why) => {
                    self.printout.fail(format_args!("cannot save {}: {why}", path.display()))
                }
            }
        }
    }
}

fn sgf_name(path: &Path) -> PathBuf {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("sgf") => path.into(),
        _ => path.with_added_extension("sgf"),
    }
}
