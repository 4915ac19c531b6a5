//! Stopping a search early.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

/// A [`StopTest`] is asked once in this much work, which takes a few milliseconds at most.
const WORK_BETWEEN_TESTS: u64 = 1 << 11;

/// The search ran out of budget, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

impl Stopped {
    /// This is not a `From`, since a second of those would stop callers' `?` from inferring types.
    pub(crate) fn into_error(self) -> Error {
        Error::Stopped
    }
}

/// A meter's reasons to stop and one more, which need not be `Sync`, for work that has no budget.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a>(pub(crate) Meter<'a>, pub(crate) &'a dyn Fn() -> bool);

impl Watch<'_> {
    /// Called with a count of the work done, it asks the caller once in `every`.
    #[inline]
    pub(crate) fn check(&self, done: usize, every: usize) -> Result<(), Error> {
        let is_due = done.is_multiple_of(every);
        if is_due && (self.0.is_cancelled() || self.1()) { Err(Error::Stopped) } else { Ok(()) }
    }
}

/// A caller's function that says whether to stop.
#[derive(Clone, Copy)]
pub(crate) struct StopTest<'a>(pub(crate) &'a (dyn Fn() -> bool + Sync + RefUnwindSafe));

impl fmt::Debug for StopTest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("StopTest")
    }
}

/// Counts a search's work against its budget, and watches its cancel flag and stop test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter<'a> {
    budget: u64,
    cancel_flag: Option<&'a AtomicBool>,
    stop_test: Option<StopTest<'a>>,
}

impl<'a> Meter<'a> {
    pub(crate) const UNLIMITED: Self =
        Self { budget: u64::MAX, cancel_flag: None, stop_test: None };

    pub(crate) fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    pub(crate) fn with_cancel_flag(self, flag: &'a AtomicBool) -> Self {
        Self { cancel_flag: Some(flag), ..self }
    }

    pub(crate) fn with_stop_test(self, test: StopTest<'a>) -> Self {
        Self { stop_test: Some(test), ..self }
    }

    pub(crate) fn has_budget(&self) -> bool {
        self.budget != u64::MAX
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel_flag.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.stop_test.is_some_and(|StopTest(should_stop)| should_stop())
    }

    /// A copy that stops no later than after this much work.
    pub(crate) fn at_most(self, work: usize) -> Self {
        self.with_budget(self.budget.min(work as u64))
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        let before = self.budget;
        self.budget = before.checked_sub(work as u64).ok_or(Stopped)?;
        let test_is_due = before ^ self.budget >= WORK_BETWEEN_TESTS;
        if test_is_due && self.stop_test.is_some_and(|StopTest(should_stop)| should_stop()) {
            return Err(Stopped);
        }
        match self.cancel_flag {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(Stopped),
            _ => Ok(()),
        }
    }
}
