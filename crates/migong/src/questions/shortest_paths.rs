//! All the shortest paths: their number, and each in turn.

use std::collections::BTreeMap;
use std::iter::FusedIterator;
use std::{fmt, mem};

use num_bigint::BigUint;

use super::marked;
use crate::cost::ROUNDING;
use crate::meter::{Meter, Stopped};
use crate::weighted::{Aim, Distances, Flow, Request, priced};
use crate::{Cost, Direction, Error, Grid, Path, Pos, Rules};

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
    distances: Distances,
    /// The starts that have a shortest path, each once, in the order given.
    pub(super) starts: Vec<Pos>,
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
        super::check(grid, rules, &[starts, goals])?;
        check_ties(grid, "counting paths")?;
        let ends = (starts, goals);
        Ok(super::unmetered(|meter| Self::metered(grid, rules, ends, f64::INFINITY, meter)))
    }

    pub(super) fn metered(
        grid: &'a Grid,
        rules: Rules,
        (starts, goals): (&[Pos], &[Pos]),
        max_cost: f64,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let (mut distances, aim) = (Distances::default(), Aim::AllPaths(starts));
        let request = Request { rules, flow: Flow::ToSources, sources: goals, aim, max_cost };
        let least =
            distances.measure(grid, &request, meter)?.and_then(|start| distances.get(start));
        let ties = |cost: Cost| match least {
            Some(least) if grid.has_real_costs() => {
                cost.to_f64() <= least.to_f64() * (1.0 + ROUNDING)
            }
            least => least == Some(cost),
        };
        let (mut is_new, mut starts) = (marked(grid, starts, true), starts.to_vec());
        starts.retain(|&start| {
            mem::take(is_new.get_mut(start)) && distances.get(start).is_some_and(ties)
        });
        Ok(Self { grid, rules, distances, starts })
    }

    /// The exact number of shortest paths. It takes one addition for each step that any of them uses.
    pub fn count(&self) -> PathCount {
        let mut total = BigUint::ZERO;
        let tops = self.starts.iter().map(|&start| (start, BigUint::from(1u8))).collect();
        let add = |ways: &BigUint, _, below: &mut BigUint| *below += ways;
        let settle = |cell, ways| {
            if self.is_goal(cell) {
                total += ways;
            }
        };
        super::unmetered(|meter| self.descend(tops, add, settle, meter));
        PathCount(total)
    }

    /// The paths, by their starts in the order given, then by their moves like words in a
    /// dictionary whose alphabet is the rules' order. The first is the textbook's path.
    pub fn iter(&self) -> Paths<'_> {
        Paths { all: self, starts: &self.starts, previous: None }
    }

    pub(super) fn is_goal(&self, cell: Pos) -> bool {
        self.distances.is_source(cell)
    }

    /// Carries a value along every shortest path from `tops`, which are starts.
    ///
    /// `add(value, direction, next)` adds a cell's value to that of a cell after it. `settle` gets
    /// each cell's final value. Only the values of the moving front are kept.
    pub(super) fn descend<T: Default>(
        &self,
        tops: Vec<(Pos, T)>,
        add: impl Fn(&T, Direction, &mut T),
        mut settle: impl FnMut(Pos, T),
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut layers: BTreeMap<Option<Cost>, Vec<(Pos, T)>> = BTreeMap::new();
        for (cell, value) in tops {
            layers.entry(self.distances.get(cell)).or_default().push((cell, value));
        }
        // Each cell's place in its layer, plus one.
        let mut places = marked(self.grid, &[], 0u32);
        while let Some((_, layer)) = layers.pop_last() {
            meter.spend(layer.len())?;
            for (cell, value) in layer {
                for direction in self.distances.downhill(self.grid, cell) {
                    let next = cell.wrapping_step(direction);
                    let layer = layers.entry(self.distances.get(next)).or_default();
                    let place = places.get_mut(next);
                    if *place == 0 {
                        layer.push((next, T::default()));
                        *place = layer.len() as u32;
                    }
                    add(&value, direction, &mut layer[*place as usize - 1].1);
                }
                settle(cell, value);
            }
        }
        Ok(())
    }

    /// Finishes a path that has come to `cell`, always taking the first step that will do.
    fn first_through(&self, start: Pos, mut moves: Vec<Direction>, mut cell: Pos) -> Path {
        while let Some(direction) = self.distances.downhill(self.grid, cell).next() {
            moves.push(direction);
            cell = cell.wrapping_step(direction);
        }
        priced(self.grid, self.rules, start, moves)
    }

    /// The next path from the same start. It leaves `path` as late as it can.
    fn after(&self, path: &Path) -> Option<Path> {
        let (mut moves, mut cell) = (path.moves().to_vec(), path.goal());
        loop {
            let taken = moves.pop()?;
            cell = cell.wrapping_step(taken.opposite());
            let mut from_taken =
                self.distances.downhill(self.grid, cell).skip_while(|&way| way != taken);
            if let Some(other) = from_taken.nth(1) {
                moves.push(other);
                return Some(self.first_through(path.start(), moves, cell.wrapping_step(other)));
            }
        }
    }
}

/// Refuses a question about ties if a step may add nothing to a real total. Paths could then
/// wander for free.
pub(crate) fn check_ties(grid: &Grid, question: &'static str) -> Result<(), Error> {
    if grid.has_real_costs() {
        let costs = grid.cells().map(|cell| grid.real_cost(cell)).filter(|cost| cost.is_finite());
        let (least, sum) =
            costs.fold((f64::INFINITY, 0.0), |(least, sum), cost| (cost.min(least), sum + cost));
        if least <= 2.0 * ROUNDING * sum {
            return Err(Error::Incompatible(question, "costs that vanish beside the others"));
        }
    }
    Ok(())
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
    /// The starts whose paths have not begun.
    starts: &'a [Pos],
    previous: Option<Path>,
}

impl Iterator for Paths<'_> {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.previous =
            self.previous.as_ref().and_then(|path| self.all.after(path)).or_else(|| {
                let &start = self.starts.split_off_first()?;
                Some(self.all.first_through(start, Vec::new(), start))
            });
        self.previous.clone()
    }
}

impl FusedIterator for Paths<'_> {}

/// A number of paths, however large. It prints in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PathCount(BigUint);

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
