//! The least cost of reaching each cell of a puzzle, in whatever state.

use std::collections::VecDeque;
use std::iter;

use rustc_hash::FxHashSet;

use super::flood::{Aim, Scale, Task};
use super::tour::Stops;
use super::{Puzzle, State, Visits};
use crate::field_query::Flow;
use crate::meter::Watch;
use crate::{Cost, DistanceField, Error, Pos};

/// A cost for each cell, from [`Puzzle::field`], [`Puzzle::distances`] or
/// [`Puzzle::distances_to_goals`].
#[derive(Clone, Debug)]
pub struct Distances(Store);

#[derive(Clone, Debug)]
enum Store {
    Field(Box<DistanceField>),
    Table(Table),
}

/// What a search of states fills.
#[derive(Clone, Debug)]
pub(super) struct Table {
    cols: usize,
    /// For each cell, the complement of its total, or 0 if it has none.
    totals: Vec<u64>,
    scale: Scale,
}

impl Distances {
    /// The field that they are, if the maze has no rules.
    pub fn plain(&self) -> Option<&DistanceField> {
        if let Store::Field(field) = &self.0 { Some(field) } else { None }
    }

    /// That field, to [update](DistanceField::update).
    pub fn plain_mut(&mut self) -> Option<&mut DistanceField> {
        if let Store::Field(field) = &mut self.0 { Some(field) } else { None }
    }

    /// The cost for `cell`, or `None` if there is no route.
    #[inline]
    pub fn distance(&self, cell: Pos) -> Option<Cost> {
        match &self.0 {
            Store::Field(field) => field.distance(cell),
            Store::Table(Table { cols, totals, scale }) => {
                let total =
                    totals.get(cell.row.checked_mul(*cols)?..)?.get(..*cols)?.get(cell.col)?;
                (*total != 0).then(|| scale.cost(!total))
            }
        }
    }

    /// The first in reading order of the cells with the greatest cost, if any cell has a cost.
    pub fn farthest(&self) -> Option<(Pos, Cost)> {
        match &self.0 {
            Store::Field(field) => Some(field.farthest()),
            Store::Table(table) => {
                let (place, total) = table.reached().min_by_key(|&(_, total)| total)?;
                Some(table.entry(place, total))
            }
        }
    }

    /// As [`DistanceField::copy_rows`].
    pub fn copy_rows(&self, first_row: usize, distances: &mut [f64]) {
        let Table { cols, totals, scale } = match &self.0 {
            Store::Field(field) => return field.copy_rows(first_row, distances),
            Store::Table(table) => table,
        };
        let totals = totals.get(first_row.saturating_mul(*cols)..).unwrap_or_default();
        for (distance, &total) in distances.iter_mut().zip(totals.iter().chain(iter::repeat(&0))) {
            *distance = if total == 0 { f64::INFINITY } else { scale.float(!total) };
        }
    }
}

impl Table {
    /// A table in which only these cells have costs.
    pub(super) fn of(puzzle: &Puzzle, costs: impl Iterator<Item = (Pos, Cost)> + Clone) -> Self {
        let (exact, cols) = (Scale::of(puzzle), puzzle.grid.cols());
        let fits = costs.clone().all(|(_, cost)| exact.total(cost) < exact.far());
        let (scale, mut totals) =
            (if fits { exact } else { Scale::Real }, vec![0; puzzle.grid.rows() * cols]);
        costs.for_each(|(cell, cost)| totals[cell.row * cols + cell.col] = !scale.total(cost));
        Self { cols, totals, scale }
    }

    /// Each cell that has a cost, in reading order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (Pos, Cost)> {
        self.reached().map(|(place, total)| self.entry(place, total))
    }

    fn reached(&self) -> impl Iterator<Item = (usize, u64)> {
        self.totals.iter().copied().enumerate().filter(|&(_, total)| total != 0)
    }

    fn entry(&self, place: usize, total: u64) -> (Pos, Cost) {
        (Pos::new(place / self.cols, place % self.cols), self.scale.cost(!total))
    }

    /// The distances of the open cells. A route may stop inside a broken wall, but that has none.
    pub(super) fn finish(mut self, puzzle: &Puzzle) -> Distances {
        if puzzle.mechanics.breaks > 0 {
            let cells = self.totals.iter_mut().zip(puzzle.grid.cells());
            cells
                .filter(|(total, cell)| **total != 0 && !puzzle.grid.is_open(*cell))
                .for_each(|(total, _)| *total = 0);
        }
        Distances(Store::Table(self))
    }
}

