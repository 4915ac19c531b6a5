//! The flood for any puzzle: the stepped search's own loop.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::task::{Arrival, Flood, OnArrival, WATCH_EVERY, Wanted};
use crate::puzzle::{Puzzle, State};
use crate::space::Tree;
use crate::{Cost, Error, Space};

/// The puzzle's moves, but for those from a goal and those that an earlier state has bettered.
struct Pruned<'a> {
    flood: &'a Flood<'a>,
    /// For a state with its count of breaks left out, the least count with which it was taken.
    fewest_breaks: RefCell<FxHashMap<State, u32>>,
}

impl Space for Pruned<'_> {
    type State = State;

    fn moves(&self, from: &State, add: impl FnMut(State, Cost)) {
        let Flood { puzzle, starts, .. } = self.flood;
        if puzzle.mechanics.counts_breaks() {
            let mut fewest_breaks = self.fewest_breaks.borrow_mut();
            match fewest_breaks.entry(State { broken: 0, ..*from }).or_insert(u32::MAX) {
                fewest if *fewest <= from.broken => return,
                fewest => *fewest = from.broken,
            }
        }
        if !puzzle.is_goal(from) || starts.contains(from) {
            puzzle.moves(from, add);
        }
    }

    fn is_goal(&self, _: &State) -> bool {
        false
    }

    fn number(&self, state: &State) -> Option<u32> {
        self.flood.puzzle.number(state)
    }
}

impl Flood<'_> {
    pub(super) fn by_states(&self, on_arrival: OnArrival) -> Result<(), Error> {
        let space = Pruned { flood: self, fewest_breaks: RefCell::default() };
        let (mut tree, mut taken) = (Tree::default(), 0);
        tree.max_cost = self.puzzle.query.max_cost;
        tree.start(&space, self.starts.iter().copied(), self.puzzle.plain_algorithm());
        while let Some((_, state, cost)) = tree.advance(&space, |_| ()) {
            let way = &|| tree.find(&space, &state).map_or(Vec::new(), |node| tree.way_to(node));
            let is_wanted = self.wanted == Wanted::Everything || self.puzzle.is_goal(&state);
            if is_wanted && on_arrival(Arrival { state, cost, way }).is_break() {
                break;
            }
            tree.check_size(Puzzle::MAX_STATES)?;
            self.watch.check(taken, WATCH_EVERY)?;
            taken += 1;
        }
        Ok(())
    }
}
