//! Detour layers on bit tiles: Hadlock's search, 64 cells at a time.
//!
//! The plain version is A* from the goal to the start, with the Manhattan distance as its estimate.
//! A step towards the start leaves the priority as it is, and a step away, a detour, adds 2. So no
//! heap is needed: layer `k` is every cell that takes `k` detours, found by flooding from layer
//! `k - 1` with one detour and then any number of free steps.
//!
//! ```text
//! 1 1 1 1 1
//! S # # # 0      The path has 5 + 2 × 1 steps: the Manhattan distance, and one detour.
//! 1 # 0 0 G
//! ```
//!
//! Five changes make it fast:
//!
//! 1. Fold the grid along the start's row and column ([`axis`]). Now every free step goes to a
//!    later row or a higher column, so one pass in reading order finds a whole layer, with no queue.
//! 2. Keep a row of 64 cells in a word. Free steps down are an AND with the next row, and all the
//!    free steps along a row are one addition (`slide` in [`layers`]).
//! 3. Cut the grid into tiles of 8 such rows. Copy a tile in only when it is reached
//!    ([`folded_grid`]), and visit only those that the layer may touch ([`worklist`]).
//! 4. Keep no distances, but only whether a cell's layer is odd. Neighbours' distances differ
//!    by exactly one, so that tells which of them are nearer the goal.
//! 5. Keep no predecessors. Walk from the start, each time to the first nearer neighbour in the
//!    order. That is the textbook's path.
//!
//! A further goal joins in the layer of its own Manhattan distance. Step 4 fails between a goal at
//! an even distance and one at an odd, and a fold suits only one start. So each start has two
//! searches, and all of them take turns, with the shortest layer first.

mod axis;
mod folded_grid;
mod layers;
mod worklist;

use super::blocks::{Attempt, Ends};
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::{Order, Pos};
use layers::Layers;

/// The length of a search that can reach nothing more.
const ENDED: usize = usize::MAX;

/// Enough for a hall 100 cells wide, or a piece of a maze 30 wide. It takes about 10 µs.
const POCKET_VISITS: usize = 256;

/// The work so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) visits: usize,
    pub(super) layers: usize,
    /// The most different tiles that one search has visited.
    pub(super) tiles: usize,
}

/// A search's place in the line.
#[derive(Clone, Copy, Debug)]
struct Turn {
    /// The length of the paths through its next layer.
    length: usize,
    /// Its place in `searches`, once it has begun.
    search: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Tiles {
    /// Two for each start: for the goals at an even distance, and for those at an odd one.
    turns: Vec<Turn>,
    searches: Vec<Layers>,
}

impl Tiles {
    /// Searches layer by layer for as long as `keep_going` agrees.
    pub(super) fn search(
        &mut self,
        bits: &Bits,
        Ends { starts, goals }: Ends,
        order: Order,
        meter: &mut Meter,
        mut keep_going: impl FnMut(Effort) -> bool,
    ) -> Result<Attempt, Stopped> {
        let goals_of = |number: usize| {
            let start = starts[number / 2];
            goals
                .iter()
                .copied()
                .filter(move |goal| goal.manhattan_distance(start) % 2 == number % 2)
        };
        self.turns.clear();
        self.turns.extend((0..2 * starts.len()).map(|number| {
            let distances =
                goals_of(number).map(|goal| goal.manhattan_distance(starts[number / 2]));
            Turn { length: distances.min().unwrap_or(ENDED), search: None }
        }));

        let (mut effort, mut begun) = (Effort { visits: 0, layers: 0, tiles: 0 }, 0);
        while let Some(length) = self.turns.iter().map(|turn| turn.length).min()
            && length != ENDED
        {
            // Earlier starts go first, and so win a tie.
            for (number, turn) in
                self.turns.iter_mut().enumerate().filter(|(_, turn)| turn.length == length)
            {
                let place = *turn.search.get_or_insert_with(|| {
                    begun += 1;
                    self.searches.resize_with(begun.max(self.searches.len()), Layers::default);
                    self.searches[begun - 1].reset(bits, starts[number / 2], goals_of(number));
                    begun - 1
                });
                let search = &mut self.searches[place];
                let visits = search.sweep(bits, length, meter)?;
                if search.has_reached_start(length) {
                    return Ok(Attempt::Found(search.walk(length, order)));
                }
                turn.length =
                    if visits > 0 { length + 2 } else { search.next_goal().unwrap_or(ENDED) };
                effort.visits += visits;
                effort.layers += 1;
                effort.tiles = effort.tiles.max(search.tiles_seen());
            }
            if !keep_going(effort) {
                return Ok(Attempt::GaveUp);
            }
        }
        Ok(Attempt::NoPath)
    }

    /// Whether straight steps lead from `ends` to few blocks, and to none of `others`. A search from
    /// the others would learn of that pocket only after it had covered all the rest of the grid.
    pub(crate) fn are_shut_in(&mut self, bits: &Bits, ends: &[Pos], others: &[Pos]) -> bool {
        let meter = &mut Meter::UNLIMITED.at_most(POCKET_VISITS);
        let ends = Ends { starts: others, goals: ends };
        ends.starts.len().saturating_mul(ends.goals.len()) <= POCKET_VISITS
            && matches!(
                self.search(bits, ends, Order::default(), meter, |_| true),
                Ok(Attempt::NoPath)
            )
    }
}
