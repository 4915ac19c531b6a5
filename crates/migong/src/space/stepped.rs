//! A search of any space, one step at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::states::Space;
use super::tree::{StepKind, Tree, Waiting};
use crate::{Algorithm, Cost};

/// What one step of a [`SpaceSearch`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event<T> {
    /// What was done with `state`.
    pub kind: StepKind,
    /// The state that was first in the frontier.
    pub state: T,
    /// The cost of the way to it.
    pub cost: Cost,
    /// The states added to the frontier, in order. `state` is now their predecessor.
    pub added: Vec<Waiting<T>>,
}

/// A search of any [`Space`], which you can advance one step at a time, as [`Search`] does a grid.
///
/// It ends when it takes a goal, or when the frontier is empty. Nothing else bounds it, so in a
/// space that may be endless, step it and watch [`SpaceSearch::reached`].
///
/// It owns its space, which may be a reference.
///
/// [`Search`]: crate::Search
#[derive(Clone)]
pub struct SpaceSearch<S: Space> {
    space: S,
    tree: Tree<S::State>,
}

impl<S: Space> SpaceSearch<S> {
    /// A search with `starts` in its frontier.
    ///
    /// [`Algorithm::Auto`] means A*. [`Algorithm::Bfs`] finds the fewest moves, whatever they cost.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::State>, algorithm: Algorithm) -> Self {
        let algorithm = if algorithm == Algorithm::Auto { Algorithm::AStar } else { algorithm };
        let mut tree = Tree::default();
        tree.start(&space, starts, algorithm);
        Self { space, tree }
    }

    /// Reaches nothing more that costs over `limit`.
    pub(crate) fn within(mut self, limit: f64) -> Self {
        self.tree.max_cost = limit;
        self
    }

    /// Runs to the end, and returns the [path](Self::path).
    pub fn finish(&mut self) -> Option<(Vec<S::State>, Cost)> {
        while self.tree.advance(&self.space, |_| ()).is_some() {}
        self.path()
    }

    /// The space being searched.
    pub fn space(&self) -> &S {
        &self.space
    }

    /// The algorithm at work, which is never [`Algorithm::Auto`].
    pub fn algorithm(&self) -> Algorithm {
        self.tree.algorithm()
    }

    /// The number of states reached so far, whether taken or waiting.
    pub fn reached(&self) -> usize {
        self.tree.nodes().len()
    }

    /// Counts the states taken so far. For backtracking, these are the states stepped on.
    pub fn taken(&self) -> usize {
        self.tree.taken()
    }

    /// The waiting states, with the next one to be taken first.
    pub fn frontier(&self) -> Vec<Waiting<S::State>> {
        self.tree.frontier(&self.space)
    }

    /// The cost of the best way to `state` so far, or `None` if it has not been reached.
    pub fn cost_to(&self, state: &S::State) -> Option<Cost> {
        self.tree.find(&self.space, state).map(|node| node.cost)
    }

    /// The state from which `state` was reached. A start has none.
    pub fn predecessor(&self, state: &S::State) -> Option<&S::State> {
        self.tree.predecessor(self.tree.find(&self.space, state)?).map(|node| &node.state)
    }

    /// Once a goal has been taken, the states from a start to it, both included, and their cost.
    pub fn path(&self) -> Option<(Vec<S::State>, Cost)> {
        self.tree.goal_taken().map(|goal| (self.tree.way_to(goal), goal.cost))
    }
}

impl<S: Space> Iterator for SpaceSearch<S> {
    type Item = Event<S::State>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut added = Vec::new();
        let (kind, state, cost) = self.tree.advance(&self.space, |waiting| added.push(waiting))?;
        Some(Event { kind, state, cost, added })
    }

    /// Passes over steps without building their events.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        (0..skipped).try_for_each(|_| self.tree.advance(&self.space, |_| ()).map(drop))?;
        self.next()
    }
}

impl<S: Space> FusedIterator for SpaceSearch<S> {}

impl<S: Space> fmt::Debug for SpaceSearch<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("SpaceSearch")
            .field("algorithm", &self.algorithm())
            .field("reached", &self.reached())
            .finish_non_exhaustive()
    }
}
