//! A question for the solver.

use std::panic::RefUnwindSafe;
use std::slice;
use std::sync::atomic::AtomicBool;

use crate::field_query::Flow;
use crate::meter::{Meter, StopTest};
use crate::{Error, FieldQuery, Grid, Index, Pos, Rules};

/// The way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest exact engine for the grid. Without diagonals or costs, its path is `Bfs`'s.
    #[default]
    Auto,
    /// The textbook's breadth-first search, with a queue. Every step must cost 1.
    Bfs,
    /// The same program with a stack. Its path may not be shortest.
    Dfs,
    /// Takes the cell with the least cost so far plus estimate of the rest.
    AStar,
    /// Takes the cell with the least cost so far.
    Dijkstra,
    /// The recursive search of coursework: it steps to the first unvisited neighbour, and retreats
    /// from a dead end. Its path may not be shortest.
    Backtrack,
}

impl Algorithm {
    /// The one that a stepped search of a maze runs in its name.
    pub(crate) fn stepped(self, has_equal_costs: bool) -> Self {
        match self {
            Self::Auto if has_equal_costs => Self::Bfs,
            Self::Auto => Self::Dijkstra,
            named => named,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Ends<'a> {
    One(Pos),
    Many(&'a [Pos]),
}

impl Ends<'_> {
    fn as_slice(&self) -> &[Pos] {
        match self {
            Self::One(end) => slice::from_ref(end),
            Self::Many(ends) => ends,
        }
    }
}

/// The ends of a path, and how to look for it. Making one allocates nothing.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Query<'a> {
    starts: Ends<'a>,
    goals: Ends<'a>,
    pub(crate) rules: Rules,
    pub(crate) algorithm: Algorithm,
    pub(crate) fewest_turns: bool,
    pub(crate) max_cost: f64,
    pub(crate) closest: bool,
    pub(crate) skips_blocked_goals: bool,
    pub(crate) obstacles: &'a [Pos],
    pub(crate) meter: Meter<'a>,
    pub(crate) index: Option<&'a Index>,
}

impl<'a> Query<'a> {
    /// Asks for a shortest path from `start` to `goal`, by the textbook's rules.
    pub fn new(start: Pos, goal: Pos) -> Self {
        Self::with_ends(Ends::One(start), Ends::One(goal))
    }

    /// Asks for a path between the nearest pair of one of `starts` and one of `goals`.
    ///
    /// Without diagonals or costs, a tie goes to the earliest start. The goals' order never matters.
    ///
    /// ```
    /// # use migong::{Grid, Pos, Query, Solver};
    /// let guards = [Pos::new(0, 0), Pos::new(9, 9)];
    /// let doors = [Pos::new(0, 5), Pos::new(7, 9)];
    /// let outcome = Solver::new().solve(&Grid::new(10, 10)?, &Query::between(&guards, &doors))?;
    /// assert_eq!(outcome.into_path().unwrap().to_string(), "(9,9)->(8,9)->(7,9)");
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn between(starts: &'a [Pos], goals: &'a [Pos]) -> Self {
        Self::with_ends(Ends::Many(starts), Ends::Many(goals))
    }

    /// Moves by these rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Searches with this algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Asks for the shortest path that turns least. It needs [`Algorithm::Auto`].
    ///
    /// ```
    /// # use migong::{Grid, Pos, Query, Solver};
    /// let grid = Grid::from_rows(&["...", "...", "#.."], |&symbol| symbol == b'#')?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(2, 2)).fewest_turns(true);
    /// assert_eq!(Solver::new().solve(&grid, &query)?.into_path().unwrap().turns(), 1);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn fewest_turns(self, fewest_turns: bool) -> Self {
        Self { fewest_turns, ..self }
    }

