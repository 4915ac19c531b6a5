//! A maze of blocks as one with walls between its cells.

use migong::Pos;
use migong_words::catalogue::writing as say;

use super::rules::has_rules;
use crate::{Error, ErrorKind, Maze};

impl Maze {
    /// Takes the blocks at odd rows and columns as cells, and those between them as thin walls.
    ///
    /// A mark that stands in a doorway moves to a cell beside it.
    ///
    /// # Errors
    ///
    /// If the maze has costs, levels or special cells, a side of even length, or floor at an even row and column.
    pub fn into_thin_walls(self) -> Result<Self, Error> {
        if self.grid.has_thin_walls() {
            return Ok(self);
        }
        let grid = self.grid.to_thin_walls().filter(|_| !has_rules(&self)).ok_or_else(|| {
            Error::new(ErrorKind::BadOption, say::not_a_lattice())
                .with_fix(say::draw_solid_cells_instead())
        })?;
        let cell = |block: &Pos| {
            Pos::new((block.row / 2).min(grid.rows() - 1), (block.col / 2).min(grid.cols() - 1))
        };
        let [starts, goals] =
            [&self.starts, &self.goals].map(|ends| ends.iter().map(cell).collect());
        let settings = self.settings;
        Ok(Self { starts, goals, settings, ..Self::new(grid, self.format, self.description) })
    }
}
