//! Work that lets other Python threads run, and stops on Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use plywise::{Budget, Cancel};
use pyo3::{PyResult, Python};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// A few milliseconds of search.
const QUICK_NODES: u64 = 20_000;

/// The next message, or `None` if no more can come. The caller has released the GIL.
pub(crate) fn receive<T>(receiver: &Receiver<T>) -> PyResult<Option<T>> {
    receive_with(receiver, || {})
}

/// [`receive`], which calls `tick` each time that it starts to wait.
fn receive_with<T>(receiver: &Receiver<T>, tick: impl Fn()) -> PyResult<Option<T>> {
    loop {
        tick();
        match receiver.recv_timeout(SIGNAL_INTERVAL) {
            Ok(message) => return Ok(Some(message)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
        }
    }
}

/// Runs `work` on another thread, as only this one can handle a signal. If the handler raises an
/// exception, the work's budget is cancelled.
pub(crate) fn watch<T: Send>(
    py: Python<'_>,
    budget: Budget,
    work: impl FnOnce(&Budget) -> T + Send,
) -> PyResult<T> {
    watch_for(py, budget, None, work)
}

/// [`watch`], which also cancels the budget once `time` has passed.
pub(crate) fn watch_for<T: Send>(
    py: Python<'_>,
    budget: Budget,
    time: Option<Duration>,
    work: impl FnOnce(&Budget) -> T + Send,
) -> PyResult<T> {
    let (cancel, start) = (Cancel::new(), Instant::now());
    let heed_time = || {
        if time.is_some_and(|time| start.elapsed() >= time) {
            cancel.cancel();
        }
    };
    let budget = budget.with_cancel(&cancel);
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(&budget)
            })?;
            receive_with(&ended, heed_time).inspect_err(|_| cancel.cancel())?;
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    })
}

/// [`watch`], unless the work is known to take less time than a thread is worth.
pub(crate) fn watch_unless<T: Send>(
    py: Python<'_>,
    is_quick: bool,
    work: impl FnOnce(&Budget) -> T + Send,
) -> PyResult<T> {
    if is_quick {
        return Ok(py.detach(|| work(&Budget::UNLIMITED)));
    }
    watch(py, Budget::UNLIMITED, work)
}

/// Most searches end sooner than a thread starts, so a short one is first tried on this thread.
pub(crate) fn search<T: Send>(
    py: Python<'_>,
    nodes: u64,
    mut work: impl FnMut(&Budget) -> T + Send,
    ran_out: impl Fn(&T) -> bool,
) -> PyResult<T> {
    let answer = py.detach(|| work(&Budget::nodes(nodes.min(QUICK_NODES))));
    if nodes > QUICK_NODES && ran_out(&answer) {
        return watch(py, Budget::nodes(nodes), work);
    }
    Ok(answer)
}
