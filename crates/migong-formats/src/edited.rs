//! A maze whose walls an editor has changed.

use migong::Grid;

use crate::Maze;

impl Maze {
    /// This maze with another `grid` of the same size. Unlike [`Maze::with_grid`] it keeps the
    /// picture, the frame and every mark, so the caller must choose the ends.
    #[doc(hidden)]
    #[must_use]
    pub fn edited(&self, grid: Grid) -> Self {
        Self { grid, drawing: None, ..self.clone() }
    }
}
