//! One search that spreads from some sources, by tiles or by cells.

use super::cells::CellQueue;
use super::labels::Labels;
use super::lane::Lane;
use super::potential::Potential;
use super::steps::Steps;
use super::task::{Meeting, Task};
use super::tiles::{TileQueue, Visitor};
use crate::Pos;

#[derive(Clone, Debug, Default)]
pub(super) struct Front<L> {
    pub(super) labels: Labels<L>,
    /// In reading order.
    sources: Vec<Pos>,
    potential: Potential<L>,
    tiles: TileQueue<L>,
    cells: CellQueue<L>,
    goes_by_cells: bool,
}

impl<L: Lane> Front<L> {
    pub(super) fn has_one_source(&self) -> bool {
        self.sources.len() == 1
    }

    /// The tiles whose windows hold all that has changed since it resumed, if it knows.
    pub(super) fn windows(&self) -> Option<&[Pos]> {
        (!self.goes_by_cells).then(|| self.tiles.visited())
    }

    #[inline]
    pub(super) fn is_source(&self, cell: Pos) -> bool {
        self.labels.get(cell) == L::SOURCE && self.sources.binary_search(&cell).is_ok()
    }
}

impl<L: Visitor> Front<L> {
    pub(super) fn start(&mut self, steps: &Steps<L>, sources: &[Pos], potential: Potential<L>) {
        self.sources.clear();
        self.sources.extend(sources);
        self.sources.sort_unstable();
        self.sources.dedup();
        self.potential = potential;
        self.labels.reset(steps.grid);
        self.tiles.reset(steps.grid);
        for &source in &self.sources {
            *self.labels.get_mut(source) = L::SOURCE;
            self.tiles.add_source(source, &mut self.labels, &potential);
        }
        self.goes_by_cells = false;
        if steps.grid.has_thin_walls() || L::VISIT.is_none() {
            self.go_by_cells(steps);
        }
    }

    /// Goes on with a finished search, since steps to or from some `cells` may now help.
    pub(super) fn resume(&mut self, steps: &Steps<L>, cells: &[Pos]) {
        self.tiles.resume(steps.grid);
        for &cell in cells {
            self.tiles.add_source(cell, &mut self.labels, &self.potential);
        }
        if self.goes_by_cells {
            self.go_by_cells(steps);
        }
    }

    /// No waiting cell has a lower key. It is `None` if the search has reached all that it can.
    #[inline]
    pub(super) fn least_key(&mut self) -> Option<L> {
        if self.goes_by_cells { self.cells.least_key() } else { self.tiles.least_key() }
    }

    /// About how long the front is, in tiles.
    pub(super) fn length(&self) -> usize {
        if self.goes_by_cells { self.cells.len().div_ceil(4) } else { self.tiles.len() }
    }

    /// Settles a tile, or takes some cells. [`Front::least_key`] must have found one waiting.
    #[inline]
    pub(super) fn advance(
        &mut self,
        steps: &Steps<L>,
        opposite: Option<&Labels<L>>,
        meeting: &mut Meeting<L>,
    ) {
        let (labels, potential) = (&mut self.labels, &self.potential);
        let task = Task { steps, potential, labels, opposite, meeting };
        let Some(visit) = L::VISIT.filter(|_| !self.goes_by_cells) else {
            return self.cells.advance(task);
        };
        visit(&mut self.tiles, task);
        if !self.tiles.is_paying() {
            self.go_by_cells(steps);
        }
    }

    /// Hands the waiting cells from the one queue to the other.
    fn go_by_cells(&mut self, steps: &Steps<L>) {
        self.goes_by_cells = true;
        self.cells.reset(steps, &self.potential);
        for (cell, label) in self.tiles.waiting_cells(&self.labels) {
            self.cells.push(cell, label, steps.ways(cell), &self.potential);
        }
        self.tiles.reset(steps.grid);
    }
}
