//! The engine for costs, and for every question that needs distances.
//!
//! The plain version is Bellman and Ford's. Give each cell a *label*, the cost of the best way to
//! it so far. Then keep trying every step until none lowers a label:
//!
//! ```text
//! label[to] = min(label[to], label[from] + cost[to])
//! ```
//!
//! Dijkstra's order tries each step only once, but it takes one cell at a time, through a queue and
//! branches that the processor cannot predict. This engine tries each step several times, sixteen
//! at once, and keeps Dijkstra's order only between blocks of cells.
//!
//! 1. **Sweeps.** The steps from one row into the next do not depend on each other, so a vector
//!    addition and a vector minimum try them all. One sweep down carries labels any distance down.
//!    A wall costs "infinity", and a diagonal step is the same with the row shifted by a lane.
//!
//!    ```text
//!    labels above   4  5  6  7
//!    costs          1  9  #  1
//!    old labels     ∞  8  ∞  9
//!    new labels     5  8  ∞  8
//!    ```
//!
//! 2. **Windows.** A square of 16 x 16 cells is swept down and up at once, then transposed and swept
//!    across, until nothing changes. It stays in the fastest cache meanwhile.
//! 3. **Tiles.** Each window shares its outer rows and columns with its neighbours, so every step
//!    lies inside some window. Labels are stored once, in tiles of 15 x 15.
//! 4. **A queue of windows.** When labels fall on a shared edge, the neighbour is queued by the
//!    least of them. That is Dijkstra's order, and A*'s with an estimate added.
//! 5. **Two fronts.** For one path, a search spreads from each end. They cover less ground than
//!    one, and an end that is sealed in is found out at once.
//! 6. **Narrow lanes first.** A search runs in the narrowest [`Lane`](lane::Lane) that might do,
//!    and again in a wider one if a distance may not have fitted.
//!
//! A sweep stops at each bend of a corridor. A front that finds its sweeps gaining too little hands
//! its labels to a queue of single [`cells`].

mod basins;
mod cells;
mod engine;
mod front;
mod labels;
mod lane;
mod lanes;
mod near;
mod potential;
mod read;
mod repair;
mod steps;
mod task;
#[cfg(test)]
mod tests;
mod tiles;
mod walk;

use std::mem;

use crate::field_query::Flow;
use crate::meter::{Meter, Stopped};
use crate::{Cost, Direction, Error, FieldQuery, Grid, Path, Pos, Query, Rules};
pub(crate) use basins::NO_BASIN;
pub(crate) use engine::Aim;
use engine::{Ending, Engine};
pub(crate) use lane::Lane;
use lanes::{Lanes, with_engine};
pub(crate) use near::{near_cells, near_path};
use read::Unit;
pub(crate) use steps::Ways;
use walk::Slope;
pub(crate) use walk::priced;

/// The engine, with the distances that its last search found. The next uses the same memory.
///
/// Its methods take the grid that was searched, with any obstacles already on it, and cells inside it.
#[derive(Clone, Debug, Default)]
pub(crate) struct DistanceEngine {
    rules: Rules,
    flow: Flow,
    unit: Unit,
    lanes: Lanes,
    /// The lanes before these, whose memory serves a run of paths that each overflow.
    spare: Option<Box<Lanes>>,
}

impl DistanceEngine {
    /// Searches from the query's ends, the *sources*, and returns a cell on a shortest path to a target,
    /// if there is such a path. Unless the aim is one path, that cell is a target.
    pub(crate) fn measure(
        &mut self,
        grid: &Grid,
        query: &FieldQuery,
        aim: Aim,
        meter: &mut Meter,
    ) -> Result<Option<Pos>, Stopped> {
        let rules = query.rules;
        self.unit = Unit { has_roots: rules.has_roots(), decimals: grid.decimals() };
        (self.rules, self.flow) = (rules, query.flow);
        for rank in Lanes::first_rank(grid, rules).. {
            if self.lanes.rank() != rank {
                let kept = self.spare.take().filter(|spare| spare.rank() == rank);
                let lanes = kept.map_or_else(|| Lanes::of_rank(rank), |spare| *spare);
                self.spare = Some(mem::replace(&mut self.lanes, lanes).into());
            }
            match with_engine!(&mut self.lanes, engine => engine.run(grid, query, aim, meter))? {
                Ending::Met(cell) => return Ok(Some(cell)),
                Ending::Exhausted => break,
                Ending::Overflow => {}
            }
        }
        // A field is kept for long, so it holds no more than it needs.
        self.spare.take_if(|_| matches!(aim, Aim::Everywhere));
        Ok(None)
    }

    /// Measures the whole field, unless the query says to stop. Then no cell has a distance.
    pub(crate) fn measure_all(&mut self, grid: &Grid, query: &FieldQuery) -> Result<(), Error> {
        let measured = self.measure(grid, query, Aim::Everywhere, &mut { query.meter });
        if measured.is_err() {
            with_engine!(&mut self.lanes, engine => engine.fronts[0].labels.reset(grid));
        }
        measured.map(drop).map_err(Stopped::into_error)
    }

