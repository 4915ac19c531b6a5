//! Mending the labels of a whole field after some cells have changed (after Ramalingam and Reps).
//!
//! A label is *held up* while a step from a lower one accounts for it. First each label near an
//! edit that is no longer held up is forgotten, and in turn those that hung on it. Then the cells
//! near the edit, and those forgotten, take what their neighbours offer, and pass it on.
//!
//! ```text
//! before      a new wall    forgotten     mended
//! 0 1 2 3     0 # 2 3       0 # . .       0 # 4 5
//! 1 2 3 4     1 2 3 4       1 2 3 4       1 2 3 4
//! ```
//!
//! This takes a cell at a time, and a fresh search sixteen. So if much has to be forgotten it gives
//! up, and if much has to be mended it lets the search itself go on from here.

use super::cells::ring::Ring;
use super::front::Front;
use super::lane::Lane;
use super::steps::Steps;
use crate::meter::{Meter, Stopped};
use crate::pos::Cell;
use crate::{Direction, Pos};

/// Mending so many cells takes about as long as sweeping the windows around them.
const MOST_BEFORE_SWEEPS: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Repair<L> {
    /// The cells whose labels may have changed. Some may be listed twice.
    pub(super) changed: Vec<Pos>,
    doubted: Vec<Pos>,
    queue: Ring<(L, Cell)>,
}

impl<L: Lane> Repair<L> {
    /// Says whether the labels below `horizon` are right. If not, none is too low, and each step
    /// that would help is beside a changed cell. If it stops, they mean nothing.
    pub(super) fn run(
        &mut self,
        front: &mut Front<L>,
        steps: &Steps<L>,
        edited: impl Iterator<Item = Pos>,
        horizon: L,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        self.changed.clear();
        for cell in edited {
            meter.spend(Direction::ALL.len())?;
            let around = Direction::ALL.map(|way| cell.wrapping_step(way));
            self.changed
                .extend(around.iter().chain([&cell]).filter(|&&it| steps.grid.contains(it)));
        }
        self.doubted.clone_from(&self.changed);
        self.forget(front, steps, meter)?;
        let most = front.windows().map_or(usize::MAX, |_| MOST_BEFORE_SWEEPS);
        Ok(self.refill(front, steps, horizon, &mut meter.at_most(most)).is_ok())
    }

    fn forget(
        &mut self,
        front: &mut Front<L>,
        steps: &Steps<L>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        while let Some(cell) = self.doubted.pop() {
            let label = front.labels.get(cell);
            if label >= L::FAR || front.is_source(cell) {
                continue;
            }
            meter.spend(1)?;
            let is_open = steps.grid.is_open(cell);
            // Equal labels across free ground must not hold each other up.
            let holds_up = |way: Direction| {
                let next = cell.wrapping_step(way);
                let lower = front.labels.get(next);
                lower < label && steps.through(lower, next, cell, way) <= label
            };
            if is_open && steps.ways(cell).iter().any(holds_up) {
                continue;
            }
            *front.labels.get_mut(cell) = L::FAR;
            self.changed.push(cell);
            for way in steps.ways(cell).iter().filter(|_| is_open) {
                let next = cell.wrapping_step(way);
                if steps.through(label, cell, next, way) <= front.labels.get(next) {
                    self.doubted.push(next);
                }
            }
        }
        Ok(())
    }

    fn refill(
        &mut self,
        front: &mut Front<L>,
        steps: &Steps<L>,
        horizon: L,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let (labels, width) = (&mut front.labels, steps.least_step(1.0));
        // Without a limit, a distance beyond the horizon needs a fresh search in wider lanes.
        let fits = |offer: L| match offer < horizon || horizon < L::FAR {
            true => Ok(offer < horizon),
            false => Err(Stopped),
        };
        self.queue.clear();
        meter.spend(self.changed.len())?;
        for &cell in self.changed.iter().filter(|&&cell| steps.grid.is_open(cell)) {
            let offers = steps.ways(cell).iter().filter_map(|way| {
                let next = cell.wrapping_step(way);
                let lower = labels.get(next);
                (lower < L::FAR).then(|| steps.through(lower, next, cell, way))
            });
            let (best, known) = (offers.reduce(L::lesser), labels.get(cell));
            if let Some(best) = best.filter(|&best| best < known || known >= L::FAR)
                && fits(best)?
            {
                *labels.get_mut(cell) = best;
                self.queue.push((best, Cell::of(cell)), (best - L::SOURCE).bucket(width));
            }
        }
        while let Some((label, cell)) = self.queue.pop() {
            let cell = cell.pos();
            if labels.get(cell) < label {
                continue;
            }
            meter.spend(1)?;
            for way in steps.ways(cell).iter() {
                let next = cell.wrapping_step(way);
                let (offer, known) = (steps.through(label, cell, next, way), labels.get(next));
                if (offer < known || known >= L::FAR) && fits(offer)? {
                    *labels.get_mut(next) = offer;
                    self.changed.push(next);
                    self.queue.push((offer, Cell::of(next)), (offer - L::SOURCE).bucket(width));
                }
            }
        }
        Ok(())
    }
}
