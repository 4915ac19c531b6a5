//! A maze, before any settings are applied to it.

use std::sync::Arc;

use migong::Grid;
use migong_formats::{Format, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::problem::{Given, settings_of};
use crate::speech::{Result, Spoken, spoken, voice};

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
    fn has_costs(&self) -> bool {
        self.maze.grid().has_costs()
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
        Ok(self.options == Some(settings_of(settings)?.read_options()))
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
