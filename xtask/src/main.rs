//! Benchmarks and build tasks.

mod bench;
mod shell;

use clap::Parser;

/// Benchmarks and build tasks for plywise.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time plywise beside its peers, with the answers checked
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
    }
}
