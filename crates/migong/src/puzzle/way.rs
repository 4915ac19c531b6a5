//! The moves that a puzzle tries from each cell.

use super::rules::knight_jumps;
use super::{Mechanics, Moves};
use crate::{Direction, Pos, Rules};

/// A route's start, and the place in the puzzle's `ways` of each of its moves.
pub(super) type Found = (Pos, Vec<u8>);

/// A way to try to leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Step(Direction),
    /// By this many rows and columns.
    Knight(i8, i8),
    NextLevel,
    PreviousLevel,
    Portal,
}

impl Way {
    /// The ways that a puzzle has, in the order in which they are tried.
    pub(super) fn all(mechanics: &Mechanics, rules: Rules) -> Vec<Self> {
        let mut ways: Vec<_> = match mechanics.moves {
            Moves::Knight => {
                knight_jumps(rules.order()).map(|(rows, cols)| Self::Knight(rows, cols)).collect()
            }
            Moves::Step | Moves::Slide => rules.directions().map(Self::Step).collect(),
        };
        if mechanics.levels > 1 {
            ways.extend([Self::NextLevel, Self::PreviousLevel]);
        }
        if mechanics.has_portals() {
            ways.push(Self::Portal);
        }
        ways
    }

    #[inline]
    pub(super) fn direction(self) -> Option<Direction> {
        if let Self::Step(direction) = self { Some(direction) } else { None }
    }
}
