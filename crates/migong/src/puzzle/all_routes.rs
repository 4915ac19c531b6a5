//! Every way through a puzzle.

#[cfg(test)]
mod tests;

use std::iter::FusedIterator;

use super::{Moves, Puzzle, Route, State, Visits};
use crate::space::{Retraceable, SimplePaths};
use crate::{AllPaths, Cost, Error, Query};

/// What [`AllPaths`] is to a plain maze. [`Puzzle::all_routes`] makes it.
#[derive(Clone, Debug)]
pub struct AllRoutes<'a>(Engine<'a>);

#[derive(Clone, Debug)]
enum Engine<'a> {
    Cells(Box<AllPaths<'a>>),
    States {
        puzzle: &'a Puzzle<'a>,
        /// Without a cost for turns, so that its states are only cells.
        cells: Box<Puzzle<'a>>,
        paths: Box<SimplePaths<State>>,
    },
}

impl Puzzle<'_> {
    /// Every route that repeats no cell and stops at its first goal, in backtracking order.
    ///
    /// # Errors
    ///
    /// [`Error::Incompatible`], with keys, breaks, slides or visits to all goals, whose routes may
    /// have to repeat a cell, and with a cost limit or the closest cell.
    pub fn all_routes(&self) -> Result<AllRoutes<'_>, Error> {
        let mechanics = &self.mechanics;
        let clashes = [
            (mechanics.keys() != 0, "keys"),
            (mechanics.counts_breaks(), "breaking walls"),
            (mechanics.visits != Visits::Any, "visits to all goals"),
            (mechanics.moves == Moves::Slide, "sliding"),
            (self.query.max_cost.is_finite(), "a cost limit"),
            (self.query.closest, "the closest cell"),
        ];
        if let Some((_, rule)) = clashes.into_iter().find(|&(clashes, _)| clashes) {
            return Err(Error::Incompatible("all paths", rule));
        } else if self.is_plain && !self.goals.is_empty() {
            let query = Query::between(&self.starts, &self.goals).rules(self.rules);
            return Ok(AllRoutes(Engine::Cells(AllPaths::new(self.grid(), &query)?.into())));
        }
        let cells = self.variant(mechanics.clone().with_turn_cost(0), &self.goals);
        let goals = self.goals.iter().copied().map(State::at);
        let goals = cells.is_reversible().then_some(goals).into_iter().flatten();
        let paths = SimplePaths::new(cells.start_states()).with_goals(goals);
        Ok(AllRoutes(Engine::States { puzzle: self, paths: paths.into(), cells: cells.into() }))
    }
}

impl Retraceable for Puzzle<'_> {
    fn moves_into(&self, &state: &State, mut add: impl FnMut(State)) {
        let moves = self.ways.iter().filter_map(|&way| self.go_back(state, way).ok());
        moves.for_each(|(before, _)| add(before));
    }
}

impl AllRoutes<'_> {
    /// Counts the routes that are left, asking often whether it `should_stop`.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`].
    pub fn count_until(mut self, should_stop: impl Fn() -> bool) -> Result<usize, Error> {
        let mut count = 0;
        while !should_stop() && self.advance(&should_stop)?.is_some() {
            count += 1;
        }
        if should_stop() { Err(Error::Stopped) } else { Ok(count) }
    }

    /// The next route, asking every few milliseconds whether it `should_stop`.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], after which it can go on.
    pub fn next_until(&mut self, should_stop: impl Fn() -> bool) -> Result<Option<Route>, Error> {
        Ok(self.advance(&should_stop)?.and_then(|cost| match &self.0 {
            Engine::Cells(paths) => paths.current(cost).map(Route::from),
            Engine::States { puzzle, cells, paths } => {
                puzzle.replay(&cells.moves_through(&Vec::from_iter(paths.states().copied()))?)
            }
        }))
    }

    fn advance(&mut self, should_stop: &dyn Fn() -> bool) -> Result<Option<Cost>, Error> {
        match &mut self.0 {
            Engine::Cells(paths) => paths.advance(should_stop),
            Engine::States { cells, paths, .. } => paths.advance(&**cells, should_stop),
        }
    }
}

impl Iterator for AllRoutes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.next_until(|| false).ok()?
    }

    /// Passes over routes without building them.
    fn nth(&mut self, skipped: usize) -> Option<Route> {
        (0..skipped).try_for_each(|_| self.advance(&|| false).ok()?.map(drop))?;
        self.next()
    }

    fn count(self) -> usize {
        self.count_until(|| false).unwrap_or_default()
    }
}

impl FusedIterator for AllRoutes<'_> {}
