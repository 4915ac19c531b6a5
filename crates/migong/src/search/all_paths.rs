//! Every way through a grid.

#[cfg(test)]
mod tests;

use std::iter::FusedIterator;

use super::grid_space::{GridRef, GridSpace, path_back};
use crate::pos::Cell;
use crate::space::{Retraceable, SimplePaths};
use crate::{Algorithm, Cost, Error, Grid, Path, Query};

/// Every path that repeats no cell and stops at its first goal, in the order in which
/// [backtracking](Algorithm::Backtrack) finds them.
///
/// An open grid of 8 x 8 has hundreds of billions, so take only those you need. Memory does not
/// grow with their number. Branches that can no longer reach a goal are skipped, so the wait for
/// each path is at most proportional to the size of the grid.
///
/// ```
/// use migong::{AllPaths, Grid, Pos, Query};
///
/// let grid = Grid::new(2, 3)?;
/// let paths = AllPaths::new(&grid, &Query::new(Pos::new(0, 0), Pos::new(1, 2)))?;
/// let moves: Vec<String> = paths.filter_map(|path| path.letters()).collect();
/// assert_eq!(moves, ["DRR", "DRURD", "RDR", "RRD"]);
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AllPaths<'a> {
    space: GridSpace<'a>,
    paths: SimplePaths<Cell>,
}

impl Retraceable for GridSpace<'_> {}

impl<'a> AllPaths<'a> {
    /// The paths between the query's ends, by its rules, from each start in turn.
    ///
    /// You decide when to stop, so the query's budget and cancel flag play no part.
    ///
    /// # Errors
    ///
    /// As [`Search::new`](crate::Search::new), for a cost limit, and for an algorithm other than
    /// backtracking.
    pub fn new(grid: &'a Grid, query: &Query) -> Result<Self, Error> {
        super::check_stepped(grid, query)?;
        if !matches!(query.algorithm, Algorithm::Auto | Algorithm::Backtrack) {
            return Err(Error::Incompatible("all paths", "a named algorithm"));
        }
        if query.max_cost.is_finite() {
            return Err(Error::Incompatible("all paths", "a cost limit"));
        }
        let space = GridSpace::new(GridRef::Borrowed(grid), query, Default::default());
        let [starts, goals] =
            [query.starts(), query.goals()].map(|it| it.iter().copied().map(Cell::of));
        Ok(Self { space, paths: SimplePaths::new(starts).with_goals(goals) })
    }

    /// Goes on to the next path without making it, and returns its cost.
    pub(crate) fn advance(
        &mut self,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Cost>, Error> {
        self.paths.advance(&self.space, should_stop)
    }

    /// The path that it has gone on to.
    pub(crate) fn current(&self, cost: Cost) -> Option<Path> {
        let cells = self.paths.states().copied();
        path_back(cells.clone().rev(), cells.len(), cost)
    }

    fn costs(&mut self) -> impl Iterator<Item = Cost> {
        std::iter::from_fn(|| self.advance(&|| false).ok()?)
    }
}

impl Iterator for AllPaths<'_> {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.nth(0)
    }

    /// Passes over paths without building them.
    fn nth(&mut self, skipped: usize) -> Option<Path> {
        let cost = self.costs().nth(skipped)?;
        self.current(cost)
    }

    fn count(mut self) -> usize {
        self.costs().count()
    }
}

impl FusedIterator for AllPaths<'_> {}
