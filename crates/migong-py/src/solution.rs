//! What one query found.

use std::sync::Arc;

use migong::Wall;
use migong_problem::{Findings, PictureKind, Report, in_metres};
use migong_words::catalogue::python as words;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyTuple};

use crate::maze::filled;
use crate::positions::tuple_of;
use crate::shared::Shared;
use crate::speech::{Result, Spoken, spoken};
use crate::waiting::{ShouldStop, Stoppable, aside, go_on};

type Tuple<'py> = Bound<'py, PyTuple>;

/// The nearest cell, and the walls to remove if any would do.
type Why<'py> = (Tuple<'py>, Option<Vec<Tuple<'py>>>);

#[pyclass(frozen, module = "migong._native")]
pub struct Solution {
    shared: Arc<Shared>,
    findings: Arc<Findings>,
}

impl Solution {
    pub fn new(shared: &Arc<Shared>, findings: Findings) -> Self {
        Self { shared: Arc::clone(shared), findings: findings.into() }
    }

    fn report(&self) -> Report<'_> {
        self.shared.problem.report(&self.findings)
    }

    /// Does `work` on another thread, since the paths of a report are found as they are listed.
    fn aside<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(Report, ShouldStop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (shared, findings) = (Arc::clone(&self.shared), Arc::clone(&self.findings));
        aside(py, move |should_stop| work(shared.problem.report(&findings), should_stop))
    }
}

#[pymethods]
impl Solution {
    /// The steps and the cost, if there is a path.
    #[getter]
    fn measures(&self) -> Option<(usize, f64)> {
        Some((self.findings.steps()?, self.shared.problem.amount(self.findings.cost()?).to_f64()))
    }

    #[getter]
    fn notes(&self) -> Vec<Spoken> {
        let notes = self.report().notes();
        self.findings.ends().notes().iter().chain(&notes).map(spoken).collect()
    }

    /// How the maze may have been misread, for when no path was found.
    fn doubts(&self, py: Python) -> Vec<Spoken> {
        py.detach(|| self.shared.problem.doubts()).iter().map(spoken).collect()
    }

    /// The bytes of the path's positions, their dtype, and how many numbers each has.
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyByteArray>, &str, usize)> {
        let (path, notation) = (self.report().path(), self.shared.problem.notation());
        let count = path.as_ref().map_or(0, |path| path.steps() + 1);
        let cells = path.iter().flat_map(|path| path.cells());
        Ok(if let Some(frame) = notation.frame() {
            let bytes = |cell| bytemuck::cast(in_metres(frame, cell));
            (filled::<16>(py, count, cells.map(bytes))?, "float64", 2)
        } else if notation.level_rows().is_some() {
            let numbers = cells.flat_map(|cell| notation.coordinates(cell));
            (filled(py, 3 * count, numbers.map(|it| (it as i64).to_ne_bytes()))?, "int64", 3)
        } else {
            let bytes = |cell| bytemuck::cast(notation.numbers(cell).map(|number| number as i64));
            (filled::<16>(py, count, cells.map(bytes))?, "int64", 2)
        })
    }

    #[getter]
    fn moves(&self) -> Option<String> {
        self.report().letters(self.report().path()?.as_ref())
    }

    #[getter]
    fn turns(&self) -> usize {
        self.report().path().map_or(0, |path| path.turns())
    }

    #[getter]
    fn explanation<'py>(&self, py: Python<'py>) -> PyResult<Option<Why<'py>>> {
        let Some(why) = self.findings.explanation() else { return Ok(None) };
        let tuple = |cell| tuple_of(py, self.shared.problem.notation(), cell);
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
        let tuple = |cell| tuple_of(py, self.shared.problem.notation(), cell);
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
