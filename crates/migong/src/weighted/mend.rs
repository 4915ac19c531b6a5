//! Bringing a whole field up to date: by a [repair](super::repair), and then if need be by the search.

use super::engine::{Engine, has_headroom};
use super::labels::{TILE, corner_of};
use super::request::{Aim, Request};
use super::steps::Steps;
use super::task::Meeting;
use super::tiles::{Visitor, tiles_in};
use crate::meter::Meter;
use crate::{Grid, Pos};

/// A repair looks at up to so many cells for each tile that the fresh search took: with straight
/// steps, and with diagonals. If it then gives up, it has wasted about a third of that search's time.
const REPAIRS_AN_EFFORT: [usize; 2] = [4, 3];
const FEWEST_REPAIRS: usize = 32;

impl<L: Visitor> Engine<L> {
    /// Mends a whole field after `edited` cells have changed, unless a fresh one would be about as
    /// quick or needs wider lanes. It says whether the repair lists all that has changed.
    pub(super) fn mend(
        &mut self,
        grid: &Grid,
        request: &Request,
        edited: impl Iterator<Item = Pos>,
        meter: &mut Meter,
    ) -> Option<bool> {
        let steps = Steps::<L>::new(grid, request.rules, request.flow);
        let (limit, effort) = (steps.limit(request.max_cost), self.effort);
        let allowance = REPAIRS_AN_EFFORT[usize::from(request.rules.allows_diagonals())];
        let trial = &mut meter.at_most(allowance * effort + FEWEST_REPAIRS);
        if self.repair.run(&mut self.fronts[0], &steps, edited, L::SOURCE + limit, trial).ok()? {
            return Some(true);
        }
        self.fronts[0].resume(&steps, &self.repair.changed);
        self.spread(&[steps; 2], Aim::Everywhere, &mut Meeting::below(limit), meter).ok()?;
        self.effort = effort;
        self.clip(limit);

        let labels = &self.fronts[0].labels;
        // Listing a window's cells takes about as long as copying eight tiles whole.
        let windows = self.fronts[0].windows().filter(|it| 8 * it.len() < labels.touched().len());
        let tiles = windows.map(|it| Vec::from_iter(it.iter().flat_map(|&tile| tiles_in(tile))));
        let fits = limit < L::FAR - L::SOURCE
            || has_headroom(labels, &steps, tiles.as_deref().unwrap_or(labels.touched()));
        self.repair.changed.clear();
        for corner in windows.into_iter().flatten().map(|&tile| corner_of(tile)) {
            for row in corner.row..grid.rows().min(corner.row + TILE + 1) {
                let cols = corner.col..grid.cols().min(corner.col + TILE + 1);
                self.repair.changed.extend(cols.map(|col| Pos::new(row, col)));
            }
        }
        fits.then_some(windows.is_some())
    }
}
