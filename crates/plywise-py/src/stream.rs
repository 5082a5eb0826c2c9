//! Results from a thread that reads files. A read may block for ever, so nothing waits for it.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::{panic, process};

use pyo3::exceptions::PyRuntimeError;
use pyo3::{PyResult, Python};

use crate::interrupt;

/// The thread runs only this many messages ahead, so memory stays flat.
const AHEAD: usize = 2;

pub(crate) struct Stream<T> {
    receiver: Receiver<T>,
    producer: Option<JoinHandle<()>>,
    process: u32,
}

impl<T: Send + 'static> Stream<T> {
    /// `produce` should end when a send fails, which means that the stream was dropped.
    pub(crate) fn start(produce: impl FnOnce(SyncSender<T>) + Send + 'static) -> PyResult<Self> {
        let (sender, receiver) = mpsc::sync_channel(AHEAD);
        let producer = Some(thread::Builder::new().spawn(|| produce(sender))?);
        Ok(Self { receiver, producer, process: process::id() })
    }

    /// The next message, if there is one. The caller has released the GIL.
    pub(crate) fn next(&mut self) -> PyResult<Option<T>> {
        if self.process != process::id() {
            let message = "this iterator was begun in another process; make a new one in each";
            return Err(PyRuntimeError::new_err(message));
        }
        Python::attach(|py| py.check_signals())?;
        let message = interrupt::receive(&self.receiver)?;
        if let Some(Err(payload)) = self.producer.take_if(|_| message.is_none()).map(|p| p.join()) {
            panic::resume_unwind(payload);
        }
        Ok(message)
    }
}
