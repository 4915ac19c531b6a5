//! The textbook search of a grid, one step at a time.

mod all_paths;
mod grid_space;

use std::iter::FusedIterator;
use std::sync::Arc;

use crate::meter::{Meter, Stopped};
use crate::pos::Cell;
use crate::space::Tree;
use crate::{Algorithm, Cost, Error, Grid, Path, Pos, Query, StepKind, Waiting};
pub use all_paths::AllPaths;
pub(crate) use grid_space::{Estimate, GridRef};
use grid_space::{Goals, GridSpace, path_back};

/// What one step of a [`Search`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What was done with `cell`. Only backtracking does anything but take it.
    pub kind: StepKind,
    /// The cell that was first in the frontier.
    pub cell: Pos,
    /// The cost of the way to it.
    pub cost: Cost,
    /// The neighbours added to the frontier, in order. `cell` is now their predecessor.
    pub added: Vec<Reached>,
}

/// A cell as it joins the frontier.
///
/// A* and Dijkstra add a waiting cell again when they find a cheaper way to it. The new entry
/// replaces the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// The cell.
    pub cell: Pos,
    /// The cost of the way to it.
    pub cost: Cost,
    /// `cost`, plus for A* the estimate of the rest. Both A* and Dijkstra take the lowest first.
    /// On a tie A* takes the newest, and Dijkstra the oldest.
    pub priority: Cost,
}

impl Reached {
    fn of(Waiting { state, cost, priority }: Waiting<Cell>) -> Self {
        Self { cell: state.pos(), cost, priority }
    }
}

/// The memory of a search, which the next one can use again.
#[derive(Clone, Debug, Default)]
pub(crate) struct SearchScratch {
    goals: Goals,
    pub(crate) tree: Tree<Cell>,
}

/// A search that you advance one step at a time, to watch it or to spread it over a game's frames.
///
/// Each step takes a cell from the frontier and adds its unreached neighbours. The search ends
/// when it takes a goal, or when the frontier is empty. With [`Algorithm::Backtrack`] the frontier
/// is the path so far, and each step [advances or retreats](StepKind) by one cell.
///
/// It is a [`SpaceSearch`](crate::SpaceSearch) whose states are the cells of a grid.
///
/// ```
/// use migong::{Grid, Pos, Query, Search};
///
/// let grid = Grid::new(2, 2)?;
/// let mut search = Search::new(&grid, &Query::new(Pos::new(0, 0), Pos::new(1, 1)))?;
///
/// let first = search.next().expect("the start is waiting");
/// assert_eq!(first.cell, Pos::new(0, 0));
/// let queue: Vec<Pos> = search.frontier().iter().map(|waiting| waiting.cell).collect();
/// assert_eq!(queue, [Pos::new(1, 0), Pos::new(0, 1)]);
///
/// assert_eq!(search.by_ref().count(), 3);
/// assert_eq!(search.path().unwrap().to_string(), "(0,0)->(1,0)->(1,1)");
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<'a> {
    space: GridSpace<'a>,
    tree: Tree<Cell>,
}

impl Search<'static> {
    /// Like [`Search::new`], but the search owns the grid or shares it, so that it can be kept.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use migong::{Grid, Pos, Query, Search};
    ///
    /// struct Unit {
    ///     thinking: Search<'static>,
    /// }
    ///
    /// let map = Arc::new(Grid::new(50, 50)?);
    /// let query = Query::new(Pos::new(0, 0), Pos::new(49, 49));
    /// let mut unit = Unit { thinking: Search::shared(Arc::clone(&map), &query)? };
    /// // A hundred cells a frame.
    /// while unit.thinking.nth(99).is_some() {}
    /// assert_eq!(unit.thinking.path().map(|path| path.steps()), Some(98));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Search::new`].
    pub fn shared(grid: impl Into<Arc<Grid>>, query: &Query) -> Result<Self, Error> {
        let grid = grid.into();
        check_stepped(&grid, query)?;
        Ok(Self::over(GridRef::Shared(grid), query, SearchScratch::default()))
    }
}

