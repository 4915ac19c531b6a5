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
//! Rectangles in dead ends have only one way out, so they need no search. In what is left,
//! the core, A* leaps along [`corridors`] from junction to junction, with estimates from
//! [`landmarks`] if this is an index for many queries.

mod corridors;
mod landmarks;
mod map;
mod search;
mod walk;

use super::blocks::{Attempt, BlockPath, Ends};
use crate::Order;
use crate::meter::{Meter, Stopped};
use landmarks::Landmarks;
use map::Pos32;
pub(super) use map::{MapScratch, RectMap, runs_in};
use search::Labels;
use walk::{Walk, comes_before};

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
    walk: Walk,
}

impl Rects {
    /// `None` if the map's shapes make labels multiply.
    pub(super) fn with_landmarks(map: RectMap) -> Option<Self> {
        Some(Self { landmarks: Some(Landmarks::new(&map.core)?), map })
    }

    pub(super) fn search(
        &self,
        Ends { starts, goals }: Ends,
        order: Order,
        RectScratch { labels, walk }: &mut RectScratch,
        meter: &mut Meter,
    ) -> Result<Attempt, Stopped> {
        let mut best: Option<BlockPath> = None;
        for (&start, &goal) in
            starts.iter().flat_map(|start| goals.iter().map(move |goal| (start, goal)))
        {
            let limit = best.as_ref().map_or(u32::MAX, |best| best.moves.len() as u32);
            let ends = [start, goal].map(Pos32::of);
            if !labels.spread(&self.map, self.landmarks.as_ref(), (ends, limit), meter)? {
                return Ok(Attempt::GaveUp);
            }
            let Some(distance) = labels.distance().filter(|&it| it <= limit) else { continue };
            let moves = walk.along(&self.map.core, labels, (ends, distance), order);
            // A tie goes to the earlier start, and then to the moves that come first in the order.
            let beats =
                |best: &BlockPath| best.start == start && comes_before(moves, &best.moves, order);
            if distance < limit || best.as_ref().is_some_and(beats) {
                best = Some(BlockPath { start, goal, moves: moves.to_vec() });
            }
        }
        Ok(best.map_or(Attempt::NoPath, Attempt::Found))
    }
}
