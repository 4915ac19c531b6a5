//! The least cost from each cell of a puzzle to its end.
//!
//! A flood runs most moves backwards. But who knows which keys were held before, or where a slide
//! began? There, every state that any cell leads to is listed with its moves, and a search follows
//! those in reverse.

use rustc_hash::FxHashMap;

use super::distances::{Distances, Table};
use super::flood::Aim;
use super::{Mark, Moves, Puzzle, State, Visits};
use crate::meter::Watch;
use crate::space::Tree;
use crate::{Cost, Error, Space};

/// Each state is held with its moves, which take several times its own room.
const MOST_STATES: usize = Puzzle::MAX_STATES / 4;
const WATCH_EVERY: usize = 1 << 12;

/// A puzzle's states by number, each with the states that have a move to it.
#[derive(Default)]
struct Reversed {
    states: Vec<State>,
    numbers: FxHashMap<State, u32>,
    moves: Vec<Vec<(u32, Cost)>>,
}

impl Reversed {
    fn add(&mut self, state: State) -> usize {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.moves.push(Vec::new());
            self.states.len() as u32 - 1
        }) as usize
    }
}

impl Space for Reversed {
    type State = u32;

    fn moves(&self, &to: &u32, mut add: impl FnMut(u32, Cost)) {
        self.moves[to as usize].iter().for_each(|&(from, cost)| add(from, cost));
    }

    fn is_goal(&self, _: &u32) -> bool {
        false
    }

    fn number(&self, &state: &u32) -> Option<u32> {
        Some(state)
    }
}

impl Puzzle<'_> {
    /// For every open cell, the cost of the best route if it were the only start. `should_stop` is
    /// asked every few milliseconds.
    ///
    /// # Errors
    ///
    /// - [`Error::TooManyStates`], [`Error::Stopped`], or [`Error::NoEnds`] if there is no goal.
    /// - [`Error::Incompatible`], where the route is to return to its start.
    pub fn distances_to_goals(&self, should_stop: impl Fn() -> bool) -> Result<Distances, Error> {
        self.grid.check_ends(&self.goals)?;
        if self.mechanics.visits == Visits::AllAndReturn {
            return Err(Error::Incompatible("distances", "a return to the start"));
        }
        let (lean, watch) = (
            self.variant(self.without_idle_keys(), &self.goals),
            Watch(self.query.meter, &should_stop),
        );
        if lean.is_reversible() {
            let ends = self.goals.iter().copied().map(State::at).collect();
            let back = self.variant(lean.mechanics, &[]);
            return Ok(back.measure(ends, Vec::new(), Aim::Backwards, watch)?.finish(self));
        }
        let may_finish =
            |state: &State| self.query.max_cost.is_infinite() || self.allows(lean.estimate(state));
        let fresh_starts = || {
            let open = self.grid.cells().filter(|&cell| self.grid.is_open(cell));
            open.map(|cell| lean.state_on(cell)).filter(may_finish)
        };
        let (mut reversed, mut done) = (Reversed::default(), 0);
        for start in fresh_starts() {
            reversed.add(start);
            while let Some(&state) = reversed.states.get(done) {
                lean.moves(&state, |next, cost| {
                    if may_finish(&next) {
                        let next = reversed.add(next);
                        reversed.moves[next].push((done as u32, cost));
                    }
                });
                if reversed.states.len() > MOST_STATES {
                    return Err(Error::TooManyStates(MOST_STATES));
                }
                watch.check(done, WATCH_EVERY)?;
                done += 1;
            }
        }
        let ends = (0..).zip(&reversed.states).filter(|(_, state)| lean.is_goal(state));
        let mut tree = Tree::default();
        tree.max_cost = self.query.max_cost;
        tree.explore(&reversed, ends.map(|(number, _)| number));

        let costs = Vec::from_iter(fresh_starts().filter_map(|start| {
            Some((start.cell(), tree.find(&reversed, &reversed.numbers[&start])?.cost))
        }));
        Ok(Table::of(self, costs.into_iter()).finish(self))
    }

    /// Whether [`Puzzle::go_back`] undoes every move, and a route may begin with any heading.
    pub(super) fn is_reversible(&self) -> bool {
        let mechanics = &self.mechanics;
        let leads_back = |(cell, mark)| match mark {
            Mark::Portal(twin) => mechanics.mark(twin) == Some(Mark::Portal(cell)),
            Mark::Teleport(twin) => mechanics.mark(twin) == Some(Mark::Teleport(cell)),
            Mark::OneWay(_) => true,
            Mark::Key(_) | Mark::Door(_) => false,
        };
        (mechanics.visits == Visits::Any && mechanics.moves != Moves::Slide)
            && self.first_heading().is_none()
            && mechanics.marks().all(leads_back)
    }
}
