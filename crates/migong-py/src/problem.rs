//! A maze with its settings, and the questions that it answers.

use std::num::NonZeroUsize;
use std::sync::Arc;

use migong_formats::OutputFormat;
use migong_problem::{ChosenEnds, DistanceMap, Judge, Settings};
use migong_words::catalogue::python as words;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::batch::solve_all;
use crate::maze::{Given, Maze, shape_of};
use crate::positions::cells;
use crate::search::Search;
use crate::shared::Shared;
use crate::solution::{Solution, picture_kind};
use crate::speech::{Result, Spoken, spoken, voice};
use crate::waiting::{ShouldStop, aside, here};

/// Whether a ruling finds the answer right, its name, its sentence, its hint, and its JSON.
type Verdict = (bool, &'static str, String, Option<String>, Vec<u8>);

/// With no settings but these, a query is one search that can be stopped, so it needs no thread.
const PLAIN_SETTINGS: &[&str] = &[
    "order",
    "diagonals",
    "diagonal-cost",
    "closest",
    "max-cost",
    "clearance",
    "radius",
    "inflate",
    "one-based",
    "xy",
    "metres",
    "weights",
    "wall",
    "floor",
    "cost",
    "pixels",
    "unknown-free",
];

/// Each setting's name, and the kind of its values.
#[pyfunction]
pub fn setting_names() -> Vec<(&'static str, &'static str)> {
    Settings::all().map(|(_, definition)| (definition.name, definition.kind.name())).collect()
}

#[pyclass(frozen, module = "migong._native")]
pub struct Problem {
    shared: Arc<Shared>,
    is_plain: bool,
}

impl Problem {
    fn ends(&self, starts: &Bound<PyAny>, goals: &Bound<PyAny>) -> Result<ChosenEnds> {
        let problem = &self.shared.problem;
        let notation = problem.notation();
        if starts.is_none() && goals.is_none() {
            return Ok(problem.ends_of_exercise()?);
        }
        Ok(problem.ends_with(&cells(starts, notation)?, &cells(goals, notation)?)?)
    }

    fn aside<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&Arc<Shared>, ShouldStop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let shared = Arc::clone(&self.shared);
        aside(py, move |should_stop| work(&shared, should_stop))
    }
}

#[pymethods]
impl Problem {
    #[new]
    fn new(py: Python, maze: &Maze, settings: Given) -> Result<Self> {
        let settings = Settings::of(&settings)?;
        if let Some(setting) = settings.first_about_reading().filter(|_| maze.options.is_none()) {
            return Err(words::keyword_needs_a_file(setting).into());
        }
        let is_plain = settings.given().iter().all(|given| PLAIN_SETTINGS.contains(&given.name()));
        let problem =
            py.detach(|| migong_problem::Problem::new(Arc::clone(&maze.maze), settings))?;
        Ok(Self { shared: Shared::new(problem).into(), is_plain })
    }

    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        shape_of(self.shared.problem.maze())
    }

    fn solve(&self, py: Python, starts: &Bound<PyAny>, goals: &Bound<PyAny>) -> Result<Solution> {
        let ends = self.ends(starts, goals)?;
        let findings = match self.is_plain {
            true => here(py, |should_stop| Ok(self.shared.solve(ends, should_stop)?)),
            false => self.aside(py, |shared, should_stop| Ok(shared.solve(ends, should_stop)?)),
        };
        Ok(Solution::new(&self.shared, findings?))
    }

    fn solve_many(
        &self,
        py: Python,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        threads: usize,
    ) -> Result<Vec<Solution>> {
        let notation = self.shared.problem.notation();
        let (starts, goals) = (cells(starts, notation)?, cells(goals, notation)?);
        let count = starts.len().max(goals.len());
        if [starts.len(), goals.len()].iter().any(|length| ![1, count].contains(length)) {
            return Err(words::unequal_batch(starts.len(), goals.len()).into());
        }
        let queries = starts.iter().copied().cycle().zip(goals.iter().copied().cycle()).take(count);
        let queries = Vec::from_iter(queries);
        self.aside(py, move |shared, should_stop| {
            solve_all(shared, &queries, NonZeroUsize::new(threads), should_stop)
        })
    }

    /// The maze and its ends with no path, to be drawn.
    fn unsolved(&self) -> Result<Solution> {
        let problem = &self.shared.problem;
        Ok(Solution::new(&self.shared, problem.unanswered(problem.ends_to_mark()?)))
    }

    /// The distances as floats, and the notes.
    fn distances<'py>(&self, py: Python<'py>) -> Result<(Bound<'py, PyByteArray>, Vec<Spoken>)> {
        let problem = &self.shared.problem;
        let map = here(py, |should_stop| Ok(DistanceMap::unless(problem, should_stop)?))?;
        let cells = problem.grid().rows() * problem.grid().cols();
        let distances = PyByteArray::new_with(py, cells * size_of::<f64>(), |bytes| {
            // Python's allocator aligns all that it gives for a float.
            py.detach(|| map.copy_rows(0, bytemuck::cast_slice_mut(bytes)));
            Ok(())
        })?;
        Ok((distances, map.ends().notes().iter().map(spoken).collect()))
    }

    fn heat_map(&self, py: Python, format: String) -> Result<Vec<u8>> {
        self.aside(py, move |shared, _| {
            let mut file = Vec::new();
            let kind = picture_kind(&format)
                .ok_or_else(|| words::unknown_file_kind(format, "png, svg"))?;
            DistanceMap::new(&shared.problem)?.write_picture(kind, &mut file)?;
            Ok(file)
        })
    }

    /// The verdict on each answer on the sheet.
    fn check(
        &self,
        py: Python,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        sheet: String,
    ) -> Result<Vec<Verdict>> {
        let ends = self.ends(starts, goals)?;
        self.aside(py, move |shared, _| {
            let sheet = shared.problem.read_answer(sheet.as_bytes())?;
            let judge = Judge::new(&shared.problem, &ends)?;
            let rulings = judge.check(&sheet)?.into_iter().map(|ruling| {
                let mut json = Vec::new();
                judge.open_json(&ruling, &mut json)?.close()?;
                let hint = ruling.hint().map(|hint| hint.say(voice()));
                Ok((ruling.is_right(), ruling.name(), ruling.message().say(voice()), hint, json))
            });
            rulings.collect()
        })
    }

    fn search(&self, starts: &Bound<PyAny>, goals: &Bound<PyAny>) -> Result<Search> {
        Search::new(&self.shared, self.ends(starts, goals)?)
    }

    /// The maze as a file, and the notes.
    fn convert(&self, py: Python, format: String) -> Result<(Vec<u8>, Vec<Spoken>)> {
        self.aside(py, move |shared, _| {
            let format = OutputFormat::named(&format, shared.problem.maze()).ok_or_else(|| {
                let names = Vec::from_iter(OutputFormat::ALL.iter().map(|format| format.name()));
                words::unknown_file_kind(format, format!("txt, svg, {}", names.join(", ")))
            })?;
            let conversion = shared.problem.conversion(&shared.problem.ends_to_mark()?, format)?;
            let (mut file, notes) = (Vec::new(), conversion.notes().iter().map(spoken).collect());
            conversion.write(&mut file)?;
            Ok((file, notes))
        })
    }
}
