//! How darkly every picture shades the cells that cost more than others.

use migong::Grid;
use serde::Serialize;

/// The range of the costs of a grid's open cells.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Terrain {
    cheapest: f64,
    dearest: f64,
}

impl Terrain {
    pub(crate) fn of(grid: &Grid) -> Self {
        let costs = grid.cells().take_while(|_| grid.has_costs()).map(|cell| grid.real_cost(cell));
        let (mut cheapest, mut dearest, mut has_free_cells) = (f64::MAX, 0.0, false);
        for cost in costs.filter(|cost| cost.is_finite()) {
            match cost {
                0.0 => has_free_cells = true,
                _ => (cheapest, dearest) = (cost.min(cheapest), cost.max(dearest)),
            }
        }
        // Zero has no logarithm, so it stands one halving below the next cost.
        Self { cheapest: if has_free_cells { cheapest / 2.0 } else { cheapest }, dearest }
    }

    pub(crate) fn is_even(self) -> bool {
        self.dearest <= self.cheapest
    }

    /// From 0 for the cheapest cells and for walls, to 1 for the dearest. The scale is logarithmic,
    /// so that one huge cost does not hide the rest.
    pub(crate) fn roughness(self, cost: f64) -> f64 {
        let height = |cost: f64| cost.ln() - self.cheapest.ln();
        let is_rough = self.cheapest < cost && cost <= self.dearest;
        if is_rough { height(cost) / height(self.dearest).max(f64::EPSILON) } else { 0.0 }
    }
}
