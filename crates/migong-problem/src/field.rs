//! A problem's distances, which can follow its edits and lead agents.

use std::collections::HashSet;

use migong::{Components, Distances, FieldQuery, Pos, Route, Solver};
use migong_words::catalogue::games;

use crate::{ChosenEnds, Findings, Problem, Result, ShouldStop};

/// The distances to the goals, or if there are none from the starts.
///
/// Each method takes the problem as it was when the field was made or last updated.
#[derive(Clone, Debug)]
pub struct Field {
    pub(crate) ends: ChosenEnds,
    pub(crate) distances: Distances,
    cell_size: f64,
}

impl Field {
    /// Measures to the goals of `ends` if it has any, and otherwise from its starts.
    ///
    /// # Errors
    ///
    /// If one of those is not open, or the work is stopped.
    pub fn new(problem: &Problem, ends: ChosenEnds, should_stop: ShouldStop) -> Result<Self> {
        let asked = with_a_start(&ends);
        let query = problem.limited(&asked).stop_when(should_stop);
        let distances = problem.puzzle(&asked, &query)?.field()?;
        Ok(Self { ends, distances, cell_size: problem.cell_size })
    }

    /// Catches up with `problem`, which has been edited.
    ///
    /// # Errors
    ///
    /// As [`Field::new`].
    pub fn update(&mut self, problem: &Problem, should_stop: ShouldStop) -> Result<()> {
        let updated = match (problem.ground(&self.ends)?, self.distances.plain_mut()) {
            (None, Some(plain)) => {
                plain.update_until(problem.grid(), should_stop).map_err(Into::into)
            }
            _ => Self::new(problem, self.ends.clone(), should_stop).map(|fresh| *self = fresh),
        };
        updated.map_err(|error| problem.blocked_end(&self.ends).map_or(error, Into::into))
    }

    /// The ends that the distances are measured from or to.
    pub fn ends(&self) -> &ChosenEnds {
        &self.ends
    }

    /// As [`Distances::copy_rows`], in the user's units.
    pub fn copy_rows(&self, first_row: usize, distances: &mut [f64]) {
        self.distances.copy_rows(first_row, distances);
        if self.cell_size != 1.0 {
            distances.iter_mut().for_each(|distance| *distance *= self.cell_size);
        }
    }

    /// As [`DistanceField::changes`](migong::DistanceField::changes), in the user's units.
    pub fn changes(&self) -> Option<impl Iterator<Item = (Pos, f64)>> {
        let changes = self.distances.plain()?.changes()?;
        Some(changes.map(|(cell, distance)| (cell, distance * self.cell_size)))
    }

    /// Whether the maze has rules, so that each path and step needs the problem as it was.
    pub fn needs_searches(&self) -> bool {
        self.distances.plain().is_none()
    }

    /// The best route between `cell` and the ends.
    ///
    /// # Errors
    ///
    /// If its search is stopped.
    pub fn path(&self, problem: &Problem, cell: Pos, should_stop: ShouldStop) -> Result<Findings> {
        let mut ends = ChosenEnds { notes: Vec::new(), ..self.ends.clone() };
        (if ends.goals.is_empty() { &mut ends.goals } else { &mut ends.starts }).push(cell);
        let route = match self.distances.plain() {
            Some(plain) => plain.path(cell).map(Route::from),
            None if self.distances.distance(cell).is_none() => None,
            None => {
                let query = problem.query(&ends).stop_when(should_stop);
                problem.puzzle_on(problem.ground(&self.ends)?, &query)?.solve()?
            }
        };
        Ok(problem.findings_of(ends, route))
    }

    /// Moves each of `cells` a step along a best path to the ends, unless it has none.
    ///
    /// # Errors
    ///
    /// If the best move depends on more than the cell, as it does with keys.
    pub fn step(&self, problem: &Problem, cells: &mut [Pos]) -> Result<()> {
        if let Some(plain) = self.distances.plain() {
            cells.iter_mut().for_each(|cell| *cell = plain.next_step(*cell).unwrap_or(*cell));
            return Ok(());
        }
        let asked = with_a_start(&self.ends);
        let puzzle = problem.puzzle(&asked, &problem.query(&asked))?;
        for cell in cells {
            let next = puzzle.step_down(&self.distances, *cell);
            *cell = next.map_err(|_| games::next_step_has_no_state())?.unwrap_or(*cell);
        }
        Ok(())
    }

    /// For each cell in reading order, the first place among the ends of the one that its path reaches.
    ///
    /// # Errors
    ///
    /// If the maze has rules.
    pub fn nearest(&self) -> Result<impl Iterator<Item = Option<usize>>> {
        let plain = self.distances.plain().ok_or_else(games::nearest_under_rules)?;
        // The field was given each end only once.
        let (ends, mut seen) = (self.ends.starts.iter().chain(&self.ends.goals), HashSet::new());
        let places = Vec::from_iter(ends.enumerate().filter(|it| seen.insert(it.1)).map(|it| it.0));
        Ok(plain.nearest_of_all().map(move |end| Some(places[end?])))
    }
}

impl Problem {
    /// The cells that cost at most `limit` to reach from the starts of `ends`, the cheapest first.
    ///
    /// # Errors
    ///
    /// As [`Field::new`], or if `limit` is negative.
    pub fn within(
        &self,
        ends: &ChosenEnds,
        limit: f64,
        solver: &mut Solver,
        should_stop: ShouldStop,
    ) -> Result<Vec<Pos>> {
        let (ground, limit) = (self.ground(ends)?, limit / self.cell_size);
        if self.mechanics.is_plain() {
            let query = FieldQuery::from_starts(&ends.starts).rules(self.rules()).max_cost(limit);
            let grid = ground.as_ref().unwrap_or(self.grid());
            let cells = solver.within(grid, &query.stop_when(should_stop))?;
            return Ok(cells.into_iter().map(|(cell, _)| cell).collect());
        }
        let query = self.query(ends).max_cost(limit).stop_when(should_stop);
        let field = self.puzzle_on(ground, &query)?.field()?;
        let mut cells =
            Vec::from_iter(self.grid().cells().filter(|&it| field.distance(it).is_some()));
        cells.sort_by_key(|&cell| field.distance(cell));
        Ok(cells)
    }

    /// Which cells can reach which: on the ground, and then on a game map's water if it has any.
    ///
    /// # Errors
    ///
    /// If the maze has rules.
    pub fn components(&self) -> Result<Vec<Components>> {
        if !self.mechanics.is_plain() {
            return Err(games::components_under_rules().into());
        }
        let mut parts = vec![Components::new(self.grid(), self.rules())?];
        if let Some(water) = self.maze().water() {
            parts.extend(Self::new(water, self.settings.clone())?.components()?);
        }
        Ok(parts)
    }
}

/// A puzzle needs a start, even where every cell is taken as one.
fn with_a_start(ends: &ChosenEnds) -> ChosenEnds {
    let starts = if ends.goals.is_empty() { &ends.starts } else { &ends.goals };
    ChosenEnds { starts: starts.clone(), ..ends.clone() }
}
