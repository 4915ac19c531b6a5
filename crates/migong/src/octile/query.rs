//! One query on the index: up from both ends, across the core, and then out into steps.

use super::OctileIndex;
use super::core_graph::CoreSearch;
use super::graph::DIRECT;
use super::metric::{FAR, Length, WIDTH_BITS};
use super::path_builder::{PathBuilder, beeline};
use super::upward::UpwardSearch;
use crate::meter::{Meter, Stopped};
use crate::{Grid, Path, Pos};

/// The memory of a query, which the next one can use again.
#[derive(Debug, Default)]
pub(crate) struct OctileScratch {
    from_start: UpwardSearch,
    from_goal: UpwardSearch,
    core_search: CoreSearch,
    /// The rest of the path, last leg first: the subgoal that each leg leads to, and its shortcut.
    legs: Vec<(u32, u32)>,
    path: PathBuilder,
}

/// The best path found so far.
#[derive(Clone, Copy)]
struct Best {
    length: Length,
    /// The subgoal where it begins to go down to the goal.
    top: u32,
}

impl OctileIndex {
    /// A shortest path between two open cells of the grid that the index was built from.
    pub(crate) fn search(
        &self,
        grid: &Grid,
        (start, goal): (Pos, Pos),
        scratch: &mut OctileScratch,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Stopped> {
        meter.spend(1)?;
        scratch.path.reset(start);
        // A path that meets no subgoal is not in the graph.
        if beeline(start, goal)
            .try_fold(start, |cell, way| self.rules.step(grid, cell, way))
            .is_none()
        {
            scratch.from_start.run(self, start, meter)?;
            scratch.from_goal.run(self, goal, meter)?;
            let below = scratch.best_below_core();
            let across = self.best_across_core(goal, below.length, scratch, meter)?;
            let best = across.unwrap_or(below);
            if best.length == FAR {
                return Ok(None);
            }
            let first = self.list_legs(best.top, across.is_some(), scratch);
            self.walk_legs(first, scratch);
        }
        scratch.path.go_to(goal);
        Ok(Some(scratch.path.to_path(self.rules)))
    }

    /// The best path through the core, if there is one shorter than `limit`.
    fn best_across_core(
        &self,
        goal: Pos,
        limit: Length,
        OctileScratch { from_start, from_goal, core_search, .. }: &mut OctileScratch,
        meter: &mut Meter,
    ) -> Result<Option<Best>, Stopped> {
        let (entries, exits) = (from_start.core_nodes(self), from_goal.core_nodes(self));
        let pair = entries.clone().zip(exits.clone()).next();
        if !pair.is_some_and(|(entry, exit)| self.landmarks.are_connected(entry.0, exit.0)) {
            return Ok(None);
        }
        let distances = self.landmarks.locate(exits);
        let estimate = |node| {
            let unhindered = self.metric.between(self.subgoals.cell(self.core.subgoal(node)), goal);
            unhindered.max(self.landmarks.estimate(node, &distances))
        };
        let mut best = Best { length: limit, top: 0 };
        core_search.run(&self.core, entries, (estimate, WIDTH_BITS), |node, so_far| {
            let top = self.core.subgoal(node);
            best.consider(so_far + from_goal.length(top), top);
            meter.spend(1).map(|()| best.length)
        })?;
        Ok((best.length < limit).then_some(best))
    }

    /// Lists the legs of the best path, and returns its first subgoal.
    fn list_legs(&self, top: u32, crosses_core: bool, scratch: &mut OctileScratch) -> u32 {
        let OctileScratch { from_start, from_goal, core_search, legs, .. } = scratch;
        legs.clear();
        let mut at = top;
        while let Some(edge) = from_goal.edge_back(at) {
            legs.push((edge.to, edge.shortcut));
            at = edge.to;
        }
        legs.reverse();
        at = top;
        while crosses_core
            && let Some(edge) =
                self.core.node(at).and_then(|node| core_search.edge_back(&self.core, node))
        {
            legs.push((at, edge.shortcut));
            at = self.core.subgoal(edge.to);
        }
        while let Some(edge) = from_start.edge_back(at) {
            legs.push((at, edge.shortcut));
            at = edge.to;
        }
        at
    }

    /// Opens each shortcut into its halves, until every leg can be walked.
    fn walk_legs(&self, mut at: u32, OctileScratch { legs, path, .. }: &mut OctileScratch) {
        path.go_to(self.subgoals.cell(at));
        while let Some((mut to, mut shortcut)) = legs.pop() {
            while shortcut != DIRECT {
                let (inner, near_half) = (&self.shortcuts[shortcut as usize], usize::from(at > to));
                legs.push((to, inner.halves[1 - near_half]));
                (to, shortcut) = (inner.middle, inner.halves[near_half]);
            }
            path.go_to(self.subgoals.cell(to));
            at = to;
        }
    }
}

impl OctileScratch {
    /// The best path on which the two upward searches meet.
    fn best_below_core(&self) -> Best {
        let mut best = Best { length: FAR, top: 0 };
        for &top in self.from_start.reached() {
            best.consider(self.from_start.length(top) + self.from_goal.length(top), top);
        }
        best
    }
}

impl Best {
    #[inline]
    fn consider(&mut self, length: Length, top: u32) {
        if length < self.length {
            *self = Self { length, top };
        }
    }
}
