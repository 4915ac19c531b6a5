//! Folds rows or columns at the target, so that counting up always leads towards it.
//!
//! ```text
//! on the grid    0 1 2 3 T 5 6 7 8 9
//! folded         · · · 9 8 7 6 5 | · · · 0 1 2 3 T       in tiles of 4; · is outside the grid
//! ```
//!
//! Each half ends on the edge of a tile, and those two tiles meet edge to edge at the seam.
//! Each half begins outside the grid, so nothing can leak from one into the next in memory.

/// `SIZE` is the number of cells that a tile spans on this axis.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis<const SIZE: usize> {
    target: usize,
    /// The number of tiles in the first half, which is mirrored.
    mirrored: usize,
    /// The number of tiles in all. It does not depend on the target.
    pub(super) tiles: usize,
}

/// The next tile towards the target.
#[derive(Clone, Copy)]
pub(super) struct Ahead {
    pub(super) tile: usize,
    /// Whether it lies across the seam, and so touches with its last cell and not its first.
    pub(super) is_across_seam: bool,
}

impl<const SIZE: usize> Axis<SIZE> {
    pub(super) fn new(cells: usize, target: usize) -> Self {
        Self { target, mirrored: (cells - target - 1) / SIZE + 2, tiles: cells / SIZE + 3 }
    }

    /// The tile that holds a row or column of the grid or next to it, and its place in that tile.
    #[inline]
    pub(super) fn fold(self, cell: usize) -> (usize, usize) {
        let beyond = cell.wrapping_sub(self.target) as isize;
        let last = if beyond > 0 { self.mirrored * SIZE } else { self.tiles * SIZE - 1 };
        let folded = last - beyond.unsigned_abs();
        (folded / SIZE, folded % SIZE)
    }

    #[inline]
    pub(super) fn is_mirrored(self, tile: usize) -> bool {
        tile < self.mirrored
    }

    /// The lowest row or column of the grid that a tile covers. It may be negative.
    #[inline]
    pub(super) fn lowest_cell(self, tile: usize) -> isize {
        let after_target = self.target as isize + 1;
        if self.is_mirrored(tile) {
            after_target + ((self.mirrored - 1 - tile) * SIZE) as isize
        } else {
            after_target - ((self.tiles - tile) * SIZE) as isize
        }
    }

    #[inline]
    pub(super) fn ahead_of(self, tile: usize) -> Ahead {
        match tile + 1 {
            next if next == self.mirrored => Ahead { tile: self.tiles - 1, is_across_seam: true },
            next if next == self.tiles => Ahead { tile: self.mirrored - 1, is_across_seam: true },
            next => Ahead { tile: next, is_across_seam: false },
        }
    }
}
