//! What a flood is asked to do, whichever engine does it.

use std::ops::ControlFlow;

use crate::Cost;
use crate::meter::Watch;
use crate::puzzle::{Puzzle, State};

/// The most states that a flood over arrays reaches, at 12 bytes each.
pub(super) const MOST_STATES: usize = 100_000_000;

/// The caller is asked whether to stop once in this many states.
pub(super) const WATCH_EVERY: usize = 1 << 14;

/// The states to be told of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzle) enum Wanted {
    Goals,
    Everything,
}

/// A state, as it is taken.
pub(in crate::puzzle) struct Arrival<'a> {
    pub(in crate::puzzle) state: State,
    pub(in crate::puzzle) cost: Cost,
    /// Gives the states from a start to this one.
    pub(in crate::puzzle) way: &'a dyn Fn() -> Vec<State>,
}

pub(in crate::puzzle) type OnArrival<'a> = &'a mut dyn FnMut(Arrival) -> ControlFlow<()>;

/// A flood to be run.
pub(super) struct Flood<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    pub(super) starts: &'a [State],
    pub(super) wanted: Wanted,
    pub(super) watch: Watch<'a>,
}
