//! Whether an end is shut in a small pocket. A search from the other end would learn that only
//! after it had covered all the rest of the grid.

use super::blocks::{Attempt, Ends};
use super::tiles::Tiles;
use crate::bits::Bits;
use crate::meter::Meter;
use crate::{Order, Pos};

/// Enough for a hall 100 cells wide, or a piece of a maze 30 wide. It takes about 10 µs.
const MOST_VISITS: usize = 256;

#[derive(Debug, Default)]
pub(crate) struct PocketTest(Tiles);

impl PocketTest {
    /// Whether straight steps lead from `ends` to few blocks, and to none of `others`.
    pub(crate) fn are_shut_in(&mut self, bits: &Bits, ends: &[Pos], others: &[Pos]) -> bool {
        let meter = &mut Meter::UNLIMITED.at_most(MOST_VISITS);
        let ends = Ends { starts: others, goals: ends };
        ends.starts.len().saturating_mul(ends.goals.len()) <= MOST_VISITS
            && matches!(
                self.0.search(bits, ends, Order::default(), meter, |_| true),
                Ok(Attempt::NoPath)
            )
    }
}
