//! `plywise go`.

mod rules_arg;

use crate::report::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {}
    }
}
