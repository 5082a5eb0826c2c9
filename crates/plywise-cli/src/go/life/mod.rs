//! `plywise go life`.

mod attempt;
mod source;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use plywise::Budget;
use plywise::go::life::{Answer, Check, Goal, Problem, ProblemError, Solver, Try};
use plywise::go::{Color, Rules};

use super::collection::{Collection, Found, Printout};
use super::rules_arg;
use super::source::{Refusal, Source};
use crate::alarm::{Alarm, parse_seconds};
use crate::report::{self, Message, Status, printable};
use crate::{options, save};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("paths", |paths| paths.help(PATHS)))]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,
    /// Who plays: black or white [default: as the problem says, else black]
    #[arg(long, value_name = "COLOUR")]
    player: Option<Color>,
    /// The position after this many moves of the main line [default: 0, or all of a diagram's]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// What is asked: life, capture, race or connect [default: it is found]
    #[arg(long)]
    goal: Option<Goal>,
    /// A stone of the group: D4, or ROW,COLUMN; twice for a race or a connection [default: the marked stones, else it is found]
    #[arg(long, value_name = "POINT")]
    at: Vec<String>,
    /// Keep play to these points and rectangles, such as 'A1:E3 F1' [default: it is drawn]
    #[arg(long, value_name = "POINTS")]
    region: Vec<String>,
    /// Also give the verdict after each move in the region, with its refutation
    #[arg(long)]
    what_if: bool,
    /// Hold each record's own tree against the solver; a flaw, or a tree that cannot be checked,
    /// makes the exit status 1
    #[arg(long, conflicts_with = "moves")]
    check: bool,
    /// Judge a pupil's moves, with the replies between them, such as 'B1 A1 A2'
    #[arg(long, value_name = "MOVES")]
    #[arg(conflicts_with_all = ["player", "moves", "goal", "at", "region", "what_if", "check", "tree", "svg", "rules"])]
    attempt: Vec<String>,
    /// Also save the solutions as SGF trees; - prints them in place of the report
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Also save a diagram of the first problem; - prints it in place of the report
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
    /// The rules [default: the file's RU, else japanese]
    #[arg(long, value_parser = rules_arg::parser())]
    rules: Option<Rules>,
    /// The most time for each problem [default: 10, or no limit with --nodes]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Duration>,
    /// The most positions for each problem, which gives the same answers on every run
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

const PATHS: &str =
    "SGF files, diagrams, folders, and .zip or .tar.gz archives; - is standard input";

const EXAMPLES: &str = "\
Examples:
  plywise go life problem.sgf --what-if               The solution, and why the rest fails
  plywise go life game.sgf --move 120 --at C17        One group of a game
  plywise go life race.sgf --at C3 --at D3            Who wins the race of two chains
  plywise go life a.sgf --goal connect --at C3 --at E4   Whether they can be cut
  plywise go life book/ --json --seconds 2            A batch, on all cores
  plywise go life problem.sgf --tree solution.sgf     A tree for a problem site
  plywise go life book/ --check                       Find mistakes in the files' own trees";

#[derive(serde::Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    to_move_assumed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<&'a [Try]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<&'a Check>,
}

/// What is written once every problem is answered, so that Ctrl-C leaves no half a file.
#[derive(Default)]
struct Saved {
    /// Each with its problem's place in the run.
    trees: Vec<(usize, String)>,
    svg: Option<String>,
}

