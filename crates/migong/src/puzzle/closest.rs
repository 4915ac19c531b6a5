//! Getting as near as can be, where a puzzle has no route.

use std::borrow::Cow;

use super::flood::Wanted;
use super::{Puzzle, Route, State, Visits};
use crate::meter::Watch;
use crate::{Algorithm, Cost, Error, Pos, Solver};

impl Puzzle<'_> {
    /// How far `state` is from finishing: the visits that it lacks, and then the gap to the nearest
    /// place that it has yet to go to. A gap adds up the levels, rows and columns between, each to
    /// this `power`.
    pub(super) fn shortfall(&self, state: &State, power: u32) -> (usize, u64) {
        let (level, cell) = self.level_of(state.cell());
        let gap = |goal| {
            let (goal_level, goal) = self.level_of(goal);
            let pairs = [(level, goal_level), (cell.row, goal.row), (cell.col, goal.col)];
            pairs.map(|(one, other)| (one.abs_diff(other) as u64).pow(power)).iter().sum()
        };
        let to_goal = self.goals_left(state).map(gap).min();
        let gap = to_goal.unwrap_or_else(|| gap(self.starts[state.home as usize]));
        (self.goals.len() - state.visited(), gap)
    }

    /// The route that falls least short. Ties go to the cheapest, and then by reading order.
    pub(super) fn closest_route(&self, watch: Watch) -> Result<Option<Route>, Error> {
        let mut best = None::<(((usize, u64), Cost, Pos), State)>;
        self.each_reached(watch, &mut |state, cost| {
            let rank = (self.shortfall(&state, 2), cost, state.cell());
            best = best.filter(|best| best.0 <= rank).or(Some((rank, state)));
        })?;
        let Some((_, end)) = best else { return Ok(None) };
        if self.mechanics.visits == Visits::Any {
            let mut to_end = self.variant(self.mechanics.clone(), &[end.cell()]);
            // Another engine may round the same total differently.
            to_end.query.max_cost = f64::INFINITY;
            return to_end.best_route(watch);
        }
        let lean = self.variant(self.without_idle_keys(), &self.goals);
        let found = lean.flood_until(Wanted::Everything, |state| *state == end, watch)?;
        Ok(found.and_then(|(start, ways)| self.replay(start, &ways)))
    }

    /// The puzzle that other questions are asked of. If the closest cell will do, it has only the
    /// goals that can be stood on, or else the one cell that stands in for them all.
    pub(super) fn attainable(&self) -> Result<Cow<'_, Self>, Error> {
        if !self.query.closest {
            return Ok(Cow::Borrowed(self));
        }
        let query = self.query.algorithm(Algorithm::Auto).fewest_turns(false);
        let route = Self { query, ..self.clone() }.solve_with(&mut Solver::new())?.route;
        let mut goals = self.goals.clone();
        match route.map(|route| route.last_state()).filter(|end| !self.is_finished(end)) {
            None => goals.retain(|&goal| self.grid.is_open(goal) || self.mechanics.breaks > 0),
            Some(end) if self.mechanics.visits == Visits::Any => goals = vec![end.cell()],
            Some(_) => {
                let question = "counting, listing or a named algorithm";
                return Err(Error::Incompatible(question, "a route that misses its visits"));
            }
        }
        let mut aimed = self.variant(self.mechanics.clone(), &goals);
        aimed.query.closest = false;
        Ok(Cow::Owned(aimed))
    }
}
