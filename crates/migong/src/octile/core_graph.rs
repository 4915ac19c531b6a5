//! What contraction leaves, packed tightly, and the search across it.

use super::graph::{Edge, Graph};
use super::metric::{FAR, Length};
use crate::buckets::Buckets;
use crate::simd::prefetch;

const OUTSIDE: u32 = u32::MAX;

/// The core has its own numbers for its nodes, from 0.
#[derive(Clone, Debug)]
pub(super) struct Core {
    /// The subgoal that each node is.
    subgoals: Vec<u32>,
    /// The node that each subgoal is, or `OUTSIDE`.
    nodes: Vec<u32>,
    /// Where each node's edges begin, and last of all where they end.
    firsts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Core {
    pub(super) fn new(graph: &Graph, subgoals: Vec<u32>) -> Self {
        let mut nodes = vec![OUTSIDE; graph.len()];
        (0..).zip(&subgoals).for_each(|(node, &subgoal)| nodes[subgoal as usize] = node);
        let mut edges = Vec::with_capacity(subgoals.iter().map(|&at| graph.degree(at)).sum());
        let mut firsts = vec![0];
        for &subgoal in &subgoals {
            let renumbered = |&edge: &Edge| Edge { to: nodes[edge.to as usize], ..edge };
            edges.extend(graph.edges(subgoal).iter().map(renumbered));
            firsts.push(edges.len() as u32);
        }
        Self { subgoals, nodes, firsts, edges }
    }

    pub(super) fn len(&self) -> usize {
        self.subgoals.len()
    }

    #[inline]
    pub(super) fn subgoal(&self, node: u32) -> u32 {
        self.subgoals[node as usize]
    }

    #[inline]
    pub(super) fn node(&self, subgoal: u32) -> Option<u32> {
        Some(self.nodes[subgoal as usize]).filter(|&node| node != OUTSIDE)
    }

    /// A big core is not in the cache, and a node that is queued is soon taken.
    #[inline]
    fn prefetch_edges(&self, node: u32) {
        let first = self.firsts[node as usize] as usize;
        [0, 4, 8].into_iter().for_each(|later| prefetch(&self.edges, first + later));
    }

    #[inline]
    fn edges(&self, node: u32) -> &[Edge] {
        &self.edges[self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize]
    }
}

/// A* on the core, which is Dijkstra's search if every estimate is 0.
#[derive(Debug, Default)]
pub(super) struct CoreSearch {
    lengths: Vec<Length>,
    touched: Vec<u32>,
    /// Nodes, each with the low bits of its length when it was queued.
    queue: Buckets<(u32, u32)>,
}

impl CoreSearch {
    /// Searches from `sources`, each a node and the length of the way to it.
    ///
    /// `visit` hears of each node taken, and answers with the length of the best whole path so far.
    #[inline]
    pub(super) fn run<E>(
        &mut self,
        core: &Core,
        sources: impl Iterator<Item = (u32, Length)> + Clone,
        (estimate, width_bits): (impl Fn(u32) -> Length, u32),
        mut visit: impl FnMut(u32, Length) -> Result<Length, E>,
    ) -> Result<(), E> {
        let Self { lengths, touched, queue } = self;
        touched.drain(..).for_each(|node| lengths[node as usize] = FAR);
        lengths.resize(lengths.len().max(core.len()), FAR);
        let lengths = &mut lengths[..];
        let lowest = sources.clone().map(|(node, length)| length + estimate(node)).min();
        queue.reset(lowest.unwrap_or(0), width_bits);
        for (node, length) in sources {
            lengths[node as usize] = length;
            touched.push(node);
            queue.push((node, length as u32), length + estimate(node));
        }
        let mut limit = FAR;
        while let Some((from, low_bits)) = queue.pop_below(limit) {
            let so_far = lengths[from as usize];
            if so_far as u32 != low_bits {
                continue;
            }
            limit = visit(from, so_far)?;
            for edge in core.edges(from) {
                let (old, length) = (&mut lengths[edge.to as usize], so_far + edge.length);
                if length < *old {
                    *old = length;
                    touched.push(edge.to);
                    core.prefetch_edges(edge.to);
                    queue.push((edge.to, length as u32), length + estimate(edge.to));
                }
            }
        }
        Ok(())
    }

    /// The length of the best way found to `node`, or `FAR`.
    #[inline]
    pub(super) fn length(&self, node: u32) -> Length {
        self.lengths[node as usize]
    }

    /// From a node on a shortest path, the edge back along it. The path's first node may have none.
    pub(super) fn edge_back<'a>(&self, core: &'a Core, node: u32) -> Option<&'a Edge> {
        core.edges(node).iter().find(|edge| self.length(edge.to) + edge.length == self.length(node))
    }
}
