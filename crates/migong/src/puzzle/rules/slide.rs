//! On ice, a move goes on until something stops it.

use crate::Cost;
use crate::puzzle::{Hop, Puzzle, Way};

impl Puzzle<'_> {
    /// Repeats a step while it can. Tells `on_hop` of all but the last, and gives that and the total.
    pub(in crate::puzzle) fn roll_on(
        &self,
        mut last: Hop,
        mut total: Cost,
        way: Way,
        mut on_hop: impl FnMut(Hop),
    ) -> (Hop, Cost) {
        while let Ok((hop, cost)) = self.hop(last.state, way) {
            on_hop(last);
            (last, total) = (hop, total + cost);
        }
        (last, total)
    }
}
