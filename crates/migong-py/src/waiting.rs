//! Long work without the interpreter's lock, which Ctrl-C can stop.
//!
//! Python runs a signal's handler only when the main thread asks it to. A plain search can ask as it
//! goes. All other work runs on a thread of its own, while the caller's thread waits and asks.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub use migong_problem::ShouldStop;
use pyo3::prelude::*;

use crate::speech::Result;

/// Asking takes the lock, for which a busy Python thread may make the search wait 5 ms.
const ASK_EVERY: Duration = Duration::from_millis(50);
/// As much as the command's own main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Fails once the work is no longer wanted. Its result is then dropped, so any error will do.
pub fn go_on(should_stop: ShouldStop) -> io::Result<()> {
    if should_stop() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
}

/// Memory to write to, which fails once the work is no longer wanted. Paths are found as they are listed.
pub struct Stoppable<'a> {
    pub bytes: Vec<u8>,
    pub should_stop: ShouldStop<'a>,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        go_on(self.should_stop)?;
        self.bytes.try_reserve(bytes.len())?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Does `work` on this thread. It must be short, or test its argument often.
pub fn here<T: Send>(py: Python, work: impl FnOnce(ShouldStop) -> Result<T> + Send) -> Result<T> {
    let state = Mutex::new((Instant::now(), Ok(())));
    let should_stop = || {
        let (asked, signals) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
        if signals.is_ok() && asked.elapsed() > ASK_EVERY {
            (*signals, *asked) = (Python::attach(|py| py.check_signals()), Instant::now());
        }
        signals.is_err()
    };
    let result = py.detach(|| work(&should_stop));
    state.into_inner().unwrap_or_else(PoisonError::into_inner).1?;
    result
}

/// Does `work` on another thread. If that never tests its argument, Ctrl-C leaves it to finish unseen.
pub fn aside<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(ShouldStop) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = mpsc::channel();
    let is_abandoned = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_abandoned);
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let work = AssertUnwindSafe(|| work(&|| flag.load(Ordering::Relaxed)));
        _ = sender.send(panic::catch_unwind(work));
    })?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(ASK_EVERY) {
                Ok(result) => return result.unwrap_or_else(|cause| panic::resume_unwind(cause)),
                Err(RecvTimeoutError::Disconnected) => unreachable!("the worker always answers"),
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                    .inspect_err(|_| is_abandoned.store(true, Ordering::Relaxed))?,
            }
        }
    })
}
