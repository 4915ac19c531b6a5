//! What a search needs to know of the thing that it searches.

use std::hash::Hash;

use crate::Cost;

/// States, and the moves between them. A [`SpaceSearch`](crate::SpaceSearch) finds the way.
///
/// A state is whatever decides what can happen next: a cell, or a cell with the keys held, or the
/// water in two jugs.
///
/// ```
/// use migong::{Algorithm, Cost, Space, SpaceSearch};
///
/// /// Reach a number by adding one or doubling.
/// struct Reach(u32);
///
/// impl Space for Reach {
///     type State = u32;
///
///     fn moves(&self, &from: &u32, mut add: impl FnMut(u32, Cost)) {
///         add(from + 1, Cost::new(1, 0));
///         add(from * 2, Cost::new(1, 0));
///     }
///
///     fn is_goal(&self, &state: &u32) -> bool {
///         state == self.0
///     }
/// }
///
/// let (states, cost) = SpaceSearch::new(Reach(10), [1], Algorithm::Bfs).finish().unwrap();
/// assert_eq!((states, cost), (vec![1, 2, 4, 5, 10], Cost::new(4, 0)));
/// ```
pub trait Space {
    /// Where the search can be. Equal states must have the same moves.
    type State: Clone + Eq + Hash;

    /// Calls `add` with each state one move from `from`, and the cost of that move, in the order
    /// in which they are to be tried.
    fn moves(&self, from: &Self::State, add: impl FnMut(Self::State, Cost));

    /// Whether the search may stop here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// For A*, a cost that no way from `state` to a goal is below. If it is ever too high, the
    /// path may not be the cheapest. The default is zero.
    fn estimate(&self, _state: &Self::State) -> Cost {
        Cost::ZERO
    }

    /// A number that no other state has, which lets an array replace the search's hash map.
    ///
    /// Memory is taken for 64 numbers at a time, so neighbours should have near numbers.
    fn number(&self, _state: &Self::State) -> Option<u32> {
        None
    }
}

impl<S: Space> Space for &S {
    type State = S::State;

    #[inline]
    fn moves(&self, from: &Self::State, add: impl FnMut(Self::State, Cost)) {
        S::moves(self, from, add);
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        S::is_goal(self, state)
    }

    #[inline]
    fn estimate(&self, state: &Self::State) -> Cost {
        S::estimate(self, state)
    }

    #[inline]
    fn number(&self, state: &Self::State) -> Option<u32> {
        S::number(self, state)
    }
}
