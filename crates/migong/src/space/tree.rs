//! The textbook's loop: take a state from the frontier, and add its unreached neighbours.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;
use std::iter;

use rustc_hash::FxHashSet;

use super::register::{NONE, Register};
use super::states::Space;
use crate::{Algorithm, Cost, Error};

/// What a step did with its cell or state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// Took it from the frontier, and added its neighbours unless it is a goal.
    ///
    /// [`Algorithm::Backtrack`] takes only the goal.
    Take,
    /// Left it on the stack, and stepped on to its first unvisited neighbour, which is added.
    Advance,
    /// Found it a dead end, and popped it from the stack.
    Retreat,
}

/// A state as it joins the frontier.
///
/// A* and Dijkstra add a state again when they find a cheaper way to it. The new entry replaces
/// the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting<T> {
    /// The state.
    pub state: T,
    /// The cost of the way to it.
    pub cost: Cost,
    /// `cost`, plus for A* the estimate of the rest. Both A* and Dijkstra take the lowest first.
    /// On a tie A* takes the newest, and Dijkstra the oldest.
    pub priority: Cost,
}

/// A state that has been reached, and the best way to it so far.
#[derive(Clone, Debug)]
pub(crate) struct Node<T> {
    pub(crate) state: T,
    pub(crate) cost: Cost,
    predecessor: u32,
    taken: bool,
}

/// All that a search has reached. It keeps its memory from one search to the next.
///
/// It does not hold the space, which every call is given.
#[derive(Clone, Debug)]
pub(crate) struct Tree<T> {
    /// In the order in which they were first reached.
    nodes: Vec<Node<T>>,
    register: Register<T>,
    frontier: Frontier,
    goal_taken: Option<u32>,
    /// Nothing dearer is reached. It lasts from one search to the next.
    pub(crate) max_cost: f64,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        let (register, frontier) = Default::default();
        Self { nodes: Vec::new(), register, frontier, goal_taken: None, max_cost: f64::INFINITY }
    }
}

impl<T: Clone + Eq + Hash> Tree<T> {
    /// Forgets the last search, and puts `starts` in the frontier. `algorithm` is not `Auto`.
    pub(crate) fn start(
        &mut self,
        space: &impl Space<State = T>,
        starts: impl IntoIterator<Item = T>,
        algorithm: Algorithm,
    ) {
        self.nodes.clear();
        self.register.clear();
        self.frontier.reset(algorithm);
        self.goal_taken = None;
        for start in starts {
            self.reach(space, start, NONE, Cost::ZERO);
        }
        if algorithm == Algorithm::Backtrack {
            // The first start is tried first, so it belongs on top.
            self.frontier.reset(algorithm);
            (0..self.nodes.len() as u32).rev().for_each(|node| self.frontier.add(node, Cost::ZERO));
        }
    }

