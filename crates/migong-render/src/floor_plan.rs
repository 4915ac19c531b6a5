//! A maze's levels, which its grid holds one below another, laid side by side for the eye.

use std::borrow::Cow;

use migong::{Direction, Grid, Pos};

/// Where the cells of a grid lie once its levels are side by side, a column apart.
#[derive(Clone, Copy, Debug)]
pub struct FloorPlan {
    levels: usize,
    rows: usize,
    /// The columns from one level's first to the next one's.
    pitch: usize,
}

impl FloorPlan {
    /// The plan of a grid that holds this many `levels`.
    pub fn new(grid: &Grid, levels: usize) -> Self {
        Self { levels, rows: grid.rows() / levels, pitch: grid.cols() + 1 }
    }

    /// The number of levels.
    pub fn levels(self) -> usize {
        self.levels
    }

    /// The plan's rows, which are those of one level.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The plan's columns.
    pub fn cols(self) -> usize {
        self.levels * self.pitch - 1
    }

    /// Where the grid's `cell` lies.
    pub fn spot(self, cell: Pos) -> Pos {
        if self.levels == 1 {
            return cell;
        }
        Pos::new(cell.row % self.rows, cell.row / self.rows * self.pitch + cell.col)
    }

    /// The place of the grid's `cell` in the plan's reading order.
    #[cfg(feature = "page")]
    pub fn place(self, cell: Pos) -> usize {
        let spot = self.spot(cell);
        spot.row * self.cols() + spot.col
    }

    /// The grid's cell at `place`, unless that is between two levels or off the plan.
    #[cfg(feature = "page")]
    pub fn cell(self, place: usize) -> Option<Pos> {
        self.cell_at(Pos::new(place / self.cols(), place % self.cols()))
    }

    /// The grid's cell at `spot`, unless that is between two levels or off the plan.
    #[inline]
    pub fn cell_at(self, spot: Pos) -> Option<Pos> {
        let (level, col) = match self.levels {
            1 => (0, spot.col),
            _ => (spot.col / self.pitch, spot.col % self.pitch),
        };
        let is_on_a_level = spot.row < self.rows && col + 1 < self.pitch;
        is_on_a_level.then(|| Pos::new(level * self.rows + spot.row, col))
    }

    /// The walls of `grid` as they lie on the plan, with open columns between the levels.
    ///
    /// # Errors
    ///
    /// If the plan is wider than a grid can be.
    pub fn walls(self, grid: &Grid) -> Result<Cow<'_, Grid>, migong::Error> {
        if self.levels == 1 {
            return Ok(Cow::Borrowed(grid));
        }
        let new = if grid.has_thin_walls() { Grid::with_thin_walls } else { Grid::new };
        let mut plan = new(self.rows, self.cols())?;
        for cell in grid.cells() {
            plan.set_wall(self.spot(cell), !grid.is_open(cell));
            for side in Direction::STRAIGHT.into_iter().filter(|_| grid.has_thin_walls()) {
                plan.set_wall_beside(self.spot(cell), side, grid.has_wall_beside(cell, side));
            }
        }
        Ok(Cow::Owned(plan))
    }
}
