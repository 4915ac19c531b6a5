//! The moves that a puzzle tries from each cell.

use super::rules::knight_jumps;
use super::{Connectivity, Mechanics, Moves};
use crate::{Direction, Pos, Rules};

/// A route's start, and the place in the puzzle's `ways` of each of its moves.
pub(super) type Found = (Pos, Vec<u8>);

/// A way to try to leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Step(Direction),
    /// By this many rows and columns.
    Knight(i8, i8),
    /// By 1 or -1 levels, and perhaps in a direction too.
    Level(i8, Option<Direction>),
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
            let slants = match mechanics.connectivity {
                Connectivity::Faces => 0,
                Connectivity::Edges => 4,
                Connectivity::Corners => 8,
            };
            let asides = [None].into_iter().chain(rules.directions().take(slants).map(Some));
            ways.extend(asides.flat_map(|aside| [Self::Level(1, aside), Self::Level(-1, aside)]));
        }
        if mechanics.has_portals() {
            ways.push(Self::Portal);
        }
        ways
    }

    /// The direction of a step within a level.
    #[inline]
    pub(super) fn direction(self) -> Option<Direction> {
        if let Self::Step(direction) = self { Some(direction) } else { None }
    }

    /// The levels, rows and columns that it crosses. A portal has no fixed ones.
    #[inline]
    pub(super) fn offset(self) -> Option<[isize; 3]> {
        let (levels, (rows, cols)) = match self {
            Self::Step(direction) => (0, direction.offset()),
            Self::Knight(rows, cols) => (0, (rows.into(), cols.into())),
            Self::Level(by, aside) => (by.into(), aside.map_or((0, 0), Direction::offset)),
            Self::Portal => return None,
        };
        Some([levels, rows, cols])
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Step(direction) => Self::Step(direction.opposite()),
            Self::Knight(rows, cols) => Self::Knight(-rows, -cols),
            Self::Level(by, aside) => Self::Level(-by, aside.map(Direction::opposite)),
            Self::Portal => self,
        }
    }
}
