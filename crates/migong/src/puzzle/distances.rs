//! The least cost of reaching each cell of a puzzle, in whatever state.

use std::ops::ControlFlow;

use super::flood::{Arrival, Wanted};
use super::solve::Watch;
use super::tour::Stops;
use super::{Puzzle, State, Visits};
use crate::cell_map::CellMap;
use crate::{Cost, Error, Grid, Pos};

/// A cost for each cell, from [`Puzzle::distances`] or [`Puzzle::distances_to_goals`].
#[derive(Clone, Debug)]
pub struct Distances {
    rows: usize,
    cols: usize,
    costs: CellMap<Option<Cost>>,
}

impl Distances {
    /// The cost for `cell`, or `None` if there is no route.
    pub fn distance(&self, cell: Pos) -> Option<Cost> {
        (cell.row < self.rows && cell.col < self.cols).then(|| self.costs.get(cell))?
    }

    /// The first in reading order of the cells with the greatest cost, if any cell has a cost.
    pub fn farthest(&self) -> Option<(Pos, Cost)> {
        let cells =
            (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| Pos::new(row, col)));
        let costs = cells.filter_map(|cell| Some((cell, self.distance(cell)?)));
        costs.reduce(|farthest, next| if next.1 > farthest.1 { next } else { farthest })
    }

    pub(super) fn empty(grid: &Grid) -> Self {
        let mut costs = CellMap::default();
        costs.reset(grid);
        Self { rows: grid.rows(), cols: grid.cols(), costs }
    }

    pub(super) fn lower(&mut self, cell: Pos, cost: Cost) {
        let known = self.costs.get_mut(cell);
        *known = Some(known.map_or(cost, |known| known.min(cost)));
    }
}

impl Puzzle<'_> {
    /// The least cost from a start to every open cell that a route can stop on, in whatever state.
    /// The goals play no part.
    ///
    /// # Errors
    ///
    /// - [`Error::TooManyStates`].
    /// - [`Error::Incompatible`], where all goals are to be visited.
    pub fn distances(&self) -> Result<Distances, Error> {
        self.distances_until(|| false)
    }

    /// Like [`Puzzle::distances`], but asks `should_stop` every few milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], or as [`Puzzle::distances`].
    pub fn distances_until(&self, should_stop: impl Fn() -> bool) -> Result<Distances, Error> {
        if self.mechanics.visits != Visits::Any {
            return Err(Error::Incompatible("distances", "visits to all goals"));
        }
        let watch = Watch(&should_stop);
        let mut field = Distances::empty(&self.grid);
        let is_only_keys = !self.mechanics.minds_turns() && !self.mechanics.counts_breaks();
        if is_only_keys && Stops::of(self).is_some() {
            self.spread_from_doors(&mut field, watch)?;
        } else {
            let all = self.variant(self.without_idle_keys(), &[]);
            all.flood(&all.start_states(), Wanted::Everything, watch, &mut |arrival| {
                if self.grid.is_open(arrival.state.cell()) {
                    field.lower(arrival.state.cell(), arrival.cost);
                }
                ControlFlow::Continue(())
            })?;
        }
        Ok(field)
    }

    /// The best route to a cell meets no door after its last one. So only the doors need a search
    /// over sets of keys, and the rest is a plain flood from each.
    fn spread_from_doors(&self, field: &mut Distances, watch: Watch) -> Result<(), Error> {
        let doors = self.mechanics.marks().filter(|(_, mark)| mark.lock() != 0);
        let doors = Vec::from_iter(doors.map(|(cell, _)| cell));
        let mut sources = vec![(self.starts.iter().copied().map(State::at).collect(), Cost::ZERO)];
        for &door in &doors {
            let route = self.variant(self.mechanics.clone(), &[door]).best_route(watch)?;
            sources.extend(route.map(|route| (vec![State::at(door)], route.cost())));
        }
        let rooms = self.variant(self.mechanics.clone().without_keys(), &doors);
        for (starts, so_far) in sources {
            rooms.flood(
                &starts,
                Wanted::Everything,
                watch,
                &mut |Arrival { state, cost, .. }| {
                    let is_unlocked = !rooms.is_finished(&state) || starts.contains(&state);
                    if is_unlocked && self.grid.is_open(state.cell()) {
                        field.lower(state.cell(), so_far + cost);
                    }
                    ControlFlow::Continue(())
                },
            )?;
        }
        Ok(())
    }
}
