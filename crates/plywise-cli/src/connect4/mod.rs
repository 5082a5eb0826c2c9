//! `plywise connect4`.

mod wins;

use crate::report::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the columns in which a drop wins at once
    Wins(wins::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Wins(args) => args.run(),
        }
    }
}
