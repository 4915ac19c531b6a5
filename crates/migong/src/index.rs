//! Work done once, to answer many queries faster.

use crate::octile::{self, OctileIndex};
use crate::straight::{self, Rects};
use crate::workload::Workload;
use crate::{Grid, Pos, Rules};

/// Tables about one grid that make many queries on it faster.
///
/// Building one takes as long as a few queries in a maze, and as long as hundreds in open country.
/// [`Index::for_queries`] builds one only if it will pay. It borrows nothing, so a game can keep it
/// beside its grid and share both between threads. Once the grid changes, a query that carries the
/// index is refused, so no answer ever comes from a stale one.
///
/// ```
/// use migong::{Error, Grid, Index, Pos, Query, Rules, Solver};
///
/// let mut grid = Grid::new(64, 64)?;
/// let index = Index::new(&grid, Rules::new());
/// let query = Query::new(Pos::new(0, 0), Pos::new(63, 63)).index(&index);
/// let mut solver = Solver::new();
/// assert!(solver.solve(&grid, &query)?.into_path().is_some());
///
/// grid.set_wall(Pos::new(9, 9), true);
/// assert!(!index.is_current(&grid));
/// assert_eq!(solver.solve(&grid, &query), Err(Error::StaleIndex));
/// # Ok::<(), Error>(())
/// ```
///
/// It serves queries on a grid without costs, in any [`Order`](crate::Order), whose diagonal rules
/// are the ones it was built for. They have one start and one goal, or without diagonals up to 16
/// such pairs. Other queries are answered without it. So are all queries on a grid where it would
/// not help, or would take gigabytes. With diagonals, it may pick another of the shortest paths.
#[derive(Clone, Debug)]
pub struct Index {
    revision: u64,
    rules: Rules,
    /// It has one of these at most.
    pub(crate) straight: Option<Box<Rects>>,
    octile: Option<Box<OctileIndex>>,
}

impl Index {
    /// Studies `grid` for queries that move by `rules`.
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        Self::for_workload(grid, rules, &Workload::endless(grid), &|| false)
    }

    /// An index for answering `queries`, each a start and a goal, if building it takes less time
    /// than it saves.
    ///
    /// It tries up to a dozen of them and counts the work. So the verdict depends only on the
    /// arguments, and a list gives the same paths on any machine and any number of threads.
    ///
    /// ```
    /// use migong::{Generator, Index, MazeKind, Query, Rules, Solver};
    ///
    /// let maze = Generator::new(MazeKind::Kruskal, 201, 201);
    /// let (grid, queries) = (maze.grid()?, vec![(maze.start(), maze.goal()); 500]);
    /// assert!(Index::for_queries(&grid, Rules::new(), &queries[..2]).is_none());
    ///
    /// let index = Index::for_queries(&grid, Rules::new(), &queries);
    /// let mut solver = Solver::new();
    /// for (start, goal) in queries {
    ///     let query = index.iter().fold(Query::new(start, goal), Query::index);
    ///     assert!(solver.solve(&grid, &query)?.into_path().is_some());
    /// }
    /// # assert!(index.is_some());
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn for_queries(grid: &Grid, rules: Rules, queries: &[(Pos, Pos)]) -> Option<Self> {
        Self::for_queries_until(grid, rules, queries, &|| false)
    }

    /// Like [`Index::for_queries`], but gives up soon after `should_stop` says to.
    pub fn for_queries_until(
        grid: &Grid,
        rules: Rules,
        queries: &[(Pos, Pos)],
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let index = Self::for_workload(grid, rules, &Workload::of(grid, queries), should_stop);
        (index.straight.is_some() || index.octile.is_some()).then_some(index)
    }

    fn for_workload(
        grid: &Grid,
        rules: Rules,
        workload: &Workload,
        should_stop: &dyn Fn() -> bool,
    ) -> Self {
        let is_level = !grid.has_costs() && !rules.is_spaced();
        let (straight, octile) = match rules.allows_diagonals() {
            _ if workload.is_empty() || rules.check(grid).is_err() || !is_level => (None, None),
            false => (straight::index(grid, workload, should_stop).map(Box::new), None),
            true => (None, octile::index(grid, rules, workload, should_stop).map(Box::new)),
        };
        Self { revision: grid.revision(), rules, straight, octile }
    }

    /// Whether this index was built from `grid`, and the grid has not been changed since.
    pub fn is_current(&self, grid: &Grid) -> bool {
        self.revision == grid.revision()
    }

    pub(crate) fn octile(&self, rules: Rules) -> Option<&OctileIndex> {
        self.octile.as_deref().filter(|_| self.rules.with_order(rules.order()) == rules)
    }
}
