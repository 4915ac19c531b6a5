//! Finding a path, and whatever else the settings ask about it.

use std::borrow::Cow;

use migong::{
    Algorithm, Cost, Explanation, Outcome, Path, PathCount, Query, Route, ShortestPaths, Solver,
    explain,
};

use crate::stepper::Stepper;
use crate::trail::Trail;
use crate::{ChosenEnds, Problem, Result};

/// The answer to one query. A [`Report`](crate::Report) writes it out.
#[derive(Clone, Debug)]
pub struct Findings {
    pub(crate) ends: ChosenEnds,
    pub(crate) algorithm: Algorithm,
    pub(crate) trail: Option<Trail<'static>>,
    /// How many cells a named algorithm took from its frontier.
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
        self.trail.is_some()
    }

    /// That way, in a [plain](migong::Mechanics::is_plain) maze. If `smooth` is set, it is the
    /// cells that the lines between the [waypoints](Findings::waypoints) pass through.
    pub fn path(&self) -> Option<&Path> {
        self.trail.as_ref()?.path()
    }

    /// The ends of the straight lines, if `smooth` is set. Steps and cost are then the lines'.
    pub fn waypoints(&self) -> Option<&[migong::Pos]> {
        Some(&self.trail.as_ref()?.smooth()?.points)
    }

    /// That way, in a maze with rules.
    pub fn route(&self) -> Option<&Route> {
        self.trail.as_ref()?.route()
    }

    /// The steps of that way, with or without rules.
    pub fn steps(&self) -> Option<usize> {
        self.trail.as_ref().map(Trail::steps)
    }

    /// Its cost, in the grid's own units.
    pub fn cost(&self) -> Option<Cost> {
        self.trail.as_ref().map(Trail::cost)
    }

    pub(crate) fn borrowed_trail(&self) -> Option<Trail<'_>> {
        if let Some(smooth) = self.trail.as_ref()?.smooth() {
            return Some(Trail::Smooth(Cow::Borrowed(smooth)));
        }
        let path = self.path().map(|path| Trail::Path(Cow::Borrowed(path)));
        path.or(self.route().map(|route| Trail::Route(Cow::Borrowed(route))))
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
    /// Finds the path between `ends`. With no goal, as on a border that is shut, there is none.
    ///
    /// # Errors
    ///
    /// If an end is not open, or the algorithm has no meaning on this maze.
    pub fn solve(&self, ends: ChosenEnds) -> Result<Findings> {
        let algorithm = self.algorithm()?;
        if ends.goals.is_empty() {
            return Ok(self.unanswered(ends));
        }
        if algorithm == Algorithm::Auto || self.lists_shortest() {
            let trail = self.find(&mut Solver::new(), &ends, |query| query)?;
            return self.findings(ends, algorithm, trail.flatten());
        }
        let mut search = self.stepper(&ends, algorithm)?;
        search.run(|| false)?;
        let taken = (!self.settings.search.all_paths).then(|| search.taken());
        Ok(Findings { taken, ..self.findings(ends, algorithm, search.trail())? })
    }

    /// As [`Problem::solve`], for many queries: `solver` keeps its memory, and `tune` may add an
    /// index, a budget or a way to cancel. It gives `None` if one of those stopped the search.
    ///
    /// # Errors
    ///
    /// As [`Problem::solve`].
    pub fn solve_with<'a>(
        &self,
        solver: &mut Solver,
        ends: &'a ChosenEnds,
        tune: impl FnOnce(Query<'a>) -> Query<'a>,
    ) -> Result<Option<Findings>> {
        let trail = self.find(solver, ends, tune)?;
        trail.map(|trail| self.findings(ends.clone(), self.algorithm()?, trail)).transpose()
    }

    /// The findings of a query that cannot be asked, as an end is [blocked](Problem::blocked_end).
    pub fn unanswered(&self, ends: ChosenEnds) -> Findings {
        let (algorithm, count) =
            (Algorithm::Auto, self.settings.search.count.then(Default::default));
        Findings { ends, algorithm, trail: None, taken: None, count, explanation: None }
    }

    /// Whether an [`Index`](migong::Index) would serve this problem's queries.
    pub fn can_use_index(&self) -> bool {
        let search = &self.settings.search;
        let is_plain = !(search.fewest_turns || search.all_paths || self.has_rules());
        search.algorithm.unwrap_or_default() == Algorithm::Auto && is_plain
    }

    /// Adds what the settings ask for to the `trail` that `algorithm` found.
    pub(crate) fn findings(
        &self,
        ends: ChosenEnds,
        algorithm: Algorithm,
        trail: Option<Trail<'static>>,
    ) -> Result<Findings> {
        let asked = &self.settings.search;
        // All paths are counted as they are listed.
        let count = match trail {
            _ if !asked.count || asked.all_paths => None,
            Some(_) => Some(self.shortest_paths(&ends)?.count()),
            None => Some(PathCount::default()),
        };
        let explanation = (asked.explain && trail.is_none())
            .then(|| explain(self.grid(), self.rules(), &ends.starts, &ends.goals))
            .transpose()?;
        let trail = trail.map(|trail| self.smoothed(trail));
        Ok(Findings { ends, algorithm, trail, taken: None, count, explanation })
    }

    pub(crate) fn shortest_paths(&self, ends: &ChosenEnds) -> Result<ShortestPaths<'_>> {
        let ends = self.attainable(ends)?;
        Ok(ShortestPaths::new(self.grid(), self.rules(), &ends.starts, &ends.goals)?)
    }

    fn lists_shortest(&self) -> bool {
        self.settings.search.paths.is_some() && !self.settings.search.all_paths
    }

    /// It gives `None` if the search was stopped, and `Some(None)` if there is no way.
    fn find<'a>(
        &self,
        solver: &mut Solver,
        ends: &'a ChosenEnds,
        tune: impl FnOnce(Query<'a>) -> Query<'a>,
    ) -> Result<Option<Option<Trail<'static>>>> {
        if self.lists_shortest() {
            if !self.is_within_limit(ends)? {
                return Ok(Some(None));
            }
            return Ok(Some(self.shortest_paths(ends)?.iter().next().map(Trail::from)));
        }
        let algorithm = self.algorithm()?;
        let query = self.lenient_query(ends).algorithm(algorithm);
        let query = tune(query.fewest_turns(self.settings.search.fewest_turns));
        if self.has_rules() {
            return self.find_route(ends, algorithm, || query.is_cancelled());
        }
        Ok(match solver.solve(self.grid(), &query)? {
            Outcome::Stopped => None,
            outcome => Some(outcome.into_path().map(Trail::from)),
        })
    }

    fn find_route(
        &self,
        ends: &ChosenEnds,
        algorithm: Algorithm,
        should_stop: impl Fn() -> bool,
    ) -> Result<Option<Option<Trail<'static>>>> {
        let run = |mut search: Stepper| search.run(&should_stop).map(|()| search.trail());
        let found = match algorithm {
            Algorithm::Auto => {
                self.puzzle(ends)?.solve_until(&should_stop).map(|it| it.map(Trail::from))
            }
            named => run(self.stepper(ends, named)?),
        };
        if let Err(migong::Error::Stopped) = found { Ok(None) } else { Ok(Some(found?)) }
    }
}
