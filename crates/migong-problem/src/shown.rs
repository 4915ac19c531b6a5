//! A route as the user sees it, which may have been pulled straight.

use either::Either::{Left, Right};
use migong::{Cost, Pos, Route};

/// A route, or with `smooth` the straight lines along it. The lines are then its steps, and their
/// ends its cells.
#[derive(Clone, Debug)]
pub struct Shown {
    /// With lines, the cells that they pass through, for a drawing in characters.
    pub(crate) route: Route,
    pub(crate) lines: Option<Lines>,
}

#[derive(Clone, Debug)]
pub struct Lines {
    pub points: Vec<Pos>,
    pub cost: Cost,
}

impl From<Route> for Shown {
    fn from(route: Route) -> Self {
        Self { route, lines: None }
    }
}

impl Shown {
    /// The number of steps, which is one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.lines.as_ref().map_or(self.route.steps(), |lines| lines.points.len() - 1)
    }

    /// The cost, in the grid's own units.
    pub fn cost(&self) -> Cost {
        self.lines.as_ref().map_or(self.route.cost(), |lines| lines.cost)
    }

    /// The number of times that the heading changes.
    pub fn turns(&self) -> usize {
        if self.lines.is_some() { self.steps().saturating_sub(1) } else { self.route.turns() }
    }

    /// The steps as letters, if each has one.
    pub fn letters(&self) -> Option<String> {
        if self.lines.is_some() { None } else { self.route.letters() }
    }

    /// The start, then the cell where each step ends.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.or_points(self.route.cells())
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = Pos> {
        self.or_points(self.route.corners())
    }

    pub(crate) fn reversed(&self) -> Self {
        let mut lines = self.lines.clone();
        lines.iter_mut().for_each(|lines| lines.points.reverse());
        Self { route: self.route.reversed(), lines }
    }

    fn or_points(&self, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = Pos> {
        self.lines.as_ref().map_or(Left(cells), |lines| Right(lines.points.iter().copied()))
    }
}
