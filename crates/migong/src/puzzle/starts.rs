//! The states in which a puzzle's routes begin.

use super::{Puzzle, State, Visits};
use crate::Pos;

impl Puzzle<'_> {
    pub(super) fn start_states(&self) -> Vec<State> {
        (0..).zip(&self.starts).map(|(home, &start)| self.start_state(start, home)).collect()
    }

    /// The state of a route that has yet to leave `cell`.
    pub(super) fn state_on(&self, cell: Pos) -> State {
        let home = self.starts.iter().position(|&start| start == cell);
        self.start_state(cell, home.unwrap_or(0) as u32)
    }

    fn start_state(&self, cell: Pos, home: u32) -> State {
        let home = if self.mechanics.visits == Visits::AllAndReturn { home } else { 0 };
        self.arrive(State { home, heading: self.first_heading(), ..State::at(cell) })
    }

    /// `state`, with whatever there is to gain by stopping on its cell.
    #[inline]
    pub(super) fn arrive(&self, state: State) -> State {
        self.visit(self.pick_up(state))
    }
}
