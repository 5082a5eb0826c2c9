//! `plywise go`.

mod query;
mod rules_arg;

use crate::report::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Would a stone here have a liberty? Many queries on one board of any size
    Query(query::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Query(args) => args.run(),
        }
    }
}
