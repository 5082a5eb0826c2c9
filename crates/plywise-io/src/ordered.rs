//! Work spread over threads, with the results in input order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Runs `work` on each item, on `threads` threads, and hands the results to `emit` in input order.
///
/// A result is emitted as soon as all before it have been, even while `items` waits for input.
/// At most `window` items are taken but not yet emitted, so memory is flat however many there
/// are. The first error from `emit` ends the run.
///
/// ```
/// # use std::num::NonZeroUsize;
/// let mut squares = Vec::new();
/// let threads = NonZeroUsize::new(2).unwrap();
/// plywise_io::ordered_map(1..=4, threads, 8, |n| n * n, |square| {
///     squares.push(square);
///     Ok::<(), std::io::Error>(())
/// })?;
/// assert_eq!(squares, [1, 4, 9, 16]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn ordered_map<T, R: Send, E: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: NonZeroUsize,
    window: usize,
    work: impl Fn(T) -> R + Sync,
    mut emit: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    if threads.get() == 1 {
        return items.map(work).try_for_each(emit);
    }
    let source = Mutex::new(items.fuse().enumerate());
    let queue = Queue { state: Mutex::default(), room: Condvar::new(), window: window.max(1) };
    let emit = Mutex::new(&mut emit);
    let error = Mutex::new(None);
    let run = || {
        let _stop_on_panic = StopOnPanic(&queue);
        while queue.reserve() {
            let Some((index, item)) = lock(&source).next() else {
                return queue.stop_taking();
            };
            let result = work(item);
            if let Err(cause) = queue.deliver(index, result, |result| lock(&emit)(result)) {
                *lock(&error) = Some(cause);
                return queue.stop_taking();
            }
        }
    };
    thread::scope(|scope| {
        // If the system grants fewer threads, those that run still finish the work.
        (1..threads.get()).find(|_| thread::Builder::new().spawn_scoped(scope, run).is_err());
        run();
    });
    lock(&error).take().map_or(Ok(()), Err)
}

struct Queue<R> {
    state: Mutex<State<R>>,
    room: Condvar,
    window: usize,
}

struct State<R> {
    finished: BTreeMap<usize, R>,
    reserved: usize,
    emitted: usize,
    stopped: bool,
}

impl<R> Default for State<R> {
    fn default() -> Self {
        Self { finished: BTreeMap::new(), reserved: 0, emitted: 0, stopped: false }
    }
}

impl<R> Queue<R> {
    /// Waits for room for one more item; false when no more are wanted.
    fn reserve(&self) -> bool {
        let full =
            |state: &mut State<R>| !state.stopped && state.reserved - state.emitted >= self.window;
        let mut state =
            self.room.wait_while(lock(&self.state), full).unwrap_or_else(PoisonError::into_inner);
        state.reserved += 1;
        !state.stopped
    }

    fn stop_taking(&self) {
        lock(&self.state).stopped = true;
        self.room.notify_all();
    }

    /// Files a result, and emits all that are due. Only the thread that removes the due result
    /// can advance `emitted`, so the order holds without keeping the lock during `emit`.
    fn deliver<E>(
        &self,
        index: usize,
        result: R,
        emit: impl Fn(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut state = lock(&self.state);
        state.finished.insert(index, result);
        loop {
            let due = state.emitted;
            let Some(result) = state.finished.remove(&due) else {
                return Ok(());
            };
            drop(state);
            emit(result)?;
            state = lock(&self.state);
            state.emitted += 1;
            self.room.notify_one();
        }
    }
}

/// Without it, the other threads would wait for ever on a result that never comes.
struct StopOnPanic<'a, R>(&'a Queue<R>);

impl<R> Drop for StopOnPanic<'_, R> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stop_taking();
        }
    }
}

/// A panic reaches the caller through the scope, so poisoning has nothing to add.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    const THREE: NonZeroUsize = NonZeroUsize::new(3).unwrap();

    #[test]
    fn results_keep_their_order_within_the_window() {
        let taken = AtomicUsize::new(0);
        let items = (0..2000).inspect(|_| _ = taken.fetch_add(1, SeqCst));
        let mut results = Vec::new();
        let uneven = |n: usize| (0..n % 3).fold(n, |n, _| (thread::yield_now(), n).1);
        let emit = |n| {
            assert!(taken.load(SeqCst) <= n + 5);
            results.push(n);
            Ok::<(), ()>(())
        };
        ordered_map(items, THREE, 5, uneven, emit).unwrap();
        assert!(results.into_iter().eq(0..2000));
    }

    #[test]
    fn an_error_ends_an_endless_input() {
        let emit = |n: u64| if n < 100 { Ok(()) } else { Err(n) };
        assert_eq!(ordered_map(0.., THREE, 8, |n| n, emit), Err(100));
    }
}
