//! A maze with its settings, and the questions that it answers.

use std::num::NonZeroUsize;
use std::sync::Arc;

use migong::{Grid, Pos, line_of_sight};
use migong_formats::OutputFormat;
use migong_problem::{ChosenEnds, DistanceMap, Group, Judge, Settings};
use migong_words::catalogue::python as words;
use numpy::{PyArrayDyn, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::batch::solve_all;
use crate::field::Field;
use crate::live::{Change, LiveProblem, Snapshot};
use crate::maze::{Given, Maze};
use crate::positions::filled;
use crate::search::Search;
use crate::solution::Solution;
use crate::speech::{Result, voice, warn};
use crate::waiting::{ShouldStop, aside, here};

/// Whether a ruling finds the answer right, its name, its sentence, its hint, and its JSON.
type Verdict = (bool, &'static str, String, Option<String>, Vec<u8>);

/// Without rules or these, a query is one search that can be stopped, so it needs no thread.
const LONG_QUESTIONS: &[&str] = &["explain", "count", "paths", "all-paths", "fewest-turns"];

/// Each setting's name, and the kind of its values.
#[pyfunction]
pub fn setting_names() -> Vec<(&'static str, &'static str)> {
    Settings::all().map(|(_, definition)| (definition.name, definition.kind.name())).collect()
}

#[pyclass(frozen, module = "migong._native")]
pub struct Problem {
    kept: Arc<LiveProblem>,
    is_plain: bool,
    /// Whether neither a file nor an option has a say in the ends.
    takes_open_ends: bool,
}

/// One value for all the cells of an edit, or one for each.
#[derive(FromPyObject)]
enum Values<'py> {
    One(#[pyo3(from_py_with = number)] f64),
    Each(PyReadonlyArray1<'py, f64>),
}

/// An array of one number is not taken for that number.
fn number(value: &Bound<PyAny>) -> PyResult<f64> {
    Ok(value.cast::<pyo3::types::PyFloat>()?.value())
}

impl Problem {
    fn ends(
        &self,
        snapshot: &Snapshot,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
    ) -> Result<ChosenEnds> {
        let are_open = |cells: &[Pos]| {
            !cells.is_empty() && cells.iter().all(|&cell| snapshot.problem.grid().is_open(cell))
        };
        Ok(match (self.kept.naming.ends(starts)?, self.kept.naming.ends(goals)?) {
            // The rules for choosing ends would take as long as a short search.
            (starts, goals) if self.takes_open_ends && are_open(&starts) && are_open(&goals) => {
                ChosenEnds::given(starts, goals)
            }
            (starts, goals) if starts.is_empty() && goals.is_empty() => {
                snapshot.problem.ends_of_exercise()?
            }
            (starts, goals) => snapshot.problem.ends_with(&starts, &goals)?,
        })
    }

    fn obstacles(&self, given: Option<&Bound<PyAny>>) -> Result<Vec<Pos>> {
        given.map_or(Ok(Vec::new()), |given| Ok(self.kept.naming.inside(given)?.0))
    }
}

#[pymethods]
impl Problem {
    #[new]
    fn new(py: Python, maze: &Maze, settings: Given) -> Result<Self> {
        let settings = Settings::of(&settings)?;
        if let Some(setting) = settings.first_about_reading().filter(|_| maze.read_with.is_none()) {
            return Err(words::keyword_needs_a_file(setting).into());
        }
        let has_rules = settings.given_in(&[Group::Rules]).next().is_some();
        let is_plain = !has_rules && settings.first_of(LONG_QUESTIONS).is_none();
        let takes_open_ends = is_plain
            && maze.read_with.is_none()
            && settings.first_of(&["from", "to", "ends"]).is_none();
        let (now, version) = maze.live.now();
        let problem = py.detach(|| migong_problem::Problem::new(now, settings))?;
        Ok(Self { kept: LiveProblem::new(&maze.live, problem, version), is_plain, takes_open_ends })
    }

    #[getter]
    fn shape(&self) -> &[usize] {
        &self.kept.naming.shape
    }

    /// Whether the edits to `maze` reach this problem.
    fn is_on(&self, maze: &Maze) -> bool {
        Arc::ptr_eq(&self.kept.live, &maze.live)
    }

    /// Some positions as an array of them, whatever form they were given in.
    fn positions<'py>(&self, given: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>> {
        let cells = self.kept.naming.ends(given)?;
        Ok(self.kept.naming.array(given.py(), cells.len(), cells.into_iter()))
    }

    /// Gives cells costs, or else makes walls of them where the value is not 0. It changes all or none.
    fn edit(&self, cells: &Bound<PyAny>, values: Values, are_costs: bool) -> Result<()> {
        let (cells, _) = self.kept.naming.inside(cells)?;
        let values = match &values {
            Values::One(value) => std::slice::from_ref(value),
            Values::Each(values) => values.as_slice().map_err(PyErr::from)?,
        };
        let is_cost =
            |cost: f64| (0.0..=Grid::MAX_REAL_COST).contains(&cost) || cost == f64::INFINITY;
        if ![1, cells.len()].contains(&values.len()) {
            return Err(words::unequal_edit(cells.len(), values.len()).into());
        } else if let Some(cost) = values.iter().find(|&&value| are_costs && !is_cost(value)) {
            return Err(words::not_a_cost(format!("{cost:?}")).into());
        } else if let Some(water) = self.kept.live.now().0.water_cells()
            && cells.iter().any(|&cell| water.is_open(cell))
        {
            return Err(words::water_is_not_edited().into());
        }
        let change = |(place, cell): (usize, Pos)| match values[place.min(values.len() - 1)] {
            cost if are_costs => (cell, Change::Cost(cost)),
            wall => (cell, Change::Wall(wall != 0.0)),
        };
        Ok(self.kept.live.edit(cells.into_iter().enumerate().map(change))?)
    }

    #[pyo3(signature = (starts, goals, obstacles = None, warns = true))]
    fn solve(
        &self,
        py: Python,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        obstacles: Option<&Bound<PyAny>>,
        warns: bool,
    ) -> Result<Solution> {
        let (snapshot, moment) = self.kept.now()?;
        let ends = self.ends(&snapshot, starts, goals)?.avoiding(self.obstacles(obstacles)?);
        let (kept, asked) = (Arc::clone(&self.kept), Arc::clone(&snapshot));
        let solve = move |stop: ShouldStop| {
            let Snapshot { problem, index } = &*asked;
            Ok(kept.with_solver(|solver| problem.solve_with(ends, solver, index.get(), stop))?)
        };
        let findings = if self.is_plain { here(py, solve) } else { aside(py, solve) }?;
        let solution = Solution::new(&snapshot, moment, findings);
        if warns {
            let doubts = (!solution.is_found()).then(|| py.detach(|| snapshot.problem.doubts()));
            warn(py, solution.notes(&snapshot))?;
            warn(py, doubts.unwrap_or_default())?;
        }
        Ok(solution)
    }

    fn solve_many(
        &self,
        py: Python,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        threads: usize,
    ) -> Result<Vec<Solution>> {
        let (starts, goals) = (self.kept.naming.cells(starts)?.0, self.kept.naming.cells(goals)?.0);
        let count = if starts.len() == 1 { goals.len() } else { starts.len() };
        if ![1, count].contains(&goals.len()) {
            return Err(words::unequal_batch(starts.len(), goals.len()).into());
        }
        let queries = starts.iter().copied().cycle().zip(goals.iter().copied().cycle()).take(count);
        let (queries, (snapshot, moment)) = (Vec::from_iter(queries), self.kept.now()?);
        let (asked, threads) = (Arc::clone(&snapshot), NonZeroUsize::new(threads));
        let findings = aside(py, move |stop| solve_all(&asked, &queries, threads, stop))?;
        let solution = |findings| Solution::new(&snapshot, moment.clone(), findings);
        let solutions = Vec::from_iter(findings.into_iter().map(solution));
        warn(py, solutions.iter().flat_map(|solution| solution.notes(&snapshot)).collect())?;
        Ok(solutions)
    }

    /// The maze and its ends with no path, to be drawn.
    fn unsolved(&self) -> Result<Solution> {
        let (snapshot, moment) = self.kept.now()?;
        let findings = snapshot.problem.unanswered(snapshot.problem.ends_to_mark()?);
        Ok(Solution::new(&snapshot, moment, findings))
    }

    /// An array of the distances, and the field that it is a copy of.
    fn distances<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        goals: &Bound<PyAny>,
        obstacles: Option<&Bound<PyAny>>,
    ) -> Result<(Bound<'py, PyArrayDyn<f64>>, Field)> {
        let (py, (snapshot, moment)) = (starts.py(), self.kept.now()?);
        let (problem, starts, goals) =
            (&snapshot.problem, self.kept.naming.ends(starts)?, self.kept.naming.ends(goals)?);
        DistanceMap::check(problem.settings(), [!starts.is_empty(), !goals.is_empty()])?;
        let ends = problem.ends_of_one_kind(&starts, &goals)?.avoiding(self.obstacles(obstacles)?);
        let field = here(py, |stop| Ok(migong_problem::Field::new(problem, ends, stop)?))?;
        warn(py, field.ends().notes().to_vec())?;
        let distances =
            filled(py, &self.kept.naming.shape, |all| py.detach(|| field.copy_rows(0, all)));
        Ok((distances, Field::new(field, moment)))
    }

    fn within<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        limit: f64,
        obstacles: Option<&Bound<PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        let (py, (snapshot, _)) = (starts.py(), self.kept.now()?);
        let problem = &snapshot.problem;
        let ends = problem
            .starts_with(&self.kept.naming.ends(starts)?)?
            .avoiding(self.obstacles(obstacles)?);
        let cells = here(py, |should_stop| {
            Ok(self.kept.with_solver(|solver| problem.within(&ends, limit, solver, should_stop))?)
        })?;
        Ok(self.kept.naming.array(py, cells.len(), cells.into_iter()))
    }

    fn sees(&self, one: &Bound<PyAny>, other: &Bound<PyAny>) -> Result<bool> {
        let (one, other) = (self.kept.naming.one(one)?, self.kept.naming.one(other)?);
        let level_rows = self.kept.naming.shape[self.kept.naming.shape.len() - 2];
        let maze = self.kept.live.now().0;
        let afloat = maze.water_cells().filter(|water| water.is_open(one));
        Ok(one.row / level_rows == other.row / level_rows
            && line_of_sight(afloat.unwrap_or(maze.grid()), one, other))
    }

    fn components<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArrayDyn<i32>>> {
        let (snapshot, _) = self.kept.now()?;
        let parts = py.detach(|| snapshot.problem.components())?;
        Ok(filled(py, &self.kept.naming.shape, |labels| {
            let (cols, mut first) = (snapshot.problem.grid().cols(), 0);
            labels.fill(-1);
            for components in parts {
                for (row, span, component) in components.runs() {
                    labels[row * cols..][span].fill((first + component) as i32);
                }
                first += components.sizes().len();
            }
        }))
    }

    /// The verdict on each answer on the sheet.
    fn check(
        &self,
        py: Python,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        sheet: String,
    ) -> Result<Vec<Verdict>> {
        let (snapshot, _) = self.kept.now()?;
        let ends = self.ends(&snapshot, starts, goals)?;
        aside(py, move |should_stop| {
            let problem = &snapshot.problem;
            let sheet = problem.read_answer(sheet.as_bytes())?;
            let judge = Judge::unless(problem, &ends, should_stop)?;
            let rulings = judge.check(&sheet)?.into_iter().map(|ruling| {
                let mut json = Vec::new();
                judge.write_json(&ruling, None, &mut json)?;
                let hint = ruling.hint().map(|hint| hint.say(voice()));
                Ok((ruling.is_right(), ruling.name(), ruling.message().say(voice()), hint, json))
            });
            rulings.collect()
        })
    }

    fn search(&self, starts: &Bound<PyAny>, goals: &Bound<PyAny>) -> Result<Search> {
        let (snapshot, moment) = self.kept.now()?;
        let ends = self.ends(&snapshot, starts, goals)?;
        warn(starts.py(), ends.notes().to_vec())?;
        Search::new(snapshot, moment, ends)
    }

    /// The maze as a file.
    fn convert(&self, py: Python, format: String) -> Result<Vec<u8>> {
        let snapshot = self.kept.now()?.0;
        let (file, notes) = aside(py, move |_| {
            let problem = &snapshot.problem;
            let format = OutputFormat::named(&format, problem.maze()).ok_or_else(|| {
                let names = Vec::from_iter(OutputFormat::ALL.iter().map(|format| format.name()));
                words::unknown_file_kind(format, format!("txt, svg, {}", names.join(", ")))
            })?;
            let conversion = problem.conversion(&problem.ends_to_mark()?, format)?;
            let (mut file, notes) = (Vec::new(), conversion.notes().to_vec());
            conversion.write(&mut file)?;
            Ok((file, notes))
        })?;
        warn(py, notes)?;
        Ok(file)
    }
}
