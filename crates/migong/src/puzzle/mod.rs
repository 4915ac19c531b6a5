//! Mazes with rules: the same queue, over a richer state.
//!
//! `moves` puts the rules of `rules/` together into one [`Space`], which can be stepped. `solve`
//! finds the same answer faster: by a `flood` over arrays, by plain paths where the rules can be
//! `relaxed`, or with many keys or goals by a `tour` of them, whose legs are floods.
//!
//! The other questions have a module each. Where there are no rules, each hands over to the engine
//! that a plain grid has for it.

mod all_routes;
mod closest;
mod distances;
mod estimate;
mod explain;
mod flood;
mod follow;
mod hop;
mod mechanics;
mod moves;
mod relaxed;
mod route;
mod rules;
mod shortest_routes;
mod solve;
mod state;
mod to_goals;
mod tour;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use crate::cell_map::CellMap;
use crate::meter::Watch;
use crate::search::{Estimate, GridRef};
use crate::{Algorithm, Cost, Error, Grid, Pos, Query, Rules, Space, SpaceSearch};
pub use all_routes::AllRoutes;
pub use distances::Distances;
use estimate::Shortcuts;
pub use hop::{Hop, Move};
pub use mechanics::{Connectivity, Mark, Mechanics, Moves, Visits};
use moves::Way;
pub use route::Route;
pub use shortest_routes::ShortestRoutes;
pub use solve::Searched;
use state::Numbering;
pub use state::State;

/// What a cell holds, besides floor or wall.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    mark: Option<Mark>,
    /// Its place among the goals.
    goal: Option<u32>,
}

/// A maze with its [`Mechanics`] and its ends.
///
/// ```
/// use migong::{Grid, Mark, Mechanics, Pos, Puzzle, Rules};
///
/// // a S A E
/// let grid = Grid::new(1, 4)?;
/// let mechanics = Mechanics::new()
///     .with_mark(Pos::new(0, 0), Mark::Key(0))
///     .with_mark(Pos::new(0, 2), Mark::Door(0));
/// let (start, goal) = (Pos::new(0, 1), Pos::new(0, 3));
/// let puzzle = Puzzle::new(&grid, &mechanics, Rules::new(), &[start], &[goal])?;
/// let route = puzzle.solve()?.expect("the key is within reach");
/// assert_eq!(route.letters().as_deref(), Some("LRRR"));
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    grid: GridRef<'a>,
    mechanics: Mechanics,
    rules: Rules,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    /// The limit, and the rest of what was asked. Its own ends are not used.
    query: Query<'a>,
    /// Whether the engines of a plain grid may answer.
    is_plain: bool,
    /// These two are made on first use, since those engines have no need of them.
    least_price: OnceLock<Cost>,
    places: OnceLock<CellMap<Place>>,
    /// The moves to try, in order.
    ways: Vec<Way>,
    level_rows: usize,
    numbering: Option<Numbering>,
    shortcuts: Shortcuts,
    /// With no rules and many goals, the estimate of a grid's own search, so that the two agree.
    boxed_goals: Option<Estimate>,
}

impl Puzzle<'static> {
    /// Like [`Puzzle::new`], but the puzzle owns the grid or shares it, so that it can be kept.
    ///
    /// # Errors
    ///
    /// As [`Puzzle::new`].
    pub fn shared(
        grid: impl Into<Arc<Grid>>,
        mechanics: &Mechanics,
        rules: Rules,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Result<Self, Error> {
        Self::between(GridRef::Shared(grid.into()), mechanics, rules, starts, goals)
    }
}

impl<'a> Puzzle<'a> {
    /// The most goals that can all be [visited](Mechanics::with_visits): 64.
    pub const MAX_VISITS: usize = crate::error::MAX_VISITS;

    /// The most states that a named algorithm holds in a [`SpaceSearch`], at up to 150 bytes each.
    /// It is a sensible bound for a search that you step yourself.
    pub const MAX_STATES: usize = 16_000_000;

