//! A short try for a route that goes nearly straight, before a flood pays for the whole maze.
//!
//! It is iterative-deepening A*: backtrack in the order of the moves, never so far that the steps
//! taken plus the estimate pass a bound, and raise the bound by one until a goal is met. The first
//! route met is then the first of the shortest in that order, which is the queue's.

use rustc_hash::FxHashMap;

use super::way::Found;
use super::{Puzzle, State};
use crate::{Cost, Space};

/// It gives up after one step for this many cells, by when it has cost a fraction of what follows.
pub(super) const BEFORE_A_FLOOD: usize = 16;
pub(super) const BEFORE_A_STACK: usize = 128;
const FREE_STEPS: usize = 64;

impl Puzzle<'_> {
    /// The queue's route, if it is found soon. Every move must cost 1.
    pub(super) fn dash(&self, cells_a_step: usize) -> Option<Found> {
        let least = |state: &State| Cost::to_u64(self.estimate(state)).unwrap_or(0);
        let work_a_step = self.goals.len().saturating_mul(1 + self.shortcuts.entrances.len());
        let cells = self.grid.rows() * self.grid.cols();
        let mut allowance = (FREE_STEPS + cells / cells_a_step) / work_a_step;
        // The most steps left with which each state has been tried.
        let mut tried = FxHashMap::<State, u64>::default();
        let starts = self.start_states();
        let bounds = starts.iter().map(least).min()?..;
        for bound in bounds.take_while(|&bound| self.allows(Cost::new(bound, 0))) {
            for &start in &starts {
                // Each state of the route so far, and the number of its moves that have been made.
                let mut stack: Vec<(State, u8)> = Vec::new();
                let mut next = Some(start);
                loop {
                    allowance = allowance.checked_sub(1)?;
                    if let Some((state, left)) = next.zip(bound.checked_sub(stack.len() as u64))
                        && least(&state) <= left
                        && tried.get(&state).is_none_or(|&before| before < left)
                    {
                        if self.is_goal(&state) {
                            return Some((start.cell(), stack.iter().map(|it| it.1 - 1).collect()));
                        }
                        tried.insert(state, left);
                        stack.push((state, 0));
                    }
                    while stack.pop_if(|it| usize::from(it.1) == self.ways.len()).is_some() {}
                    let Some((state, made)) = stack.last_mut() else { break };
                    let way = self.ways[usize::from(*made)];
                    *made += 1;
                    next = self.go(*state, way, |_| ()).ok().map(|(state, _)| state);
                }
            }
        }
        None
    }
}
