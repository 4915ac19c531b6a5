//! The grid as rectangles, searched without visiting their cells.
//!
//! Each row's runs of open cells are rectangles, and equal runs in a stack are one. Where two
//! touch there is an opening ([`map`]):
//!
//! ```text
//! a a a a a # # #      From G, the best way into b is its nearest cell on the opening, `*`.
//! a G a a a # # #      Any cell of b is then as far from G as it is from `*`, plus 3.
//! # # # * b b b b      So one label, a point and a distance, stands for all of b.
//! # # # b b b b b
//! ```
//!
//! Rectangles in dead ends have only one way out, so they need no search. What is left, the core,
//! is searched by A*, with estimates from [`landmarks`] if this is an index for many queries.

mod landmarks;
mod map;
mod search;
mod walk;

use std::mem;

use super::blocks::{Attempt, BlockPath, Ends};
use crate::meter::{Meter, Stopped};
use crate::{Direction, Order, Pos};
use landmarks::Landmarks;
use map::Pos32;
pub(super) use map::{MapScratch, RectMap, runs_in};
use search::Labels;

/// More runs than this would take gigabytes.
pub(super) const MOST_RUNS: usize = 5_000_000;

/// Each pair of a start and a goal is searched by itself.
pub(super) const MOST_PAIRS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rects {
    pub(super) map: RectMap,
    landmarks: Option<Landmarks>,
}

/// The memory of a query, which the next one can use again.
#[derive(Debug, Default)]
pub(super) struct RectScratch {
    labels: Labels,
    moves: Vec<Direction>,
    best_moves: Vec<Direction>,
}

/// A search passed [`most_work`].
struct TooMuchWork;

impl Rects {
    /// `None` if the map's shapes make labels multiply.
    pub(super) fn with_landmarks(map: RectMap) -> Option<Self> {
        Some(Self { landmarks: Some(Landmarks::new(&map, most_work(&map))?), map })
    }

    pub(super) fn search(
        &self,
        Ends { starts, goals }: Ends,
        order: Order,
        RectScratch { labels, moves, best_moves }: &mut RectScratch,
        meter: &mut Meter,
    ) -> Result<Attempt, Stopped> {
        let mut best: Option<(Pos, Pos)> = None;
        for (&start, &goal) in
            starts.iter().flat_map(|start| goals.iter().map(move |goal| (start, goal)))
        {
            let limit = if best.is_some() { best_moves.len() as u32 } else { u32::MAX };
            let from = Pos32::of(start);
            let Ok(distance) = self.spread(from, Pos32::of(goal), limit, labels, meter)? else {
                return Ok(Attempt::GaveUp);
            };
            let Some(distance) = distance.filter(|&distance| distance <= limit) else { continue };
            walk::walk(labels, self.map.rect_at(from), from, distance, order, moves);
            // A tie goes to the earlier start, and then to the moves that come first in the order.
            let rank = |way: &Direction| order.directions().iter().position(|other| other == way);
            let comes_first = || moves.iter().map(rank).lt(best_moves.iter().map(rank));
            if distance < limit || best.is_some_and(|best| best.0 == start) && comes_first() {
                best = Some((start, goal));
                mem::swap(moves, best_moves);
            }
        }
        let path = |(start, goal)| BlockPath { start, goal, moves: best_moves.clone() };
        Ok(best.map(path).map_or(Attempt::NoPath, Attempt::Found))
    }

    /// Labels every shortest way from `goal` to `start`, and returns its length. A way longer than
    /// `limit` may be missed.
    fn spread(
        &self,
        start: Pos32,
        goal: Pos32,
        limit: u32,
        labels: &mut Labels,
        meter: &mut Meter,
    ) -> Result<Result<Option<u32>, TooMuchWork>, Stopped> {
        let map = &self.map;
        labels.begin(map, goal);
        let (core_rect, target) = labels.leave_dead_ends(map, start);
        meter.spend(labels.work)?;
        if labels.of(core_rect).next().is_none() {
            let known =
                self.landmarks.as_ref().map(|marks| (marks, marks.in_rect(map, core_rect, target)));
            let estimate = |opening, cell: Pos32| {
                let gap = known
                    .as_ref()
                    .map_or(0, |(marks, bounds)| marks.on_opening(map, opening, cell).gap(bounds));
                gap.max(cell.distance(target))
            };
            if !labels.cross_core(
                map,
                Some((core_rect, target, limit)),
                estimate,
                most_work(map),
                meter,
            )? {
                return Ok(Err(TooMuchWork));
            }
        }
        labels.enter_dead_end(map);
        Ok(Ok(labels.distance_from(map.rect_at(start), start)))
    }
}

/// A long rectangle with many openings can gather a label from each, and pass each to all the
/// others. This bound keeps such a search linear: past it, another engine takes over.
fn most_work(map: &RectMap) -> usize {
    100_000 + 64 * map.openings.len()
}
