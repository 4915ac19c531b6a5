//! Cells that lead to a twin: a portal by one more move, and a teleport at once.

use crate::Pos;
use crate::puzzle::{Mark, Mechanics, Puzzle};

impl Mechanics {
    /// Puts a [portal](Mark::Portal) on each of two cells, to the other. Both are drawn as `symbol`.
    pub fn with_portals(self, symbol: char, one: Pos, other: Pos) -> Self {
        self.with_twins(Mark::Portal, symbol, one, other)
    }

    /// Likewise, a pair of [teleports](Mark::Teleport).
    pub fn with_teleports(self, symbol: char, one: Pos, other: Pos) -> Self {
        self.with_twins(Mark::Teleport, symbol, one, other)
    }

    fn with_twins(mut self, mark: fn(Pos) -> Mark, symbol: char, one: Pos, other: Pos) -> Self {
        self.marks.extend([(one, (mark(other), symbol)), (other, (mark(one), symbol))]);
        self
    }

    pub(in crate::puzzle) fn has_portals(&self) -> bool {
        self.has_mark(|mark| matches!(mark, Mark::Portal(_)))
    }
}

impl Puzzle<'_> {
    #[inline]
    pub(in crate::puzzle) fn portal_from(&self, cell: Pos) -> Option<Pos> {
        if let Some(Mark::Portal(twin)) = self.mark(cell) { Some(twin) } else { None }
    }

    /// Where a step into `entered` ends.
    #[inline]
    pub(in crate::puzzle) fn carry(&self, entered: Pos) -> Pos {
        if let Some(Mark::Teleport(twin)) = self.mark(entered) { twin } else { entered }
    }
}
