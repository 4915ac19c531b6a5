//! Finding a route, and whatever else the settings ask about it.

use std::panic::RefUnwindSafe;

use migong::{
    Algorithm, Diagonals, Explanation, Index, Outcome, PathCount, Pos, Query, Route, Solver, Space,
    Visits,
};

use crate::{ChosenEnds, Problem, Result, Shown};

/// Whether long work is no longer wanted. It is asked every few milliseconds.
pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync + RefUnwindSafe);

/// The answer to one query. A [`Report`](crate::Report) writes it out.
#[derive(Clone, Debug)]
pub struct Findings {
    pub(crate) ends: ChosenEnds,
    pub(crate) algorithm: Algorithm,
    pub(crate) shown: Option<Shown>,
    /// The goals that the closest route has not stood on, if it fell short.
    pub(crate) missed: Vec<Pos>,
    /// How many states a named algorithm took from its frontier.
    pub(crate) taken: Option<usize>,
    pub(crate) count: Option<PathCount>,
    pub(crate) explanation: Option<Explanation>,
}

impl Findings {
    /// The ends that were asked about.
    pub fn ends(&self) -> &ChosenEnds {
        &self.ends
    }

    /// Whether there is a way from a start to a goal.
    pub fn is_found(&self) -> bool {
        self.shown.is_some()
    }

    /// That way. If `smooth` is set, it is the cells that the straight lines pass through.
    pub fn route(&self) -> Option<&Route> {
        self.shown.as_ref().map(|shown| &shown.route)
    }

    /// The same as it is shown, with its steps and its cost.
    pub fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    /// The ends of the straight lines, if `smooth` is set.
    pub fn waypoints(&self) -> Option<&[Pos]> {
        Some(&self.shown.as_ref()?.lines.as_ref()?.points)
    }

    /// Whether `closest` has put another cell in the place of a goal.
    pub fn fell_short(&self) -> bool {
        !self.missed.is_empty()
    }

    /// The number of shortest paths, if `count` is set.
    pub fn count(&self) -> Option<&PathCount> {
        self.count.as_ref()
    }

    /// Why there is no path, if `explain` is set.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }
}

impl Problem {
    /// Finds the route between `ends`. With no goal, as on a border that is shut, there is none.
    ///
    /// # Errors
    ///
    /// If an end is not open, or a question has no meaning or is too big on this maze.
    pub fn solve(&self, ends: ChosenEnds) -> Result<Findings> {
        self.solve_with(ends, &mut Solver::new(), None, &|| false)
    }

    /// As [`Problem::solve`], for many queries: `solver` keeps its memory, and may use `index`.
    ///
    /// # Errors
    ///
    /// As [`Problem::solve`], or if it was stopped.
    pub fn solve_with(
        &self,
        ends: ChosenEnds,
        solver: &mut Solver,
        index: Option<&Index>,
        should_stop: ShouldStop,
    ) -> Result<Findings> {
        self.answer(ends, self.algorithm()?, solver, index, should_stop)
    }

    /// The findings of a query that cannot be asked, as an end is [blocked](Problem::blocked_end).
    pub fn unanswered(&self, ends: ChosenEnds) -> Findings {
        Findings {
            ends,
            algorithm: Algorithm::Auto,
            shown: None,
            missed: Vec::new(),
            taken: None,
            count: self.settings.search.count.then(PathCount::default),
            explanation: None,
        }
    }

    /// The findings of a query that asks for nothing but a route.
    pub(crate) fn findings_of(&self, ends: ChosenEnds, route: Option<Route>) -> Findings {
        Findings { shown: route.map(Shown::from), count: None, ..self.unanswered(ends) }
    }

    pub(crate) fn answer(
        &self,
        mut ends: ChosenEnds,
        algorithm: Algorithm,
        solver: &mut Solver,
        index: Option<&Index>,
        should_stop: ShouldStop,
    ) -> Result<Findings> {
        let (asked, ground) = (&self.settings.search, self.ground(&ends)?);
        if let Some(ground) = ground.as_ref().filter(|_| !asked.closest) {
            // A goal under an obstacle is out of reach.
            let wanted = ends.goals.len();
            ends.goals.retain(|&goal| ground.is_open(goal));
            if ends.goals.len() < wanted && self.mechanics.visits() != Visits::Any {
                ends.goals.clear();
            }
        }
        if ends.goals.is_empty() {
            return Ok(self.unanswered(ends));
        }
        let query = self.reaching(&ends).algorithm(algorithm).stop_when(should_stop);
        let query = query.fewest_turns(asked.fewest_turns && algorithm == Algorithm::Auto);
        let query = index.filter(|_| ground.is_none()).into_iter().fold(query, Query::index);
        // Setting up a puzzle would take as long as a game's short search.
        if self.wants_only_a_path && ground.is_none() && algorithm == Algorithm::Auto {
            return match solver.solve(self.grid(), &query)? {
                Outcome::Stopped => Err(migong::Error::Stopped.into()),
                found => Ok(self.findings_of(ends, found.into_path().map(Route::from))),
            };
        }
        // Lines reach just the cells that steps can without squeezing between walls.
        let rules = self.rules().with_diagonals(Diagonals::Corner);
        let query = if self.lines_reach_less() { query.rules(rules) } else { query };
        let puzzle = self.puzzle_on(ground, &query)?;

        // All paths are counted as they are listed.
        let [lists, counts] = [asked.paths.is_some(), asked.count].map(|it| it && !asked.all_paths);
        let mut shortest = lists.then(|| puzzle.shortest_routes()).transpose()?;
        let (route, taken) = match &shortest {
            Some(shortest) => (shortest.iter().next(), None),
            None => puzzle.solve_with(solver).map(|found| (found.route, found.taken))?,
        };
        if counts && !lists && route.is_some() {
            shortest = Some(puzzle.shortest_routes()?);
        }
        let count = shortest.filter(|_| counts).map(|shortest| shortest.count()).transpose()?;

        let mut missed = Vec::new();
        if let Some(route) = route.as_ref().filter(|_| asked.closest)
            && !puzzle.is_goal(&route.last_state())
        {
            missed.extend(puzzle.goals_left(&route.last_state()));
        }
        let goals = if missed.is_empty() { &ends.goals[..] } else { &[] };
        let shown =
            route.map(|route| self.smoothed(route, &puzzle, goals, should_stop)).transpose()?;
        let explanation =
            (asked.explain && shown.is_none()).then(|| puzzle.explain()).transpose()?;
        let count = counts.then(|| count.unwrap_or_default());
        let taken = taken.filter(|_| !asked.all_paths);
        Ok(Findings { ends, algorithm, shown, missed, taken, count, explanation })
    }

    /// The question that `ends` and the rules ask.
    pub(crate) fn query<'a>(&self, ends: &'a ChosenEnds) -> Query<'a> {
        Query::between(&ends.starts, &ends.goals).rules(self.rules())
    }

    /// The question that `ends` ask, within the limit that `max-cost` sets.
    pub(crate) fn limited<'a>(&self, ends: &'a ChosenEnds) -> Query<'a> {
        let limit = self.settings.search.max_cost.unwrap_or(f64::INFINITY);
        self.query(ends).max_cost(limit / self.cell_size)
    }

    /// The same, where `closest` may let a route fall short of the goals.
    pub(crate) fn reaching<'a>(&self, ends: &'a ChosenEnds) -> Query<'a> {
        self.limited(ends).closest(self.settings.search.closest)
    }
}