    /// Brings the field of `query` up to date, if that is quicker than measuring it afresh, and
    /// then says whether it has [listed](Self::mended) the changes. The grid must keep its costs in
    /// the same way as it did.
    pub(crate) fn mend(
        &mut self,
        grid: &Grid,
        query: &FieldQuery,
        edited: impl Iterator<Item = Pos>,
        meter: &mut Meter,
    ) -> Option<bool> {
        with_engine!(&mut self.lanes, engine => engine.mend(grid, query, edited, meter))
    }

    /// The cells whose distances may have changed when the field was last mended.
    pub(crate) fn mended(&self) -> &[Pos] {
        with_engine!(&self.lanes, engine => &engine.repair.changed)
    }

    /// A shortest path between the query's ends, which are open, that goes straight on a tie.
    pub(crate) fn path(
        &mut self,
        grid: &Grid,
        query: &Query,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Stopped> {
        let (rules, aim) = (query.rules, Aim::OnePath(query.goals()));
        let Some(middle) = self.measure(grid, &query.field(Flow::FromSources), aim, meter)? else {
            return Ok(None);
        };
        Ok(Some(with_engine!(&mut self.lanes, engine => engine.path_through(grid, rules, middle))))
    }

    #[inline]
    pub(crate) fn get(&self, cell: Pos) -> Option<Cost> {
        with_engine!(&self.lanes, engine => self.unit.cost_of(engine.fronts[0].labels.get(cell)))
    }

    pub(crate) fn is_source(&self, cell: Pos) -> bool {
        with_engine!(&self.lanes, engine => engine.fronts[0].is_source(cell))
    }

    /// One cell of [`DistanceEngine::copy_rows`].
    #[inline]
    pub(crate) fn get_float(&self, cell: Pos) -> f64 {
        let mut distance = [0.0];
        with_engine!(&self.lanes, engine => {
            self.unit.convert(&[engine.fronts[0].labels.get(cell)], &mut distance);
        });
        distance[0]
    }

    /// For each cell in reading order, the place in `sources` of the one that its path ends at.
    pub(crate) fn basins(&self, grid: &Grid, sources: &[Pos]) -> Vec<u32> {
        with_engine!(&self.lanes, engine => self.slope(grid, engine).basins(sources))
    }

    /// The first steps of the shortest ways from a reached cell to a source, but for any that are free.
    #[inline]
    pub(crate) fn downhill(&self, grid: &Grid, cell: Pos) -> Ways {
        with_engine!(&self.lanes, engine => self.slope(grid, engine).downhill(cell))
    }

    /// The first step of a shortest way from a reached cell to a source.
    pub(crate) fn first_step(&self, grid: &Grid, cell: Pos) -> Option<Direction> {
        with_engine!(&self.lanes, engine => self.slope(grid, engine).first_step(cell))
    }

    /// A shortest path between a reached cell and a source, which runs the way of the flow.
    pub(crate) fn path_of(&self, grid: &Grid, cell: Pos) -> Path {
        let (mut moves, goes_straight) = (Vec::new(), !self.rules.has_equal_costs(grid));
        let source = with_engine!(&self.lanes, engine => {
            let slope = self.slope(grid, engine);
            let source = slope.walk(cell, goes_straight, &mut moves);
            // Where two sources tie, it must end at the one that the first steps lead to.
            if goes_straight && !slope.front.has_one_source() {
                let mut in_order = Vec::new();
                let nearest = slope.walk(cell, false, &mut in_order);
                moves = if nearest == source { moves } else { in_order };
                nearest
            } else {
                source
            }
        });
        if self.flow == Flow::ToSources {
            return priced(grid, self.rules, cell, moves);
        }
        walk::turn_round(&mut moves);
        priced(grid, self.rules, source, moves)
    }

    /// The reached cells, a tile at a time.
    pub(crate) fn reached(&self) -> Box<dyn Iterator<Item = (Pos, Cost)> + Send + Sync + '_> {
        with_engine!(&self.lanes, engine => {
            let labels = &engine.fronts[0].labels;
            let cells = labels.touched().iter().flat_map(|&tile| labels.reached_in(tile));
            Box::new(cells.filter_map(|(cell, label)| Some((cell, self.unit.cost_of(label)?))))
        })
    }

    /// The first cell in reading order with the greatest distance.
    pub(crate) fn farthest(&self) -> Option<Pos> {
        with_engine!(&self.lanes, engine => engine.fronts[0].labels.farthest().map(|(cell, _)| cell))
    }

    /// The reached cell nearest any of `goals` in a straight line, and of several the cheapest.
    pub(crate) fn closest_to(&self, goals: &[Pos]) -> Option<Pos> {
        with_engine!(&self.lanes, engine => engine.fronts[0].labels.closest_to(goals))
    }

    /// Writes the distances of whole rows, with infinity for the cells that have none.
    pub(crate) fn copy_rows(&self, grid: &Grid, first_row: usize, distances: &mut [f64]) {
        with_engine!(&self.lanes, engine => {
            engine.fronts[0].labels.copy_rows(first_row, grid.cols(), self.unit, distances);
        });
    }

    #[inline]
    fn slope<'a, L: Lane>(&self, grid: &'a Grid, engine: &'a Engine<L>) -> Slope<'a, L> {
        Slope::new(grid, self.rules, self.flow, &engine.fronts[0])
    }
}