impl Puzzle<'_> {
    /// The [distances to the goals](Self::distances_to_goals), or if there are none the
    /// [distances from the starts](Self::distances). With no rules, the engine of a
    /// [`DistanceField`] measures them, which is far faster.
    ///
    /// ```
    /// # use migong::{Cost, Grid, Mechanics, Pos, Puzzle, Query};
    /// let (grid, ring, start) = (Grid::new(1, 9)?, Mechanics::new().with_wrap(true), [Pos::new(0, 0)]);
    /// let near = Puzzle::from_query(&grid, &ring, &Query::between(&start, &[]).max_cost(2.0))?.field()?;
    /// assert_eq!(near.distance(Pos::new(0, 7)), Some(Cost::new(2, 0)));
    /// assert_eq!(near.distance(Pos::new(0, 6)), None);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As those two.
    pub fn field(&self) -> Result<Distances, Error> {
        let flow = match (self.is_plain, self.goals.is_empty()) {
            (false, true) => return self.distances(),
            (false, false) => return self.distances_to_goals(|| false),
            (true, true) => Flow::FromSources,
            (true, false) => Flow::ToSources,
        };
        Ok(Distances(Store::Field(
            DistanceField::new(&self.grid, &self.query().field(flow))?.into(),
        )))
    }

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
        Ok(self.reach(Watch(self.query.meter, &should_stop))?.finish(self))
    }

    /// The cell next to `cell` on a best route between it and the ends of this puzzle's `field`.
    /// There is none for an end, or a cell out of reach. Asking again and again leads to an end.
    ///
    /// # Errors
    ///
    /// [`Error::Incompatible`], if the best move depends on more than the cell: with keys, turns,
    /// breaks, visits or ice.
    pub fn step_down(&self, field: &Distances, cell: Pos) -> Result<Option<Pos>, Error> {
        let is_by_cell = !self.mechanics.minds_turns() && self.mechanics.breaks == 0;
        if !(is_by_cell && self.is_reversible()) {
            return Err(Error::Incompatible("a field's next step", "rules that have a state"));
        }
        let Some(here) = field.distance(cell) else { return Ok(None) };
        let is_onward = !self.goals.is_empty();
        let ends = if is_onward { &self.goals } else { &self.starts };
        // Ground that costs nothing is crossed by the fewest moves, so that none leads in a circle.
        let (mut queue, mut seen) = (VecDeque::from([(cell, None)]), FxHashSet::default());
        while let Some((at, first)) = queue.pop_front() {
            if field.distance(at) < Some(here) || here == Cost::ZERO && ends.contains(&at) {
                return Ok(first);
            }
            for &way in &self.ways {
                let state = State::at(at);
                let moved =
                    if is_onward { self.go(state, way, |_| ()) } else { self.go_back(state, way) };
                let Ok((next, price)) = moved.map(|(next, price)| (next.cell(), price)) else {
                    continue;
                };
                let is_tight = |rest: Cost| {
                    rest <= here && (rest + price).is_at_most(here, self.has_real_costs())
                };
                if field.distance(next).is_some_and(is_tight) && seen.insert(next) {
                    queue.push_back((next, first.or(Some(next))));
                }
            }
        }
        Ok(None)
    }

    /// The least cost of every cell that a route with no visits to make can stop on.
    pub(super) fn reach(&self, watch: Watch) -> Result<Table, Error> {
        let is_only_keys = !self.mechanics.minds_turns() && !self.mechanics.counts_breaks();
        let has_many_keys = (self.mechanics.keys() & self.mechanics.locks()).count_ones() > 2;
        if !(is_only_keys && has_many_keys && Stops::of(self).is_some()) {
            let all = self.variant(self.without_idle_keys(), &[]);
            return all.measure(all.start_states(), Vec::new(), Aim::Everywhere, watch);
        }
        // The best route to a cell meets no door after its last one. So only the doors need a
        // search over sets of keys, and the rest is one flood from them all, with every door shut.
        let (mut shut, mut doors) = (self.mechanics.clone(), Vec::new());
        for (door, _) in self.mechanics.marks().filter(|(_, mark)| mark.lock() != 0) {
            let route = self.variant(self.mechanics.clone(), &[door]).best_route(watch)?;
            doors.extend(route.map(|route| (State::at(door), route.cost())));
        }
        shut.marks.retain(|_, (mark, _)| mark.key() == 0);
        let rooms = self.variant(shut, &[]);
        rooms.measure(rooms.start_states(), doors, Aim::Everywhere, watch)
    }

    /// Floods from `starts`, and from some `others` that have been reached at these costs.
    pub(super) fn measure(
        &self,
        starts: Vec<State>,
        mut others: Vec<(State, Cost)>,
        aim: Aim,
        watch: Watch,
    ) -> Result<Table, Error> {
        others.splice(..0, starts.into_iter().map(|start| (start, Cost::ZERO)));
        let flooded =
            Task { starts: &others, aim, most_layers: usize::MAX, watch }.run(&self.board()?)?;
        Ok(Table { cols: self.grid.cols(), totals: flooded.totals, scale: flooded.scale })
    }
}
