//! The cells at which a tour's state can change, or its way be barred.

use crate::puzzle::{Puzzle, Visits};
use crate::{Diagonals, Pos};

/// Each stop costs a flood, and may have a leg to every other.
const MOST_STOPS: usize = 256;

/// The starts, the doors and their keys, and the goals if all are to be visited, in reading order.
pub(in crate::puzzle) struct Stops(pub(super) Vec<Pos>);

impl Stops {
    /// It is `None` for a puzzle that a flood suits better.
    pub(in crate::puzzle) fn of(puzzle: &Puzzle) -> Option<Self> {
        let (mechanics, locks) = (puzzle.mechanics(), puzzle.mechanics.locks());
        let visits = if mechanics.visits == Visits::Any { &[] } else { puzzle.goals() };
        // A leg that passes a door's corner would depend on the keys held.
        let minds_corners =
            matches!(puzzle.rules.diagonals(), Diagonals::Clear | Diagonals::Corner);
        if locks == 0 && visits.is_empty() || locks != 0 && minds_corners {
            return None;
        }
        let marked = mechanics.marks().filter(|(_, mark)| (mark.key() | mark.lock()) & locks != 0);
        let mut cells = Vec::from_iter(marked.map(|(cell, _)| cell));
        cells.extend(puzzle.starts.iter().chain(visits));
        cells.sort_unstable();
        cells.dedup();
        let bits = (mechanics.keys() & locks).count_ones() + visits.len() as u32;
        (cells.len() <= MOST_STOPS.min(4 << bits.min(8))).then_some(Self(cells))
    }

    pub(super) fn place_of(&self, cell: Pos) -> Option<usize> {
        self.0.binary_search(&cell).ok()
    }
}
