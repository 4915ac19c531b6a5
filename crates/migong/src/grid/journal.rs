//! The cells that have lately been edited, so that what was made from a grid can catch up with it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Grid;
use crate::{Direction, Pos};

/// The journal holds at least one edit for so many cells. After more, starting afresh is as quick.
const CELLS_AN_EDIT: usize = 256;
const FEWEST_EDITS: usize = 64;

impl Grid {
    /// Becomes equal to `source`. If this is a copy of it from a few edits ago, that takes time in
    /// proportion to the edits, and what was made from the copy can catch up as quickly.
    #[doc(hidden)]
    pub fn follow(&mut self, source: &Self) {
        let Some(edits) = source.edits_since(self.revision()) else {
            return self.clone_from(source);
        };
        edits.for_each(|cell| self.copy_cell(cell, source, cell));
        // Edits that undid each other leave the old revision, which must stay known.
        if self.revision.get().is_some_and(|&own| own != source.revision()) {
            self.note_edit(Pos::new(0, 0));
        }
        self.revision = source.revision().into();
    }

    /// A number that only this grid, as it is now, and its unchanged clones ever have.
    pub(crate) fn revision(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        *self.revision.get_or_init(|| NEXT.fetch_add(1, Ordering::Relaxed))
    }

    /// The cells that may have changed since the grid had `revision`, if that is still known.
    pub(crate) fn edits_since(
        &self,
        revision: u64,
    ) -> Option<impl Iterator<Item = Pos> + Clone + '_> {
        let first = match self.revision.get() {
            Some(&now) if now == revision => self.journal.len(),
            _ => self.journal.iter().rposition(|&(before, _)| before == revision)?,
        };
        Some(self.journal[first..].iter().map(|&(_, cell)| cell))
    }

    /// Makes `cell` like the `model` cell of `source`, even in the cost that a wall hides.
    pub(crate) fn copy_cell(&mut self, cell: Pos, source: &Self, model: Pos) {
        self.set_cell(cell, source.is_open(model), Some(source.cost_when_open(model)));
        for side in Direction::STRAIGHT.into_iter().filter(|_| source.thin_walls) {
            self.set_wall_beside(cell, side, source.has_wall_beside(model, side));
        }
    }

    /// Nothing is noted while nobody knows a revision, as when a grid is first filled.
    #[inline]
    pub(super) fn note_edit(&mut self, cell: Pos) {
        let revision = self.revision.take();
        if revision.is_some() || !self.journal.is_empty() {
            let kept = FEWEST_EDITS.max(self.rows * self.cols / CELLS_AN_EDIT);
            if self.journal.len() >= 2 * kept {
                self.journal.drain(..kept);
            }
            self.journal.push((revision.unwrap_or(0), cell));
        }
    }

    /// For a change to more cells than are worth listing.
    pub(super) fn forget_edits(&mut self) {
        self.revision.take();
        self.journal.clear();
    }
}