impl<'a> Search<'a> {
    /// A search with the starts in its frontier.
    ///
    /// [`Algorithm::Auto`] means breadth-first search here, or Dijkstra's if costs are unequal.
    /// You decide when to stop, so the query's budget and cancel flag play no part.
    ///
    /// # Errors
    ///
    /// As [`Solver::solve`](crate::Solver::solve), and for a query that asks for fewest turns or
    /// the closest cell, or has obstacles.
    pub fn new(grid: &'a Grid, query: &Query) -> Result<Self, Error> {
        check_stepped(grid, query)?;
        Ok(Self::start(grid, query, SearchScratch::default()))
    }

    /// Starts a query that has been checked. With no goals, it reaches all that it can.
    pub(crate) fn start(grid: &'a Grid, query: &Query, scratch: SearchScratch) -> Self {
        Self::over(GridRef::Borrowed(grid), query, scratch)
    }

    fn over(grid: GridRef<'a>, query: &Query, scratch: SearchScratch) -> Self {
        let algorithm = query.algorithm.stepped(query.rules.has_equal_costs(&grid));
        let SearchScratch { goals, mut tree } = scratch;
        let space = GridSpace::new(grid, query, goals);
        tree.max_cost = query.max_cost;
        tree.start(&space, query.starts().iter().copied().map(Cell::of), algorithm);
        Self { space, tree }
    }

    /// Does one step, unwatched.
    #[inline]
    fn advance(&mut self) -> Option<()> {
        self.tree.advance(&self.space, |_| ()).map(drop)
    }

    /// Runs to the end, unless the meter stops it first.
    pub(crate) fn finish(&mut self, meter: &mut Meter) -> Result<Option<Path>, Stopped> {
        while self.advance().is_some() {
            meter.spend(1)?;
        }
        Ok(self.path())
    }

    pub(crate) fn into_scratch(self) -> SearchScratch {
        SearchScratch { goals: self.space.goals, tree: self.tree }
    }

    /// The grid being searched.
    pub fn grid(&self) -> &Grid {
        &self.space.grid
    }

    /// The algorithm at work, which is never [`Algorithm::Auto`].
    pub fn algorithm(&self) -> Algorithm {
        self.tree.algorithm()
    }

    /// Counts the cells taken so far. For backtracking, these are the cells stepped on.
    pub fn taken(&self) -> usize {
        self.tree.taken()
    }

    /// The waiting cells, with the next one to be taken first.
    pub fn frontier(&self) -> Vec<Reached> {
        self.tree.frontier(&self.space).into_iter().map(Reached::of).collect()
    }

    /// The cost of the best way to `cell` so far, or `None` if it has not been reached.
    pub fn cost_to(&self, cell: Pos) -> Option<Cost> {
        self.tree.find(&self.space, &self.inside(cell)?).map(|node| node.cost)
    }

    /// The cell from which `cell` was reached. A start has none.
    pub fn predecessor(&self, cell: Pos) -> Option<Pos> {
        let node = self.tree.find(&self.space, &self.inside(cell)?)?;
        self.tree.predecessor(node).map(|node| node.state.pos())
    }

    /// Once a goal has been taken, the path to it, found by walking the predecessors back.
    pub fn path(&self) -> Option<Path> {
        let goal = self.tree.goal_taken()?;
        let cells_back = || self.tree.way_back(goal).map(|node| node.state);
        path_back(cells_back(), cells_back().count(), goal.cost)
    }

    fn inside(&self, cell: Pos) -> Option<Cell> {
        self.grid().contains(cell).then(|| Cell::of(cell))
    }
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let mut added = Vec::new();
        let (kind, cell, cost) =
            self.tree.advance(&self.space, |it| added.push(Reached::of(it)))?;
        Some(Step { kind, cell: cell.pos(), cost, added })
    }

    /// Passes over steps without building them.
    fn nth(&mut self, skipped: usize) -> Option<Step> {
        (0..skipped).try_for_each(|_| self.advance())?;
        self.next()
    }
}

impl FusedIterator for Search<'_> {}

fn check_stepped(grid: &Grid, query: &Query) -> Result<(), Error> {
    query.check(grid)?;
    let refused = [
        (query.fewest_turns, "fewest turns"),
        (query.closest, "the closest cell"),
        (!query.obstacles.is_empty(), "obstacles for one query"),
    ];
    match refused.into_iter().find(|&(is_asked, _)| is_asked) {
        Some((_, option)) => Err(Error::Incompatible(option, "a stepped search")),
        None => Ok(()),
    }
}
