//! A question about the distances of many cells.

use std::panic::RefUnwindSafe;
use std::sync::atomic::AtomicBool;

use crate::meter::{Meter, StopTest};
use crate::{Error, Grid, Pos, Rules};

/// The way that paths run. It matters because a step pays for the cell that it enters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flow {
    #[default]
    FromSources,
    ToSources,
}

impl Flow {
    pub(crate) fn reversed(self) -> Self {
        if self == Self::FromSources { Self::ToSources } else { Self::FromSources }
    }
}

/// What a [`DistanceField`](crate::DistanceField) measures, or
/// [`Solver::within`](crate::Solver::within) lists. Making one allocates nothing.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct FieldQuery<'a> {
    pub(crate) flow: Flow,
    pub(crate) ends: &'a [Pos],
    pub(crate) rules: Rules,
    pub(crate) max_cost: f64,
    pub(crate) obstacles: &'a [Pos],
    pub(crate) meter: Meter<'a>,
}

impl<'a> FieldQuery<'a> {
    /// Asks for the cost of going from the nearest of `starts` to each cell.
    pub fn from_starts(starts: &'a [Pos]) -> Self {
        Self {
            flow: Flow::FromSources,
            ends: starts,
            rules: Rules::new(),
            max_cost: f64::INFINITY,
            obstacles: &[],
            meter: Meter::UNLIMITED,
        }
    }

    /// Asks for the cost of going from each cell to the nearest of `goals`.
    pub fn to_goals(goals: &'a [Pos]) -> Self {
        Self { flow: Flow::ToSources, ..Self::from_starts(goals) }
    }

    /// Moves by these rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Leaves out the cells that cost more than `limit`, and does not search beyond them.
    pub fn max_cost(self, limit: f64) -> Self {
        Self { max_cost: limit, ..self }
    }

    /// Treats these cells as walls, but for any that is one of the query's own ends.
    pub fn avoiding(self, obstacles: &'a [Pos]) -> Self {
        Self { obstacles, ..self }
    }

    /// Gives up with [`Error::Stopped`] soon after `flag` becomes true.
    pub fn cancel_flag(self, flag: &'a AtomicBool) -> Self {
        Self { meter: self.meter.with_cancel_flag(flag), ..self }
    }

    /// Gives up with [`Error::Stopped`], as in [`Query::stop_when`](crate::Query::stop_when).
    pub fn stop_when(self, should_stop: &'a (dyn Fn() -> bool + Sync + RefUnwindSafe)) -> Self {
        Self { meter: self.meter.with_stop_test(StopTest(should_stop)), ..self }
    }

    /// Refuses a query that has no meaning on `grid`.
    pub(crate) fn check(&self, grid: &Grid) -> Result<(), Error> {
        self.rules.check(grid)?;
        grid.check_ends(self.ends)?;
        grid.check_inside(self.obstacles)?;
        if self.max_cost >= 0.0 { Ok(()) } else { Err(Error::BadCostLimit) }
    }
}
