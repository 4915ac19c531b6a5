//! Reaches a puzzle's states in order of cost, as the stepped search does, but faster.
//!
//! Two things make it so:
//!
//! 1. A state is passed over if its cell has been reached as cheaply with no more walls broken,
//!    since the earlier one can do all that it can.
//! 2. Where a state is only a cell, a heading and a count of breaks, it is a place in an array, and
//!    most steps are additions to that place. `board` says where the rules must be asked instead.

mod board;
mod cheapest;
mod plain;
mod queue;
mod radix_heap;
mod task;

use super::{Puzzle, State};
use crate::Error;
use crate::meter::Watch;
use board::Board;
pub(super) use task::{Arrival, Wanted};
use task::{Flood, OnArrival};

impl Puzzle<'_> {
    /// Tells `on_arrival` of the wanted states, the cheapest first, until it breaks off or the
    /// limit is passed. No way leads on from a goal, unless it is a start.
    ///
    /// Where every move costs 1, the order and the ways are those of the textbook's queue.
    pub(super) fn flood(
        &self,
        starts: &[State],
        wanted: Wanted,
        watch: Watch,
        on_arrival: OnArrival,
    ) -> Result<(), Error> {
        let flood = Flood { puzzle: self, starts, wanted, watch };
        let Some(board) = Board::of(self) else { return flood.by_states(on_arrival) };
        if self.has_equal_costs() {
            flood.by_queue(board, on_arrival)
        } else if let Some(table) = cheapest::Table::of(self, &board) {
            flood.by_cost(&board, table, on_arrival)
        } else {
            flood.by_states(on_arrival)
        }
    }
}
