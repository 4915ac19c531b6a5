//! Cropping, growing and clearing a maze.

use migong::{Direction, Grid, Pos};

use crate::{Error, Frame, Maze};

impl Maze {
    /// The `rows` by `cols` cells from `corner`, on each level, with `ends` as its marks. A cell
    /// that this maze lacks is floor, and an end that is cut off moves to the nearest floor.
    /// A picture can only be cropped.
    #[doc(hidden)]
    pub fn window(
        &self,
        corner: Pos,
        [rows, cols]: [usize; 2],
        ends: [&[Pos]; 2],
    ) -> Result<Self, Error> {
        let old_rows = self.grid.rows() / self.levels;
        let before = |cell: Pos| {
            let (row, col) = (corner.row + cell.row % rows, corner.col + cell.col);
            (row < old_rows && col < self.grid.cols())
                .then(|| Pos::new(cell.row / rows * old_rows + row, col))
        };
        let nearest = |cell: Pos| {
            let row = (cell.row % old_rows).saturating_sub(corner.row).min(rows - 1);
            let col = cell.col.saturating_sub(corner.col).min(cols - 1);
            Pos::new(cell.row / old_rows * rows + row, col)
        };
        let after = |cell: Pos| Some(nearest(cell)).filter(|&it| before(it) == Some(cell));

        let size = [self.levels.saturating_mul(rows), cols];
        let grid = copy(&self.grid, size, before)?;
        let [starts, goals] = ends.map(|cells| {
            let on_floor = |&end: &Pos| {
                let (floor, aim) = (grid.cells().filter(|&it| grid.is_open(it)), nearest(end));
                after(end).or_else(|| floor.min_by_key(|cell| cell.manhattan_distance(aim)))
            };
            cells.iter().filter_map(on_floor).collect()
        });
        let special = self.special_cells.iter().filter_map(|&(cell, it)| Some((after(cell)?, it)));
        let water = self.water.as_ref().map(|water| {
            Grid::from_fn(rows, cols, |cell| !before(cell).is_some_and(|it| water.is_open(it)))
        });
        let frame = self.frame.map(|frame| {
            let below = frame.rows as f64 - (corner.row + rows) as f64;
            Frame { rows, cols, origin: frame.point(corner.col as f64, below), ..frame }
        });
        Ok(Self {
            starts,
            goals,
            frame,
            levels: self.levels,
            special_cells: special.collect(),
            water: water.transpose()?.map(Box::new),
            picture: self.picture.cropped(corner, [rows, cols]),
            ..self.with_grid(grid)
        })
    }

    /// This maze with no costs, and no walls but the thin one around it.
    #[doc(hidden)]
    pub fn cleared(&self) -> Result<Self, Error> {
        Ok(self.with_grid(copy(&self.grid, [self.grid.rows(), self.grid.cols()], |_| None)?))
    }
}

/// A grid of `size`, in which each cell is like the one that it was `before` in `old`.
fn copy(
    old: &Grid,
    [rows, cols]: [usize; 2],
    before: impl Fn(Pos) -> Option<Pos>,
) -> Result<Grid, migong::Error> {
    let is_thin = old.has_thin_walls();
    let mut grid = if is_thin { Grid::with_thin_walls(rows, cols) } else { Grid::new(rows, cols) }?;
    for cell in grid.cells() {
        let was = before(cell);
        grid.set_real_cost(cell, was.map_or(1.0, |was| old.real_cost(was)))?;
        for side in Direction::STRAIGHT.into_iter().filter(|_| is_thin) {
            let is_wall = match cell.step(side).filter(|&next| grid.contains(next)) {
                Some(next) => {
                    before(next).is_some() && was.is_some_and(|it| old.has_wall_beside(it, side))
                }
                // The outer wall moves with the edge, and keeps its openings only where it stays.
                None => was.is_none_or(|was| {
                    old.has_wall_beside(was, side)
                        || was.step(side).is_some_and(|it| old.contains(it))
                }),
            };
            grid.set_wall_beside(cell, side, is_wall);
        }
    }
    Ok(grid)
}
