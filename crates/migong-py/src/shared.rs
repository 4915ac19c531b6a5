//! What all of a problem's queries share, on any thread.

use std::sync::{Mutex, OnceLock, PoisonError};

use migong::{Index, Solver};
use migong_problem::{ChosenEnds, Findings, Problem, Result, ShouldStop};

pub struct Shared {
    pub problem: Problem,
    pub index: OnceLock<Index>,
    /// The solvers that are not in use, with their memory.
    idle: Mutex<Vec<Solver>>,
}

impl Shared {
    pub fn new(problem: Problem) -> Self {
        Self { problem, index: OnceLock::new(), idle: Mutex::default() }
    }

    pub fn solve(&self, ends: ChosenEnds, should_stop: ShouldStop) -> Result<Findings> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut solver = idle().pop().unwrap_or_default();
        let findings = self.problem.solve_with(ends, &mut solver, self.index.get(), should_stop);
        idle().push(solver);
        findings
    }
}
