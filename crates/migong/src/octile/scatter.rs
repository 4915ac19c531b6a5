//! Whether the ground is strewn with small obstacles, where a jump stops after a step or two.
//!
//! The obstacles are counted by their corners, as Euler would. Of those that face the top left,
//! each obstacle has one more outer than inner. So all the walls of a maze count as one.

use crate::{Diagonals, Grid, Pos};

/// With an obstacle for this many cells or fewer, sweeping every cell is faster than jumping.
const CELLS_AN_OBSTACLE: usize = 28;

/// The patches that are looked at, each 64 cells wide, and their height.
const PATCHES: usize = 4;
const ROWS: usize = 16;

/// It looks only along the line between two cells.
pub(crate) fn is_scattered(grid: &Grid, diagonals: Diagonals, from: Pos, to: Pos) -> bool {
    // Walls that touch only at a corner are two obstacles to a path that cuts corners.
    let apart = if diagonals == Diagonals::Clear { 0 } else { u64::MAX };
    let (mut outer, mut inner) = (0, 0);
    for patch in 1..=PATCHES {
        let along =
            |from: usize, to: usize| (from * patch + to * (PATCHES + 1 - patch)) / (PATCHES + 1);
        let top = along(from.row, to.row).saturating_sub(ROWS / 2);
        let left = along(from.col, to.col).saturating_sub(32) as isize;
        let pair = |row| [left, left + 1].map(|col| grid.bits().window(row, col));
        for row in top..top + ROWS {
            let ([corner, above], [beside, here]) = (pair(row), pair(row + 1));
            outer += (!here & above & beside & (corner | apart)).count_ones() as usize;
            inner += (corner & !above & !beside & !(here & apart)).count_ones() as usize;
        }
    }
    outer > inner + PATCHES * ROWS * 64 / CELLS_AN_OBSTACLE
}
