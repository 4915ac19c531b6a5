//! What one query found.

use std::sync::Arc;

use migong_problem::Findings;
use migong_words::catalogue::python as words;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::maze::filled;
use crate::problem::{Shared, picture_kind};
use crate::speech::{Result, Spoken, spoken};
use crate::waiting::{Stoppable, aside};

#[pyclass(frozen, module = "migong._native")]
pub struct Solution {
    shared: Arc<Shared>,
    findings: Arc<Findings>,
}

impl Solution {
    pub fn new(shared: &Arc<Shared>, findings: Findings) -> Self {
        Self { shared: Arc::clone(shared), findings: findings.into() }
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
        let notes = self.shared.problem.report(&self.findings).notes();
        self.findings.ends().notes().iter().chain(&notes).map(spoken).collect()
    }

    /// How the maze may have been misread, for when no path was found.
    fn doubts(&self, py: Python) -> Vec<Spoken> {
        py.detach(|| self.shared.problem.doubts()).iter().map(spoken).collect()
    }

    /// The path's rows and columns as 64-bit integers, if that is all that the JSON would give.
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyByteArray>>> {
        let (problem, notation) = (&self.shared.problem, self.shared.problem.notation());
        let is_plain = notation.frame().is_none()
            && problem.maze().levels() == 1
            && problem.settings().first_of(&["reverse", "smooth"]).is_none();
        let Some(path) = self.findings.path().filter(|_| is_plain) else { return Ok(None) };
        let bytes = |cell| bytemuck::cast(notation.numbers(cell).map(|number| number as i64));
        filled::<16>(py, path.steps() + 1, path.cells().map(bytes)).map(Some)
    }

    fn write(&self, py: Python, format: String) -> Result<Vec<u8>> {
        let (shared, findings) = (Arc::clone(&self.shared), Arc::clone(&self.findings));
        aside(py, move |should_stop| {
            let report = shared.problem.report(&findings);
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
