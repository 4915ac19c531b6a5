//! A partial contraction hierarchy: takes the subgoals with few edges out of the graph, and keeps
//! all distances among the rest.
//!
//! When a node goes, a shortcut joins each pair of its neighbours that has no other way as short:
//!
//! ```text
//! a --3-- x --4-- b      becomes      a ------7------ b
//! ```
//!
//! The node keeps its own edges, which now all lead "up" to nodes that go later or never. Trees
//! and corridors vanish altogether. Neighbours do not go in the same round, so a corridor halves
//! in each round and the way up from any of its nodes is short.

use std::mem;

use super::graph::{Edge, Graph};
use super::metric::{FAR, Length};

/// The most edges that a node may have and still go, in each pass. Past 4, the time to build grows
/// faster than hundreds of queries can repay.
const PASSES: [usize; 2] = [2, 4];

/// A node stays if its neighbours have more edges than this, which bounds the work on each node.
const MOST_EDGES_AROUND: usize = 200;

/// An edge that stands for two others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortcut {
    pub(super) middle: u32,
    /// The `shortcut` of the edge on the side of the end with the lower number, then of the other.
    pub(super) halves: [u32; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Waiting,
    /// Waiting, but a neighbour has gone meanwhile, so it sits out a round.
    Disturbed,
    Gone,
}

struct Contraction<'a> {
    graph: &'a mut Graph,
    shortcuts: Vec<Shortcut>,
    states: Vec<State>,
    /// While one neighbour is studied, the length of its edge to each node. Otherwise `FAR`.
    near: Vec<Length>,
    /// The pairs of edges that need a shortcut.
    needed: Vec<[Edge; 2]>,
}

/// Returns the shortcuts, and the nodes that are left, unless it is stopped.
pub(super) fn contract(
    graph: &mut Graph,
    should_stop: &dyn Fn() -> bool,
) -> Option<(Vec<Shortcut>, Vec<u32>)> {
    let mut left: Vec<u32> = (0..graph.len() as u32).collect();
    let (states, near) = (vec![State::Idle; graph.len()], vec![FAR; graph.len()]);
    let mut work = Contraction { graph, shortcuts: Vec::new(), states, near, needed: Vec::new() };
    for most_edges in PASSES {
        work.pass(&left, most_edges, should_stop);
        left.retain(|&node| work.states[node as usize] != State::Gone);
    }
    (!should_stop()).then_some((work.shortcuts, left))
}

impl Contraction<'_> {
    fn pass(&mut self, nodes: &[u32], most_edges: usize, should_stop: &dyn Fn() -> bool) {
        let (mut round, mut next_round) = (Vec::new(), Vec::new());
        nodes.iter().for_each(|&node| self.enlist(node, most_edges, &mut round));
        while !round.is_empty() && !should_stop() {
            for node in round.drain(..) {
                let state = mem::replace(&mut self.states[node as usize], State::Idle);
                if state == State::Disturbed {
                    self.enlist(node, most_edges, &mut next_round);
                } else if self.find_needed(node) {
                    self.bypass(node);
                    for place in 0..self.graph.degree(node) {
                        self.enlist(self.graph.edges(node)[place].to, most_edges, &mut next_round);
                    }
                }
            }
            mem::swap(&mut round, &mut next_round);
        }
    }

    #[inline]
    fn enlist(&mut self, node: u32, most_edges: usize, round: &mut Vec<u32>) {
        let state = &mut self.states[node as usize];
        if *state != State::Idle {
            *state = State::Disturbed;
        } else if self.graph.degree(node) <= most_edges {
            *state = State::Waiting;
            round.push(node);
        }
    }

    /// Lists the shortcuts that must replace `node`. Returns whether they are no more than its edges.
    fn find_needed(&mut self, node: u32) -> bool {
        let Self { graph, near, needed, .. } = self;
        let edges = graph.edges(node);
        if edges.iter().map(|edge| graph.degree(edge.to)).sum::<usize>() > MOST_EDGES_AROUND {
            return false;
        }
        needed.clear();
        for (place, one) in edges.iter().enumerate().skip(1) {
            graph.edges(one.to).iter().for_each(|edge| near[edge.to as usize] = edge.length);
            near[node as usize] = FAR;
            for other in &edges[..place] {
                // The witness search tries only ways of one or two edges. A miss costs a shortcut.
                let by_two =
                    graph.edges(other.to).iter().map(|edge| edge.length + near[edge.to as usize]);
                if by_two.fold(near[other.to as usize], Length::min) > one.length + other.length {
                    needed.push([*one, *other]);
                }
            }
            graph.edges(one.to).iter().for_each(|edge| near[edge.to as usize] = FAR);
        }
        needed.len() <= edges.len()
    }

    fn bypass(&mut self, node: u32) {
        self.states[node as usize] = State::Gone;
        for place in 0..self.graph.degree(node) {
            self.graph.remove(self.graph.edges(node)[place].to, node);
        }
        for &[one, other] in &self.needed {
            let [low, high] = if one.to < other.to { [one, other] } else { [other, one] };
            let (shortcut, length) = (self.shortcuts.len() as u32, low.length + high.length);
            self.shortcuts.push(Shortcut { middle: node, halves: [low.shortcut, high.shortcut] });
            for (from, to) in [(low.to, high.to), (high.to, low.to)] {
                self.graph.remove(from, to);
                self.graph.push(from, Edge { to, shortcut, length });
            }
        }
    }
}
