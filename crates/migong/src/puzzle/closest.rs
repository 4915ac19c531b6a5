//! Getting as near as can be, where a puzzle has no route.

use std::borrow::Cow;

use super::moves::Found;
use super::{Puzzle, Visits};
use crate::meter::Watch;
use crate::{Algorithm, Cost, Error, Pos, Solver};

impl Puzzle<'_> {
    /// The levels, the rows and the columns between two cells, each to this `power`, added up.
    pub(super) fn apart(&self, one: Pos, other: Pos, power: u32) -> u64 {
        let ((level, one), (other_level, other)) = (self.level_of(one), self.level_of(other));
        let pairs = [(level, other_level), (one.row, other.row), (one.col, other.col)];
        pairs.map(|(one, other)| (one.abs_diff(other) as u64).pow(power)).iter().sum()
    }

    /// The best route to the cells that stand in for the goals.
    pub(super) fn closest_moves(&self, watch: Watch) -> Result<Option<Found>, Error> {
        let mut aimed = self.variant(self.mechanics.clone(), &self.stand_ins(watch)?);
        if self.mechanics.visits == Visits::Any {
            // It is within the limit, even if another engine rounds the total differently.
            aimed.query.max_cost = f64::INFINITY;
        }
        aimed.best_moves(watch)
    }

    /// The reachable cell nearest any goal, or for each goal if all are to be visited. Ties go to
    /// the cheapest, and then by reading order.
    fn stand_ins(&self, watch: Watch) -> Result<Vec<Pos>, Error> {
        let together = if self.mechanics.visits == Visits::Any { self.goals.len() } else { 1 };
        let mut nearest = vec![(u64::MAX, Cost::ZERO, self.starts[0]); self.goals.len() / together];
        let roaming = self.variant(self.mechanics.clone().with_visits(Visits::Any), &[]);
        for (cell, cost) in roaming.reach(watch)?.entries() {
            for (place, &goal) in self.goals.iter().enumerate() {
                let best = &mut nearest[place / together];
                *best = (self.apart(cell, goal, 2), cost, cell).min(*best);
            }
        }
        Ok(nearest.into_iter().map(|(.., cell)| cell).collect())
    }

    /// The puzzle that other questions are asked of. If the closest cell will do, it has only the
    /// goals that can be stood on, or else the cells that stand in for them.
    pub(super) fn attainable(&self) -> Result<Cow<'_, Self>, Error> {
        if !self.query.closest {
            return Ok(Cow::Borrowed(self));
        }
        let query = self.query.algorithm(Algorithm::Auto).fewest_turns(false);
        let route = Self { query, ..self.clone() }.solve_with(&mut Solver::new())?.route;
        let can_stand = |&goal: &Pos| self.grid.is_open(goal) || self.mechanics.breaks > 0;
        let goals = match route.map(|route| route.last_state()) {
            Some(end) if self.is_finished(&end) => {
                self.goals.iter().copied().filter(can_stand).collect()
            }
            Some(end) if self.mechanics.visits == Visits::Any => vec![end.cell()],
            _ => self.stand_ins(self.watch())?,
        };
        let mut aimed = self.variant(self.mechanics.clone(), &goals);
        aimed.query.closest = false;
        Ok(Cow::Owned(aimed))
    }
}
