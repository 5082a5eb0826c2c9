//! `plywise connect4`.

mod book;
mod move_lines;
mod progress;
mod solve;
mod solver_options;
mod wins;

use plywise::connect4::GridError;

use crate::report::{Message, Status};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the columns in which a drop wins at once
    Wins(wins::Args),
    /// Give the exact score of each position
    Solve(solve::Args),
    /// Make and check opening books
    #[command(subcommand)]
    Book(book::Command),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Wins(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Book(command) => command.run(),
        }
    }
}

fn report_grid_error(file: &str, error: &GridError) {
    let message = Message::error(file, error.line(), error).hint(error.hint());
    match error.excerpt() {
        Some((text, column)) => message.excerpt(text, column).print(),
        None => message.print(),
    }
}
