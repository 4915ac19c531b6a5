//! The least cost of reaching each cell of a puzzle, in whatever state.

use std::ops::ControlFlow;

use super::flood::{Arrival, Wanted};
use super::tour::Stops;
use super::{Puzzle, State, Visits};
use crate::cell_map::CellMap;
use crate::meter::Watch;
use crate::{Cost, DistanceField, Error, FieldQuery, Grid, Pos};

/// A cost for each cell, from [`Puzzle::field`], [`Puzzle::distances`] or
/// [`Puzzle::distances_to_goals`].
#[derive(Clone, Debug)]
pub struct Distances(Store);

#[derive(Clone, Debug)]
enum Store {
    Field(Box<DistanceField>),
    Table(Table),
}

type Tell<'a> = &'a mut dyn FnMut(Pos, Cost);

/// What a search of states fills.
#[derive(Clone, Debug)]
pub(super) struct Table {
    rows: usize,
    cols: usize,
    costs: CellMap<Option<Cost>>,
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
            Store::Table(Table { rows, cols, costs }) => {
                (cell.row < *rows && cell.col < *cols).then(|| costs.get(cell))?
            }
        }
    }

    /// The first in reading order of the cells with the greatest cost, if any cell has a cost.
    pub fn farthest(&self) -> Option<(Pos, Cost)> {
        let (rows, cols) = match &self.0 {
            Store::Field(field) => return Some(field.farthest()),
            Store::Table(table) => (table.rows, table.cols),
        };
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
        let costs = cells.filter_map(|cell| Some((cell, self.distance(cell)?)));
        costs.reduce(|farthest, next| if next.1 > farthest.1 { next } else { farthest })
    }

    /// As [`DistanceField::copy_rows`].
    pub fn copy_rows(&self, first_row: usize, distances: &mut [f64]) {
        let cols = match &self.0 {
            Store::Field(field) => return field.copy_rows(first_row, distances),
            Store::Table(table) => table.cols,
        };
        for (place, distance) in distances.iter_mut().enumerate() {
            let cell = Pos::new(first_row + place / cols, place % cols);
            *distance = self.distance(cell).map_or(f64::INFINITY, Cost::to_f64);
        }
    }
}

impl Table {
    pub(super) fn empty(grid: &Grid) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), costs: CellMap::marking(grid, &[], None) }
    }

    pub(super) fn lower(&mut self, cell: Pos, cost: Cost) {
        let known = self.costs.get_mut(cell);
        *known = Some(known.map_or(cost, |known| known.min(cost)));
    }

    pub(super) fn finish(self) -> Distances {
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
        let mut query = match (self.is_plain, self.goals.is_empty()) {
            (false, true) => return self.distances(),
            (false, false) => return self.distances_to_goals(|| false),
            (true, true) => FieldQuery::from_starts(&self.starts),
            (true, false) => FieldQuery::to_goals(&self.goals),
        };
        query.meter = self.query.meter;
        let query = query.rules(self.rules).max_cost(self.query.max_cost);
        Ok(Distances(Store::Field(DistanceField::new(&self.grid, &query)?.into())))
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
        let mut table = Table::empty(&self.grid);
        self.each_reached(Watch(self.query.meter, &should_stop), &mut |cell, cost| {
            if self.grid.is_open(cell) {
                table.lower(cell, cost);
            }
        })?;
        Ok(table.finish())
    }

    /// Tells `tell` of every cell that a route with no visits to make can stop on, at its least
    /// cost. It may tell of dearer ways too.
    pub(super) fn each_reached(&self, watch: Watch, tell: Tell) -> Result<(), Error> {
        let is_only_keys = !self.mechanics.minds_turns() && !self.mechanics.counts_breaks();
        if is_only_keys && Stops::of(self).is_some() {
            return self.spread_from_doors(watch, tell);
        }
        let all = self.variant(self.without_idle_keys(), &[]);
        all.flood(&all.start_states(), Wanted::Everything, watch, &mut |arrival| {
            tell(arrival.state.cell(), arrival.cost);
            ControlFlow::Continue(())
        })
    }

    /// The best route to a cell meets no door after its last one. So only the doors need a search
    /// over sets of keys, and the rest is a plain flood from each.
    fn spread_from_doors(&self, watch: Watch, tell: Tell) -> Result<(), Error> {
        let doors = self.mechanics.marks().filter(|(_, mark)| mark.lock() != 0);
        let doors = Vec::from_iter(doors.map(|(cell, _)| cell));
        let mut sources = vec![(self.starts.iter().copied().map(State::at).collect(), Cost::ZERO)];
        for &door in &doors {
            let route = self.variant(self.mechanics.clone(), &[door]).best_route(watch)?;
            sources.extend(route.map(|route| (vec![State::at(door)], route.cost())));
        }
        let rooms = self.variant(self.mechanics.clone().without_keys(), &doors);
        for (starts, so_far) in sources {
            rooms.flood(&starts, Wanted::Everything, watch, &mut |arrival| {
                let Arrival { state, cost, .. } = arrival;
                if !self.allows(so_far + cost) {
                    return ControlFlow::Break(());
                } else if !rooms.is_finished(&state) || starts.contains(&state) {
                    tell(state.cell(), so_far + cost);
                }
                ControlFlow::Continue(())
            })?;
        }
        Ok(())
    }
}
