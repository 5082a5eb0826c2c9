//! `plywise connect4`.

mod analyze;
mod board;
mod book;
mod limit;
mod move_lines;
mod play;
mod progress;
mod puzzle;
mod reasons;
mod review;
mod solve;
mod solver_options;
mod source;
mod wins;

use plywise::connect4::GridError;

use crate::report::{Message, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Count the columns in which a drop wins at once
    Wins(wins::Args),
    /// Give the exact score of each position
    Solve(solve::Args),
    /// Draw one position, and say what each column does and why
    Analyze(analyze::Args),
    /// Grade every move of a game, or of a file of games
    Review(review::Args),
    /// Make "wins in N" positions with one solution
    Puzzle(puzzle::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Make and check opening books
    #[command(subcommand)]
    Book(book::Command),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Wins(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Analyze(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Puzzle(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Book(command) => command.run(),
        }
    }
}

fn report_grid_error(file: &str, error: &GridError) {
    let hint = match error.kind() {
        "length" => Some("use --size for another board"),
        "incomplete" => Some("look for a missing or extra line, or use --size for another board"),
        _ => error.hint(),
    };
    let message = Message::error(file, error.line(), error).hint(hint);
    match error.excerpt() {
        Some((text, column)) => message.excerpt(text, column).print(),
        None => message.print(),
    }
}
