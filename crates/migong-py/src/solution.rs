//! What one query found.

use std::sync::Arc;

use migong::Wall;
use migong_problem::{Findings, PictureKind, Report};
use migong_words::catalogue::python as words;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::live::{Moment, Snapshot};
use crate::positions::Naming;
use crate::speech::{Result, Spoken, spoken};
use crate::waiting::{ShouldStop, Stoppable, aside, go_on};

type Tuple<'py> = Bound<'py, PyTuple>;

/// The nearest cell, and the walls to remove if any would do.
type Why<'py> = (Tuple<'py>, Option<Vec<Tuple<'py>>>);

#[pyclass(frozen, module = "migong._native")]
pub struct Solution {
    moment: Moment,
    naming: Arc<Naming>,
    findings: Arc<Findings>,
    /// The steps and the cost, if there is a path.
    #[pyo3(get)]
    measures: Option<(usize, f64)>,
}

impl Solution {
    pub fn new(
        snapshot: &Snapshot,
        moment: Moment,
        naming: &Arc<Naming>,
        findings: Findings,
    ) -> Self {
        let cost = findings.cost().map(|cost| snapshot.problem.amount(cost).to_f64());
        let measures = findings.steps().zip(cost);
        Self { moment, naming: Arc::clone(naming), findings: findings.into(), measures }
    }

    /// The notes, from the problem that has just been asked.
    pub fn notes(&self, snapshot: &Snapshot) -> Vec<Spoken> {
        let notes = snapshot.problem.report(&self.findings).notes();
        self.findings.ends().notes().iter().chain(&notes).map(spoken).collect()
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
    /// How the maze may have been misread, for when no path was found.
    fn doubts(&self, py: Python) -> Vec<Spoken> {
        py.detach(|| self.moment.owner.lately().problem.doubts()).iter().map(spoken).collect()
    }

    /// An array of the path's positions.
    fn cells<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyAny>> {
        self.look(|report| {
            report.path().map(|path| self.naming.array(py, path.steps() + 1, path.cells()))
        })
    }

    /// One of those positions, in time that grows with its `place`.
    fn cell<'py>(&self, py: Python<'py>, place: usize) -> PyResult<Option<Tuple<'py>>> {
        let cell = self.look(|report| report.path()?.cells().nth(place));
        cell.map(|cell| self.naming.tuple(py, cell)).transpose()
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
        let tuple = |cell| self.naming.tuple(py, cell);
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
        let tuple = |cell| self.naming.tuple(py, cell);
        let tuples = paths.into_iter().map(|cells| cells.into_iter().map(tuple).collect());
        Ok(tuples.collect::<PyResult<_>>()?)
    }

    fn write(&self, py: Python, format: String) -> Result<Vec<u8>> {
        self.aside(py, move |report, should_stop| {
            let mut file = Stoppable { bytes: Vec::new(), should_stop };
            match (picture_kind(&format), &*format) {
                (Some(kind), _) => report.write_picture(kind, &mut file)?,
                (_, "json") => report.open_json(&mut file)?.close()?,
                (_, "txt" | "text") => report.write_drawing(&mut file)?,
                _ => return Err(words::unknown_file_kind(format, "png, svg, txt, json").into()),
            }
            Ok(file.bytes)
        })
    }
}

pub fn picture_kind(format: &str) -> Option<PictureKind> {
    match format {
        "png" => Some(PictureKind::Png),
        "svg" => Some(PictureKind::Svg),
        _ => None,
    }
}
