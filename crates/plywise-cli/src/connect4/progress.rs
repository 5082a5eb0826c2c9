//! Signs of life during a long search, on a terminal only.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use plywise::connect4::Solver;

/// Work that ends sooner shows nothing.
const TICK: Duration = Duration::from_millis(500);

/// Runs `work`, showing a spinner whenever `solver` is searching. `work` prints inside the bar's
/// `suspend`, so that its lines stay whole.
pub(super) fn while_solving<T>(solver: &Solver, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
    let bar = &ProgressBar::no_length().with_style(style);
    if bar.is_hidden() {
        return work(bar);
    }
    let (running, stopped) = mpsc::channel::<()>();
    let watch = move || {
        let mut before = solver.nodes();
        while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let nodes = solver.nodes();
            if nodes > before {
                let seconds = bar.elapsed().as_secs();
                bar.set_message(format!("solving: {} nodes in {seconds} s", HumanCount(nodes)));
            } else if !bar.message().is_empty() {
                // The command is waiting for input, which someone may be typing on this line.
                bar.set_message("");
            }
            before = nodes;
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        _ = thread::Builder::new().spawn_scoped(scope, watch);
        let _running = running;
        work(bar)
    })
}
