//! Which lines a walker may follow, and what they cost.

use super::line::{Line, line_of_sight};
use crate::{Grid, Pos, Rules};

/// Costs closer than this share are equal but for rounding.
pub(super) const TIE: f64 = 1e-12;

#[derive(Clone, Copy)]
pub(super) struct Floor<'a> {
    pub(super) grid: &'a Grid,
    /// Only their spacing and their step cost matter.
    pub(super) rules: Rules,
    pub(super) needs_room: bool,
}

pub(super) fn lines(points: &[Pos]) -> impl Iterator<Item = Line> + Clone {
    points.windows(2).map(|pair| Line { from: pair[0], to: pair[1] })
}

impl Floor<'_> {
    pub(super) fn is_clear(&self, points: &[Pos]) -> bool {
        lines(points).all(|line| {
            line_of_sight(self.grid, line.from, line.to)
                && (!self.needs_room || line.has_room(self.grid))
        })
    }

    pub(super) fn cost(&self, points: &[Pos]) -> f64 {
        lines(points).fold(0.0, |cost, line| cost + line.cost(self.grid, self.rules))
    }
}
