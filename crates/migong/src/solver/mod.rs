//! Answers queries, with the engine that suits each.

mod choice;

use crate::meter::Stopped;
use crate::octile::{JumpScratch, OctileScratch};
use crate::search::SearchScratch;
use crate::straight::Engines;
use crate::weighted::{DistanceEngine, near_cells};
use crate::{Cost, Error, FieldQuery, Grid, Path, Pos, Query};

/// The textbook's shortest path from `start` to `goal`, or `None` if there is no path.
///
/// For many queries, or other rules, keep a [`Solver`].
///
/// # Errors
///
/// [`Error::OutsideGrid`] or [`Error::InWall`], if an end is not an open cell.
pub fn shortest_path(grid: &Grid, start: Pos, goal: Pos) -> Result<Option<Path>, Error> {
    Solver::new().solve(grid, &Query::new(start, goal)).map(Outcome::into_path)
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// It reached a goal.
    Found(Path),
    /// No path joins the ends.
    NoPath,
    /// The budget ran out or the cancel flag was set. There may still be a path.
    Stopped,
}

impl Outcome {
    /// The path, if one was found.
    pub fn into_path(self) -> Option<Path> {
        match self {
            Self::Found(path) => Some(path),
            Self::NoPath | Self::Stopped => None,
        }
    }
}

/// Finds paths, and keeps its working memory from one query to the next.
///
/// One solver serves any number of grids. Threads share the grid, and have a solver each:
///
/// ```
/// use migong::{Grid, Pos, Query, Solver};
///
/// let grid = &Grid::new(50, 50)?;
/// let steps = std::thread::scope(|scope| {
///     let workers = [Pos::new(0, 9), Pos::new(49, 49)].map(|goal| {
///         scope.spawn(move || Solver::new().solve(grid, &Query::new(Pos::new(0, 0), goal)))
///     });
///     workers.map(|worker| worker.join().unwrap().unwrap().into_path().unwrap().steps())
/// });
/// assert_eq!(steps, [9, 98]);
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    search: SearchScratch,
    straight: Engines,
    octile: OctileScratch,
    jump: JumpScratch,
    distances: DistanceEngine,
    /// Its own copy of the last grid that had obstacles, and the revision of that grid.
    walls: Option<(Grid, u64)>,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers `query` on `grid`.
    ///
    /// # Errors
    ///
    /// - [`Error::OutsideGrid`], [`Error::InWall`] or [`Error::NoEnds`], for a bad end. The first
    ///   is also for an obstacle.
    /// - [`Error::BadCostLimit`].
    /// - [`Error::Incompatible`], for options that have no meaning together or on this grid.
    /// - [`Error::StaleIndex`], if the query's index is not of the grid as it is now.
    pub fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Outcome, Error> {
        query.check(grid)?;
        let query = if query.obstacles.is_empty() { *query } else { query.without_index() };
        let found = self.among(grid, (query.obstacles, query.starts()), |solver, grid| {
            solver.run(grid, &query, &mut { query.meter })
        });
        Ok(match found {
            Ok(Some(path)) => Outcome::Found(path),
            Ok(None) => Outcome::NoPath,
            Err(Stopped) => Outcome::Stopped,
        })
    }

    /// Every cell that `query` reaches, with its cost: the cheapest first, then in reading order.
    ///
    /// With a [limit](FieldQuery::max_cost), its time depends on the range and not on the grid.
    ///
    /// ```
    /// # use migong::{Cost, FieldQuery, Grid, Pos, Solver};
    /// let grid = Grid::from_costs(1, 4, &[1u8, 1, 3, 1])?;
    /// let unit = [Pos::new(0, 1)];
    /// let moves = Solver::new().within(&grid, &FieldQuery::from_starts(&unit).max_cost(2.0))?;
    /// assert_eq!(moves, [(unit[0], Cost::ZERO), (Pos::new(0, 0), Cost::new(1, 0))]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`DistanceField::new`](crate::DistanceField::new).
    pub fn within(&mut self, grid: &Grid, query: &FieldQuery) -> Result<Vec<(Pos, Cost)>, Error> {
        query.check(grid)?;
        self.among(grid, (query.obstacles, query.ends), |solver, grid| {
            if let Some(cells) = near_cells(grid, query) {
                return { query.meter }.spend(1).map(|()| cells).map_err(Stopped::into_error);
            }
            solver.distances.measure_all(grid, query)?;
            let mut cells: Vec<_> = solver.distances.reached().collect();
            cells.sort_unstable_by_key(|&(cell, cost)| (cost, cell));
            Ok(cells)
        })
    }

    /// The cells that the last named algorithm took from its frontier.
    pub(crate) fn taken(&self) -> usize {
        self.search.tree.taken()
    }

    /// Does `work` on `grid` with obstacles on it, but for the cells spared. They are put on a copy
    /// and taken off again, so every engine honours them, and only a changed grid is copied.
    fn among<T>(
        &mut self,
        grid: &Grid,
        (obstacles, spared): (&[Pos], &[Pos]),
        work: impl FnOnce(&mut Self, &Grid) -> T,
    ) -> T {
        if obstacles.is_empty() {
            return work(self, grid);
        }
        let (mut copy, revision) =
            self.walls.take().unwrap_or_else(|| (grid.clone(), grid.revision()));
        if revision != grid.revision() {
            copy.clone_from(grid);
        }
        copy.share_costs(Some(grid));
        copy.obstruct(obstacles, spared);
        let result = work(self, &copy);

        // While the costs are shared, the grid's next change would have to copy them.
        copy.share_costs(None);
        obstacles.iter().for_each(|&cell| copy.set_wall(cell, !grid.is_open(cell)));
        self.walls = Some((copy, grid.revision()));
        result
    }
}
