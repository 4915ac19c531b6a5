//! Walls that stand for one query.

use super::Grid;
use crate::Pos;

/// A solver's own copy of a grid's walls, on which it puts obstacles and takes them off again.
///
/// So every engine honours them, and the walls are copied only when the grid has changed.
#[derive(Debug, Default)]
pub(crate) struct Obstructed {
    /// The copy, and the revision of the grid that it is of.
    copy: Option<(Grid, u64)>,
}

impl Obstructed {
    /// Calls `work` with `grid` as it would be if `obstacles`, but for `spared`, were walls.
    pub(crate) fn with<T>(
        &mut self,
        grid: &Grid,
        (obstacles, spared): (&[Pos], &[Pos]),
        work: impl FnOnce(&Grid) -> T,
    ) -> T {
        if obstacles.is_empty() {
            return work(grid);
        }
        let (mut copy, revision) =
            self.copy.take().unwrap_or_else(|| (grid.clone(), grid.revision()));
        if revision != grid.revision() {
            copy.clone_from(grid);
        }
        copy.share_costs_of(grid);
        copy.obstruct(obstacles, spared);
        let result = work(&copy);

        // While the costs are shared, the grid's next change would have to copy them.
        (copy.costs, copy.census) = Default::default();
        obstacles.iter().for_each(|&cell| copy.set_wall(cell, !grid.is_open(cell)));
        self.copy = Some((copy, grid.revision()));
        result
    }
}

impl Grid {
    /// Makes walls of `obstacles`, but for the open cells `spared`.
    pub(crate) fn obstruct(&mut self, obstacles: &[Pos], spared: &[Pos]) {
        if !obstacles.is_empty() {
            obstacles.iter().for_each(|&cell| self.set_wall(cell, true));
            spared.iter().for_each(|&cell| self.set_wall(cell, false));
        }
    }

    /// The census is taken on `source`, where it lasts.
    pub(super) fn share_costs_of(&mut self, source: &Self) {
        source.census();
        (self.costs, self.census) = (source.costs.clone(), source.census.clone());
    }
}