    /// The way from any of `starts` to any of `goals`. For [`Puzzle::distances`], `goals` may be
    /// empty.
    ///
    /// # Errors
    ///
    /// - [`Error::OutsideGrid`], [`Error::InWall`] or [`Error::NoEnds`], for a bad end.
    /// - [`Error::BadMark`], [`Error::BadTurnCost`], [`Error::UnequalLevels`] or [`Error::TooManyGoals`].
    /// - [`Error::Incompatible`], for rules that have no meaning together or on this grid.
    pub fn new(
        grid: &'a Grid,
        mechanics: &Mechanics,
        rules: Rules,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Result<Self, Error> {
        Self::between(GridRef::Borrowed(grid), mechanics, rules, starts, goals)
    }

    /// What `query` asks, under `mechanics`. Every question then keeps to the query's
    /// [limit](Query::max_cost), makes do with the [closest](Query::closest) cell if that is asked
    /// for, and gives up with [`Error::Stopped`] [when told to](Query::stop_when).
    ///
    /// A cell counts as reached in any state, even inside a broken wall. Its distance from a goal
    /// takes in the levels between them, but no portal or joined edge. Where all goals are to be
    /// visited, the closest cell stands in for each, and there may be no route that visits them all.
    ///
    /// A query with no ends at all gives a puzzle that can only [follow](Self::follow_cells) routes.
    ///
    /// ```
    /// # use migong::{Grid, Mechanics, Pos, Puzzle, Query};
    /// let grid = Grid::from_rows(&[".#..##."], |&symbol| symbol == b'#')?;
    /// let hammer = Mechanics::new().with_breaks(1);
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 6)).closest(true);
    /// let end = |query| Puzzle::from_query(&grid, &hammer, &query)?.solve();
    /// assert_eq!(end(query)?.unwrap().goal(), Pos::new(0, 3));
    /// assert_eq!(end(query.max_cost(2.0))?.unwrap().goal(), Pos::new(0, 2));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - As [`Puzzle::new`], and [`Error::BadCostLimit`].
    /// - [`Error::Incompatible`], for a query that has obstacles or a budget, or skips goals.
    pub fn from_query(
        grid: &'a Grid,
        mechanics: &Mechanics,
        query: &Query<'a>,
    ) -> Result<Self, Error> {
        Self::checked(GridRef::Borrowed(grid), mechanics, *query, query.starts(), query.goals())
    }

    /// Like [`Puzzle::from_query`], on a grid that the puzzle shares.
    #[doc(hidden)]
    pub fn shared_from_query(
        grid: Arc<Grid>,
        mechanics: &Mechanics,
        query: &Query<'a>,
    ) -> Result<Self, Error> {
        Self::checked(GridRef::Shared(grid), mechanics, *query, query.starts(), query.goals())
    }

    fn between(
        grid: GridRef<'a>,
        mechanics: &Mechanics,
        rules: Rules,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Result<Self, Error> {
        grid.check_ends(starts)?;
        Self::checked(grid, mechanics, Query::between(&[], &[]).rules(rules), starts, goals)
    }

    fn checked(
        grid: GridRef<'a>,
        mechanics: &Mechanics,
        query: Query<'a>,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Result<Self, Error> {
        if !query.obstacles.is_empty() || query.meter.has_budget() || query.skips_blocked_goals {
            return Err(Error::Incompatible("a puzzle", "obstacles, a budget or skipped goals"));
        }
        let query = query.rules(mechanics.widen(query.rules));
        query.rules.check(&grid)?;
        if !mechanics.is_plain() {
            mechanics.check(&grid, query.rules)?;
        }
        if !(starts.is_empty() && goals.is_empty()) {
            grid.check_ends(starts)?;
        }
        match query.closest || goals.is_empty() {
            true => grid.check_inside(goals)?,
            false => grid.check_ends(goals)?,
        }
        let puzzle = Self::over(grid, mechanics.clone(), query, starts, goals);
        if mechanics.visits != Visits::Any && puzzle.goals.len() > Self::MAX_VISITS {
            return Err(Error::TooManyGoals(puzzle.goals.len()));
        }
        query.check_method(puzzle.has_equal_costs())?;
        Ok(puzzle)
    }

    fn over(
        grid: GridRef<'a>,
        mut mechanics: Mechanics,
        query: Query<'a>,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Self {
        let distinct = |cells: &[Pos]| {
            let (mut distinct, mut seen) = (cells.to_vec(), FxHashSet::default());
            distinct.retain(|&cell| cells.len() == 1 || seen.insert(cell));
            distinct
        };
        let (starts, goals, is_plain) = (distinct(starts), distinct(goals), mechanics.is_plain());
        mechanics.forget_marks_under_walls(&grid);
        let mut boxed_goals =
            (is_plain && goals.len() > Estimate::MOST_BOXES).then(Estimate::default);
        boxed_goals.iter_mut().for_each(|boxed| boxed.reset(&grid, query.rules, &goals));
        Self {
            least_price: OnceLock::new(),
            places: OnceLock::new(),
            ways: Way::all(&mechanics, query.rules),
            level_rows: grid.rows() / mechanics.levels,
            numbering: Numbering::of(&grid, &mechanics, starts.len(), goals.len()),
            shortcuts: Shortcuts::of(&mechanics),
            rules: query.rules,
            boxed_goals,
            grid,
            mechanics,
            starts,
            goals,
            query,
            is_plain,
        }
    }

    /// The same maze, starts and limit, with other mechanics and goals.
    fn variant(&self, mechanics: Mechanics, goals: &[Pos]) -> Self {
        Self::over(self.grid.clone(), mechanics, self.query, &self.starts, goals)
    }

    /// All that is asked, but for the mechanics.
    fn query(&self) -> Query<'_> {
        self.query.with_starts(&self.starts).with_goals(&self.goals)
    }

    fn watch(&self) -> Watch<'a> {
        Watch(self.query.meter, &|| false)
    }

    /// Whether the limit allows `cost`.
    #[inline]
    fn allows(&self, cost: Cost) -> bool {
        self.query.max_cost.is_infinite() || cost.is_within(self.query.max_cost)
    }

    /// The walls and costs, with the levels stacked from the top down.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules of the puzzle, without any marks that walls have covered.
    pub fn mechanics(&self) -> &Mechanics {
        &self.mechanics
    }

    /// The order of the steps, and the diagonal ones allowed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The starts, each once.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// The goals, each once.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// All of `state` but its cell, in a few characters of no language, to put beside that cell:
    /// the keys, the heading, the walls broken and the goals visited, as in `ab → ×1 2/4`.
    pub fn badge(&self, state: &State) -> String {
        let is_tour = self.mechanics.visits != Visits::Any;
        let parts = [
            (state.keys != 0).then(|| state.keys().collect()),
            state.heading.map(|way| ["↓", "→", "↑", "←"][way as usize % 4].to_owned()),
            (state.broken > 0).then(|| format!("×{}", state.broken)),
            is_tour.then(|| format!("{}/{}", state.visited(), self.goals.len())),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    /// Whether every move costs 1, which breadth-first search needs.
    pub fn has_equal_costs(&self) -> bool {
        let Mechanics { moves, breaks, break_cost, .. } = self.mechanics;
        (self.rules.has_equal_costs(&self.grid) && !self.has_real_steps())
            && (!self.mechanics.minds_turns() && moves != Moves::Slide)
            && (breaks == 0 || break_cost == 1)
    }

    /// Whether totals are added as floats, because a cell or a turn has a
    /// [real cost](Grid::has_real_costs), or a step a length other than 1 and √2.
    pub fn has_real_costs(&self) -> bool {
        self.grid.has_real_costs()
            || self.has_real_steps()
            || self.mechanics.turn_cost.decimals().is_none()
    }

    /// A search to advance one step at a time. [`Puzzle::route`] makes a route of its path.
    ///
    /// [`Algorithm::Auto`] means breadth-first search here, or Dijkstra's if costs are unequal.
    ///
    /// ```
    /// # use migong::{Algorithm, Grid, Mechanics, Pos, Puzzle, Rules};
    /// let grid = Grid::from_rows(&[".#."], |&symbol| symbol == b'#')?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
    /// let hammer = Mechanics::new().with_breaks(1);
    /// let search = Puzzle::new(&grid, &hammer, Rules::new(), &[start], &[goal])?
    ///     .search(Algorithm::Bfs)?;
    /// let taken: Vec<_> = search.map(|it| (it.state.cell().col, it.state.broken())).collect();
    /// assert_eq!(taken, [(0, 0), (1, 1), (2, 1)]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Incompatible`], for breadth-first search where moves differ in cost, and for a
    /// depth-first one with a cost limit. Finding the closest cell first may fail as
    /// [`Puzzle::solve`] does.
    pub fn search(&self, algorithm: Algorithm) -> Result<SpaceSearch<Self>, Error> {
        let algorithm = algorithm.stepped(self.has_equal_costs());
        self.query.algorithm(algorithm).check_method(self.has_equal_costs())?;
        let aimed = self.attainable()?.into_owned();
        let starts = aimed.start_states();
        Ok(SpaceSearch::new(aimed, starts, algorithm).within(self.query.max_cost))
    }

    #[inline]
    fn mark(&self, cell: Pos) -> Option<Mark> {
        if self.mechanics.marks.is_empty() { None } else { self.place(cell).mark }
    }

    #[inline]
    fn place(&self, cell: Pos) -> Place {
        let places = self.places.get_or_init(|| {
            let mut places = CellMap::marking(&self.grid, &[], Place::default());
            self.mechanics.marks().for_each(|(cell, mark)| places.get_mut(cell).mark = Some(mark));
            for (number, &goal) in (0..).zip(&self.goals) {
                places.get_mut(goal).goal = Some(number);
            }
            places
        });
        places.get(cell)
    }
}

impl Space for Puzzle<'_> {
    type State = State;

    #[inline]
    fn moves(&self, from: &State, mut add: impl FnMut(State, Cost)) {
        for &way in &self.ways {
            if let Ok((state, cost)) = self.go(*from, way, |_| ()) {
                add(state, cost);
            }
        }
    }

    #[inline]
    fn is_goal(&self, state: &State) -> bool {
        self.is_finished(state)
    }

    fn estimate(&self, state: &State) -> Cost {
        self.least_cost_to_finish(state)
    }

    #[inline]
    fn number(&self, state: &State) -> Option<u32> {
        self.numbering.as_ref().map(|numbering| numbering.number(state))
    }
}
