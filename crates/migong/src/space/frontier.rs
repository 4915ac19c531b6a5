//! The nodes that wait to be taken. Their order is all that tells the algorithms apart.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::{Algorithm, Cost};

#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    algorithm: Algorithm,
    /// The queue or the stack.
    line: VecDeque<u32>,
    /// Nodes by priority, then by a number that breaks ties.
    heap: BinaryHeap<Reverse<(Cost, i64, u32)>>,
    added: i64,
}

impl Frontier {
    pub(super) fn reset(&mut self, algorithm: Algorithm) {
        self.algorithm = algorithm;
        self.line.clear();
        self.heap.clear();
        self.added = 0;
    }

    pub(super) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Whether the cheapest node is taken first, so that a cheaper way to a waiting node matters.
    pub(super) fn is_ranked(&self) -> bool {
        matches!(self.algorithm, Algorithm::AStar | Algorithm::Dijkstra)
    }

    #[inline]
    pub(super) fn add(&mut self, node: u32, priority: Cost) {
        self.added += 1;
        match self.algorithm {
            // Of equally good nodes, the newest is likely to be nearest the goal.
            Algorithm::AStar => self.heap.push(Reverse((priority, -self.added, node))),
            Algorithm::Dijkstra => self.heap.push(Reverse((priority, self.added, node))),
            _ => self.line.push_back(node),
        }
    }

    #[inline]
    pub(super) fn take(&mut self) -> Option<u32> {
        match self.algorithm {
            Algorithm::AStar | Algorithm::Dijkstra => self.heap.pop().map(|entry| entry.0.2),
            Algorithm::Dfs | Algorithm::Backtrack => self.line.pop_back(),
            _ => self.line.pop_front(),
        }
    }
}
