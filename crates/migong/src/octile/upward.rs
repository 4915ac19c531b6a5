//! The search from one end of a query up through the contracted subgoals, as far as the core.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::OctileIndex;
use super::graph::{DIRECT, Edge};
use super::metric::{FAR, Length};
use crate::Pos;
use crate::meter::{Meter, Stopped};

/// In place of a subgoal: the end where the search began.
const END: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(super) struct UpwardSearch {
    /// For each subgoal, the edge back towards the end, but with the length of the whole way.
    ways: Vec<Edge>,
    reached: Vec<u32>,
    heap: BinaryHeap<Reverse<(Length, u32)>>,
}

impl UpwardSearch {
    pub(super) fn run(
        &mut self,
        index: &OctileIndex,
        end: Pos,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let unreached = Edge { to: END, shortcut: DIRECT, length: FAR };
        self.reached.drain(..).for_each(|subgoal| self.ways[subgoal as usize] = unreached);
        self.ways.resize(self.ways.len().max(index.graph.len()), unreached);
        self.heap.clear();

        index.subgoals.look_around(end, |seen| {
            let length = index.metric.steps(seen.diagonal, seen.straight);
            self.reach(index, seen.subgoal, Edge { length, ..unreached });
        });
        while let Some(Reverse((so_far, from))) = self.heap.pop() {
            if so_far == self.length(from) {
                meter.spend(1)?;
                for &edge in index.graph.edges(from) {
                    self.reach(
                        index,
                        edge.to,
                        Edge { to: from, length: so_far + edge.length, ..edge },
                    );
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn reach(&mut self, index: &OctileIndex, subgoal: u32, way: Edge) {
        let old = &mut self.ways[subgoal as usize];
        if way.length < old.length {
            if old.length == FAR {
                self.reached.push(subgoal);
            }
            *old = way;
            if index.core.node(subgoal).is_none() {
                self.heap.push(Reverse((way.length, subgoal)));
            }
        }
    }

    /// The length of the way between the end and `subgoal`, or `FAR`.
    #[inline]
    pub(super) fn length(&self, subgoal: u32) -> Length {
        self.ways[subgoal as usize].length
    }

    pub(super) fn reached(&self) -> &[u32] {
        &self.reached
    }

    /// The nodes of the core that were reached, with the length of the way to each.
    pub(super) fn core_nodes(
        &self,
        index: &OctileIndex,
    ) -> impl Iterator<Item = (u32, Length)> + Clone {
        self.reached
            .iter()
            .filter_map(|&subgoal| Some((index.core.node(subgoal)?, self.length(subgoal))))
    }

    /// The edge from `subgoal` back towards the end, unless the end is in sight.
    pub(super) fn edge_back(&self, subgoal: u32) -> Option<Edge> {
        Some(self.ways[subgoal as usize]).filter(|way| way.to != END)
    }
}
