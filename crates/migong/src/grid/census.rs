//! How many open cells have the least cost, and how many have more.

use super::Grid;
use super::cost_table::{CostTable, Costs};
use crate::bits::pack;
use crate::simd::with_best_instructions;

/// What the solver needs to know of the costs to choose an engine and an estimate.
///
/// It is taken when first needed. Setting a cell then corrects it in constant time, unless that
/// was the last of the cheapest cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Census {
    pub(crate) least_cost: f64,
    pub(crate) cheapest_cells: usize,
    pub(crate) dearer_cells: usize,
}

impl Census {
    const EMPTY: Self = Self { least_cost: f64::INFINITY, cheapest_cells: 0, dearer_cells: 0 };

    pub(super) fn of(grid: &Grid, costs: &Costs) -> Self {
        let in_units = with_best_instructions(
            #[inline(always)]
            || match &costs.table {
                CostTable::Bytes(costs) => Self::count(grid, costs, u8::MAX),
                CostTable::Words(costs) => Self::count(grid, costs, u32::MAX),
                CostTable::Reals(costs) => Self::count(grid, costs, f64::MAX),
            },
        );
        Self { least_cost: costs.worth(in_units.least_cost), ..in_units }
    }

    /// Counts 64 cells at a time. Few such runs hold a cost that is below all those before.
    #[inline(always)]
    fn count<T: Copy + PartialOrd + Into<f64>>(grid: &Grid, costs: &[T], mut least: T) -> Self {
        let (mut cheapest_cells, mut open_cells) = (0, 0);
        for (row, costs) in costs.chunks(grid.cols()).enumerate() {
            for (run, open) in costs.chunks(64).zip(grid.row_bits(row)) {
                let mut candidates = open & pack(run, |&cost| cost <= least);
                let mut lower = candidates & pack(run, |&cost| cost < least);
                while lower != 0 {
                    (least, cheapest_cells) = (run[lower.trailing_zeros() as usize], 0);
                    candidates &= pack(run, |&cost| cost <= least);
                    lower &= pack(run, |&cost| cost < least);
                }
                cheapest_cells += candidates.count_ones() as usize;
                open_cells += open.count_ones() as usize;
            }
        }
        if open_cells == 0 {
            return Self::EMPTY;
        }
        Self { least_cost: least.into(), cheapest_cells, dearer_cells: open_cells - cheapest_cells }
    }

    /// The census after one cell's cost has changed, if that can be told. A wall's is infinite.
    pub(super) fn corrected(mut self, old: f64, new: f64) -> Option<Self> {
        if new < self.least_cost {
            let dearer_cells = self.cheapest_cells + self.dearer_cells;
            self = Self { least_cost: new, cheapest_cells: 0, dearer_cells };
        }
        if new.is_finite() {
            *self.tally_of(new) += 1;
        }
        if old.is_finite() {
            *self.tally_of(old) -= 1;
        }
        (self.cheapest_cells > 0).then_some(self)
    }

    fn tally_of(&mut self, cost: f64) -> &mut usize {
        if cost == self.least_cost { &mut self.cheapest_cells } else { &mut self.dearer_cells }
    }
}
