//! Mazes with rules: the same queue, over a richer state.
//!
//! `moves` puts the rules of `rules/` together into one [`Space`], which can be stepped. `solve`
//! finds the same answer faster, by a `dash` straight at the goal, a `flood` over arrays, a queue
//! over the bits of `stacked` levels, or a `tour` of the keys and goals.

mod all_routes;
mod dash;
mod distances;
mod estimate;
mod flood;
mod follow;
mod mechanics;
mod moves;
mod route;
mod rules;
mod solve;
mod stacked;
mod state;
mod to_goals;
mod tour;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::cell_map::CellMap;
use crate::search::GridRef;
use crate::{Algorithm, Cost, Error, Grid, Pos, Rules, Space, SpaceSearch};
pub use all_routes::AllRoutes;
pub use distances::Distances;
use estimate::Shortcuts;
pub use mechanics::{Mark, Mechanics, Moves};
use moves::Way;
pub use route::{Hop, Move, Route};
pub use rules::Visits;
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
    places: CellMap<Place>,
    /// The moves to try, in order.
    ways: Vec<Way>,
    level_rows: usize,
    numbering: Option<Numbering>,
    shortcuts: Shortcuts,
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
        Self::checked(GridRef::Shared(grid.into()), mechanics, rules, starts, goals)
    }
}

impl<'a> Puzzle<'a> {
    /// The most goals that can all be [visited](Mechanics::with_visits).
    pub const MAX_VISITS: usize = 64;

    /// The most states that [`Puzzle::solve`] holds in a [`SpaceSearch`], at up to 130 bytes each.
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
        Self::checked(GridRef::Borrowed(grid), mechanics, rules, starts, goals)
    }

    fn checked(
        grid: GridRef<'a>,
        mechanics: &Mechanics,
        rules: Rules,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Result<Self, Error> {
        rules.check(&grid)?;
        mechanics.check(&grid, rules)?;
        grid.check_ends(starts)?;
        if !goals.is_empty() {
            grid.check_ends(goals)?;
        }
        let puzzle = Self::over(grid, mechanics.clone(), rules, starts, goals);
        if mechanics.visits != Visits::Any && puzzle.goals.len() > Self::MAX_VISITS {
            return Err(Error::TooManyGoals(puzzle.goals.len()));
        }
        Ok(puzzle)
    }

    fn over(
        grid: GridRef<'a>,
        mut mechanics: Mechanics,
        rules: Rules,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Self {
        let distinct = |cells: &[Pos]| {
            let mut seen = FxHashSet::default();
            Vec::from_iter(cells.iter().copied().filter(|&cell| seen.insert(cell)))
        };
        mechanics.forget_marks_under_walls(&grid);
        let mut puzzle = Self {
            starts: distinct(starts),
            goals: distinct(goals),
            places: CellMap::default(),
            ways: Way::all(&mechanics, rules),
            level_rows: grid.rows() / mechanics.levels,
            numbering: None,
            shortcuts: Shortcuts::default(),
            grid,
            mechanics,
            rules,
        };
        puzzle.places.reset(&puzzle.grid);
        for (cell, mark) in puzzle.mechanics.marks() {
            puzzle.places.get_mut(cell).mark = Some(mark);
        }
        for (number, &goal) in (0..).zip(&puzzle.goals) {
            puzzle.places.get_mut(goal).goal = Some(number);
        }
        puzzle.numbering = Numbering::of(&puzzle);
        puzzle.shortcuts = Shortcuts::of(&puzzle);
        puzzle
    }

    /// The same maze and starts, with other mechanics and goals.
    fn variant(&self, mechanics: Mechanics, goals: &[Pos]) -> Puzzle<'_> {
        Puzzle::over(GridRef::Borrowed(&self.grid), mechanics, self.rules, &self.starts, goals)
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

    /// Whether every move costs 1, which breadth-first search needs.
    pub fn has_equal_costs(&self) -> bool {
        let Mechanics { moves, breaks, break_cost, .. } = self.mechanics;
        self.rules.has_equal_costs(&self.grid)
            && (!self.mechanics.minds_turns() && moves != Moves::Slide)
            && (breaks == 0 || break_cost == 1)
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
    /// [`Error::Incompatible`], for breadth-first search where moves differ in cost.
    pub fn search(&self, algorithm: Algorithm) -> Result<SpaceSearch<Self>, Error> {
        let algorithm = match algorithm {
            Algorithm::Auto => self.plain_algorithm(),
            Algorithm::Bfs if !self.has_equal_costs() => {
                return Err(Error::Incompatible("breadth-first search", "steps of unequal cost"));
            }
            named => named,
        };
        Ok(SpaceSearch::new(self.clone(), self.start_states(), algorithm))
    }

    fn plain_algorithm(&self) -> Algorithm {
        if self.has_equal_costs() { Algorithm::Bfs } else { Algorithm::Dijkstra }
    }

    #[inline]
    fn mark(&self, cell: Pos) -> Option<Mark> {
        if self.mechanics.marks.is_empty() { None } else { self.places.get(cell).mark }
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
