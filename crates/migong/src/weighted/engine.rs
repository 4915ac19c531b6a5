//! A whole search in one type of lane: from one end, or from both until they meet. A field is
//! brought up to date by a [repair](super::repair), and then if need be by the search.

use super::front::Front;
use super::labels::{Labels, TILE, corner_of};
use super::lane::Lane;
use super::potential::{Estimate, Potential};
use super::read::has_label_from;
use super::repair::Repair;
use super::steps::Steps;
use super::task::Meeting;
use super::tiles::{Visitor, tiles_in};
use crate::grid::CostTable;
use crate::meter::{Meter, Stopped};
use crate::{Direction, FieldQuery, Grid, Pos};

/// A repair looks at up to so many cells for each tile that the fresh search took: with straight
/// steps, and with diagonals. If it then gives up, it has wasted about a third of that search's time.
const REPAIRS_AN_EFFORT: [usize; 2] = [4, 3];
const FEWEST_REPAIRS: usize = 32;

/// Which distances a search must get right. Others may be missing, or too high.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim<'a> {
    Everywhere,
    /// Those on every shortest path to the nearest of these targets.
    AllPaths(&'a [Pos]),
    /// Only enough for [`DistanceEngine::path`](super::DistanceEngine::path).
    OnePath(&'a [Pos]),
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// The nearest target, or the cell at which the two searches met.
    Met(Pos),
    /// It has reached all that it may.
    Exhausted,
    /// Some distance may not fit the lanes.
    Overflow,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Engine<L> {
    /// From the sources, and from the targets.
    pub(super) fronts: [Front<L>; 2],
    /// Room to put a path together.
    pub(super) moves: Vec<Direction>,
    pub(super) repair: Repair<L>,
    /// The tiles, or batches of cells, that the last search took.
    effort: usize,
}

impl<L: Visitor> Engine<L> {
    pub(super) fn run(
        &mut self,
        grid: &Grid,
        query: &FieldQuery,
        aim: Aim,
        meter: &mut Meter,
    ) -> Result<Ending, Stopped> {
        let flows = [query.flow, query.flow.reversed()];
        let steps = flows.map(|flow| Steps::<L>::new(grid, query.rules, flow));
        let (capacity, limit) = (L::FAR - L::SOURCE, steps[0].limit(query.max_cost));
        let mut meeting = Meeting::below(limit);
        self.effort = 0;

        self.start(&steps, query.ends, aim, &mut meeting);
        let exhausted = self.spread(&steps, aim, &mut meeting, meter)?;
        if let Some((_, _, cell)) = meeting.best {
            return Ok(Ending::Met(cell));
        }
        let labels = |side: usize| &self.fronts[side].labels;
        let fits = |side| has_headroom(labels(side), &steps[side], labels(side).touched());
        let is_whole = limit < capacity || exhausted.is_some_and(fits) || L::IS_REAL;
        self.clip(limit);
        Ok(if is_whole { Ending::Exhausted } else { Ending::Overflow })
    }

    /// Mends a whole field after `edited` cells have changed, unless a fresh one would be about as
    /// quick or needs wider lanes. It says whether the repair lists all that has changed.
    pub(super) fn mend(
        &mut self,
        grid: &Grid,
        query: &FieldQuery,
        edited: impl Iterator<Item = Pos>,
        meter: &mut Meter,
    ) -> Option<bool> {
        let steps = Steps::<L>::new(grid, query.rules, query.flow);
        let (limit, effort) = (steps.limit(query.max_cost), self.effort);
        let allowance = REPAIRS_AN_EFFORT[usize::from(query.rules.allows_diagonals())];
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

    fn clip(&mut self, limit: L) {
        if limit < L::FAR - L::SOURCE {
            self.fronts[0].labels.clip(L::SOURCE + limit);
        }
    }

    fn start(
        &mut self,
        steps: &[Steps<L>; 2],
        sources: &[Pos],
        aim: Aim,
        meeting: &mut Meeting<L>,
    ) {
        let [forward, backward] = &mut self.fronts;
        let (Aim::OnePath(targets) | Aim::AllPaths(targets)) = aim else {
            return forward.start(&steps[0], sources, Potential::default());
        };
        let [to_sources, to_targets] =
            [sources, targets].map(|ends| Estimate::new(&steps[0], ends));
        let potential = match aim {
            Aim::OnePath(_) => Potential::two_way(to_targets, to_sources),
            _ => Potential::one_way(to_targets),
        };
        forward.start(&steps[0], sources, potential);
        backward.start(&steps[1], targets, Potential::two_way(to_sources, to_targets));
        for &source in sources.iter().filter(|&&source| backward.is_source(source)) {
            meeting.offer(source, [L::SOURCE; 2], &potential);
        }
    }

    /// Advances until no better path can be left. If a front has run out first, it says which.
    fn spread(
        &mut self,
        steps: &[Steps<L>; 2],
        aim: Aim,
        meeting: &mut Meeting<L>,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stopped> {
        let [forward, backward] = &mut self.fronts;
        let is_two_way = matches!(aim, Aim::OnePath(_));
        loop {
            meter.spend(1)?;
            self.effort += 1;
            let Some(ahead) = forward.least_key() else { return Ok(Some(0)) };
            let Some(behind) = (if is_two_way { backward.least_key() } else { Some(L::default()) })
            else {
                return Ok(Some(1));
            };
            let enough = match meeting.best {
                Some((total, ..)) if is_two_way => total,
                Some((total, ..)) => total.above_ties(),
                None => meeting.limit,
            };
            if ahead >= enough + enough || behind >= enough + enough - ahead {
                return Ok(None);
            }
            // The shorter front gains more distance for its work, and a sealed one runs out soon.
            if is_two_way && backward.length() < forward.length() {
                backward.advance(&steps[1], Some(&forward.labels), meeting);
            } else {
                let opposite = (!matches!(aim, Aim::Everywhere)).then_some(&backward.labels);
                forward.advance(&steps[0], opposite, meeting);
            }
        }
    }
}

/// Whether every step from a reached cell of these `tiles` fits the lanes, so that none was missed.
fn has_headroom<L: Lane>(labels: &Labels<L>, steps: &Steps<L>, tiles: &[Pos]) -> bool {
    let step = |dearest: u32| steps.lengths[2].price(dearest);
    let fits = |tile: Pos, dearest| !has_label_from(L::FAR - step(dearest), labels.tile(tile));
    let mut tiles = tiles.iter().copied().filter(|&tile| labels.has(tile));
    let dearest = match steps.costs {
        _ if L::IS_REAL => return true,
        Some(CostTable::Words(costs)) => {
            return tiles.all(|tile| fits(tile, dearest_around(tile, steps.grid, costs)));
        }
        Some(_) => u8::MAX.into(),
        None => 1,
    };
    let cells = labels.touched().len() as f64 * (TILE * TILE) as f64;
    (cells + 1.0) * step(dearest).to_f64() < (L::FAR - L::SOURCE).to_f64()
        || tiles.all(|tile| fits(tile, dearest))
}

/// The greatest cost in a tile and the ring of cells around it.
fn dearest_around(tile: Pos, grid: &Grid, costs: &[u32]) -> u32 {
    let span = |first: usize, end: usize| first.saturating_sub(1)..end.min(first + TILE + 1);
    let corner = corner_of(tile);
    let in_row = |row: usize| {
        let costs = &costs[row * grid.cols()..][span(corner.col, grid.cols())];
        costs.iter().fold(1, |most, &cost| cost.max(most))
    };
    span(corner.row, grid.rows()).map(in_row).fold(1, u32::max)
}
