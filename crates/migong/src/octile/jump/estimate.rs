//! The length from a cell to the nearest goal, with nothing in the way.

use crate::Pos;
use crate::octile::metric::{FAR, Length, Metric};

/// With more goals than this, one box around them all stands in for them.
const MOST_GOALS: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Estimate {
    goals: Vec<Pos>,
    /// The top left and the bottom right of the box.
    around: Option<(Pos, Pos)>,
}

impl Estimate {
    pub(super) fn reset(&mut self, goals: &[Pos]) {
        self.goals.clear();
        self.around = None;
        if goals.len() <= MOST_GOALS {
            self.goals.extend_from_slice(goals);
        } else {
            self.around =
                goals.iter().map(|&goal| (goal, goal)).reduce(|(low, high), (goal, _)| {
                    let low = Pos::new(low.row.min(goal.row), low.col.min(goal.col));
                    (low, Pos::new(high.row.max(goal.row), high.col.max(goal.col)))
                });
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, cell: Pos, metric: Metric) -> Length {
        match (self.around, &self.goals[..]) {
            (_, &[goal]) => metric.between(cell, goal),
            (None, goals) => {
                goals.iter().map(|&goal| metric.between(cell, goal)).fold(FAR, Length::min)
            }
            (Some((low, high)), _) => {
                let nearest =
                    Pos::new(cell.row.clamp(low.row, high.row), cell.col.clamp(low.col, high.col));
                metric.between(cell, nearest)
            }
        }
    }
}
