//! A*'s estimate of the cost from a cell to the nearest goal. It is never too high.

use crate::{Cost, Grid, Pos, Rules};

#[derive(Clone, Debug, Default)]
pub(crate) struct Estimate {
    /// The top left and bottom right cells of boxes that hold all the goals.
    boxes: Vec<(Pos, Pos)>,
    least_cell_cost: Cost,
}

impl Estimate {
    /// With more goals than this, one box around them all stands in for them.
    pub(crate) const MOST_BOXES: usize = 16;

    pub(crate) fn reset(&mut self, grid: &Grid, rules: Rules, goals: &[Pos]) {
        self.least_cell_cost = if goals.is_empty() { Cost::ZERO } else { rules.least_price(grid) };
        let boxes = goals.iter().map(|&goal| (goal, goal));
        self.boxes.clear();
        if goals.len() <= Self::MOST_BOXES {
            self.boxes.extend(boxes);
        } else {
            self.boxes.extend(boxes.reduce(|(low, high), (goal, _)| {
                let low = Pos::new(low.row.min(goal.row), low.col.min(goal.col));
                (low, Pos::new(high.row.max(goal.row), high.col.max(goal.col)))
            }));
        }
    }

    #[inline]
    pub(crate) fn of(&self, cell: Pos, rules: Rules) -> Cost {
        let to_box = |&(low, high): &(Pos, Pos)| {
            let rows = cell.row.abs_diff(cell.row.clamp(low.row, high.row));
            let cols = cell.col.abs_diff(cell.col.clamp(low.col, high.col));
            rules.open_ground_cost(rows, cols)
        };
        self.boxes
            .iter()
            .map(to_box)
            .min()
            .map_or(Cost::ZERO, |cost| cost.times(self.least_cell_cost))
    }
}
