//! One maze of several levels. They are stacked in one grid, so a state needs nothing more.

use crate::puzzle::{Connectivity, Mechanics, Puzzle};
use crate::{Diagonals, Pos, Rules};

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

    /// Lets a step go to these neighbours in the volume. Beyond the faces, it allows every diagonal
    /// step within a level too, so the rules' own diagonals must be none or any. A step is as long
    /// as a ruler says, or as [`DiagonalCost::One`](crate::DiagonalCost::One) makes it.
    ///
    /// ```
    /// use migong::{Connectivity, Grid, Mechanics, Pos, Puzzle, Rules};
    ///
    /// let (cube, corners) = (Grid::new(4, 2)?, [Pos::new(0, 0), Pos::new(3, 1)]);
    /// let volume = Mechanics::new().with_levels(2).with_connectivity(Connectivity::Corners);
    /// let puzzle = Puzzle::new(&cube, &volume, Rules::new(), &corners[..1], &corners[1..])?;
    /// assert_eq!(puzzle.solve()?.unwrap().cost().to_f64(), 3f64.sqrt());
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity, ..self }
    }

    /// The neighbours that a step may go to.
    pub fn connectivity(&self) -> Connectivity {
        self.connectivity
    }

    /// Gives a step between levels this length, as [`Rules::with_spacing`] does the others.
    pub fn with_level_spacing(self, length: f64) -> Self {
        Self { level_spacing: length.to_bits(), ..self }
    }

    /// The length of a step straight to the next level.
    #[inline]
    pub fn level_spacing(&self) -> f64 {
        f64::from_bits(self.level_spacing)
    }

    /// `rules`, with the diagonal steps that the connectivity implies.
    pub(in crate::puzzle) fn widen(&self, rules: Rules) -> Rules {
        let is_implied = self.connectivity != Connectivity::Faces && !rules.allows_diagonals();
        if is_implied { rules.with_diagonals(Diagonals::Any) } else { rules }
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

    /// The cell in the same row and column, this many levels on.
    #[inline]
    pub(in crate::puzzle) fn change_level(&self, cell: Pos, by: isize) -> Option<Pos> {
        let row = cell.row.wrapping_add_signed(by * self.level_rows as isize);
        Some(Pos::new(row, cell.col)).filter(|&to| self.grid.contains(to))
    }

    /// Whether some steps are √3 times as long as others, or would be if the cells were cubes.
    #[inline]
    pub(in crate::puzzle) fn has_cube_diagonals(&self) -> bool {
        self.mechanics.connectivity == Connectivity::Corners && self.rules.has_roots()
    }
}
