//! Opposite edges may be joined.

use crate::Pos;
use crate::puzzle::estimate::Spot;
use crate::puzzle::{Mechanics, Puzzle};

impl Mechanics {
    /// Joins each level's top edge to its bottom, and its left edge to its right.
    pub fn with_wrap(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    /// Whether opposite edges are joined.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// Joins only each level's left edge to its right, as on a map of the world.
    pub fn with_wrap_sides(self, wraps_sides: bool) -> Self {
        Self { wraps_sides, ..self }
    }

    /// Whether the left and right edges are joined, alone or with the others.
    pub fn wraps_sides(&self) -> bool {
        self.wraps || self.wraps_sides
    }
}

impl Puzzle<'_> {
    /// The cell this many rows and columns away in the same level, and whether it is over an edge.
    #[inline]
    pub(in crate::puzzle) fn shift(&self, from: Pos, by: (isize, isize)) -> Option<(Pos, bool)> {
        let (_, within) = self.level_of(from);
        let along = |place: usize, by, side: usize, wraps| match place.wrapping_add_signed(by) {
            moved if moved < side => Some((moved, false)),
            moved if wraps => Some(((moved as isize).rem_euclid(side as isize) as usize, true)),
            _ => None,
        };
        let (row, over_row) = along(within.row, by.0, self.level_rows, self.mechanics.wraps())?;
        let (col, over_col) =
            along(within.col, by.1, self.grid.cols(), self.mechanics.wraps_sides())?;
        Some((Pos::new(from.row - within.row + row, col), over_row || over_col))
    }

    /// The levels, the rows and the columns between two cells, the short way round.
    #[inline(always)]
    pub(in crate::puzzle) fn span(&self, one: Spot, other: Spot) -> [u32; 3] {
        let [levels, rows, cols] = std::array::from_fn(|axis| one[axis].abs_diff(other[axis]));
        if !self.mechanics.wraps_sides() {
            return [levels, rows, cols];
        }
        let round = if self.mechanics.wraps { self.level_rows as u32 - rows } else { rows };
        [levels, rows.min(round), cols.min(self.grid.cols() as u32 - cols)]
    }
}
