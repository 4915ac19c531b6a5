//! The least cost from each cell of a puzzle to its end.
//!
//! Moves can't in general be run backwards, for who knows which keys were held before? So every
//! state that any cell leads to is listed with its moves, and a search follows those in reverse.

use rustc_hash::FxHashMap;

use super::distances::{Distances, Table};
use super::{Mark, Mechanics, Moves, Puzzle, State, Visits};
use crate::meter::Watch;
use crate::space::Tree;
use crate::{Algorithm, Cost, Error, Space};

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
        } else if self.is_reversible() {
            let back =
                Self::over(self.grid.clone(), self.mechanics.clone(), self.query, &self.goals, &[]);
            return back.distances_until(should_stop);
        }
        let (lean, watch) = (
            self.variant(self.without_idle_keys(), &self.goals),
            Watch(self.query.meter, &should_stop),
        );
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
        tree.start(&reversed, ends.map(|(number, _)| number), Algorithm::Dijkstra);
        while tree.advance(&reversed, |_| ()).is_some() {}

        let mut table = Table::empty(&self.grid);
        for start in fresh_starts() {
            if let Some(node) = tree.find(&reversed, &reversed.numbers[&start]) {
                table.lower(start.cell(), node.cost);
            }
        }
        Ok(table.finish())
    }

    /// Whether every route is known to be a route backwards too, at the same cost.
    fn is_reversible(&self) -> bool {
        let mechanics = &self.mechanics;
        let leads_back = |(cell, mark)| match mark {
            Mark::Portal(twin) => mechanics.mark(twin) == Some(Mark::Portal(cell)),
            _ => false,
        };
        let symmetric = Mechanics::new()
            .with_levels(mechanics.levels)
            .with_wrap(mechanics.wraps)
            .with_wrap_sides(mechanics.wraps_sides)
            .with_turn_cost(mechanics.turn_cost())
            .with_moves(if mechanics.moves == Moves::Knight { Moves::Knight } else { Moves::Step });
        let with_portals = Mechanics { marks: mechanics.marks.clone(), ..symmetric };
        *mechanics == with_portals && mechanics.marks().all(leads_back) && !self.grid.has_costs()
    }
}
