//! What it costs to enter each cell.

use std::f64::consts::SQRT_2;
use std::sync::Arc;

use super::{Census, CostTable, Grid};
use crate::huge_pages::ask_for_huge_pages;
use crate::{Cost, Error, Pos};

impl Grid {
    /// The greatest real cost that an open cell may have. No total of such costs can overflow.
    pub const MAX_REAL_COST: f64 = 1e290;

    /// The cost of entering `cell`: 0 for a wall, and otherwise 1 unless it has been set.
    ///
    /// A [real cost](Grid::real_cost) is rounded up, to between 1 and `u32::MAX`.
    #[inline]
    pub fn cost(&self, cell: Pos) -> u32 {
        if self.is_open(cell) { self.open_cell_cost(cell) } else { 0 }
    }

    /// The cost of entering `cell`, without rounding. It is infinite for a wall.
    #[inline]
    pub fn real_cost(&self, cell: Pos) -> f64 {
        match self.cost_table() {
            _ if !self.is_open(cell) => f64::INFINITY,
            Some(table) => table.get(self.index_of(cell)),
            None => 1.0,
        }
    }

    /// Opens `cell` and sets the cost of entering it. A cost of 0 makes it a wall.
    ///
    /// The first cost above 1 adds a byte a cell to the grid, and the first above 255 three more.
    /// Clones and distance fields share those bytes, until the next change copies them.
    ///
    /// ```
    /// # use migong::{Grid, Pos, shortest_path};
    /// let mut grid = Grid::new(2, 3)?;
    /// grid.set_cost(Pos::new(0, 1), 9);
    /// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(0, 2))?.expect("nothing blocks it");
    /// assert_eq!(path.letters().as_deref(), Some("DRRU"));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `cell` is outside the grid.
    pub fn set_cost(&mut self, cell: Pos, cost: u32) {
        self.assert_contains(cell);
        self.store_cost(cell, if cost == 0 { f64::INFINITY } else { cost.into() });
    }

    /// Opens `cell` and gives it any cost from 0 up. Infinity makes it a wall.
    ///
    /// The first cost that [`Grid::set_cost`] could not have set makes all of the grid's costs
    /// `f64`s. Totals are then added as floats, and are right to a relative 10⁻⁶ or better.
    ///
    /// ```
    /// # use migong::{Grid, Pos, shortest_path};
    /// let mut grid = Grid::new(1, 3)?;
    /// grid.set_real_cost(Pos::new(0, 1), 0.25)?;
    /// let path = shortest_path(&grid, Pos::new(0, 0), Pos::new(0, 2))?.expect("nothing blocks it");
    /// assert_eq!(path.cost().to_f64(), 1.25);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::BadCost`], if `cost` is negative, NaN, or finite and over [`Grid::MAX_REAL_COST`].
    /// - [`Error::OutsideGrid`].
    pub fn set_real_cost(&mut self, cell: Pos, cost: f64) -> Result<(), Error> {
        if !self.contains(cell) {
            return Err(Error::OutsideGrid(cell));
        }
        if !is_allowed(cost) {
            return Err(Error::BadCost(cell));
        }
        self.store_cost(cell, cost.abs());
        Ok(())
    }

    /// Whether any open cell has a cost other than 1.
    #[inline]
    pub fn has_costs(&self) -> bool {
        self.census().is_some_and(|census| {
            census.dearer_cells > 0 || census.cheapest_cells > 0 && census.least_cost != 1.0
        })
    }

    /// Whether the grid has costs, and keeps them as floats. See [`Grid::set_real_cost`].
    pub fn has_real_costs(&self) -> bool {
        matches!(self.cost_table(), Some(CostTable::Reals(_))) && self.has_costs()
    }

    /// Like [`Grid::cost`], it rounds a real cost up.
    #[inline]
    pub(crate) fn open_cell_cost(&self, cell: Pos) -> u32 {
        self.cost_table().map_or(1, |table| table.get_whole(self.index_of(cell)))
    }

    /// The cost of entering an open cell, by a step of length √2 or of length 1.
    #[inline]
    pub(crate) fn entry_cost(&self, cell: Pos, is_long: bool) -> Cost {
        match self.cost_table() {
            Some(CostTable::Reals(costs)) if self.has_costs() => {
                Cost::from_f64(costs[self.index_of(cell)] * if is_long { SQRT_2 } else { 1.0 })
            }
            _ if is_long => Cost::new(0, self.open_cell_cost(cell).into()),
            _ => Cost::new(self.open_cell_cost(cell).into(), 0),
        }
    }

    /// The least cost of an open cell, rounded down.
    pub(crate) fn least_cost(&self) -> u32 {
        self.census().map_or(1, |census| census.least_cost as u32)
    }

    /// It is `None` until a cell is given a cost.
    #[inline]
    pub(crate) fn cost_table(&self) -> Option<&CostTable> {
        self.costs.as_deref()
    }

    #[inline]
    pub(crate) fn census(&self) -> Option<Census> {
        self.cost_table().map(|table| *self.census.get_or_init(|| Census::of(self, table)))
    }

    pub(super) fn cost_table_mut(&mut self) -> &mut CostTable {
        let ones = || {
            let mut costs = Vec::with_capacity(self.rows * self.cols);
            ask_for_huge_pages(costs.spare_capacity_mut());
            costs.resize(self.rows * self.cols, 1);
            Arc::new(CostTable::Bytes(costs))
        };
        Arc::make_mut(self.costs.get_or_insert_with(ones))
    }

    /// Makes a change to `cell`, and keeps the census true.
    #[inline]
    pub(super) fn change_cell(&mut self, cell: Pos, change: impl FnOnce(&mut Self)) {
        let before = self.census.take().map(|census| (census, self.real_cost(cell)));
        change(self);
        let after = before.and_then(|(census, old)| census.corrected(old, self.real_cost(cell)));
        if let Some(census) = after {
            self.census = census.into();
        }
    }

    fn store_cost(&mut self, cell: Pos, cost: f64) {
        let (index, stored) = (self.index_of(cell), if cost.is_finite() { cost } else { 1.0 });
        self.change_cell(cell, |grid| {
            if grid.cost_table().map_or(1.0, |table| table.get(index)) != stored {
                grid.cost_table_mut().set(index, stored);
            }
            grid.set_block(grid.block_of(cell), cost.is_finite());
        });
    }

    #[inline]
    fn index_of(&self, cell: Pos) -> usize {
        cell.row * self.cols + cell.col
    }
}

/// Whether a real cost is an open cell's or a wall's.
#[inline(always)]
pub(super) fn is_allowed(cost: f64) -> bool {
    (cost >= 0.0) & ((cost <= Grid::MAX_REAL_COST) | (cost == f64::INFINITY))
}
