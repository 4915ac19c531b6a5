//! What it costs to enter each cell.

use std::f64::consts::SQRT_2;
use std::sync::{Arc, OnceLock};

use super::cost_table::Costs;
use super::{Census, CostTable, Grid};
use crate::cost::units_in_one;
use crate::{Cost, Error, Pos};

impl Grid {
    /// The greatest real cost that an open cell may have: 10²⁹⁰. No total of such costs can overflow.
    pub const MAX_REAL_COST: f64 = crate::error::MAX_REAL_COST;

    /// The cost of entering `cell`: 0 for a wall, and otherwise 1 unless it has been set.
    ///
    /// Any other cost is rounded up, to between 1 and `u32::MAX`. [`Grid::real_cost`] is not.
    #[inline]
    pub fn cost(&self, cell: Pos) -> u32 {
        match self.costs.as_deref() {
            _ if !self.is_open(cell) => 0,
            None => 1,
            Some(_) => (self.real_cost(cell).ceil() as u32).max(1),
        }
    }

    /// The cost of entering `cell`, without rounding. It is infinite for a wall.
    #[inline]
    pub fn real_cost(&self, cell: Pos) -> f64 {
        self.multiplied_cost(cell, 1)
    }

    /// The cost that `cell` has, or will have once [`Grid::set_wall`] opens it.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the grid.
    #[inline]
    pub fn cost_when_open(&self, cell: Pos) -> f64 {
        self.assert_contains(cell);
        self.costs.as_deref().map_or(1.0, |costs| costs.worth(costs.units(self.index_of(cell))))
    }

    /// The [cost](Grid::real_cost) times `factor`. The product of a decimal is a decimal.
    #[inline]
    pub(crate) fn multiplied_cost(&self, cell: Pos, factor: u32) -> f64 {
        match self.costs.as_deref() {
            _ if !self.is_open(cell) => f64::INFINITY,
            Some(costs) => costs.worth(costs.units(self.index_of(cell)) * f64::from(factor)),
            None => factor.into(),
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
    /// Totals are exact while the grid's costs are positive, and ten digits at most can write them
    /// all with the same number of decimal places, which is at most six. Any other cost makes all
    /// of them `f64`s. Totals are then added as floats, and are right to a relative 10⁻⁶ or better.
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

    /// The cost of entering an open cell, by a step of length √2 or of length 1.
    #[inline]
    pub(crate) fn entry_cost(&self, cell: Pos, is_long: bool) -> Cost {
        let step = |units| if is_long { Cost::new(0, units) } else { Cost::new(units, 0) };
        let Some(Costs { table, decimals }) = self.costs.as_deref() else { return step(1) };
        let index = self.index_of(cell);
        match table {
            CostTable::Bytes(costs) => step(costs[index].into()).shifted(*decimals),
            CostTable::Words(costs) => step(costs[index].into()).shifted(*decimals),
            CostTable::Reals(_) if !self.has_costs() => step(1),
            CostTable::Reals(costs) => {
                Cost::real(costs[index] * if is_long { SQRT_2 } else { 1.0 })
            }
        }
    }

    /// The least cost of an open cell.
    pub(crate) fn least_cost(&self) -> f64 {
        self.census().map_or(1.0, |census| census.least_cost)
    }

    /// The decimal places to which the costs are kept exactly. It is 0 if they are whole, or real.
    #[inline]
    pub fn decimals(&self) -> u8 {
        let decimals = self.costs.as_deref().map_or(0, |costs| costs.decimals);
        if decimals > 0 && self.has_costs() { decimals } else { 0 }
    }

    /// The number in the [table](Grid::cost_table) that stands for a cost of 1.
    #[inline]
    pub(crate) fn units_in_one(&self) -> f64 {
        units_in_one(self.decimals()).into()
    }

    /// It is `None` until a cell is given a cost.
    #[inline]
    pub(crate) fn cost_table(&self) -> Option<&CostTable> {
        self.costs.as_deref().map(|costs| &costs.table)
    }

    #[inline]
    pub(crate) fn census(&self) -> Option<Census> {
        self.costs.as_deref().map(|costs| *self.census.get_or_init(|| Census::of(self, costs)))
    }

    /// Takes the costs of `source`, or has none. The census is taken on `source`, where it lasts.
    pub(crate) fn share_costs(&mut self, source: Option<&Self>) {
        self.census = source.and_then(Self::census).map(OnceLock::from).unwrap_or_default();
        self.costs = source.and_then(|source| source.costs.clone());
    }

    pub(super) fn costs_mut(&mut self) -> &mut Costs {
        Arc::make_mut(self.costs.get_or_insert_with(|| Costs::ones(self.rows * self.cols).into()))
    }

    /// Opens or closes `cell`, and gives it any new `cost`. What changes nothing spoils nothing.
    #[inline]
    pub(super) fn set_cell(&mut self, cell: Pos, is_open: bool, cost: Option<f64>) {
        let cost = cost.filter(|&cost| cost != self.cost_when_open(cell));
        if cost.is_none() && is_open == self.is_open(cell) {
            return;
        }
        let before = self.census.take().map(|census| (census, self.real_cost(cell)));
        let (index, block) = (self.index_of(cell), self.block_of(cell));
        self.note_edit(cell);
        self.bits.set(block.row, block.col, is_open);
        cost.into_iter().for_each(|cost| self.costs_mut().set(index, cost));
        let after = before.and_then(|(census, old)| census.corrected(old, self.real_cost(cell)));
        if let Some(census) = after {
            self.census = census.into();
        }
    }

    fn store_cost(&mut self, cell: Pos, cost: f64) {
        self.set_cell(cell, cost.is_finite(), cost.is_finite().then_some(cost));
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