struct Worker {
    solver: Solver,
    alarm: Alarm,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let outputs = [("--tree", self.tree.as_deref()), ("--svg", self.svg.as_deref())];
        save::admit(&outputs, &self.collection.paths, self.json)?;
        options::prompt(&self.collection.paths, "a diagram or SGF");
        let (count, saved) = (AtomicUsize::new(0), Mutex::new(Saved::default()));
        let status = self.collection.answer_parts(
            |name, bytes| {
                source::split(&self, name, bytes)
                    .map(|it| (count.fetch_add(1, Ordering::Relaxed), it))
            },
            || Worker { solver: Solver::new(), alarm: Alarm::new() },
            |worker, found, printout| {
                if let Err(refusal) = self.answer(worker, &found, printout, &saved) {
                    refusal.print(&found, "problem", self.json, printout);
                }
            },
        )?;
        let Saved { mut trees, svg } = saved.into_inner().unwrap_or_else(PoisonError::into_inner);
        trees.sort();
        if let Some(path) = self.tree.as_ref().filter(|_| !trees.is_empty()) {
            save::write(path, &trees.into_iter().map(|(_, tree)| tree).collect::<String>())?;
        }
        if let (Some(path), Some(svg)) = (&self.svg, svg) {
            save::write(path, &svg)?;
            if count.into_inner() > 1 {
                report::note("--svg shows only the first problem");
            }
        }
        Ok(status)
    }

    /// Makes the budget of a search that starts now.
    fn limit(&self) -> impl Fn(&Alarm) -> Budget + use<> {
        let Self { nodes, seconds, .. } = *self;
        move |alarm| {
            let budget = nodes.map_or(Budget::UNLIMITED, Budget::nodes);
            match seconds.or(nodes.is_none().then_some(Solver::DEFAULT_TIME)) {
                Some(time) => alarm.limit(budget, time),
                None => budget,
            }
        }
    }

    fn answer(
        &self,
        worker: &mut Worker,
        found: &Found<(usize, Source)>,
        printout: &mut Printout,
        saved: &Mutex<Saved>,
    ) -> Result<(), Refusal> {
        let (file, (place, source)) = (&*found.file, &found.game);
        let (posed, record) = (source::pose(source, self)?, source.record());
        if self.check && record.is_none() {
            return Err(source.refusal("a diagram has no tree to check"));
        }
        source.warn(file, printout);
        if !self.attempt.is_empty() {
            return attempt::judge(self, found, posed, printout);
        }
        let problem = Problem::new(posed.game.board(), posed.game.to_move())
            .with_rules(posed.game.rules())
            .with_goal(self.goal)
            .with_group(posed.group)
            .with_region(posed.region);
        let lesson = worker.solver.lesson(&problem, &self.limit()(&worker.alarm));
        let lesson = lesson.map_err(|why| {
            let is_about_group = matches!(
                why,
                ProblemError::NoGroup
                    | ProblemError::NoStone(_)
                    | ProblemError::BothColors { .. }
                    | ProblemError::ChainCount { .. }
            );
            let hint = "--at POINT chooses a group, and --move N a later position";
            Refusal { hint: is_about_group.then_some(hint), ..source.refusal(why) }
        })?;
        let mut lesson = (lesson.with_record(record, posed.game.move_number()))
            .with_assumed_mover(posed.is_mover_assumed);

        let check = record.filter(|_| self.check).map(|record| lesson.check(record));
        if check.as_ref().is_some_and(|check| !check.passes()) {
            printout.worsen(Status::BadRecord);
        }
        let saved = || saved.lock().unwrap_or_else(PoisonError::into_inner);
        if self.tree.is_some() {
            let tree = lesson.tree().map_err(|why| source.refusal(why.message()))?;
            if tree.moves().next().is_none() {
                let text = format_args!("problem {}: the tree has no moves", found.number);
                let hint = Some("the report, or the tree's comment, says why");
                printout.message(Message::warning(file, source.line(), text).hint(hint));
            }
            saved().trees.push((*place, tree.to_string()));
        }
        let tries = if self.what_if { lesson.what_if() } else { Vec::new() };
        if self.svg.is_some() && *place == 0 {
            saved().svg = Some(lesson.svg(&tries).to_string());
        }

        if self.json {
            printout.json(&found.line(Solved {
                answer: lesson.answer(),
                to_move_assumed: posed.is_mover_assumed,
                what_if: self.what_if.then_some(&tries),
                check: check.as_ref(),
            }));
        } else if !save::replaces_report() {
            let gap = if *place == 0 { "" } else { "\n" };
            let check = check.map(|check| format!("\n{check}")).unwrap_or_default();
            let (file, number, report) = (printable(file), found.number, lesson.report(&tries));
            _ = write!(printout, "{gap}{file}, problem {number}\n{report}{check}");
        }
        Ok(())
    }
}
