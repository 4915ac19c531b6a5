//! All the shortest paths: their number, and each in turn.

use std::iter::FusedIterator;
use std::{fmt, mem};

use num_bigint::BigUint;

use crate::cell_map::CellMap;
use crate::field_query::Flow;
use crate::meter::{Meter, Stopped};
use crate::space::{Bookmark, Descent};
use crate::weighted::{Aim, DistanceEngine, Ways, priced};
use crate::{Cost, Direction, Error, Grid, Path, Pos, Query, Rules};

/// Every shortest path from one of some starts to one of some goals.
///
/// With several ends, these are the paths of all the pairs that tie for nearest. Making it takes
/// one search, and the paths themselves are made only on request.
///
/// ```
/// use migong::{Grid, Pos, Rules, ShortestPaths};
///
/// let grid = Grid::new(40, 40)?;
/// let paths = ShortestPaths::new(&grid, Rules::new(), &[Pos::new(0, 0)], &[Pos::new(39, 39)])?;
/// assert_eq!(paths.count().to_string(), "27217014869199032015600");
///
/// let paths = ShortestPaths::new(&grid, Rules::new(), &[Pos::new(0, 0)], &[Pos::new(1, 2)])?;
/// let moves: Vec<String> = paths.iter().filter_map(|path| path.letters()).collect();
/// assert_eq!(moves, ["DRR", "RDR", "RRD"]);
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone)]
pub struct ShortestPaths<'a> {
    grid: &'a Grid,
    rules: Rules,
    /// The distances to the goals, which are exact along every shortest path.
    distances: DistanceEngine,
    /// The starts that have a shortest path, each once, in the order given.
    starts: Vec<Pos>,
}

impl<'a> ShortestPaths<'a> {
    /// Searches `grid`. If no path joins the ends, the count is 0 and there is nothing to list.
    ///
    /// # Errors
    ///
    /// - [`Error::OutsideGrid`], [`Error::InWall`] or [`Error::NoEnds`], for a bad end.
    /// - [`Error::Incompatible`], for diagonal steps on a grid with thin walls, and for real
    ///   costs among which some are 0, or too small beside the others to change a total.
    pub fn new(grid: &'a Grid, rules: Rules, starts: &[Pos], goals: &[Pos]) -> Result<Self, Error> {
        Self::of_query(grid, &Query::between(starts, goals).rules(rules))
    }

    /// Those between the query's ends, which are open, and within its limit.
    pub(crate) fn of_query(grid: &'a Grid, query: &Query) -> Result<Self, Error> {
        query.check(grid)?;
        query.rules.check_ties(grid, "counting paths")?;
        Self::metered(grid, query, &mut { query.meter }).map_err(Stopped::into_error)
    }

    pub(super) fn metered(
        grid: &'a Grid,
        query: &Query,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let (rules, mut starts) = (query.rules, query.starts().to_vec());
        let (mut distances, aim) = (DistanceEngine::default(), Aim::AllPaths(&starts));
        let nearest = distances.measure(grid, &query.field(Flow::ToSources), aim, meter)?;
        let least = nearest.and_then(|start| distances.get(start));
        let ties = |(cost, least): (Cost, Cost)| cost.is_at_most(least, rules.has_real_costs(grid));
        let mut is_new = CellMap::marking(grid, &starts, true);
        starts.retain(|&start| {
            mem::take(is_new.get_mut(start)) && distances.get(start).zip(least).is_some_and(ties)
        });
        Ok(Self { grid, rules, distances, starts })
    }

    /// The steps that shortest paths take from a cell on one.
    #[inline]
    pub(super) fn onward(&self, cell: Pos) -> Ways {
        self.distances.downhill(self.grid, cell)
    }

    /// The exact number of shortest paths. It takes one addition for each step that any of them uses.
    pub fn count(&self) -> PathCount {
        // Nothing stops an unlimited meter.
        PathCount(Descent::count(self, &mut { Meter::UNLIMITED }).unwrap_or_default())
    }

    /// The paths, by their starts in the order given, then by their moves like words in a
    /// dictionary whose alphabet is the rules' order. The first is the textbook's path.
    pub fn iter(&self) -> Paths<'_> {
        Paths { all: self, bookmark: Bookmark::new() }
    }
}

impl Descent for ShortestPaths<'_> {
    type State = Pos;
    type Move = Direction;
    type Height = Option<Cost>;

    fn tops(&self) -> &[Pos] {
        &self.starts
    }

    #[inline]
    fn tight_moves(&self, cell: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        let onward = self.onward(cell);
        let ways = self.rules.directions().filter(move |&way| onward.contains(way));
        ways.map(move |way| (way, cell.wrapping_step(way)))
    }

    #[inline]
    fn height(&self, cell: Pos) -> Option<Cost> {
        self.distances.get(cell)
    }

    /// Squares of 8 x 8 cells have their numbers together, which keeps a front in the cache.
    #[inline]
    fn number(&self, Pos { row, col }: Pos) -> u32 {
        (row / 8 * 8 * self.grid.cols() + col * (self.grid.rows() - row / 8 * 8).min(8) + row % 8)
            as u32
    }
}

impl fmt::Debug for ShortestPaths<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ShortestPaths").field("starts", &self.starts).finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a ShortestPaths<'_> {
    type Item = Path;
    type IntoIter = Paths<'a>;

    fn into_iter(self) -> Paths<'a> {
        self.iter()
    }
}

/// The iterator of [`ShortestPaths::iter`]. Each path takes time in proportion to its length.
#[derive(Clone, Debug)]
#[must_use]
pub struct Paths<'a> {
    all: &'a ShortestPaths<'a>,
    bookmark: Bookmark<Pos, Direction>,
}

impl Iterator for Paths<'_> {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let ShortestPaths { grid, rules, starts, .. } = self.all;
        let (top, moves) = self.bookmark.next(self.all)?;
        Some(priced(grid, *rules, starts[top], moves.to_vec()))
    }
}

impl FusedIterator for Paths<'_> {}

/// A number of paths, however large. It prints in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PathCount(pub(crate) BigUint);

impl PathCount {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
