//! The fast engines for straight steps of equal cost, and the handover from one to the next.
//!
//! Each returns exactly the textbook's path, so the choice changes only the time taken.
//! They work on the grid's blocks, where a thin wall is a cell like any other.

mod beeline;
mod blocks;
mod dead_ends;
mod profile;
mod rects;
#[cfg(test)]
mod tests;
mod tiles;
mod worth;

use crate::meter::{Meter, Stopped};
use crate::{Direction, Grid, Path, Pos, Query};
use blocks::{Attempt, Ends};
use dead_ends::DeadEndFilling;
use profile::Profile;
pub(crate) use rects::Rects;
use rects::{MOST_PAIRS, MapScratch, RectScratch};
use tiles::Tiles;
pub(crate) use worth::index;

/// The tiles do this much before the look for a pocket, so that it costs little beside them.
const VISITS_BEFORE_POCKET: usize = 2048;

/// They do this much, which settles near ends, before rectangles that are already cut take over.
const VISITS_BEFORE_KEPT_RECTS: usize = 32;

#[derive(Debug, Default)]
pub(crate) struct Engines {
    /// The starts' blocks, then the goals'.
    ends: Vec<Pos>,
    beeline: Vec<Direction>,
    tiles: Tiles,
    pub(crate) pocket: Tiles,
    /// The rectangles that a query last needed, and the revision of their grid.
    rects: (Rects, Option<u64>),
    map_scratch: MapScratch,
    rect_scratch: RectScratch,
    dead_ends: DeadEndFilling,
}

/// Whether a query's ends are few enough for the engines that read only what they need. Otherwise
/// the whole grid is read, and no start may also be a goal.
pub(crate) fn has_few_ends(grid: &Grid, query: &Query) -> bool {
    let (starts, goals) = (query.starts().len(), query.goals().len());
    starts <= 64 && starts.saturating_mul(goals) <= 256 + grid.rows() * grid.cols() / 64
}

impl Engines {
    pub(crate) fn search(
        &mut self,
        grid: &Grid,
        query: &Query,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Stopped> {
        let (bits, order) = (grid.bits(), query.rules.order());
        self.ends.clear();
        self.ends.extend(query.starts().iter().chain(query.goals()).map(|&end| grid.block_of(end)));
        let (starts, goals) = self.ends.split_at(query.starts().len());
        let ends = Ends { starts, goals };
        let suits_rects = starts.len().saturating_mul(goals.len()) <= MOST_PAIRS;
        let index = query.index.and_then(|it| it.straight.as_deref()).filter(|_| suits_rects);

        // Rectangles that are kept must not change what a budget buys.
        let are_kept = self.rects.1 == Some(grid.revision()) && !meter.has_budget();
        let may_use_rects = suits_rects && index.is_none();
        let most_visits = match are_kept && may_use_rects {
            true => VISITS_BEFORE_KEPT_RECTS + self.rects.0.map.leaps() / 4,
            false => usize::MAX,
        };

        let (mut attempt, mut profile) = (Attempt::GaveUp, Profile::new(bits));
        if let Some(rects) = index {
            attempt = rects.search(ends, order, &mut self.rect_scratch, meter)?;
        } else if let (&[start], &[goal]) = (starts, goals) {
            attempt = beeline::search(bits, (start, goal), order, &mut self.beeline, meter)?;
        }
        if matches!(attempt, Attempt::GaveUp) && has_few_ends(grid, query) {
            // The tiles spread from the goals, so they would be slow to find the starts shut in.
            let mut is_shut_in = None;
            attempt = self.tiles.search(bits, ends, order, meter, |effort| {
                if effort.visits > VISITS_BEFORE_POCKET && is_shut_in.is_none() {
                    is_shut_in = Some(self.pocket.are_shut_in(bits, starts, goals));
                }
                is_shut_in != Some(true)
                    && effort.visits < most_visits
                    && profile.favours_tiles(effort)
            })?;
            if is_shut_in == Some(true) {
                return Ok(None);
            }
        }
        if matches!(attempt, Attempt::GaveUp)
            && may_use_rects
            && let Some(runs) = if are_kept { Some(0) } else { profile.few_runs() }
        {
            meter.spend(runs / 8)?;
            let (rects, revision) = &mut self.rects;
            if revision.replace(grid.revision()) != Some(grid.revision()) {
                rects.map.rebuild(bits, runs, &mut self.map_scratch);
            }
            attempt = rects.search(ends, order, &mut self.rect_scratch, meter)?;
        }
        let path = match attempt {
            Attempt::Found(path) => Some(path),
            Attempt::NoPath => None,
            Attempt::GaveUp => self.dead_ends.search(bits, ends, order, profile.rooms(), meter)?,
        };
        Ok(path.map(|path| path.into_path(grid)))
    }
}
