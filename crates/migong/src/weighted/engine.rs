//! A whole search in one type of lane: from one end, or from both until they meet.

use super::front::Front;
use super::labels::{Labels, TILE, corner_of};
use super::lane::Lane;
use super::potential::{Estimate, Potential};
use super::read::has_label_from;
use super::repair::Repair;
use super::request::{Aim, Request};
use super::steps::Steps;
use super::task::Meeting;
use super::tiles::Visitor;
use crate::grid::CostTable;
use crate::meter::{Meter, Stopped};
use crate::{Direction, Grid, Pos};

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
    pub(super) effort: usize,
}

impl<L: Visitor> Engine<L> {
    pub(super) fn run(
        &mut self,
        grid: &Grid,
        request: &Request,
        meter: &mut Meter,
    ) -> Result<Ending, Stopped> {
        let flows = [request.flow, request.flow.reversed()];
        let steps = flows.map(|flow| Steps::<L>::new(grid, request.rules, flow));
        let (capacity, limit) = (L::FAR - L::SOURCE, steps[0].limit(request.max_cost));
        let mut meeting = Meeting::below(limit);
        self.effort = 0;

        self.start(&steps, request, &mut meeting);
        let exhausted = self.spread(&steps, request.aim, &mut meeting, meter)?;
        if let Some((_, _, cell)) = meeting.best {
            return Ok(Ending::Met(cell));
        }
        let labels = |side: usize| &self.fronts[side].labels;
        let fits = |side| has_headroom(labels(side), &steps[side], labels(side).touched());
        let is_whole = limit < capacity || exhausted.is_some_and(fits) || L::IS_REAL;
        self.clip(limit);
        Ok(if is_whole { Ending::Exhausted } else { Ending::Overflow })
    }

    pub(super) fn clip(&mut self, limit: L) {
        if limit < L::FAR - L::SOURCE {
            self.fronts[0].labels.clip(L::SOURCE + limit);
        }
    }

    fn start(&mut self, steps: &[Steps<L>; 2], request: &Request, meeting: &mut Meeting<L>) {
        let [forward, backward] = &mut self.fronts;
        let (Aim::OnePath(targets) | Aim::AllPaths(targets)) = request.aim else {
            return forward.start(&steps[0], request.sources, Potential::default());
        };
        let [to_sources, to_targets] =
            [request.sources, targets].map(|ends| Estimate::new(&steps[0], ends));
        let potential = match request.aim {
            Aim::OnePath(_) => Potential::two_way(to_targets, to_sources),
            _ => Potential::one_way(to_targets),
        };
        forward.start(&steps[0], request.sources, potential);
        backward.start(&steps[1], targets, Potential::two_way(to_sources, to_targets));
        for &source in request.sources.iter().filter(|&&source| backward.is_source(source)) {
            meeting.offer(source, [L::SOURCE; 2], &potential);
        }
    }

    /// Advances until no better path can be left. If a front has run out first, it says which.
    pub(super) fn spread(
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
pub(super) fn has_headroom<L: Lane>(labels: &Labels<L>, steps: &Steps<L>, tiles: &[Pos]) -> bool {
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