    /// Reaches nothing that costs more than `limit`, and does not search beyond it.
    ///
    /// ```
    /// # use migong::{Grid, Outcome, Pos, Query, Solver};
    /// let query = Query::new(Pos::new(0, 0), Pos::new(5, 8)).max_cost(12.0);
    /// assert_eq!(Solver::new().solve(&Grid::new(9, 9)?, &query)?, Outcome::NoPath);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn max_cost(self, limit: f64) -> Self {
        Self { max_cost: limit, ..self }
    }

    /// If every goal is a wall or out of reach, goes to the reachable cell nearest one in a straight
    /// line. Of several such cells it takes the cheapest to reach.
    ///
    /// There is then always a path. Its [goal](crate::Path::goal) tells whether it fell short.
    ///
    /// ```
    /// # use migong::{Grid, Pos, Query, Solver};
    /// let grid = Grid::from_rows(&["..#."], |&symbol| symbol == b'#')?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 3)).closest(true);
    /// assert_eq!(Solver::new().solve(&grid, &query)?.into_path().unwrap().goal(), Pos::new(0, 1));
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn closest(self, closest: bool) -> Self {
        Self { closest, ..self }
    }

    /// Passes over goals that are walls, which are otherwise an error. If all are, there is no path.
    ///
    /// ```
    /// # use migong::{Grid, Pos, Query, Solver};
    /// let grid = Grid::from_rows(&["#..."], |&symbol| symbol == b'#')?;
    /// let (start, doors) = ([Pos::new(0, 1)], [Pos::new(0, 0), Pos::new(0, 3)]);
    /// let query = Query::between(&start, &doors).skip_blocked_goals(true);
    /// assert_eq!(Solver::new().solve(&grid, &query)?.into_path().unwrap().goal(), doors[1]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn skip_blocked_goals(self, skip: bool) -> Self {
        Self { skips_blocked_goals: skip, ..self }
    }

    /// Treats these cells as walls, for this query alone. The grid does not change.
    ///
    /// A start is never an obstacle, so one list of all the agents serves each of them. A goal under
    /// an obstacle is out of reach. A query with obstacles is answered without its index.
    ///
    /// ```
    /// # use migong::{Grid, Pos, Query, Solver};
    /// let agents = [Pos::new(0, 0), Pos::new(0, 1)];
    /// let query = Query::new(agents[0], Pos::new(0, 2)).avoiding(&agents);
    /// let path = Solver::new().solve(&Grid::new(2, 3)?, &query)?.into_path().unwrap();
    /// assert_eq!(path.letters().as_deref(), Some("DRRU"));
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn avoiding(self, obstacles: &'a [Pos]) -> Self {
        Self { obstacles, ..self }
    }

    /// Gives up after examining this many cells.
    ///
    /// A named algorithm counts the cells that it takes. [`Algorithm::Auto`] counts whatever its
    /// engine handles at once, such as a block of cells, so it often gets further on one budget.
    ///
    /// ```
    /// # use migong::{Grid, Outcome, Pos, Query, Solver};
    /// let query = Query::new(Pos::new(0, 0), Pos::new(999, 999)).budget(100);
    /// assert_eq!(Solver::new().solve(&Grid::new(1000, 1000)?, &query)?, Outcome::Stopped);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn budget(self, cells: u64) -> Self {
        Self { meter: self.meter.with_budget(cells), ..self }
    }

    /// Gives up soon after `flag` becomes true.
    ///
    /// ```
    /// # use migong::{Grid, Outcome, Pos, Query, Solver};
    /// # use std::sync::atomic::AtomicBool;
    /// let cancelled = AtomicBool::new(true);
    /// let query = Query::new(Pos::new(0, 0), Pos::new(99, 99)).cancel_flag(&cancelled);
    /// assert_eq!(Solver::new().solve(&Grid::new(100, 100)?, &query)?, Outcome::Stopped);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn cancel_flag(self, flag: &'a AtomicBool) -> Self {
        Self { meter: self.meter.with_cancel_flag(flag), ..self }
    }

    /// Gives up once `should_stop` returns true. A long search asks it on its own thread, every few
    /// milliseconds or more often, so it can watch a clock or look for a pending signal. Once it
    /// has said yes, it must go on saying so.
    ///
    /// ```
    /// # use migong::{Algorithm, Grid, Outcome, Pos, Query, Solver};
    /// let deadline = std::time::Instant::now();
    /// let is_late = || std::time::Instant::now() >= deadline;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(999, 999)).algorithm(Algorithm::Bfs);
    /// let outcome = Solver::new().solve(&Grid::new(1000, 1000)?, &query.stop_when(&is_late))?;
    /// assert_eq!(outcome, Outcome::Stopped);
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn stop_when(self, should_stop: &'a (dyn Fn() -> bool + Sync + RefUnwindSafe)) -> Self {
        Self { meter: self.meter.with_stop_test(StopTest(should_stop)), ..self }
    }

    /// Whether the cancel flag or the stop test says to give up now, for a search of your own.
    pub fn is_cancelled(&self) -> bool {
        self.meter.is_cancelled()
    }

    /// Lets [`Algorithm::Auto`] use `index` where it helps.
    pub fn index(self, index: &'a Index) -> Self {
        Self { index: Some(index), ..self }
    }

    fn with_ends(starts: Ends<'a>, goals: Ends<'a>) -> Self {
        Self {
            starts,
            goals,
            rules: Rules::new(),
            algorithm: Algorithm::Auto,
            fewest_turns: false,
            max_cost: f64::INFINITY,
            closest: false,
            skips_blocked_goals: false,
            obstacles: &[],
            meter: Meter::UNLIMITED,
            index: None,
        }
    }

    pub(crate) fn starts(&self) -> &[Pos] {
        self.starts.as_slice()
    }

    pub(crate) fn goals(&self) -> &[Pos] {
        self.goals.as_slice()
    }

    /// The distances from its starts, or to its goals, by its rules and within its limit.
    pub(crate) fn field(&self, flow: Flow) -> FieldQuery<'_> {
        let ends = if flow == Flow::FromSources { self.starts() } else { self.goals() };
        let Self { rules, max_cost, meter, .. } = *self;
        FieldQuery { flow, ends, rules, max_cost, obstacles: &[], meter }
    }

    pub(crate) fn without_index(self) -> Self {
        Self { index: None, ..self }
    }

    pub(crate) fn with_goals(self, goals: &'a [Pos]) -> Self {
        Self { goals: Ends::Many(goals), ..self }
    }

    pub(crate) fn with_starts(self, starts: &'a [Pos]) -> Self {
        Self { starts: Ends::Many(starts), ..self }
    }

    /// Refuses a query that has no meaning on `grid`.
    pub(crate) fn check(&self, grid: &Grid) -> Result<(), Error> {
        self.rules.check(grid)?;
        grid.check_ends(self.starts())?;
        match grid.check_ends(self.goals()) {
            Err(Error::InWall(_)) if self.closest || self.skips_blocked_goals => {
                grid.check_inside(self.goals())?;
            }
            checked => checked?,
        }
        grid.check_inside(self.obstacles)?;
        if self.fewest_turns {
            self.rules.check_ties(grid, "fewest turns")?;
        }
        if self.index.is_some_and(|index| !index.is_current(grid)) {
            return Err(Error::StaleIndex);
        }
        self.check_method(self.rules.has_equal_costs(grid))
    }

    /// Refuses a limit, an algorithm and a tie-break that do not go together.
    pub(crate) fn check_method(&self, has_equal_costs: bool) -> Result<(), Error> {
        if self.max_cost.is_nan() || self.max_cost < 0.0 {
            Err(Error::BadCostLimit)
        } else if self.algorithm == Algorithm::Bfs && !has_equal_costs {
            Err(Error::Incompatible("breadth-first search", "steps of unequal cost"))
        } else if self.max_cost.is_finite()
            && matches!(self.algorithm, Algorithm::Dfs | Algorithm::Backtrack)
        {
            // Having reached a cell the long way round, it could miss a path within the limit.
            Err(Error::Incompatible("a cost limit", "depth-first search"))
        } else if self.fewest_turns && self.algorithm != Algorithm::Auto {
            Err(Error::Incompatible("fewest turns", "a named algorithm"))
        } else {
            Ok(())
        }
    }
}
