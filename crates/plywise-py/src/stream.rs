//! Results from a thread that reads files. A read may block for ever, so nothing waits for it.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::{mem, panic, process};

use pyo3::exceptions::PyRuntimeError;
use pyo3::{PyResult, Python};

use crate::interrupt;

/// The thread runs only this many messages ahead, so memory stays flat.
const AHEAD: usize = 2;

pub(crate) struct Stream<T> {
    receiver: Option<Receiver<T>>,
    producer: Option<JoinHandle<()>>,
    process: u32,
}

impl<T: Send + 'static> Stream<T> {
    /// `produce` should end when a send fails, which means that the stream was dropped.
    pub(crate) fn start(produce: impl FnOnce(SyncSender<T>) + Send + 'static) -> PyResult<Self> {
        let (sender, receiver) = mpsc::sync_channel(AHEAD);
        let producer = Some(thread::Builder::new().spawn(|| produce(sender))?);
        Ok(Self { receiver: Some(receiver), producer, process: process::id() })
    }

    /// The next message, if there is one. The caller has released the GIL.
    pub(crate) fn next(&mut self) -> PyResult<Option<T>> {
        let Some(receiver) = self.receiver.as_ref().filter(|_| self.process == process::id())
        else {
            let message = "this epoch was begun in another process; begin a loop in each";
            return Err(PyRuntimeError::new_err(message));
        };
        Python::attach(|py| py.check_signals())?;
        let message = interrupt::receive(receiver)?;
        if let Some(Err(payload)) = self.producer.take_if(|_| message.is_none()).map(|p| p.join()) {
            panic::resume_unwind(payload);
        }
        Ok(message)
    }
}

/// A fork leaves the thread behind, perhaps with the channel locked.
impl<T> Drop for Stream<T> {
    fn drop(&mut self) {
        if self.process != process::id() {
            mem::forget((self.receiver.take(), self.producer.take()));
        }
    }
}
