//! A search that Python advances a step at a time.

use std::sync::{Arc, Mutex, PoisonError};

use migong_problem::{ChosenEnds, Trace};
use migong_words::catalogue::python as words;
use pyo3::prelude::*;

use crate::live::{Moment, Snapshot};
use crate::solution::Solution;
use crate::speech::Result;
use crate::waiting::aside;

self_cell::self_cell!(
    struct OwnedTrace {
        owner: (Arc<Snapshot>, ChosenEnds),
        #[not_covariant]
        dependent: Trace,
    }
);

#[pyclass(frozen, module = "migong._native")]
pub struct Search {
    snapshot: Arc<Snapshot>,
    moment: Moment,
    ends: ChosenEnds,
    trace: Mutex<OwnedTrace>,
}

impl Search {
    pub fn new(snapshot: Arc<Snapshot>, moment: Moment, ends: ChosenEnds) -> Result<Self> {
        let asked = (Arc::clone(&snapshot), ends.clone());
        let trace = OwnedTrace::try_new(asked, |(it, ends)| Trace::new(&it.problem, ends))?;
        Ok(Self { snapshot, moment, ends, trace: trace.into() })
    }
}

#[pymethods]
impl Search {
    /// The next step as JSON, or nothing after the last.
    fn step(&self) -> Result<Vec<u8>> {
        let mut json = Vec::new();
        let mut trace = self.trace.lock().unwrap_or_else(PoisonError::into_inner);
        trace.with_dependent_mut(|_, trace| trace.write_json_round(&mut json))?;
        Ok(json)
    }

    /// What the whole search finds, however far it has been advanced.
    fn solution(&self, py: Python) -> Result<Solution> {
        let (snapshot, ends) = (Arc::clone(&self.snapshot), self.ends.clone());
        let findings =
            aside(py, move |stop| Ok(Trace::new(&snapshot.problem, &ends)?.findings(stop)?))?;
        Ok(Solution::new(&self.snapshot, self.moment.clone(), findings))
    }

    /// The whole search as a page or a GIF.
    fn replay(&self, py: Python, format: String, title: String) -> Result<Vec<u8>> {
        let (snapshot, ends) = (Arc::clone(&self.snapshot), self.ends.clone());
        aside(py, move |_| {
            let (replay, mut file) = (snapshot.problem.replay(&ends, &title)?, Vec::new());
            match &*format {
                "html" => replay.write_html(&mut file),
                "gif" => replay.write_gif(&mut file),
                _ => return Err(words::unknown_file_kind(format, "html, gif").into()),
            }
            .map_err(|error| migong_words::Message::from(&error))?;
            Ok(file)
        })
    }
}
