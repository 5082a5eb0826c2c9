//! Benchmarks and build tasks.

mod bench;
mod shell;
mod web;

use clap::Parser;

/// Benchmarks and build tasks for plywise.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time plywise beside its peers, with the answers checked
    Bench(bench::Args),
    /// Build the npm package into target/npm and the web board into web/dist
    Web(web::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
        Task::Web(args) => web::run(&args),
    }
}
