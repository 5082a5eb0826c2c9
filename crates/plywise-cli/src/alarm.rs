//! Turns seconds into a cancelled budget.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use plywise::{Budget, Cancel};

/// One thread that times one search after another, as starting a thread takes longer than many a
/// search. It ends when this is dropped.
pub(crate) struct Alarm(Sender<(Instant, Cancel)>);

impl Alarm {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel::<(Instant, Cancel)>();
        thread::spawn(move || {
            let mut next = receiver.recv().ok();
            while let Some((deadline, cancel)) = next {
                next = match receiver
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                {
                    Err(RecvTimeoutError::Timeout) => {
                        cancel.cancel();
                        receiver.recv().ok()
                    }
                    later => later.ok(),
                };
            }
        });
        Self(sender)
    }

    /// `budget`, cancelled after `time`. The budget before it is no longer timed.
    pub(crate) fn limit(&self, budget: Budget, time: Duration) -> Budget {
        let cancel = Cancel::new();
        if let Some(deadline) = Instant::now().checked_add(time) {
            _ = self.0.send((deadline, cancel.clone()));
        }
        budget.with_cancel(&cancel)
    }
}

/// Reads `--seconds`.
pub(crate) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number above 0, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
