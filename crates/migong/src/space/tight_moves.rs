//! The tight moves of any space, found by the plain search.

use std::cmp::Reverse;

use super::descent::Descent;
use super::states::Space;
use super::tree::Tree;
use crate::meter::Watch;
use crate::{Algorithm, Cost, Error};

const WATCH_EVERY: usize = 1 << 12;

/// The states on shortest ways, numbered from the dearest to the cheapest, with their tight moves.
#[derive(Clone, Debug)]
pub(crate) struct TightMoves<T> {
    /// The starts that have a shortest way.
    pub(crate) starts: Vec<T>,
    /// Their numbers.
    tops: Vec<u32>,
    /// Each move's place among all those out of its state, and the state that it leads to.
    moves: Vec<(u32, u32)>,
    /// Where each state's moves begin, and where the last state's end.
    bounds: Vec<usize>,
}

/// A space with another estimate, whose search goes on after a goal, though no way leads on from one.
struct PastGoals<'a, S: Space>(&'a S, &'a dyn Fn(&S::State) -> Cost);

impl<S: Space> Space for PastGoals<'_, S> {
    type State = S::State;

    fn moves(&self, from: &S::State, add: impl FnMut(S::State, Cost)) {
        if !self.0.is_goal(from) {
            self.0.moves(from, add);
        }
    }

    fn is_goal(&self, _: &S::State) -> bool {
        false
    }

    fn estimate(&self, state: &S::State) -> Cost {
        self.1(state)
    }

    fn number(&self, state: &S::State) -> Option<u32> {
        self.0.number(state)
    }
}

impl<T: Clone + Eq + std::hash::Hash> TightMoves<T> {
    /// For when no way leads to a goal.
    pub(crate) const NONE: Self =
        Self { starts: Vec::new(), tops: Vec::new(), moves: Vec::new(), bounds: Vec::new() };

    /// Those of the ways from the distinct `starts` to a goal that cost `least`, as none is below.
    /// The `estimate` of the rest of a way is never too high, and spares the search the others.
    /// Where totals `are_rounded`, those that nearly agree are taken to tie.
    pub(crate) fn search(
        space: &impl Space<State = T>,
        estimate: &dyn Fn(&T) -> Cost,
        starts: Vec<T>,
        (least, are_rounded): (Cost, bool),
        most_states: usize,
        watch: Watch,
    ) -> Result<Self, Error> {
        let is_at_most = |cost: Cost, other| cost.is_at_most(other, are_rounded);
        let (onward, mut tree, mut taken) = (PastGoals(space, estimate), Tree::default(), 0);
        tree.start(&onward, starts.iter().cloned(), Algorithm::AStar);
        while let Some((_, state, cost)) = tree.advance(&onward, |_| ())
            && is_at_most(cost + estimate(&state), least)
        {
            tree.check_size(most_states)?;
            watch.check(taken, WATCH_EVERY)?;
            taken += 1;
        }

        let nodes = tree.nodes();
        let mut dearest_first = Vec::from_iter(0..nodes.len());
        dearest_first.retain(|&place| is_at_most(nodes[place].cost, least));
        dearest_first.sort_unstable_by_key(|&place| Reverse(nodes[place].cost));
        let (mut moves, mut bounds, mut numbers) = (Vec::new(), vec![0], vec![None; nodes.len()]);
        for place in dearest_first {
            watch.check(place, WATCH_EVERY)?;
            let (node, before) = (&nodes[place], moves.len());
            let (mut tried, mut may_wander) = (0, false);
            onward.moves(&node.state, |next, cost| {
                may_wander |= is_at_most(least + cost, least);
                let next = tree.place_of(space, &next);
                let tight = next.filter(|&next| is_at_most(node.cost + cost, nodes[next].cost));
                moves.extend(tight.and_then(|next| Some((tried, numbers[next]?))));
                tried += 1;
            });
            if may_wander {
                return Err(Error::vanishing_costs("counting paths"));
            } else if moves.len() > before || space.is_goal(&node.state) {
                numbers[place] = Some(bounds.len() as u32 - 1);
                bounds.push(moves.len());
            }
        }
        let numbered = |start| Some((numbers[tree.place_of(space, &start)?]?, start));
        let (tops, starts) = starts.into_iter().filter_map(numbered).unzip();
        Ok(Self { starts, tops, moves, bounds })
    }
}

impl<T> Descent for TightMoves<T> {
    type State = u32;
    type Move = u32;
    type Height = u32;

    fn tops(&self) -> &[u32] {
        &self.tops
    }

    fn tight_moves(&self, state: u32) -> impl Iterator<Item = (u32, u32)> {
        self.moves[self.bounds[state as usize]..self.bounds[state as usize + 1]].iter().copied()
    }

    fn height(&self, state: u32) -> u32 {
        state
    }

    fn number(&self, state: u32) -> u32 {
        state
    }
}
