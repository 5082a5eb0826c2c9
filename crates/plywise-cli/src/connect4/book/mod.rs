//! `plywise connect4 book`.

mod build;
mod verify;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Solve the openings of a board and save them; run it again to resume
    Build(build::Args),
    /// Check a book's file, its consistency, and a sample of its scores
    Verify(verify::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Build(args) => args.run(),
            Self::Verify(args) => args.run(),
        }
    }
}

/// A bar over `total` positions, of which `done` were solved before this run.
fn progress_bar(done: usize, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} positions, about {eta} left");
    let bar = ProgressBar::new(total as u64)
        .with_style(style.expect("the template is valid"))
        .with_position(done as u64)
        .with_finish(ProgressFinish::AndClear);
    // Only a tick tells the estimate of `done`, which would otherwise count as work of this run.
    bar.tick();
    bar.reset_eta();
    bar
}

#[cfg(test)]
mod tests {
    use std::thread;
    use std::time::Duration;

    #[test]
    fn earlier_work_does_not_count_towards_the_pace() {
        let bar = super::progress_bar(1_000_000, 1_000_010);
        thread::sleep(Duration::from_millis(10));
        bar.inc(1);
        bar.tick();
        assert!(bar.per_sec() < 1000.0, "{}", bar.per_sec());
    }
}
