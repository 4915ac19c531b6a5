//! Walls between cells, which are stored as the blocks of a grid twice the size.

use std::iter;

use super::Grid;
use crate::{Direction, Error, Pos};

impl Grid {
    /// Open cells, each with a wall on all four sides, for [`Grid::set_wall_beside`] to remove.
    ///
    /// ```
    /// # use migong::{Direction, Grid, Pos, shortest_path};
    /// let mut grid = Grid::with_thin_walls(1, 2)?;
    /// grid.set_wall_beside(Pos::new(0, 0), Direction::Right, false);
    /// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(0, 1))?;
    /// assert_eq!(path.map(|path| path.steps()), Some(1));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Grid::check_size`], for `2 × rows + 1` by `2 × cols + 1`.
    pub fn with_thin_walls(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        let mut blocks = Self::solid(2 * rows + 1, 2 * cols + 1)?;
        for row in 0..rows {
            blocks.set_row_bits(2 * row + 1, iter::repeat(0xaaaa_aaaa_aaaa_aaaa));
        }
        Ok(Self { rows, cols, thin_walls: true, ..blocks })
    }

    /// Whether this grid has walls between its cells.
    #[inline]
    pub fn has_thin_walls(&self) -> bool {
        self.thin_walls
    }

    /// Whether a thin wall stands on this side of `cell`. Without thin walls it never does.
    pub fn has_wall_beside(&self, cell: Pos, side: Direction) -> bool {
        self.thin_walls && self.contains(cell) && !self.has_door(cell, side)
    }

    /// Builds or removes the thin wall on one side of `cell`, which may be an outer wall.
    ///
    /// # Panics
    ///
    /// If the grid has no thin walls, `cell` is outside it, or `side` is diagonal.
    pub fn set_wall_beside(&mut self, cell: Pos, side: Direction, wall: bool) {
        self.assert_contains(cell);
        assert!(self.thin_walls, "the grid was not made by Grid::with_thin_walls");
        assert!(!side.is_diagonal(), "a cell has no wall on its {side:?} side");
        if self.has_door(cell, side) == wall {
            let block = self.block_of(cell).wrapping_step(side);
            self.note_edit(cell);
            self.bits.set(block.row, block.col, !wall);
        }
    }

    /// The maze with every thin wall and post as a cell of its own, and without costs.
    ///
    /// With thin walls, cell (r, c) becomes (2r + 1, 2c + 1). Otherwise the cells stay as they are.
    pub fn to_blocks(&self) -> Self {
        Self::from_bits(self.bits.clone())
    }

    /// The inverse of [`Grid::to_blocks`]: the cells at odd rows and columns, with the cells
    /// between them as thin walls.
    ///
    /// It is `None` unless both sides are odd and at least 3, and there is a wall at every even row
    /// and column. The grid must have no costs or thin walls.
    pub fn to_thin_walls(&self) -> Option<Self> {
        let fits = |side: usize| side % 2 == 1 && side >= 3;
        let has_posts = |row| self.row_bits(row).all(|word| word & 0x5555_5555_5555_5555 == 0);
        let is_lattice =
            fits(self.rows) && fits(self.cols) && (0..self.rows).step_by(2).all(has_posts);
        let (rows, cols) = (self.rows / 2, self.cols / 2);
        (is_lattice && !self.thin_walls && !self.has_costs()).then(|| Self {
            rows,
            cols,
            thin_walls: true,
            ..self.to_blocks()
        })
    }

    /// Where `cell` is in [`Grid::to_blocks`].
    #[inline]
    pub fn block_of(&self, cell: Pos) -> Pos {
        if self.thin_walls { Pos::new(2 * cell.row + 1, 2 * cell.col + 1) } else { cell }
    }

    /// Whether the thin wall on this side of `cell` is missing. A post is never missing.
    #[inline]
    pub(crate) fn has_door(&self, cell: Pos, side: Direction) -> bool {
        self.is_open_block(self.block_of(cell).wrapping_step(side))
    }
}