    /// Does one step, and tells `on_added` of each state that joins the frontier.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        space: &impl Space<State = T>,
        mut on_added: impl FnMut(Waiting<T>),
    ) -> Option<(StepKind, T, Cost)> {
        let node = self.take()?;
        let Node { state, cost, .. } = self.nodes[node as usize].clone();
        if space.is_goal(&state) {
            self.goal_taken = Some(node);
        } else if self.algorithm() == Algorithm::Backtrack {
            return Some((self.go_deeper(space, node, on_added), state, cost));
        } else {
            space.moves(&state, |next, step_cost| {
                self.reach(space, next, node, cost + step_cost).map(&mut on_added);
            });
        }
        Some((StepKind::Take, state, cost))
    }

    /// A whole search, cheapest first, that ends at a goal or once it has reached all that it can.
    pub(crate) fn explore(
        &mut self,
        space: &impl Space<State = T>,
        starts: impl IntoIterator<Item = T>,
    ) {
        self.start(space, starts, Algorithm::Dijkstra);
        while self.advance(space, |_| ()).is_some() {}
    }

    /// Puts `node` back on the stack with its first unreached neighbour above it, if it has one.
    fn go_deeper(
        &mut self,
        space: &impl Space<State = T>,
        node: u32,
        on_added: impl FnMut(Waiting<T>),
    ) -> StepKind {
        let mut first = None;
        space.moves(&self.nodes[node as usize].state, |next, step_cost| {
            if first.is_none() && self.find(space, &next).is_none() {
                first = Some((next, step_cost));
            }
        });
        let Some((next, step_cost)) = first else { return StepKind::Retreat };
        let cost = self.nodes[node as usize].cost;
        self.nodes[node as usize].taken = false;
        self.frontier.add(node, cost);
        self.reach(space, next, node, cost + step_cost).map(on_added);
        StepKind::Advance
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        while self.goal_taken.is_none() {
            let node = self.frontier.take()?;
            // A node that was added again more cheaply has left its old entry behind.
            if !std::mem::replace(&mut self.nodes[node as usize].taken, true) {
                return Some(node);
            }
        }
        None
    }

    /// Adds `state` to the frontier if it is new, or if this way is cheaper and cost matters.
    #[inline]
    fn reach(
        &mut self,
        space: &impl Space<State = T>,
        state: T,
        predecessor: u32,
        cost: Cost,
    ) -> Option<Waiting<T>> {
        if self.max_cost.is_finite() && !cost.is_within(self.max_cost) {
            return None;
        }
        let slot = self.register.slot(&state, space.number(&state));
        let fresh = || Node { state: state.clone(), cost, predecessor, taken: false };
        if *slot == NONE {
            assert!(self.nodes.len() < NONE as usize, "a search holds at most {NONE} states");
            *slot = self.nodes.len() as u32;
            self.nodes.push(fresh());
        } else if self.frontier.is_ranked() && cost < self.nodes[*slot as usize].cost {
            self.nodes[*slot as usize] = fresh();
        } else {
            return None;
        }
        let node = *slot;
        let waiting = self.waiting(space, state, cost);
        self.frontier.add(node, waiting.priority);
        Some(waiting)
    }

    #[inline]
    fn waiting(&self, space: &impl Space<State = T>, state: T, cost: Cost) -> Waiting<T> {
        let is_guided = self.algorithm() == Algorithm::AStar;
        let priority = if is_guided { cost + space.estimate(&state) } else { cost };
        Waiting { state, cost, priority }
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.frontier.algorithm
    }

    /// The number of states taken. For backtracking, the number stepped on.
    pub(crate) fn taken(&self) -> usize {
        let is_backtracking = self.algorithm() == Algorithm::Backtrack;
        self.nodes.iter().filter(|node| node.taken || is_backtracking).count()
    }

    pub(crate) fn nodes(&self) -> &[Node<T>] {
        &self.nodes
    }

    /// The waiting states, with the next one to be taken first.
    pub(crate) fn frontier(&self, space: &impl Space<State = T>) -> Vec<Waiting<T>> {
        let (mut rest, mut listed) = (self.frontier.clone(), FxHashSet::default());
        iter::from_fn(|| rest.take())
            .filter(|&node| listed.insert(node))
            .map(|node| &self.nodes[node as usize])
            .filter(|node| !node.taken)
            .map(|node| self.waiting(space, node.state.clone(), node.cost))
            .collect()
    }

    pub(crate) fn find(&self, space: &impl Space<State = T>, state: &T) -> Option<&Node<T>> {
        self.place_of(space, state).map(|place| &self.nodes[place])
    }

    /// Where `state` is among the [nodes](Self::nodes), if it has been reached.
    pub(crate) fn place_of(&self, space: &impl Space<State = T>, state: &T) -> Option<usize> {
        self.register.get(state, space.number(state)).map(|place| place as usize)
    }

    /// Refuses to go on with more than `most` states.
    pub(crate) fn check_size(&self, most: usize) -> Result<(), Error> {
        if self.nodes.len() > most { Err(Error::TooManyStates(most)) } else { Ok(()) }
    }

    pub(crate) fn predecessor(&self, node: &Node<T>) -> Option<&Node<T>> {
        self.nodes.get(node.predecessor as usize)
    }

    pub(crate) fn goal_taken(&self) -> Option<&Node<T>> {
        self.goal_taken.map(|node| &self.nodes[node as usize])
    }

    /// `node`, its predecessor, and so on back to a start.
    pub(crate) fn way_back<'a>(&'a self, node: &'a Node<T>) -> impl Iterator<Item = &'a Node<T>> {
        iter::successors(Some(node), |node| self.predecessor(node))
    }

    /// The states from a start to `node`.
    pub(crate) fn way_to(&self, node: &Node<T>) -> Vec<T> {
        let mut states: Vec<T> = self.way_back(node).map(|node| node.state.clone()).collect();
        states.reverse();
        states
    }
}

/// The nodes that wait to be taken. Their order is all that tells the algorithms apart.
#[derive(Clone, Debug, Default)]
struct Frontier {
    algorithm: Algorithm,
    /// The queue or the stack.
    line: VecDeque<u32>,
    /// Nodes by priority, then by a number that breaks ties.
    heap: BinaryHeap<Reverse<(Cost, i64, u32)>>,
    added: i64,
}

impl Frontier {
    fn reset(&mut self, algorithm: Algorithm) {
        self.algorithm = algorithm;
        self.line.clear();
        self.heap.clear();
        self.added = 0;
    }

    /// Whether the cheapest node is taken first, so that a cheaper way to a waiting node matters.
    fn is_ranked(&self) -> bool {
        matches!(self.algorithm, Algorithm::AStar | Algorithm::Dijkstra)
    }

    #[inline]
    fn add(&mut self, node: u32, priority: Cost) {
        self.added += 1;
        match self.algorithm {
            // Of equally good nodes, the newest is likely to be nearest the goal.
            Algorithm::AStar => self.heap.push(Reverse((priority, -self.added, node))),
            Algorithm::Dijkstra => self.heap.push(Reverse((priority, self.added, node))),
            _ => self.line.push_back(node),
        }
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        match self.algorithm {
            Algorithm::AStar | Algorithm::Dijkstra => self.heap.pop().map(|entry| entry.0.2),
            Algorithm::Dfs | Algorithm::Backtrack => self.line.pop_back(),
            _ => self.line.pop_front(),
        }
    }
}
