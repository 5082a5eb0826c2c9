//! `plywise go check`.

mod findings;
mod summary;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use plywise::go::Rules;
use plywise::go::sgf::{Checker, Choice, Duplicates, Filter, Fingerprints, Record, Report};
use plywise_io::{Document, OutputFolder};

use super::collection::{Collection, Printout, Unheard};
use super::filter_args::FilterArgs;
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
  plywise go check games/ --duplicates          Also list games that repeat another
  plywise go check games/ --since 2016 --write recent/   Save only some games

Exit status: 0 every game is sound; 1 one is illegal or damaged; 2 a file cannot be read or saved.";

const IN_MEMORY: &str = "memory can be written";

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
    /// List each game that repeats an earlier one, even turned or a move or two shorter; --write leaves it out
    #[arg(long)]
    duplicates: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Do not list repairs and other warnings
    #[arg(long, conflicts_with = "json")]
    no_warnings: bool,
    #[command(flatten)]
    collection: Collection,
    #[command(flatten)]
    filter: Box<FilterArgs>,
}

/// Where a game was found.
#[derive(Clone, serde::Serialize)]
struct Origin {
    #[serde(serialize_with = "as_text")]
    file: Arc<str>,
    game: usize,
}

fn as_text<S: serde::Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(text)
}

/// What a batch of files came to.
#[derive(Default)]
struct Checked {
    printout: Printout,
    summary: Summary,
    files: Vec<CheckedFile>,
}

struct CheckedFile {
    name: Arc<str>,
    /// Where `--write` puts it.
    destination: PathBuf,
    /// Its games to save.
    sgf: String,
    /// With `--duplicates`, the games wait for those before them.
    waiting: Vec<CheckedGame>,
}

struct CheckedGame {
    report: Report,
    /// If it is to be compared with others.
    fingerprints: Option<Fingerprints>,
    findings: Vec<u8>,
    /// Empty unless it is to be saved.
    sgf: String,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let filter = args.filter.filter()?;
    let mut walk = args.collection.walk();
    let mut folder = None;
    if let Some(path) = &args.write {
        folder = Some(output_folder(path, &args.collection.paths)?);
        walk = walk.excluding(path)?;
    }
    let unheard = if folder.is_some() { Unheard::Finish } else { Unheard::Stop };
    let (mut summary, mut duplicates) = (Summary::default(), Duplicates::default());
    let conclude = |mut checked: Checked| {
        for mut file in std::mem::take(&mut checked.files) {
            for game in std::mem::take(&mut file.waiting) {
                let origin = Origin { file: file.name.clone(), game: game.report.game() };
                let original = game.fingerprints.and_then(|prints| {
                    duplicates.original(prints, game.report.is_sound(), origin).cloned()
                });
                checked.add(args, &mut file, game, original);
            }
            if let Some(folder) = folder.as_mut().filter(|_| !file.sgf.is_empty()) {
                checked.save(folder, &file);
            }
        }
        summary.add(&checked.summary);
        checked.printout
    };
    let check = |batch| check_batch(args, &filter, batch);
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

fn check_batch(args: &Args, filter: &Filter, batch: Vec<Document>) -> Checked {
    let mut checked = Checked::default();
    let checker = Checker::new(args.rules);
    let mut checker = if args.json { checker } else { checker.without_descriptions() };
    for document in batch {
        checked.check(args, filter, &mut checker, document);
    }
    checked.printout.games = checked.summary.games() + checked.summary.left_out();
    checked
}

impl Checked {
    fn check(&mut self, args: &Args, filter: &Filter, checker: &mut Checker, document: Document) {
        let name: Arc<str> = document.name().into();
        let is_only_file = matches!(&args.collection.paths[..],
            [path] if path.as_os_str() == &*name || &*name == "<stdin>");
        let destination = args.write.is_some().then(|| sgf_name(document.relative_path()));
        let Some(bytes) = self.printout.read(document) else { return };

        let mut findings = Findings::new(args, &name, is_only_file);
        let (destination, sgf, waiting) =
            (destination.unwrap_or_default(), String::new(), Vec::new());
        let mut file = CheckedFile { name: name.clone(), destination, sgf, waiting };
        for record in args.collection.records(bytes) {
            // Damage may hide what the filter asks about, so it is always reported.
            let is_whole = record.error().is_none();
            match if is_whole { filter.choose(&record) } else { Choice::Kept } {
                Choice::LeftOut => self.summary.filtered += 1,
                Choice::Undated => self.summary.undated += 1,
                Choice::Kept => self.check_game(args, checker, &record, &mut findings, &mut file),
            }
        }
        self.files.push(file);
    }

    fn check_game(
        &mut self,
        args: &Args,
        checker: &mut Checker,
        record: &Record,
        findings: &mut Findings<'_>,
        file: &mut CheckedFile,
    ) {
        let report = checker.check(record);
        self.summary.count(&report);
        if !report.is_sound() {
            self.printout.worsen(Status::BadRecord);
        }
        let is_saved = report.is_sound() && args.write.is_some();
        let sgf = if is_saved { record.to_string() } else { String::new() };
        let is_compared = args.duplicates && record.error().is_none();
        let fingerprints = is_compared.then(|| record.fingerprints()).flatten();
        let mut game = CheckedGame { report, fingerprints, findings: Vec::new(), sgf };
        if !args.json {
            findings.write(&mut game.findings, record, &game.report).expect(IN_MEMORY);
        }
        match args.duplicates {
            true => file.waiting.push(game),
            false => self.add(args, file, game, None),
        }
    }

    /// Prints a game, and keeps it to be saved unless it repeats an `original`.
    fn add(
        &mut self,
        args: &Args,
        file: &mut CheckedFile,
        game: CheckedGame,
        original: Option<Origin>,
    ) {
        #[derive(serde::Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            report: Report,
            #[serde(skip_serializing_if = "Option::is_none")]
            duplicate_of: Option<&'a Option<Origin>>,
        }

        match &original {
            Some(_) => self.summary.duplicates += 1,
            None => file.sgf += &game.sgf,
        }
        if args.json {
            let report = game.report.with_file(&*file.name);
            return self
                .printout
                .json(&Line { report, duplicate_of: args.duplicates.then_some(&original) });
        }
        self.printout.write_all(&game.findings).expect(IN_MEMORY);
        if let Some(original) = original {
            let repeat = Origin { file: file.name.clone(), game: game.report.game() };
            findings::write_duplicate(&mut self.printout, &repeat, &original).expect(IN_MEMORY);
        }
    }

    fn save(&mut self, folder: &mut OutputFolder, file: &CheckedFile) {
        let path = &file.destination;
        match folder.save(path, file.sgf.as_bytes()) {
            Ok(saved) => {
                self.summary.saved += 1;
                self.summary.renamed += usize::from(saved.file_name() != path.file_name());
            }
            Err(why) => self.printout.fail(format_args!("cannot save {}: {why}", path.display())),
        }
    }
}

/// `a.sgf.gz` and `a.gib` are saved as `a.sgf`.
fn sgf_name(path: &Path) -> PathBuf {
    let ends_in = |path: &Path, extensions: &[&str]| {
        path.extension().is_some_and(|end| extensions.iter().any(|it| end.eq_ignore_ascii_case(it)))
    };
    let path = if ends_in(path, &["gz"]) { path.with_extension("") } else { path.into() };
    if ends_in(&path, &["sgf"]) {
        path
    } else if ends_in(&path, &["gib", "ngf", "ugf", "ugi"]) {
        path.with_extension("sgf")
    } else {
        path.with_added_extension("sgf")
    }
}
