//! What one query found.

use std::sync::Arc;

use migong::Wall;
use migong_problem::{Findings, Message, PictureKind, Report, Shown};
use migong_words::catalogue::python as words;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};

use crate::live::{Moment, Snapshot};
use crate::positions::Naming;
use crate::speech::Result;
use crate::waiting::{ShouldStop, Stoppable, aside, go_on};

type Tuple<'py> = Bound<'py, PyTuple>;

/// The nearest cell, and the walls to remove if any would do.
type Why<'py> = (Tuple<'py>, Option<Vec<Tuple<'py>>>);

#[pyclass(frozen, module = "migong._native")]
pub struct Solution {
    moment: Moment,
    findings: Arc<Findings>,
    #[pyo3(get)]
    steps: usize,
    #[pyo3(get)]
    cost: f64,
}

impl Solution {
    pub fn new(snapshot: &Snapshot, moment: Moment, findings: Findings) -> Self {
        let measure = |path: &Shown| (path.steps(), snapshot.problem.amount(path.cost()).to_f64());
        let (steps, cost) = findings.shown().map(measure).unwrap_or_default();
        Self { moment, findings: findings.into(), steps, cost }
    }

    fn naming(&self) -> &Naming {
        &self.moment.owner.naming
    }

    /// The notes, from the problem that has just been asked.
    pub fn notes(&self, snapshot: &Snapshot) -> Vec<Message> {
        [self.findings.ends().notes(), &snapshot.problem.report(&self.findings).notes()].concat()
    }

    /// Looks at the path, which no edit to the maze changes.
    fn look<T>(&self, at: impl FnOnce(Report) -> T) -> T {
        at(self.moment.owner.lately().problem.report(&self.findings))
    }

    /// Does `work` on another thread, since the paths of a report are found as they are listed.
    fn aside<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(Report, ShouldStop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (moment, findings) = (self.moment.clone(), Arc::clone(&self.findings));
        aside(py, move |should_stop| {
            work(moment.recall()?.problem.report(&findings).stop_when(should_stop), should_stop)
        })
    }
}

#[pymethods]
impl Solution {
    #[getter]
    pub fn is_found(&self) -> bool {
        self.findings.is_found()
    }

    /// An array of the path's positions.
    fn cells<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyAny>> {
        self.look(|report| {
            report.path().map(|path| self.naming().array(py, path.steps() + 1, path.cells()))
        })
    }

    /// One of the first few of those, which is all that a game's turn needs. Any other is None.
    fn early_cell<'py>(&self, place: &Bound<'py, PyAny>) -> PyResult<Option<Tuple<'py>>> {
        let early = place.cast_exact::<PyInt>().ok().and_then(|it| it.extract::<u8>().ok());
        let cell = early.and_then(|at| self.look(|report| report.path()?.cells().nth(at.into())));
        cell.map(|cell| self.naming().tuple(place.py(), cell)).transpose()
    }

    #[getter]
    fn moves(&self) -> Option<String> {
        self.look(|report| report.letters(report.path()?.as_ref()))
    }

    #[getter]
    fn turns(&self) -> usize {
        self.look(|report| report.path().map_or(0, |path| path.turns()))
    }

    #[getter]
    fn explanation<'py>(&self, py: Python<'py>) -> PyResult<Option<Why<'py>>> {
        let Some(why) = self.findings.explanation() else { return Ok(None) };
        let tuple = |cell| self.naming().tuple(py, cell);
        let walls = why.walls_to_remove().iter().map(|&wall| match wall {
            Wall::Cell(cell) => tuple(cell),
            Wall::Between(one, other) => PyTuple::new(py, [tuple(one)?, tuple(other)?]),
        });
        let walls = why.can_be_opened().then(|| walls.collect()).transpose()?;
        Ok(Some((tuple(why.nearest())?, walls)))
    }

    /// The digits of the number of paths, which may be of any size.
    fn count(&self, py: Python) -> Result<String> {
        self.aside(py, |report, should_stop| {
            Ok(report.each_path(|_, _| go_on(should_stop))?.unwrap_or_default())
        })
    }

    fn paths<'py>(&self, py: Python<'py>) -> Result<Vec<Vec<Tuple<'py>>>> {
        let paths = self.aside(py, |report, should_stop| {
            let mut paths = Vec::new();
            report.each_path(|_, path| {
                paths.push(Vec::from_iter(path.cells()));
                go_on(should_stop)
            })?;
            Ok(paths)
        })?;
        // Long paths take seconds to become tuples.
        let tuple = |cell| py.check_signals().and_then(|()| self.naming().tuple(py, cell));
        let tuples = paths.into_iter().map(|cells| cells.into_iter().map(tuple).collect());
        Ok(tuples.collect::<PyResult<_>>()?)
    }

    fn write(&self, py: Python, format: String) -> Result<Vec<u8>> {
        self.aside(py, move |report, should_stop| {
            let mut file = Stoppable { bytes: Vec::new(), should_stop };
            match (PictureKind::named(&format), &*format) {
                (Some(kind), _) => report.write_picture(kind, &mut file)?,
                (_, "json") => report.open_json(&mut file)?.close()?,
                (_, "txt" | "text") => report.write_drawing(&mut file)?,
                _ => return Err(words::unknown_file_kind(format, "png, svg, txt, json").into()),
            }
            Ok(file.bytes)
        })
    }
}
