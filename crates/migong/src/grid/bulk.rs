//! Whole grids and rows from slices, at about the speed of a copy.

use std::sync::Arc;

use super::cost_table::{Costs, to_units};
use super::costs::is_allowed;
use super::{CostTable, Grid};
use crate::bits::pack;
use crate::huge_pages::ask_for_huge_pages;
use crate::simd::with_best_instructions;
use crate::{Error, Pos};

impl Grid {
    /// A grid from one value for each cell, in reading order.
    ///
    /// ```
    /// # use migong::{Grid, Pos};
    /// let grid = Grid::from_slice(2, 3, &[0, 0, 1, 1, 0, 0], |&cell| cell != 0)?;
    /// assert!(!grid.is_open(Pos::new(1, 0)));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongCellCount`], or as [`Grid::check_size`].
    pub fn from_slice<T>(
        rows: usize,
        cols: usize,
        cells: &[T],
        is_wall: impl Fn(&T) -> bool,
    ) -> Result<Self, Error> {
        let mut grid = Self::solid_for(rows, cols, cells)?;
        for (row, cells) in cells.chunks(cols).enumerate() {
            grid.open_where(row, cells, |cell| !is_wall(cell));
        }
        Ok(grid)
    }

    /// A grid from the cost of entering each cell, in reading order. A cost of 0 is a wall.
    ///
    /// ```
    /// # use migong::{Grid, Pos, shortest_path};
    /// let grid = Grid::from_costs(2, 3, &[1u8, 9, 1, 1, 2, 1])?;
    /// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(0, 2))?.expect("nothing blocks it");
    /// assert_eq!(path.cost().to_u64(), Some(5));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Grid::from_slice`].
    pub fn from_costs<T: Copy + Into<u32>>(
        rows: usize,
        cols: usize,
        costs: &[T],
    ) -> Result<Self, Error> {
        let mut grid = Self::solid_for(rows, cols, costs)?;
        costs.chunks(cols).enumerate().for_each(|(row, costs)| grid.set_row_costs(row, costs));
        Ok(grid)
    }

    /// A grid from costs like those of [`Grid::set_real_cost`], in reading order. Infinity is a
    /// wall, and 0 is free.
    ///
    /// ```
    /// # use migong::{Grid, Pos, shortest_path};
    /// let grid = Grid::from_real_costs(2, 2, &[1.0, f64::INFINITY, 1e-9, 0.0])?;
    /// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(1, 1))?.expect("there is a way");
    /// assert_eq!(path.cost().to_f64(), 1e-9);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadCost`] with the first such cell, or as [`Grid::from_slice`].
    pub fn from_real_costs<T: Copy + Into<f64>>(
        rows: usize,
        cols: usize,
        costs: &[T],
    ) -> Result<Self, Error> {
        let mut grid = Self::solid_for(rows, cols, costs)?;
        let mut rows_of_costs = costs.chunks(cols).enumerate();
        if !rows_of_costs.clone().all(|(row, costs)| grid.set_row_decimals(row, costs)) {
            // Fresh zeros cost nothing until they are written over.
            let mut reals = vec![0.0; costs.len()];
            ask_for_huge_pages(&mut reals);
            grid.costs = Some(Arc::new(Costs { table: CostTable::Reals(reals), decimals: 0 }));
            rows_of_costs.try_for_each(|(row, costs)| grid.set_row_real_costs(row, costs))?;
        }
        Ok(grid)
    }

    /// Replaces a row with costs like those of [`Grid::from_costs`].
    ///
    /// # Panics
    ///
    /// If `row` is outside the grid, `costs` is not as long as a row, or the grid has thin walls.
    pub fn set_row_costs<T: Copy + Into<u32>>(&mut self, row: usize, costs: &[T]) {
        assert_eq!(costs.len(), self.cols, "a row needs one cost for each column");
        if self.costs.as_deref().is_none_or(|costs| costs.decimals == 0) {
            return self.set_row_units(row, costs);
        }
        (0..).zip(costs).for_each(|(col, &cost)| self.set_cost(Pos::new(row, col), cost.into()));
    }

    /// Replaces a row with costs like those of [`Grid::from_real_costs`].
    ///
    /// # Errors
    ///
    /// [`Error::BadCost`] with the first such cell.
    ///
    /// # Panics
    ///
    /// As [`Grid::set_row_costs`].
    pub fn set_row_real_costs<T: Copy + Into<f64>>(
        &mut self,
        row: usize,
        costs: &[T],
    ) -> Result<(), Error> {
        assert_eq!(costs.len(), self.cols, "a row needs one cost for each column");
        if self.set_row_decimals(row, costs) {
            return Ok(());
        }
        if !costs.iter().fold(true, |so_far, &cost| so_far & is_allowed(cost.into())) {
            let col = costs.iter().take_while(|&&cost| is_allowed(cost.into())).count();
            return Err(Error::BadCost(Pos::new(row, col)));
        }
        self.open_where(row, costs, |&cost| cost.into() < f64::INFINITY);
        let stored = |cost: f64| if cost < f64::INFINITY { cost.abs() } else { 1.0 };
        let slots = &mut self.costs_mut().reals()[row * costs.len()..];
        slots.iter_mut().zip(costs).for_each(|(slot, &cost)| *slot = stored(cost.into()));
        Ok(())
    }

    /// Replaces a row if that keeps all the grid's costs exact, and says whether it does.
    fn set_row_decimals<T: Copy + Into<f64>>(&mut self, row: usize, costs: &[T]) -> bool {
        if matches!(self.cost_table(), Some(CostTable::Reals(_))) {
            return false;
        }
        let mut units = vec![0; costs.len()];
        let is_exact = with_best_instructions(
            #[inline(always)]
            || {
                self.costs.is_none() && to_units(costs, 0, &mut units)
                    || self.costs_mut().count_units(costs, &mut units)
            },
        );
        if is_exact {
            self.set_row_units(row, &units);
        }
        is_exact
    }

    fn set_row_units<T: Copy + Into<u32>>(&mut self, row: usize, units: &[T]) {
        self.open_where(row, units, |&units| units.into() != 0);
        with_best_instructions(
            #[inline(always)]
            || {
                // It has the highest bit of the dearest cost, which is all that matters.
                let most = units.iter().fold(0, |bits, &units| bits | units.into());
                if most > 1 || self.costs.is_some() {
                    self.costs_mut().set_units(row * units.len(), units, most);
                }
            },
        );
    }

    fn solid_for<T>(rows: usize, cols: usize, cells: &[T]) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        if cells.len() != rows * cols {
            return Err(Error::WrongCellCount { rows, cols, found: cells.len() });
        }
        Self::solid(rows, cols)
    }

    fn open_where<T>(&mut self, row: usize, cells: &[T], is_open: impl Fn(&T) -> bool) {
        self.set_row_bits(row, []);
        let words = self.bits.row_mut(row);
        with_best_instructions(
            #[inline(always)]
            || {
                for (word, run) in words.iter_mut().zip(cells.chunks(64)) {
                    *word = pack(run, &is_open);
                }
            },
        );
    }
}
