//! `plywise connect4 play`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use plywise::Budget;
use plywise::connect4::{Game, Opponent, Player, Solver, Strength};

use super::board::View;
use super::move_lines::{MoveLine, Origin, move_lines};
use super::progress;
use super::solver_options::SolverOptions;
use crate::options;
use crate::report::{self, Status};

const EXAMPLES: &str = "\
Examples:
  plywise connect4 play
  plywise connect4 play --side second --strength perfect
  plywise connect4 play --side both --from 4453";

const COMMANDS: &str = "Type a column, or hint, undo or quit.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The side that you play; `both` is a game for two people
    #[arg(long, value_enum, default_value_t = Side::First)]
    side: Side,
    /// How far the computer looks ahead: 1, 3 or 6 drops, or to the end
    #[arg(long, default_value = "medium", value_parser = strengths())]
    strength: Strength,
    /// Makes the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start after these moves
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    from: String,
    #[command(flatten)]
    solver: SolverOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    #[value(alias = "red")]
    First,
    #[value(alias = "yellow")]
    Second,
    Both,
}

fn strengths() -> impl TypedValueParser<Value = Strength> {
    PossibleValuesParser::new(Strength::ALL.iter().map(|strength| strength.name()))
        .try_map(|name| name.parse::<Strength>())
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let solver = self.solver.solver()?;
        let from = MoveLine::new(1, &self.from, Origin::Typed);
        let game = match from.game(&Game::new(solver.size())?, self.solver.notation()) {
            Ok(game) => game,
            Err(error) => {
                from.report("--from", &error);
                return Ok(Status::BadRecord);
            }
        };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let mut table = Table {
            args: &self,
            solver: &solver,
            opponent: Opponent::new(self.strength, seed),
            view: View::new(self.solver.notation()),
            game,
            out: anstream::stdout(),
        };
        table.play()?;
        Ok(Status::Ok)
    }
}

/// A game in progress, and those who sit at it.
struct Table<'a> {
    args: &'a Args,
    solver: &'a Solver,
    opponent: Opponent,
    view: View,
    game: Game,
    out: anstream::Stdout,
}

impl Table<'_> {
    fn play(&mut self) -> anyhow::Result<()> {
        writeln!(self.out, "{COMMANDS}")?;
        let mut lines = move_lines(options::open(Path::new("-"))?, Origin::Typed);
        self.reply_and_draw()?;
        loop {
            let position = self.game.position();
            let prompt = if position.is_over() {
                "undo or quit".into()
            } else {
                self.view.name(position.to_move())
            };
            write!(self.out, "{prompt}> ")?;
            self.out.flush()?;
            let Some(line) = lines.next().transpose()? else {
                writeln!(self.out)?;
                break;
            };
            // `h` alone is a column on the widest boards, and otherwise short for a hint.
            match line.text().trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => break,
                "undo" | "u" => self.undo()?,
                "hint" | "?" => self.hint()?,
                "h" if self.solver.size().width() < 8 => self.hint()?,
                column if column.chars().count() == 1 => self.drop_piece(column)?,
                _ => writeln!(self.out, "{COMMANDS}")?,
            }
        }
        let moves: String =
            self.game.moves().iter().map(|&column| self.view.column(column).to_string()).collect();
        if !moves.is_empty() {
            writeln!(self.out, "Moves: {moves}")?;
        }
        Ok(())
    }

    fn is_person(&self, player: Player) -> bool {
        match self.args.side {
            Side::First => player == Player::First,
            Side::Second => player == Player::Second,
            Side::Both => true,
        }
    }

    fn drop_piece(&mut self, column: &str) -> anyhow::Result<()> {
        match self.game.play_all(column, self.args.solver.notation()) {
            Ok(()) => self.reply_and_draw(),
            Err(error) => {
                let cause = match error.illegal() {
                    Some(illegal) => format!("Not {}: {illegal}.", report::printable(column)),
                    None if column == "0" => "Not 0: columns count from 1.".into(),
                    None => COMMANDS.into(),
                };
                Ok(writeln!(self.out, "{cause}")?)
            }
        }
    }

    fn reply_and_draw(&mut self) -> anyhow::Result<()> {
        let position = *self.game.position();
        if !position.is_over() && !self.is_person(position.to_move()) {
            let column = progress::while_solving(self.solver, |_| {
                self.opponent.choose(self.solver, &position, &Budget::UNLIMITED)
            })?;
            self.game.play(column)?;
            writeln!(
                self.out,
                "{} plays {}.",
                self.view.name(position.to_move()),
                self.view.column(column)
            )?;
        }
        let position = self.game.position();
        writeln!(self.out, "\n{}", self.view.board(position, self.game.moves().last().copied()))?;
        if position.is_over() {
            writeln!(self.out, "{}.", self.view.state(position))?;
        }
        Ok(())
    }

    /// Goes back to just before a person's last move.
    fn undo(&mut self) -> anyhow::Result<()> {
        let played = &self.game.positions()[..self.game.moves().len()];
        let Some(keep) = played.iter().rposition(|position| self.is_person(position.to_move()))
        else {
            return Ok(writeln!(self.out, "There is nothing to undo.")?);
        };
        while self.game.moves().len() > keep {
            self.game.undo();
        }
        self.reply_and_draw()
    }

    fn hint(&mut self) -> io::Result<()> {
        let position = self.game.position();
        match progress::while_solving(self.solver, |_| {
            self.solver.column_scores(position, &Budget::UNLIMITED)
        }) {
            Ok(scores) => write!(self.out, "{}", self.view.verdicts(position, &scores)),
            Err(why) => writeln!(self.out, "No hint: {why}."),
        }
    }
}
