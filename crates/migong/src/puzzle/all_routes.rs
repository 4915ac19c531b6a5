//! Every way through a puzzle.

use std::iter::{self, FusedIterator};

use super::{Moves, Puzzle, Route, State, Visits};
use crate::Error;
use crate::space::SimplePaths;

/// What [`AllPaths`](crate::AllPaths) is to a plain maze. [`Puzzle::all_routes`] makes it.
#[derive(Clone, Debug)]
pub struct AllRoutes<'a> {
    puzzle: &'a Puzzle<'a>,
    /// Without a cost for turns, so that its states are only cells.
    cells: Puzzle<'a>,
    paths: SimplePaths<State>,
}

impl Puzzle<'_> {
    /// Every route that repeats no cell and stops at its first goal, in backtracking order.
    ///
    /// # Errors
    ///
    /// [`Error::Incompatible`], with keys, breaks, slides or visits to all goals, whose routes may
    /// have to repeat a cell.
    pub fn all_routes(&self) -> Result<AllRoutes<'_>, Error> {
        let mechanics = &self.mechanics;
        let clashes = [
            (mechanics.keys() != 0, "keys"),
            (mechanics.counts_breaks(), "breaking walls"),
            (mechanics.visits != Visits::Any, "visits to all goals"),
            (mechanics.moves == Moves::Slide, "sliding"),
        ];
        if let Some((_, rule)) = clashes.into_iter().find(|&(clashes, _)| clashes) {
            return Err(Error::Incompatible("all paths", rule));
        }
        let cells = self.variant(mechanics.clone().with_turn_cost(0), &self.goals);
        Ok(AllRoutes { puzzle: self, paths: SimplePaths::new(cells.start_states()), cells })
    }
}

impl Iterator for AllRoutes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.paths.advance(&self.cells)?;
        let states = Vec::from_iter(self.paths.states().copied());
        self.puzzle.replay(states[0].cell(), &self.cells.ways_through(&states)?)
    }

    /// Passes over routes without building them.
    fn nth(&mut self, skipped: usize) -> Option<Route> {
        (0..skipped).try_for_each(|_| self.paths.advance(&self.cells).map(drop))?;
        self.next()
    }

    fn count(mut self) -> usize {
        iter::from_fn(|| self.paths.advance(&self.cells)).count()
    }
}

impl FusedIterator for AllRoutes<'_> {}
