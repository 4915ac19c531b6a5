//! A maze, before any settings are applied to it.

use std::sync::Arc;

use migong::Grid;
use migong_formats::Format;
use migong_problem::Settings;
use migong_words::catalogue::python as words;
use numpy::PyArrayDyn;
use pyo3::prelude::*;

use crate::live::Live;
use crate::positions::filled;
use crate::speech::{Result, Spoken, spoken, voice};

/// Settings by name, each with its value.
pub type Given = Vec<(String, String)>;

#[pyclass(frozen, module = "migong._native")]
pub struct Maze {
    pub live: Arc<Live>,
    /// How it was read, unless it is an array.
    pub read_with: Option<Settings>,
}

impl Maze {
    pub fn new(maze: migong_formats::Maze, read_with: Option<Settings>) -> Self {
        Self { live: Live::new(maze), read_with }
    }

    pub fn of_array(grid: Grid, levels: usize) -> Result<Self> {
        Ok(Self::new(migong_formats::Maze::from(grid).with_levels(levels)?, None))
    }

    fn maze(&self) -> Arc<migong_formats::Maze> {
        self.live.now().0
    }
}

#[pymethods]
impl Maze {
    #[getter]
    fn has_thin_walls(&self) -> bool {
        self.maze().grid().has_thin_walls()
    }

    /// Whether its ends choose how it is read: they are evidence in a picture, and may be afloat.
    #[getter]
    fn depends_on_ends(&self) -> bool {
        let maze = self.maze();
        maze.format() == Format::Picture && maze.picture().is_some() || maze.water_cells().is_some()
    }

    #[getter]
    fn is_edited(&self) -> bool {
        self.live.now().1 > 0
    }

    #[getter]
    fn description(&self) -> String {
        self.maze().description().say(voice())
    }

    #[getter]
    fn notes(&self) -> Vec<Spoken> {
        self.maze().notes().iter().map(spoken).collect()
    }

    /// Whether it serves for `settings`, so that its file need not be read again.
    fn serves(&self, settings: Given) -> Result<bool> {
        let (settings, Some(own)) = (Settings::of(&settings)?, &self.read_with) else {
            return Ok(true);
        };
        let is_saved =
            self.maze().format() == Format::Migong && settings.first_about_reading().is_none();
        match self.is_edited() {
            _ if is_saved => Ok(true),
            true if !own.reads_as(&settings) => Err(words::edits_would_be_lost().into()),
            is_edited => Ok(is_edited || own.read_options() == settings.read_options()),
        }
    }

    /// The settings that it was saved with, but for those that the `given` ones override.
    fn saved_settings(&self, given: Given) -> Result<Vec<(&'static str, Option<String>)>> {
        let given = Settings::of(&given)?;
        let all = given.clone().with_those_of(&self.maze(), |_| true)?;
        let saved = all.given().iter().filter(|it| !given.has(it.name()));
        Ok(saved.map(|it| (it.name(), it.value().map(String::from))).collect())
    }

    /// True for each wall, in reading order. Walls between cells become cells.
    fn walls<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDyn<bool>> {
        let grid = self.maze().grid().to_blocks();
        filled(py, &[grid.rows() * grid.cols()], |walls| {
            grid.cells().enumerate().for_each(|(place, cell)| walls[place] = !grid.is_open(cell));
        })
    }

    /// The cost of each cell in reading order, which is infinite for a wall.
    fn costs<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDyn<f64>> {
        let maze = self.maze();
        let grid = maze.grid();
        filled(py, &[grid.rows() * grid.cols()], |costs| {
            grid.cells().enumerate().for_each(|(place, cell)| costs[place] = grid.real_cost(cell));
        })
    }
}
