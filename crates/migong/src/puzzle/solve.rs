//! Finds the best route, with the engine that suits the puzzle.

use std::ops::ControlFlow;

use super::flood::Wanted;
use super::stacked::Stack;
use super::tour::{self, Stops};
use super::{Mechanics, Puzzle, Route, dash};
use crate::{Error, Pos};

/// From this many breaks, it pays to try first whether the limit binds at all.
const MANY_BREAKS: u32 = 32;

/// A route's start, and the place in the puzzle's `ways` of each of its moves.
pub(super) type Found = (Pos, Vec<u8>);

/// The caller's test of whether to stop.
#[derive(Clone, Copy)]
pub(super) struct Watch<'a>(pub(super) &'a dyn Fn() -> bool);

impl Watch<'_> {
    /// Called with a count of the work done, it asks the caller once in `every`.
    #[inline]
    pub(super) fn check(self, done: usize, every: usize) -> Result<(), Error> {
        if done.is_multiple_of(every) && self.0() { Err(Error::Stopped) } else { Ok(()) }
    }
}

impl Puzzle<'_> {
    /// A route of the least cost, or `None` if there is none.
    ///
    /// Where every move costs 1, it is the route that a queue of states finds, trying the rules'
    /// order, then the next level, the previous level, and a portal.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyStates`], or [`Error::NoEnds`] if there is no goal.
    pub fn solve(&self) -> Result<Option<Route>, Error> {
        self.solve_until(|| false)
    }

    /// Like [`Puzzle::solve`], but asks `should_stop` every few milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], or as [`Puzzle::solve`].
    pub fn solve_until(&self, should_stop: impl Fn() -> bool) -> Result<Option<Route>, Error> {
        if self.goals.is_empty() {
            return Err(Error::NoEnds);
        }
        self.best_route(Watch(&should_stop))
    }

    pub(super) fn best_route(&self, watch: Watch) -> Result<Option<Route>, Error> {
        if self.mechanics.counts_breaks() && self.mechanics.breaks >= MANY_BREAKS {
            let unlimited = self.variant(self.mechanics.clone().with_breaks(u32::MAX), &self.goals);
            let Some((start, ways)) = unlimited.best_ways(watch)? else { return Ok(None) };
            if let Some(route) = self.replay(start, &ways) {
                return Ok(Some(route));
            }
        }
        Ok(self.best_ways(watch)?.and_then(|(start, ways)| self.replay(start, &ways)))
    }

    fn best_ways(&self, watch: Watch) -> Result<Option<Found>, Error> {
        if let Some(stops) = Stops::of(self) {
            return tour::search(self, &stops, watch);
        }
        let lean = self.variant(self.without_idle_keys(), &self.goals);
        let is_stack = Stack::suits(&lean);
        let cells_a_step = if is_stack { dash::BEFORE_A_STACK } else { dash::BEFORE_A_FLOOD };
        match lean.has_equal_costs().then(|| lean.dash(cells_a_step)).flatten() {
            Some(found) => Ok(Some(found)),
            None if is_stack => Stack::new(&lean).search(watch),
            None => lean.flood_to_goal(watch),
        }
    }

    pub(super) fn flood_to_goal(&self, watch: Watch) -> Result<Option<Found>, Error> {
        let mut states = Vec::new();
        self.flood(&self.start_states(), Wanted::Goals, watch, &mut |arrival| {
            states = (arrival.way)();
            ControlFlow::Break(())
        })?;
        Ok(states.first().map(|start| start.cell()).zip(self.ways_through(&states)))
    }

    /// The mechanics without the keys that open no door, which would only multiply the states.
    pub(super) fn without_idle_keys(&self) -> Mechanics {
        let (mut mechanics, locks) = (self.mechanics.clone(), self.mechanics.locks());
        mechanics.marks.retain(|_, (mark, _)| mark.key() & !locks == 0);
        mechanics
    }
}
