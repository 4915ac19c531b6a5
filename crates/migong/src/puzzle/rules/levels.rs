//! One maze of several levels. They are stacked in one grid, so a state needs nothing more.

use crate::Pos;
use crate::puzzle::{Mechanics, Puzzle};

impl Mechanics {
    /// Cuts the grid, from the top down, into this many levels of equally many rows.
    ///
    /// A step may go to the cell in the same row and column of the next or the previous level, and
    /// never walks off one level's edge onto another. Every [`Pos`] is a cell of the whole grid.
    pub fn with_levels(self, levels: usize) -> Self {
        Self { levels, ..self }
    }

    /// The number of levels, which is 1 for a flat maze.
    pub fn levels(&self) -> usize {
        self.levels
    }
}

impl Puzzle<'_> {
    /// The level of `cell`, and its place within that level.
    #[inline]
    pub fn level_of(&self, cell: Pos) -> (usize, Pos) {
        if cell.row < self.level_rows {
            return (0, cell);
        }
        (cell.row / self.level_rows, Pos::new(cell.row % self.level_rows, cell.col))
    }

    #[inline]
    pub(in crate::puzzle) fn next_level(&self, cell: Pos) -> Option<Pos> {
        Some(Pos::new(cell.row + self.level_rows, cell.col)).filter(|&to| self.grid.contains(to))
    }

    #[inline]
    pub(in crate::puzzle) fn previous_level(&self, cell: Pos) -> Option<Pos> {
        Some(Pos::new(cell.row.checked_sub(self.level_rows)?, cell.col))
    }
}
