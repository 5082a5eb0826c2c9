//! `plywise go gtp`.

use std::io::{self, BufReader};
use std::path::Path;

use anyhow::Context;
use plywise::Budget;
use plywise::go::gtp::Engine;
use plywise::go::{Rules, sgf};
use plywise_io::{Document, replace_file};

use super::rules_arg;
use crate::options;
use crate::report::{self, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The rules of every game [default: a loaded record's RU, else japanese]
    #[arg(long, value_parser = rules_arg::parser())]
    rules: Option<Rules>,
    /// Seed for genmove, a weak sparring partner
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most positions for each search [default: 1000000 for a capture, 40000 or more for a fight]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

const EXAMPLES: &str = r"Examples:
  plywise go gtp --rules chinese --seed 7    The command to give a GTP client
  printf 'loadsgf game.sgf\nattack D4\n' | plywise go gtp
  echo list_commands | plywise go gtp";

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let engine = self.rules.into_iter().fold(Engine::new(), Engine::with_rules);
        // Here `-` is a file, as standard input has the commands.
        let load = |name: &str| Document::open(&Path::new(".").join(name), sgf::MAX_BYTES).read();
        let save = |name: &str, sgf: &str| replace_file(Path::new(name), sgf.as_bytes());
        let input = BufReader::new(options::open(Path::new("-"))?);
        let mut engine = engine.with_seed(self.seed);
        if let Some(nodes) = self.nodes {
            engine = engine.with_budget(Budget::nodes(nodes));
        }
        let mut engine =
            engine.with_loader(load).with_saver(save).with_log(|cause| report::note(cause));
        engine.serve(input, io::stdout()).context("cannot go on with GTP")?;
        Ok(Status::Ok)
    }
}
