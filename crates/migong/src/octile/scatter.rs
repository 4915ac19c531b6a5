//! Whether the ground is strewn with small obstacles, where a jump stops after a step or two.

use crate::{Diagonals, Grid, Pos};

/// With an obstacle for this many cells or fewer, sweeping every cell is faster than jumping.
const CELLS_AN_OBSTACLE: usize = 28;

/// The patches that are looked at, each 64 cells wide, and their height.
const PATCHES: usize = 4;
const ROWS: usize = 16;

/// It looks only along the line between two cells.
pub(crate) fn is_scattered(grid: &Grid, diagonals: Diagonals, from: Pos, to: Pos) -> bool {
    let obstacles = (1..=PATCHES).map(|patch| {
        let along =
            |from: usize, to: usize| (from * patch + to * (PATCHES + 1 - patch)) / (PATCHES + 1);
        let top = along(from.row, to.row).saturating_sub(ROWS / 2);
        let left = along(from.col, to.col).saturating_sub(32) as isize;
        grid.bits().obstacles(top..top + ROWS, left, diagonals != Diagonals::Clear)
    });
    obstacles.sum::<isize>() > (PATCHES * ROWS * 64 / CELLS_AN_OBSTACLE) as isize
}
