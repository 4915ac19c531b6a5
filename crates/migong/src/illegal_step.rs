//! Why a list of cells or moves is not a path.

use std::fmt;

use crate::Pos;

/// The first step of a path that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct IllegalStep {
    /// The step's number, from 1. It is 0 if the start itself is not open.
    pub number: usize,
    /// The cell that the step leaves.
    pub from: Pos,
    /// The rule that it breaks. Match on this, not on `reason`.
    pub kind: IllegalStepKind,
    /// The same in English, as in "enters a wall".
    pub reason: &'static str,
}

/// The rule that an [`IllegalStep`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalStepKind {
    /// The first cell is a wall.
    StartsInWall,
    /// The first cell is outside the grid.
    StartsOutside,
    /// The step leads outside the grid.
    LeavesGrid,
    /// The step leads into a wall cell.
    EntersWall,
    /// A thin wall stands between the two cells.
    CrossesWall,
    /// The diagonal step passes walls that the [`Diagonals`](crate::Diagonals) forbid it to pass.
    CutsCorner,
    /// The step is diagonal, and the rules allow none.
    IsDiagonal,
    /// The same cell comes twice in a row.
    StandsStill,
    /// The next cell is not a neighbour.
    Jumps,
    /// The step enters a door whose key is not held.
    LacksKey,
    /// The step leaves a one-way cell in another direction than its arrow's.
    WrongWay,
    /// The step enters a wall when no more may be broken.
    BreaksTooMany,
    /// Only a knight's moves are allowed, and this is not one.
    IsNoKnightsMove,
    /// A slide stops or turns before anything stops it.
    StopsSliding,
}

impl IllegalStep {
    pub(crate) fn new(number: usize, from: Pos, kind: IllegalStepKind) -> Self {
        let reason = match kind {
            IllegalStepKind::StartsInWall => "is a wall",
            IllegalStepKind::StartsOutside => "is outside the grid",
            IllegalStepKind::LeavesGrid => "leaves the grid",
            IllegalStepKind::EntersWall => "enters a wall",
            IllegalStepKind::CrossesWall => "goes through a wall",
            IllegalStepKind::CutsCorner => "cuts the corner of a wall",
            IllegalStepKind::IsDiagonal => "is diagonal",
            IllegalStepKind::StandsStill => "stays on the same cell",
            IllegalStepKind::Jumps => "jumps to a cell that is not a neighbour",
            IllegalStepKind::LacksKey => "enters a door without its key",
            IllegalStepKind::WrongWay => "leaves a one-way cell against its arrow",
            IllegalStepKind::BreaksTooMany => "breaks one wall too many",
            IllegalStepKind::IsNoKnightsMove => "is not a knight's move",
            IllegalStepKind::StopsSliding => "stops or turns before a wall stops it",
        };
        Self { number, from, kind, reason }
    }
}

impl fmt::Display for IllegalStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            0 => write!(f, "the start, {}, {}", self.from, self.reason),
            number => write!(f, "step {number}, from {}, {}", self.from, self.reason),
        }
    }
}
