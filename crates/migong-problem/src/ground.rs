//! The grid as one query finds it: with its obstacles, and a way out for a start that has no room.

use std::sync::Arc;

use migong::{DiagonalCost, FieldQuery, Grid, Pos, Puzzle, Query, Solver};
use migong_words::catalogue::problem as words;

use crate::ends::leave_the_wall;
use crate::{ChosenEnds, Problem, Result};

impl Problem {
    /// What `query`, which is between `ends`, asks of the maze with its rules.
    pub(crate) fn puzzle<'a>(&'a self, ends: &ChosenEnds, query: &Query<'a>) -> Result<Puzzle<'a>> {
        self.puzzle_on(self.ground(ends)?, query)
    }

    pub(crate) fn puzzle_on<'a>(
        &'a self,
        ground: Option<Grid>,
        query: &Query<'a>,
    ) -> Result<Puzzle<'a>> {
        Ok(match ground {
            None => Puzzle::from_query(self.grid(), &self.mechanics, query)?,
            Some(grid) => Puzzle::shared_from_query(Arc::new(grid), &self.mechanics, query)?,
        })
    }

    /// The grid with the obstacles of `ends`, and a way out for each start that has no room, unless
    /// there are neither.
    pub(crate) fn ground(&self, ends: &ChosenEnds) -> Result<Option<Grid>> {
        let may_leave = self.settings.search.closest;
        let is_cramped = may_leave && ends.starts.iter().any(|&start| self.is_too_tight(start));
        if ends.obstacles.is_empty() && !is_cramped {
            return Ok(None);
        }
        let (walls, mut floor) = (self.maze().grid(), self.maze().grid().clone());
        let sources = if ends.starts.is_empty() { &ends.goals } else { &ends.starts };
        let sources = || sources.iter().copied().filter(|&cell| walls.is_open(cell));
        // The cells that a walker covers are no obstacle to itself.
        let side = self.settings.moves.footprint.map_or(1, usize::from);
        let covers = |source: Pos, cell: Pos| {
            cell.row.wrapping_sub(source.row) < side && cell.col.wrapping_sub(source.col) < side
        };
        let in_the_way = |&&cell: &&Pos| side == 1 || !sources().any(|source| covers(source, cell));
        ends.obstacles.iter().filter(in_the_way).for_each(|&cell| floor.set_wall(cell, true));
        sources().for_each(|cell| floor.set_wall(cell, false));
        let Some(mut body) = self.cleared.clone() else { return Ok(Some(floor)) };
        body.update(&floor)?;
        let mut grid = body.grid().clone();
        for start in sources().filter(|&cell| !body.grid().is_open(cell)) {
            if !may_leave {
                let end = if ends.goals.contains(&start) { words::goal() } else { words::start() };
                return Err(self.too_tight(end, start).with_fix(leave_the_wall()));
            }
            let way_out = self.way_out(start, &floor, body.grid())?;
            way_out.into_iter().chain([start]).for_each(|cell| grid.set_wall(cell, false));
        }
        Ok(Some(grid))
    }

    /// The cells of `floor` that are nearer `start` than any cell of `roomy` is. They hold every
    /// shortest way out, so the search can take whichever suits the rest of its route.
    fn way_out(&self, start: Pos, floor: &Grid, roomy: &Grid) -> Result<Vec<Pos>> {
        let (level, start, mut solver) = (floor.to_blocks(), [start], Solver::new());
        let rules = self.rules().with_diagonal_cost(DiagonalCost::Sqrt2);
        let (mut reach, mut known) = (4.0 * rules.spacing()[0].max(rules.spacing()[1]), 0);
        loop {
            let near = solver
                .within(&level, &FieldQuery::from_starts(&start).rules(rules).max_cost(reach))?;
            match near.iter().find(|&&(cell, _)| roomy.is_open(cell)) {
                Some(&(_, least)) => {
                    return Ok(near.iter().take_while(|it| it.1 < least).map(|it| it.0).collect());
                }
                None if near.len() == known => return Ok(Vec::new()),
                None => (reach, known) = (2.0 * reach, near.len()),
            }
        }
    }
}
