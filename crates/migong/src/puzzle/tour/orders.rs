//! The space of the orders in which keys and goals can be reached.

use std::cell::RefCell;

use super::bound::Bound;
use super::legs::{Leg, Legs, Progress};
use crate::pos::Cell;
use crate::puzzle::{Puzzle, State};
use crate::space::Tree;
use crate::{Cost, Space};

/// The most states, each a stop with a set of keys and goals, that a tour reaches.
pub(super) const MOST_STATES: usize = 1_000_000;

/// The caller is asked whether to stop once in this many states.
pub(super) const WATCH_EVERY: usize = 1 << 6;

/// Above every real cost, and still safe to add to.
const HOPELESS: f64 = 1e300;

pub(super) struct Orders<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    pub(super) legs: &'a Legs,
    bound: Bound,
    scratch: RefCell<Tree<Waypoint>>,
}

/// A node, and the count of breaks on arriving there.
type Waypoint = (u32, u32);

/// The walks from one state along legs, each as far as the first thing that it gains.
struct Walks<'a> {
    orders: &'a Orders<'a>,
    from: Progress,
}

impl<'a> Orders<'a> {
    /// It is `None` if the goals are plainly out of reach.
    pub(super) fn new(puzzle: &'a Puzzle<'a>, legs: &'a Legs) -> Option<Self> {
        Some(Self { puzzle, legs, bound: Bound::new(puzzle, legs)?, scratch: RefCell::default() })
    }

    pub(super) fn starts(&self) -> Vec<Progress> {
        let progress = |state: State| {
            let node = self.legs.node_of(&state).expect("every start is a node");
            Progress { node, state: State { keys: self.legs.nodes[node as usize].key, ..state } }
        };
        self.puzzle.start_states().into_iter().map(progress).collect()
    }

    /// Where `leg` leads from `from`, unless a door or the limit on breaks forbids it.
    #[inline]
    pub(super) fn take(&self, from: &State, leg: &Leg) -> Option<Progress> {
        let broken = from.broken.saturating_add(leg.broken);
        let is_locked = self.legs.nodes[leg.to as usize].lock & !from.keys != 0;
        (!is_locked && broken <= self.puzzle.mechanics.breaks)
            .then(|| self.at(from, (leg.to, broken)))
    }

    #[inline]
    fn at(&self, from: &State, (number, broken): Waypoint) -> Progress {
        let node = &self.legs.nodes[number as usize];
        let (keys, visited) = (from.keys | node.key, from.visited | node.visit);
        let (cell, heading) = (Cell::of(node.cell), node.heading);
        Progress { node: number, state: State { cell, heading, broken, keys, visited, ..*from } }
    }

    /// The moves that make one move of this space.
    pub(super) fn ways_between(&self, from: Progress, to: Progress) -> Vec<u8> {
        let (walks, mut tree) = (Walks { orders: self, from }, Tree::default());
        tree.explore(&walks, [(from.node, from.state.broken)]);
        let end = tree.find(&walks, &(to.node, to.state.broken)).expect("it was found before");
        let between = |pair: &[Waypoint]| {
            let legs = self.legs.nodes[pair[0].0 as usize].legs.iter();
            let mut legs = legs.filter(|leg| (leg.to, pair[0].1 + leg.broken) == pair[1]);
            legs.next().expect("a leg joins them").ways.clone()
        };
        tree.way_to(end).windows(2).flat_map(between).collect()
    }
}

impl Space for Orders<'_> {
    type State = Progress;

    fn moves(&self, &from: &Progress, mut add: impl FnMut(Progress, Cost)) {
        if self.bound.is_hopeless(&from) {
            return;
        }
        let (walks, mut tree) = (Walks { orders: self, from }, self.scratch.borrow_mut());
        tree.explore(&walks, [(from.node, from.state.broken)]);
        for end in tree.nodes().iter().filter(|end| walks.gains_at(end.state)) {
            add(self.at(&from.state, end.state), end.cost);
        }
    }

    fn is_goal(&self, progress: &Progress) -> bool {
        self.puzzle.is_finished(&progress.state)
    }

    fn estimate(&self, progress: &Progress) -> Cost {
        Cost::real(self.bound.of(progress).min(HOPELESS))
    }
}

impl Walks<'_> {
    #[inline]
    fn gains_at(&self, waypoint: Waypoint) -> bool {
        let (before, after) = (&self.from.state, self.orders.at(&self.from.state, waypoint));
        (after.state.keys, after.state.visited) != (before.keys, before.visited)
            || self.orders.is_goal(&after)
    }
}

impl Space for Walks<'_> {
    type State = Waypoint;

    #[inline]
    fn moves(&self, &(node, broken): &Waypoint, mut add: impl FnMut(Waypoint, Cost)) {
        if self.gains_at((node, broken)) {
            return;
        }
        let here = State { broken, ..self.from.state };
        for leg in &self.orders.legs.nodes[node as usize].legs {
            if let Some(next) = self.orders.take(&here, leg) {
                add((next.node, next.state.broken), leg.cost);
            }
        }
    }

    fn is_goal(&self, _: &Waypoint) -> bool {
        false
    }

    #[inline]
    fn number(&self, &(node, broken): &Waypoint) -> Option<u32> {
        (broken < 1 << 10).then(|| broken * self.orders.legs.nodes.len() as u32 + node)
    }
}
