//! The search for corridors, which takes one cell at a time.
//!
//! A sweep follows a corridor only as far as its next bend, so in a maze it gains too few cells.
//! This is the plain search, with buckets in place of a heap. They sort only roughly, so a cell is
//! queued again whenever a cheaper way to it turns up. That also lets it run along a corridor at
//! once, and queue only the junction at its end.

pub(super) mod ring;

use super::lane::Lane;
use super::potential::Potential;
use super::steps::{Steps, Ways};
use super::task::Task;
use crate::Pos;
use crate::pos::Cell;
use ring::Ring;

/// About as much work as settling a tile.
const CELLS_AT_ONCE: usize = 32;

/// A corridor is followed this far without queueing, which is all the work that a wrong guess
/// at its better end can waste.
const LONGEST_RUN: usize = 32;

#[derive(Clone, Copy, Debug)]
struct Waiting<L> {
    label: L,
    cell: Cell,
    /// Its allowed steps, but for the one back to where it was reached from.
    onward: Ways,
}

#[derive(Clone, Debug, Default)]
pub(super) struct CellQueue<L> {
    ring: Ring<Waiting<L>>,
    bucket_width: L,
}

impl<L: Lane> CellQueue<L> {
    pub(super) fn reset(&mut self, steps: &Steps<L>, potential: &Potential<L>) {
        self.ring.clear();
        // Without an estimate, a step always leads out of a bucket this wide, as keys are doubled.
        let share = if potential.is_aimed() { 0.5 } else { 2.0 };
        self.bucket_width = steps.least_step(share);
    }

    pub(super) fn len(&self) -> usize {
        self.ring.len()
    }

    #[inline]
    pub(super) fn least_key(&mut self) -> Option<L> {
        self.ring.lowest_bucket().map(|bucket| L::bucket_floor(bucket, self.bucket_width))
    }

    #[inline(never)]
    pub(super) fn advance(&mut self, task: Task<L>) {
        let Task { steps, potential, labels, opposite, meeting } = task;
        for _ in 0..CELLS_AT_ONCE {
            let Some(Waiting { label, cell, onward }) = self.ring.pop() else { return };
            let cell = cell.pos();
            if labels.get(cell) < label {
                continue;
            }
            for first in onward.iter() {
                let (mut cell, mut label, mut way) = (cell, label, first);
                for run in 1.. {
                    let next = cell.wrapping_step(way);
                    let (through, known) =
                        (steps.through(label, cell, next, way), labels.get_mut(next));
                    if through >= *known {
                        break;
                    }
                    (*known, cell, label) = (through, next, through);
                    if let Some(rest) = opposite.map(|labels| labels.get(cell))
                        && rest < L::FAR
                    {
                        meeting.offer(cell, [label, rest], potential);
                    }
                    let onward = steps.ways(cell).without(way.opposite());
                    let Some(only) = onward.only().filter(|_| run < LONGEST_RUN) else {
                        if !onward.is_empty() {
                            self.push(cell, label, onward, potential);
                        }
                        break;
                    };
                    way = only;
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Pos, label: L, onward: Ways, potential: &Potential<L>) {
        let waiting = Waiting { label, cell: Cell::of(cell), onward };
        self.ring.push(waiting, potential.key(cell, label).bucket(self.bucket_width));
    }
}
