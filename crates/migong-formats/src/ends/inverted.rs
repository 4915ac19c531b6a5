//! Some sources write 0 for a wall. Where the shape does not show it, it is only ever suggested, as
//! "no path" is often the answer.

use migong::{Grid, Pos, Query, Solver};
use migong_words::catalogue::ends as say;

use super::choose::Chooser;
use super::{End, EndRule, Ends, EndsRequest};
use crate::{Maze, Message, Remedy, Setting};

impl Maze {
    /// Advice for when no path was found: `--wall 0`, if the maze has a path when read that way, and
    /// either its ends stay the same or it now has none.
    pub fn hint_without_path(&self, request: &EndsRequest) -> Option<Message> {
        let grid = self.inverted_grid().filter(|_| !request.border)?;
        let ends_in = |grid| Chooser { maze: self, grid, request }.ends(&End::BOTH).ok();
        let inverted = ends_in(&grid)?;
        let are_kept = |usual: Ends| {
            usual.start_rule == EndRule::Numbered
                || (&usual.starts, &usual.goals) == (&inverted.starts, &inverted.goals)
        };
        (ends_in(&self.grid).is_none_or(are_kept)
            && joins(&grid, &inverted.starts, &inverted.goals))
        .then(|| say::zero_may_be_wall(wall_zero()))
    }

    /// Whether there is a path between the maze's own ends, if those can be told.
    pub(crate) fn joins_its_ends(&self) -> Option<bool> {
        let ends = self.ends(&EndsRequest::new()).ok()?;
        Some(joins(&self.grid, &ends.starts, &ends.goals))
    }

    fn inverted_grid(&self) -> Option<Grid> {
        let mut grid = self.may_be_inverted.then(|| self.grid.clone())?;
        for row in 0..grid.rows() {
            grid.set_row_bits(row, self.grid.row_bits(row).map(|word| !word));
        }
        self.starts.iter().chain(&self.goals).for_each(|&mark| grid.set_wall(mark, false));
        Some(grid)
    }
}

fn joins(grid: &Grid, starts: &[Pos], goals: &[Pos]) -> bool {
    let outcome = Solver::new().solve(grid, &Query::between(starts, goals));
    outcome.is_ok_and(|outcome| outcome.into_path().is_some())
}

fn wall_zero() -> Remedy {
    Setting::to("wall", 0).into()
}
