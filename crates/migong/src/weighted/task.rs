//! What a front's queue works on, and where two fronts meet.

use super::labels::Labels;
use super::lane::Lane;
use super::potential::Potential;
use super::steps::Steps;
use crate::Pos;

/// The best cell so far that the searches from both ends have reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting<L> {
    /// Only a path that costs less than this counts.
    pub(super) limit: L,
    /// The cost of the path through the cell, a number that breaks ties, and the cell.
    pub(super) best: Option<(L, u32, Pos)>,
}

impl<L: Lane> Meeting<L> {
    pub(super) fn below(limit: L) -> Self {
        Self { limit, best: None }
    }

    /// Considers a cell, by its labels from both ends.
    #[inline(always)]
    pub(super) fn offer(&mut self, cell: Pos, [one, other]: [L; 2], potential: &Potential<L>) {
        let total = (one - L::SOURCE) + (other - L::SOURCE);
        if total < self.limit && self.best.is_none_or(|best| total <= best.0) {
            let offered = (total, potential.blocks_through(cell), cell);
            if self.best.is_none_or(|best| offered < best) {
                self.best = Some(offered);
            }
        }
    }
}

/// What a queue works on as it advances.
pub(super) struct Task<'a, L> {
    pub(super) steps: &'a Steps<'a, L>,
    pub(super) potential: &'a Potential<L>,
    pub(super) labels: &'a mut Labels<L>,
    /// The labels from the other end, if the search has targets.
    pub(super) opposite: Option<&'a Labels<L>>,
    pub(super) meeting: &'a mut Meeting<L>,
}
