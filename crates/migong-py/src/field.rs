//! The distances behind a Python `Field`.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use migong_problem::{DistanceMap, PictureKind};
use migong_words::catalogue::python as words;
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::live::{LiveProblem, Moment, Snapshot};
use crate::maze::Maze;
use crate::positions::filled;
use crate::solution::Solution;
use crate::speech::Result;
use crate::waiting::{aside, here};

#[pyclass(frozen, module = "migong._native")]
pub struct Field {
    measured: Mutex<Measured>,
    owner: Arc<LiveProblem>,
}

struct Measured {
    field: migong_problem::Field,
    moment: Moment,
}

impl Measured {
    /// The problem as it was measured, or as it was at any time if no search will be made of it.
    fn snapshot(&self) -> Result<Arc<Snapshot>> {
        if self.field.needs_searches() {
            Ok(self.moment.recall()?)
        } else {
            Ok(self.moment.owner.lately())
        }
    }
}

impl Field {
    pub fn new(field: migong_problem::Field, moment: Moment) -> Self {
        Self { owner: Arc::clone(&moment.owner), measured: Measured { field, moment }.into() }
    }

    fn measured(&self, py: Python) -> MutexGuard<'_, Measured> {
        self.measured.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Field {
    /// Whether the edits to `maze` reach this field.
    fn is_on(&self, maze: &Maze) -> bool {
        Arc::ptr_eq(&self.owner.live, &maze.live)
    }

    /// Catches up with the maze, and writes the distances: if they are intact, only what has changed.
    fn update(
        &self,
        py: Python,
        distances: &Bound<PyArrayDyn<f64>>,
        are_intact: bool,
    ) -> Result<()> {
        let Measured { field, moment } = &mut *self.measured(py);
        let mut distances = distances.try_readwrite().map_err(PyErr::from)?;
        let distances = distances.as_slice_mut().map_err(PyErr::from)?;
        let (snapshot, now) = moment.owner.now()?;
        here(py, |should_stop| {
            field.update(&snapshot.problem, should_stop)?;
            *moment = now;
            let cols = snapshot.problem.grid().cols();
            match field.changes().filter(|_| are_intact) {
                Some(changes) => {
                    changes.for_each(|(cell, it)| distances[cell.row * cols + cell.col] = it)
                }
                None => field.copy_rows(0, distances),
            }
            Ok(())
        })
    }

    fn next_step<'py>(&self, agents: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>> {
        let (py, (mut cells, is_one)) = (agents.py(), self.owner.naming.inside(agents)?);
        let measured = &*self.measured(py);
        let snapshot = measured.snapshot()?;
        here(py, |_| Ok(measured.field.step(&snapshot.problem, &mut cells)?))?;
        Ok(match is_one {
            true => self.owner.naming.tuple(py, cells[0])?.into_any(),
            false => self.owner.naming.array(py, cells.len(), cells.into_iter()),
        })
    }

    fn path(&self, py: Python, cell: &Bound<PyAny>) -> Result<Solution> {
        let (cell, measured) = (self.owner.naming.one(cell)?, &*self.measured(py));
        let snapshot = measured.snapshot()?;
        let findings = here(py, |stop| Ok(measured.field.path(&snapshot.problem, cell, stop)?))?;
        Ok(Solution::new(&snapshot, measured.moment.clone(), findings))
    }

    fn nearest<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArrayDyn<i32>>> {
        let field = &self.measured(py).field;
        let nearest = py.detach(|| field.nearest())?;
        Ok(filled(py, &self.owner.naming.shape, |all| {
            all.iter_mut().zip(nearest).for_each(|(it, end)| *it = end.map_or(-1, |end| end as i32))
        }))
    }

    fn heat_map(&self, py: Python, format: String) -> Result<Vec<u8>> {
        let kind = PictureKind::named(&format)
            .ok_or_else(|| words::unknown_file_kind(format, "png, svg"))?;
        let measured = self.measured(py);
        let (field, moment) = (measured.field.clone(), measured.moment.clone());
        aside(py, move |_| {
            let mut file = Vec::new();
            DistanceMap::of(&moment.recall()?.problem, field).write_picture(kind, &mut file)?;
            Ok(file)
        })
    }
}
