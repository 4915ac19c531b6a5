//! Lists of edges that can shrink and grow, in one block of memory.

use super::metric::{Length, Metric};
use super::subgoals::Subgoals;

/// The `shortcut` of an edge between two subgoals that see each other.
pub(super) const DIRECT: u32 = u32::MAX;

/// This many pairs of subgoals take about 1 GB while the index is built.
const MOST_PAIRS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    pub(super) to: u32,
    /// The number of the shortcut that this edge is, or [`DIRECT`].
    pub(super) shortcut: u32,
    pub(super) length: Length,
}

#[derive(Clone, Copy, Debug, Default)]
struct List {
    first: u32,
    len: u32,
    room: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    lists: Vec<List>,
    edges: Vec<Edge>,
}

impl Graph {
    /// Joins the subgoals that see each other. `None` if they are too many, or if finding them
    /// reads more than `most_work` words.
    pub(super) fn of_sightings(
        subgoals: &Subgoals,
        metric: Metric,
        most_work: usize,
    ) -> Option<Self> {
        let mut lists = vec![List::default(); subgoals.len()];
        let (mut pairs, mut work) = (Vec::new(), 0);
        for from in 0..subgoals.len() as u32 {
            work += subgoals.look::<true>(subgoals.cell(from), &mut |seen| {
                pairs.push([from, seen.subgoal]);
                lists[from as usize].room += 1;
                lists[seen.subgoal as usize].room += 1;
            });
            if work > most_work || pairs.len() > MOST_PAIRS {
                return None;
            }
        }
        let mut total = 0;
        for list in &mut lists {
            list.first = total;
            total += list.room;
        }
        let mut graph = Self { lists, edges: vec![Edge::default(); total as usize] };
        for [from, to] in pairs {
            let length = metric.between(subgoals.cell(from), subgoals.cell(to));
            graph.push(from, Edge { to, shortcut: DIRECT, length });
            graph.push(to, Edge { to: from, shortcut: DIRECT, length });
        }
        Some(graph)
    }

    pub(super) fn len(&self) -> usize {
        self.lists.len()
    }

    #[inline]
    pub(super) fn edges(&self, node: u32) -> &[Edge] {
        let List { first, len, .. } = self.lists[node as usize];
        &self.edges[first as usize..][..len as usize]
    }

    #[inline]
    pub(super) fn degree(&self, node: u32) -> usize {
        self.lists[node as usize].len as usize
    }

    /// Adds an edge. A full list moves to the end of the block, with twice the room.
    #[inline]
    pub(super) fn push(&mut self, node: u32, edge: Edge) {
        let list = &mut self.lists[node as usize];
        if list.len == list.room {
            let (old, new) = (list.first as usize, self.edges.len());
            self.edges.extend_from_within(old..old + list.len as usize);
            (list.first, list.room) = (new as u32, 2 * list.room + 1);
            self.edges.resize(new + list.room as usize, edge);
        }
        self.edges[(list.first + list.len) as usize] = edge;
        list.len += 1;
    }

    /// Removes the edge from `node` to `to`, if there is one.
    #[inline]
    pub(super) fn remove(&mut self, node: u32, to: u32) {
        let list = &mut self.lists[node as usize];
        let edges = &mut self.edges[list.first as usize..][..list.len as usize];
        if let Some(place) = edges.iter().position(|edge| edge.to == to) {
            list.len -= 1;
            edges[place] = edges[list.len as usize];
        }
    }
}
