//! `--nodes`.

use plywise::Budget;
use plywise::go::reading::Reader;

#[derive(clap::Args)]
pub(crate) struct Nodes {
    /// The most positions that one reading may visit before its answer is unknown
    #[arg(long, value_name = "N", default_value_t = Reader::DEFAULT_BUDGET.max_nodes())]
    nodes: u64,
}

impl Nodes {
    pub(crate) fn budget(&self) -> Budget {
        Budget::nodes(self.nodes)
    }
}
