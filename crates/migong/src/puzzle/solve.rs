//! Finds the best route, with the engine that suits the puzzle.

use super::flood::{Aim, Flooded, Task};
use super::moves::Found;
use super::tour::{self, Stops};
use super::{Mechanics, Puzzle, Route};
use crate::meter::Watch;
use crate::{Algorithm, Cost, Error, Outcome, Solver, SpaceSearch};

/// The stepped search goes first, for one state in this many cells. That takes about as long as
/// making the arrays, and spares near ends the wait.
const CELLS_A_NEAR_STATE: usize = 4096;

/// A flood gives way to a tour once it meets more sets of keys and goals than this.
const LAYERS_BEFORE_A_TOUR: usize = 4;

/// From this many breaks, it pays to try first whether the limit binds at all.
const MANY_BREAKS: u32 = 32;

/// A named algorithm takes this many steps between two looks at the limits.
const STRIDE: usize = 1 << 14;

/// What [`Puzzle::solve_with`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Searched {
    /// The route, if there is one.
    pub route: Option<Route>,
    /// How many states a named algorithm [took](crate::SpaceSearch::taken).
    pub taken: Option<usize>,
}

impl Puzzle<'_> {
    /// A route of the least cost, or `None` if there is none.
    ///
    /// Where every move costs 1, it is the route that a queue of states finds, trying the rules'
    /// order, then the next level, the previous level, each slanting step to those two, and a portal.
    ///
    /// # Errors
    ///
    /// - [`Error::TooManyStates`], [`Error::Stopped`], or [`Error::NoEnds`] if there is no goal.
    /// - [`Error::Incompatible`], for fewest turns, which only [`Puzzle::solve_with`] can find.
    pub fn solve(&self) -> Result<Option<Route>, Error> {
        self.solve_until(|| false)
    }

    /// Like [`Puzzle::solve`], but asks `should_stop` every few milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], or as [`Puzzle::solve`].
    pub fn solve_until(&self, should_stop: impl Fn() -> bool) -> Result<Option<Route>, Error> {
        Ok(self.solve_by_states(Watch(self.query.meter, &should_stop))?.route)
    }

    /// Like [`Puzzle::solve`], but with no rules `solver` answers, with its engines, its memory and
    /// the query's index. That is far faster, and takes a byte a step. With diagonals or costs, it
    /// may pick another of the cheapest routes.
    ///
    /// ```
    /// # use migong::{Algorithm, Grid, Mechanics, Pos, Puzzle, Query, Solver};
    /// let (grid, mut solver) = (Grid::new(1, 9)?, Solver::new());
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 8)).algorithm(Algorithm::Bfs);
    /// for (wraps, steps, taken) in [(false, 8, 9), (true, 1, 3)] {
    ///     let puzzle = Puzzle::from_query(&grid, &Mechanics::new().with_wrap(wraps), &query)?;
    ///     let found = puzzle.solve_with(&mut solver)?;
    ///     assert_eq!((found.route.unwrap().steps(), found.taken), (steps, Some(taken)));
    /// }
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Puzzle::solve`] and [`Solver::solve`].
    pub fn solve_with(&self, solver: &mut Solver) -> Result<Searched, Error> {
        if !self.is_plain {
            return self.solve_by_states(self.watch());
        }
        let is_named = self.query.algorithm != Algorithm::Auto;
        let outcome = match is_named {
            true => solver.solve(&self.grid, &self.attainable()?.query())?,
            false => solver.solve(&self.grid, &self.query())?,
        };
        if outcome == Outcome::Stopped {
            return Err(Error::Stopped);
        }
        let route = outcome.into_path().map(Route::from);
        Ok(Searched { route, taken: is_named.then(|| solver.taken()) })
    }

    fn solve_by_states(&self, watch: Watch) -> Result<Searched, Error> {
        if self.goals.is_empty() {
            return Err(Error::NoEnds);
        } else if self.query.fewest_turns {
            return Err(Error::Incompatible("fewest turns", "a search of a puzzle's states"));
        } else if self.query.algorithm == Algorithm::Auto {
            let found = match self.best_moves(watch)? {
                None if self.query.closest => self.closest_moves(watch)?,
                best => best,
            };
            let route = found.and_then(|found| self.replay(&found));
            return Ok(Searched { route, taken: None });
        }
        let mut search = self.search(self.query.algorithm)?;
        while search.nth(STRIDE).is_some() {
            if search.reached() > Self::MAX_STATES {
                return Err(Error::TooManyStates(Self::MAX_STATES));
            }
            watch.check(0, STRIDE)?;
        }
        // The search's own goals may only stand in for this puzzle's.
        let found = search.path().and_then(|(states, _)| search.space().moves_through(&states));
        let route = found.and_then(|found| self.replay(&found));
        Ok(Searched { route, taken: Some(search.taken()) })
    }

    pub(super) fn best_route(&self, watch: Watch) -> Result<Option<Route>, Error> {
        Ok(self.best_moves(watch)?.and_then(|found| self.replay(&found)))
    }

    pub(super) fn best_moves(&self, watch: Watch) -> Result<Option<Found>, Error> {
        if self.mechanics.counts_breaks() && self.mechanics.breaks >= MANY_BREAKS {
            let unlimited = self.variant(self.mechanics.clone().with_breaks(u32::MAX), &self.goals);
            let found = unlimited.by_best_engine(watch)?;
            if found.as_ref().is_none_or(|found| self.replay(found).is_some()) {
                return Ok(found);
            }
        }
        self.by_best_engine(watch)
    }

    fn by_best_engine(&self, watch: Watch) -> Result<Option<Found>, Error> {
        let lean = self.variant(self.without_idle_keys(), &self.goals);
        let algorithm = if lean.has_equal_costs() { Algorithm::Bfs } else { Algorithm::AStar };
        let mut near =
            SpaceSearch::new(&lean, lean.start_states(), algorithm).within(self.query.max_cost);
        if near.nth(self.grid.rows() * self.grid.cols() / CELLS_A_NEAR_STATE).is_none() {
            return Ok(near.path().and_then(|(states, _)| lean.moves_through(&states)));
        }
        if let Some(found) = lean.relaxed(watch)? {
            return Ok(found);
        }
        let stops = Stops::of(self);
        let most_layers = if stops.is_some() { LAYERS_BEFORE_A_TOUR } else { usize::MAX };
        let starts = &Vec::from_iter(lean.start_states().into_iter().map(|it| (it, Cost::ZERO)));
        match (Task { starts, aim: Aim::FirstGoal, most_layers, watch }.run(&lean.board()?), stops)
        {
            (Err(Error::TooManyStates(_)), Some(stops)) => tour::search(self, &stops, watch),
            (flooded, _) => {
                let Flooded { goals, trail, .. } = flooded?;
                let way = goals.first().map(|&(.., place)| trail.way_to(place));
                Ok(way.map(|(start, ways)| (self.starts[start], ways)))
            }
        }
    }

    /// The mechanics without the keys that open no door, which would only multiply the states.
    pub(super) fn without_idle_keys(&self) -> Mechanics {
        let (mut mechanics, locks) = (self.mechanics.clone(), self.mechanics.locks());
        mechanics.marks.retain(|_, (mark, _)| mark.key() & !locks == 0);
        mechanics
    }
}
