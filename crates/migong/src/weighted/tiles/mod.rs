//! The search for open ground, which settles a tile at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod sweep;
mod terrain;
mod vectors;
mod visit;
mod window;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::labels::{Labels, TILE, corner_of, tile_of};
use super::lane::Lane;
use super::potential::Potential;
use crate::{Grid, Pos};
use vectors::{Axes, BOTH_AXES, SIDE};
pub(super) use visit::Visitor;
use window::Window;
pub(super) use window::tiles_in;

/// What a visit costs beside its sweeps, in sweeps.
const SWEEPS_A_VISIT: i64 = 4;

/// The cell search gets through this many cells in the time of the simplest sweep. Diagonals add
/// one, and so do wide lanes.
const CELLS_A_SWEEP: i64 = 3;

#[derive(Clone, Copy, Debug, Default)]
struct TileState<L> {
    /// Those that lead away from labels that the window has not seen. It is waiting if there are any.
    axes: Axes,
    /// The last [`TileQueue::spell`] in which it was visited.
    spell: u16,
    /// The least key among those labels.
    key: L,
}

/// From the highest bits: a key, a number that breaks ties, and the tile's slot. As one number,
/// entries compare with no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(Reverse<u128>);

impl Entry {
    #[inline(always)]
    fn slot(self) -> usize {
        self.0.0 as u32 as usize
    }
}

/// The tiles whose windows have labels to pass on, by the least key among those.
#[derive(Clone, Debug, Default)]
pub(super) struct TileQueue<L> {
    /// By slot.
    states: Vec<TileState<L>>,
    heap: BinaryHeap<Entry>,
    window: Option<Box<Window<L>>>,
    /// How far the sweeps are ahead of the cell search, in cells.
    lead: i64,
    /// It is 1 for a fresh search, and grows each time that resumes.
    spell: u16,
    /// The windows that have been visited since it last resumed.
    visited: Vec<Pos>,
}

impl<L: Lane> TileQueue<L> {
    pub(super) fn reset(&mut self, grid: &Grid) {
        self.states.clear();
        self.heap.clear();
        self.spell = 0;
        self.resume(grid);
    }

    /// Gets ready for more sources, and keeps the windows that still wait.
    pub(super) fn resume(&mut self, grid: &Grid) {
        if self.spell == u16::MAX {
            self.states.iter_mut().for_each(|state| state.spell = 0);
            self.spell = 1;
        }
        self.spell += 1;
        self.visited.clear();
        // A bad patch near the start must not decide for the whole of a big grid.
        self.lead = (4 * SIDE * SIDE + grid.rows() * grid.cols() / 256) as i64;
    }

    /// Queues every window that shows `source`.
    pub(super) fn add_source(
        &mut self,
        source: Pos,
        labels: &mut Labels<L>,
        potential: &Potential<L>,
    ) {
        let first = tile_of(Pos::new(source.row.saturating_sub(1), source.col.saturating_sub(1)));
        let (last, key) = (tile_of(source), potential.key(source, L::SOURCE));
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                self.add(Pos::new(row, col), BOTH_AXES, key, labels, potential);
            }
        }
    }

    pub(super) fn visited(&self) -> &[Pos] {
        &self.visited
    }

    pub(super) fn len(&self) -> usize {
        self.heap.len()
    }

    /// Drops the entries that newer ones have replaced, and looks at the next.
    #[inline]
    pub(super) fn least_key(&mut self) -> Option<L> {
        loop {
            let entry = *self.heap.peek()?;
            let state = self.states[entry.slot()];
            if state.axes != 0 && state.key.sort_key() == (entry.0.0 >> 64) as u64 {
                return Some(state.key);
            }
            self.heap.pop();
        }
    }

    /// Whether sweeping has so far been faster than the cell search would have been.
    pub(super) fn is_paying(&self) -> bool {
        self.lead >= 0
    }

    /// The reached cells of every waiting window.
    pub(super) fn waiting_cells(&self, labels: &Labels<L>) -> impl Iterator<Item = (Pos, L)> {
        let tiles = labels.touched().iter().zip(&self.states[1..]);
        tiles.filter(|(_, state)| state.axes != 0).flat_map(move |(&tile, _)| {
            let corner = corner_of(tile);
            let is_shown = move |&(cell, _): &(Pos, L)| {
                cell.row < corner.row + SIDE && cell.col < corner.col + SIDE
            };
            tiles_in(tile).into_iter().flat_map(|tile| labels.reached_in(tile)).filter(is_shown)
        })
    }

    #[inline(always)]
    fn add(
        &mut self,
        tile: Pos,
        axes: Axes,
        key: L,
        labels: &mut Labels<L>,
        potential: &Potential<L>,
    ) {
        let slot = labels.touch(tile);
        if slot >= self.states.len() {
            self.states.resize(slot + 16, TileState::default());
        }
        let state = &mut self.states[slot];
        if state.axes == 0 || key < state.key {
            state.key = key;
            let corner = corner_of(tile);
            let middle = Pos::new(corner.row + TILE / 2, corner.col + TILE / 2);
            let rest = u64::from(potential.blocks_ahead(middle)) << 32 | slot as u64;
            self.heap.push(Entry(Reverse(u128::from(key.sort_key()) << 64 | u128::from(rest))));
        }
        state.axes |= axes;
    }
}
