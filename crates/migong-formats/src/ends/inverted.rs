//! Some sources write 0 for a wall. That is only ever suggested, as "no path" is often the answer.

use migong::{Grid, Pos, Query, Solver};
use migong_words::catalogue::ends as say;

use super::choose::Chooser;
use super::openings::{openings, outer_cells};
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
        self.joins_ends(&EndsRequest::new())
    }

    /// Likewise between the ends of `request`.
    pub(crate) fn joins_ends(&self, request: &EndsRequest) -> Option<bool> {
        let ends = self.ends(request).ok()?;
        Some(joins(&self.grid, &ends.starts, &ends.goals))
    }

    /// A path along a border of zeros would seem to be a right answer, though it is the outer wall.
    pub(super) fn note_on_border_of_zeros(&self, request: &EndsRequest) -> Option<Message> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let is_one = |cell: &Pos| !self.grid.is_open(*cell);
        let most_openings = 2.max((rows + cols) / 4);
        let has_border = self.may_be_inverted
            && rows.min(cols) >= 5
            && outer_cells(rows, cols).filter(is_one).nth(most_openings).is_none();
        let grid = has_border.then(|| self.inverted_grid())??;
        // Corridors fill much of a maze, and a wall or two across a field does not.
        let words = (1..rows - 1).flat_map(|row| grid.row_bits(row));
        let corridors: usize = words.map(|word| word.count_ones() as usize).sum();
        let has_path = || match (Chooser { maze: self, grid: &grid, request }).ends(&End::BOTH) {
            Ok(ends) => joins(&grid, &ends.starts, &ends.goals),
            Err(_) if !request.starts.is_empty() || !request.goals.is_empty() => false,
            Err(_) => openings(&grid)
                .is_some_and(|gaps| gaps.len() > 2 && joins(&grid, &gaps[0], &gaps[1..].concat())),
        };
        // In a grid too large for chance, so many of them tell even if they lead nowhere.
        let inside = (rows - 2) * (cols - 2);
        (corridors * 2 > inside && rows.min(cols) >= 10 || corridors * 3 > inside && has_path())
            .then(|| say::border_of_zeros(wall_zero()))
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
