//! A maze, before any settings are applied to it.

use std::sync::Arc;

use migong::Grid;
use migong_formats::{Format, ReadOptions};
use migong_problem::Settings;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::speech::{Result, Spoken, spoken, voice};

/// Settings by name, each with its value.
pub type Given = Vec<(String, String)>;

#[pyclass(frozen, module = "migong._native")]
pub struct Maze {
    pub maze: Arc<migong_formats::Maze>,
    /// How it was read, unless it is an array.
    pub options: Option<ReadOptions>,
}

impl Maze {
    pub fn of_array(grid: Grid, levels: usize) -> Result<Self> {
        let maze = migong_formats::Maze::from(grid).with_levels(levels)?;
        Ok(Self { maze: maze.into(), options: None })
    }

    pub fn of_file(maze: migong_formats::Maze, options: ReadOptions) -> Self {
        Self { maze: maze.into(), options: Some(options) }
    }
}

#[pymethods]
impl Maze {
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        shape_of(&self.maze)
    }

    #[getter]
    fn has_thin_walls(&self) -> bool {
        self.maze.grid().has_thin_walls()
    }

    #[getter]
    fn is_picture(&self) -> bool {
        self.maze.format() == Format::Picture && self.maze.picture().is_some()
    }

    #[getter]
    fn description(&self) -> String {
        self.maze.description().say(voice())
    }

    #[getter]
    fn notes(&self) -> Vec<Spoken> {
        self.maze.notes().iter().map(spoken).collect()
    }

    /// Whether reading its file with `settings` would give this same maze.
    fn was_read_with(&self, settings: Given) -> Result<bool> {
        let settings = Settings::of(&settings)?;
        let is_saved =
            self.maze.format() == Format::Migong && settings.first_about_reading().is_none();
        Ok(is_saved || self.options == Some(settings.read_options()))
    }

    /// The settings that it was saved with, but for those that the `given` ones override.
    fn saved_settings(&self, given: Given) -> Result<Vec<(&'static str, Option<String>)>> {
        let given = Settings::of(&given)?;
        let all = given.clone().with_those_of(&self.maze, |_| true)?;
        let saved = all.given().iter().filter(|it| !given.has(it.name()));
        Ok(saved.map(|it| (it.name(), it.value().map(String::from))).collect())
    }

    /// A byte a cell, which is 1 for a wall. Walls between cells become cells.
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let grid = self.maze.grid().to_blocks();
        filled(
            py,
            grid.rows() * grid.cols(),
            grid.cells().map(|cell| [u8::from(!grid.is_open(cell))]),
        )
    }

    /// A float a cell, which is infinite for a wall.
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let grid = self.maze.grid();
        let costs = grid.cells().map(|cell| grid.real_cost(cell).to_ne_bytes());
        filled(py, grid.rows() * grid.cols(), costs)
    }
}

/// Levels, rows and columns.
pub fn shape_of(maze: &migong_formats::Maze) -> (usize, usize, usize) {
    (maze.levels(), maze.grid().rows() / maze.levels(), maze.grid().cols())
}

/// The bytes of `count` numbers, which NumPy can take over as they are.
pub fn filled<const SIZE: usize>(
    py: Python<'_>,
    count: usize,
    numbers: impl Iterator<Item = [u8; SIZE]>,
) -> PyResult<Bound<'_, PyByteArray>> {
    PyByteArray::new_with(py, count * SIZE, |bytes| {
        // Driven from within, an iterator of several parts is much faster than when it is zipped.
        let slots = bytes.as_chunks_mut().0;
        numbers.enumerate().for_each(|(place, number)| slots[place] = number);
        Ok(())
    })
}
