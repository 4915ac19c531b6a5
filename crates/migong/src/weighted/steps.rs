//! Which steps a cell allows, and their prices in a search's lanes.

use super::lane::Lane;
use super::request::Flow;
use super::ways::{WAYS_BY_SQUARE, Ways};
use crate::grid::CostTable;
use crate::{DiagonalCost, Diagonals, Direction, Grid, Pos, Rules};

/// Whether some steps have length √2.
pub(super) fn has_roots(rules: Rules) -> bool {
    rules.allows_diagonals() && rules.diagonal_cost() == DiagonalCost::Sqrt2
}

/// A grid with its rules, as a search that runs one way sees it.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a, L> {
    pub(super) grid: &'a Grid,
    pub(super) costs: Option<&'a CostTable>,
    pub(super) diagonals: Diagonals,
    pub(super) flow: Flow,
    /// The length of a straight step, and of a diagonal one.
    pub(super) lengths: [L; 2],
    ways_by_square: &'static [Ways; 512],
}

impl<'a, L: Lane> Steps<'a, L> {
    #[inline]
    pub(super) fn new(grid: &'a Grid, rules: Rules, flow: Flow) -> Self {
        let costs = grid.cost_table().filter(|_| grid.has_costs());
        let ways_by_square = match rules.diagonals() {
            Diagonals::Any => &WAYS_BY_SQUARE[0],
            Diagonals::Corner => &WAYS_BY_SQUARE[1],
            Diagonals::Clear => &WAYS_BY_SQUARE[2],
            Diagonals::None => &WAYS_BY_SQUARE[3],
        };
        Self {
            grid,
            costs,
            diagonals: rules.diagonals(),
            flow,
            lengths: lengths(rules),
            ways_by_square,
        }
    }

    /// What [`Rules::step`] allows from an open cell.
    #[inline(always)]
    pub(super) fn ways(&self, cell: Pos) -> Ways {
        let block = self.grid.block_of(cell);
        let ways = self.ways_by_square[self.grid.bits().nine(block.row, block.col)];
        if !self.grid.has_thin_walls() {
            return ways;
        }
        ways.keep(|way| self.grid.is_open(cell.wrapping_step(way)))
    }

    /// The price of the step between `near` and its neighbour `far`, further from the sources.
    #[inline(always)]
    pub(super) fn price(&self, near: Pos, far: Pos, way: Direction) -> L {
        let entered = if self.flow == Flow::FromSources { far } else { near };
        let index = entered.row * self.grid.cols() + entered.col;
        let length = self.lengths[usize::from(way.is_diagonal())];
        match self.costs {
            Some(CostTable::Reals(costs)) if L::IS_REAL => real_price(length, costs[index]),
            Some(CostTable::Bytes(costs)) => length.price(costs[index].into()),
            Some(CostTable::Words(costs)) => length.price(costs[index]),
            _ => length,
        }
    }

    /// The least cost of an open cell, as the table of costs has it.
    pub(super) fn least_cost(&self) -> f64 {
        let least = self.grid.census().map_or(1.0, |census| census.least_cost);
        if L::IS_REAL { least } else { (least * self.grid.units_in_one()).round() }
    }
}

#[inline]
pub(super) fn lengths<L: Lane>(rules: Rules) -> [L; 2] {
    if has_roots(rules) { L::ROOT_TWO } else { [L::from_f64(1.0); 2] }
}

#[inline(always)]
pub(super) fn real_price<L: Lane>(length: L, cost: f64) -> L {
    L::from_f64(length.to_f64() * cost)
}
