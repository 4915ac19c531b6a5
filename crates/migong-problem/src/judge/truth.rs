//! The true answer, and what counts as agreeing with it.

use std::cell::OnceCell;

use migong::{Diagonals, Order, Puzzle, Route, Solver};
use migong_words::catalogue::check;
use migong_words::catalogue::problem::conflicting_settings;

use crate::{ChosenEnds, Problem, Result, ShouldStop};

/// How far a written length may be from the exact one, as it may have been rounded to two decimals.
/// Where that would leave it fewer than two digits, this is a share of it instead.
const TOLERANCE: f64 = 0.005;

/// From here on a cost is printed with an exponent, and is right to this share.
const ABRIDGED: (f64, f64) = (1e16, 1e-6);

/// Checks answers against a problem's true one.
#[expect(missing_debug_implementations, reason = "it holds a function")]
pub struct Judge<'a> {
    pub(super) problem: &'a Problem,
    pub(super) ends: &'a ChosenEnds,
    pub(super) puzzle: Puzzle<'a>,
    pub(super) shortest: Option<Route>,
    should_stop: ShouldStop<'a>,
    number_of_paths: OnceCell<Option<f64>>,
}

impl<'a> Judge<'a> {
    /// Finds the true answer between `ends`.
    ///
    /// # Errors
    ///
    /// If an end is not open, or `order` is set and steps differ in cost.
    pub fn new(problem: &'a Problem, ends: &'a ChosenEnds) -> Result<Self> {
        Self::unless(problem, ends, &|| false)
    }

    /// As [`Judge::new`], asking every few milliseconds, then and later, whether it `should_stop`.
    ///
    /// # Errors
    ///
    /// As [`Judge::new`], or if it was stopped.
    pub fn unless(
        problem: &'a Problem,
        ends: &'a ChosenEnds,
        should_stop: ShouldStop<'a>,
    ) -> Result<Self> {
        let settings = &problem.settings;
        let jumping =
            settings.first_of(&["levels", "portals", "teleports", "wrap", "wrap-sides", "moves"]);
        if let Some((corners, rule)) = settings.first_of(&["corners"]).zip(jumping) {
            return Err(conflicting_settings(corners, rule).into());
        }
        let puzzle = problem.puzzle(ends, &problem.query(ends).stop_when(should_stop))?;
        let mut judge = Self {
            problem,
            ends,
            puzzle,
            should_stop,
            shortest: None,
            number_of_paths: OnceCell::new(),
        };
        judge.shortest = match settings.has("order") {
            _ if ends.goals.is_empty() => None,
            true => judge.first_in(problem.rules().order())?,
            false => judge.puzzle.solve_with(&mut Solver::new())?.route,
        };
        Ok(judge)
    }

    /// Whether the maze has a path at all.
    pub fn has_path(&self) -> bool {
        self.shortest.is_some()
    }

    /// The route that the textbook's queue finds when it tries the directions in `order`.
    pub(super) fn first_in(&self, order: Order) -> Result<Option<Route>> {
        let (problem, rules) = (self.problem, self.problem.rules().with_order(order));
        if !problem.has_equal_costs() {
            return Err(check::order_needs_equal_costs().into());
        }
        let puzzle = problem.puzzle(
            self.ends,
            &problem.query(self.ends).rules(rules).stop_when(self.should_stop),
        )?;
        // With diagonal steps, a solver finds a shortest route but not the queue's.
        Ok(match rules.diagonals() {
            Diagonals::None => puzzle.solve_with(&mut Solver::new())?.route,
            _ => puzzle.solve()?,
        })
    }

    /// What `solve --count` prints below a path.
    pub(super) fn number_of_paths(&self) -> Option<f64> {
        let count = || self.puzzle.shortest_routes().ok()?.count().ok()?.to_string().parse().ok();
        *self.number_of_paths.get_or_init(count)
    }

    /// Whether `length` is the shortest path's cost or its steps, or with `cell-count` its cells.
    pub(super) fn is_length(&self, length: f64) -> bool {
        self.shortest.as_ref().is_some_and(|route| self.measures(route, length))
    }

    pub(super) fn measures(&self, route: &Route, length: f64) -> bool {
        if self.counts_cells() {
            return (route.steps() + 1) as f64 == length;
        }
        let cost = self.problem.amount(route.cost()).to_f64();
        let tolerance = match cost {
            ..0.1 => TOLERANCE * cost,
            _ if cost >= ABRIDGED.0 => ABRIDGED.1 * cost,
            _ => TOLERANCE.max(self.rounding(route) * cost),
        };
        (cost - length).abs() <= tolerance || route.steps() as f64 == length
    }

    pub(super) fn counts_cells(&self) -> bool {
        self.problem.settings.has("cell-count")
    }

    pub(super) fn is_least(&self, route: &Route) -> bool {
        self.shortest.as_ref().is_some_and(|shortest| {
            let rounding = self.rounding(route).max(self.rounding(shortest));
            route.cost() <= shortest.cost()
                || route.cost().to_f64() < shortest.cost().to_f64() * (1.0 + rounding)
        })
    }

    /// The share by which two sums of the costs of `route` may differ, if added in another order.
    fn rounding(&self, route: &Route) -> f64 {
        if self.puzzle.has_real_costs() { (route.steps() + 1) as f64 * f64::EPSILON } else { 0.0 }
    }
}
