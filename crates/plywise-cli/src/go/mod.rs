//! `plywise go`.

mod check;
mod gtp;
mod query;
mod rules_arg;

use crate::report::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Would a stone here have a liberty? Many queries on one board of any size
    Query(query::Args),
    /// Find illegal moves and damage in SGF files, folders and archives
    Check(check::Args),
    /// Be a referee and a weak sparring partner for any GTP version 2 client
    Gtp(gtp::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Query(args) => args.run(),
            Self::Check(args) => check::run(&args),
            Self::Gtp(args) => args.run(),
        }
    }
}
