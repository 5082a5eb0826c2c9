//! `plywise connect4 solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressBar;
use plywise::Budget;
use plywise::connect4::{Game, GridError, GridReader, GridRecord, Position, Solver, Verdict};
use plywise_io::{Input, ordered_map};
use serde::Serialize;

use super::move_lines::{LineError, MoveLine, Origin, move_lines};
use super::progress;
use super::solver_options::SolverOptions;
use crate::options;
use crate::report::{self, Message, Status};

const EXAMPLES: &str = "\
Each line is a game so far: columns as digits from 1, or as letters. An empty line is the empty
board. The answer is the line's moves and the score for the player to move: 0 draws, a positive
score wins and a negative one loses, the sooner the further from 0.

Examples:
  echo 4453 | plywise connect4 solve
  echo 4453 | plywise connect4 solve -a --json
  plywise connect4 solve --grid boards.txt
  echo | plywise connect4 solve --size 6x5 --stats";

/// The score printed for a full column, as in Pascal Pons's solver.
const FULL_COLUMN: i32 = -1000;
/// How many answers may wait behind a slow one.
const WINDOW: usize = 1024;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of positions; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read grids, as `wins` does, and print only their scores
    #[arg(long)]
    grid: bool,
    /// Score a drop into each column; a full one is -1000
    #[arg(short, long)]
    all: bool,
    /// Find only the sign: 1 wins, 0 draws, -1 loses
    #[arg(short, long)]
    weak: bool,
    /// Print an object a position
    #[arg(long)]
    json: bool,
    /// End with the nodes searched and the time taken, on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    solver: SolverOptions,
}

enum Record {
    Moves(MoveLine),
    Grid(Result<GridRecord, GridError>),
}

#[derive(Serialize)]
struct Answer {
    score: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<Option<i32>>>,
}

enum Fault {
    Line(LineError),
    Grid(String),
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a str>,
    #[serde(flatten)]
    answer: Option<&'a Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let start = Instant::now();
        let solver = self.solver.solver()?;
        let mut solved = 0;
        let status = progress::while_solving(&solver, |bar| {
            options::for_each_input(&self.files, |input| {
                self.solve_all(input, &solver, bar, &mut solved)
            })
        })?;
        if self.stats {
            let (nodes, time) = (solver.nodes(), start.elapsed());
            report::note(format_args!("solved {solved}, searching {nodes} nodes in {time:.3?}"));
        }
        Ok(status)
    }

    fn solve_all(
        &self,
        input: Input,
        solver: &Solver,
        bar: &ProgressBar,
        solved: &mut u64,
    ) -> anyhow::Result<Status> {
        let file = input.name().to_owned();
        let start = Game::from_position(solver.start());
        let records: Box<dyn Iterator<Item = io::Result<Record>> + Send> = if self.grid {
            Box::new(GridReader::new(input, solver.size()).map(|record| record.map(Record::Grid)))
        } else {
            Box::new(
                move_lines(input, Origin::File, solver.size()).map(|line| line.map(Record::Moves)),
            )
        };
        let answer = |record: io::Result<Record>| {
            let record = record?;
            let answer =
                self.position(&record, &start).map(|position| self.solve(&position, solver));
            io::Result::Ok((record, answer))
        };
        let (mut status, before) = (Status::Ok, *solved);
        ordered_map(records, self.solver.threads.count(), WINDOW, answer, |answered| {
            let (record, answer) = answered.with_context(|| format!("cannot read {file}"))?;
            match answer {
                Ok(_) => *solved += 1,
                Err(_) => status = Status::BadRecord,
            }
            anyhow::Ok(bar.suspend(|| self.print(&file, &record, &answer))?)
        })?;
        if self.grid && status == Status::Ok && *solved == before {
            Message::warning(&file, 1, "there is no grid here").print();
        }
        Ok(status)
    }

    /// The unfinished position that `record` describes.
    fn position(&self, record: &Record, start: &Game) -> Result<Position, Fault> {
        match record {
            Record::Grid(Err(error)) => Err(Fault::Grid(error.to_string())),
            Record::Grid(Ok(record)) => {
                Position::from_grid_with_connect(&record.grid, start.position().connect())
                    .map_err(|error| Fault::Grid(error.to_string()))
            }
            Record::Moves(line) => {
                let position =
                    *line.game(start, self.solver.notation()).map_err(Fault::Line)?.position();
                let ending = match position.winner() {
                    Some(winner) => format!("the {winner} player wins"),
                    None if position.is_over() => "the board is full".into(),
                    None => return Ok(position),
                };
                let cause = format!("move {}: {ending}, so the game is over", position.ply());
                Err(Fault::Line(line.error_at_end(cause)))
            }
        }
    }

    fn solve(&self, position: &Position, solver: &Solver) -> Answer {
        const SOLVABLE: &str = "the position is unfinished and the budget unlimited";
        let columns = if self.weak { Solver::column_signs } else { Solver::column_scores };
        let whole = if self.weak { Solver::sign } else { Solver::score };
        let scores =
            self.all.then(|| columns(solver, position, &Budget::UNLIMITED).expect(SOLVABLE));
        let best = scores.iter().flatten().flatten().copied().max();
        let score =
            best.unwrap_or_else(|| whole(solver, position, &Budget::UNLIMITED).expect(SOLVABLE));
        Answer { score, verdict: (!self.weak).then(|| position.verdict(score)), scores }
    }

    fn print(&self, file: &str, record: &Record, answer: &Result<Answer, Fault>) -> io::Result<()> {
        let (line, moves) = match record {
            Record::Moves(line) => (line.number, Some(line.moves())),
            Record::Grid(Ok(record)) => (record.line, None),
            Record::Grid(Err(error)) => (error.line(), None),
        };
        let error = answer.as_ref().err().map(|fault| {
            let (Fault::Line(LineError { cause, .. }) | Fault::Grid(cause)) = fault;
            match (record, fault) {
                (Record::Moves(line), Fault::Line(error)) => line.report(file, error),
                (Record::Grid(Err(error)), _) => super::report_grid_error(file, error),
                _ => Message::error(file, line, cause).print(),
            }
            cause.as_str()
        });
        if let (Record::Moves(text), Ok(answer)) = (record, answer)
            && let Some(known) = text.known_score()
            && (if self.weak { known.signum() } else { known }) != answer.score
        {
            let cause =
                format!("{known} after the moves is read as a known score, and the answer differs");
            Message::warning(file, line, cause)
                .hint(Some("moves are written together, as in 4453"))
                .print();
        }
        let mut out = Vec::new();
        if self.json {
            report::push_json(
                &mut out,
                &Json { file, line, moves, answer: answer.as_ref().ok(), error },
            );
        } else if let Ok(answer) = answer {
            let scores = answer.scores.clone().unwrap_or_else(|| vec![Some(answer.score)]);
            let scores = scores.iter().map(|score| score.unwrap_or(FULL_COLUMN).to_string());
            writeln!(
                out,
                "{}",
                moves.map(String::from).into_iter().chain(scores).collect::<Vec<_>>().join(" ")
            )?;
        } else {
            out.push(b'\n');
        }
        io::stdout().write_all(&out)
    }
}
