//! One step of a route.

use super::State;
use crate::{Direction, Pos};

/// How a step of a [`Route`](crate::Route) leaves its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// To the neighbour in this direction.
    Step(Direction),
    /// In this direction, over an edge and in at the opposite one.
    Wrap(Direction),
    /// To the next level: to the same row and column, or with [more neighbours](crate::Connectivity) beside it.
    NextLevel,
    /// Likewise to the previous level.
    PreviousLevel,
    /// From a portal to its twin.
    Portal,
    /// By a knight's jump.
    Knight,
}

impl Move {
    /// The direction of a step, whether or not it goes over an edge.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Step(direction) | Self::Wrap(direction) => Some(direction),
            Self::NextLevel | Self::PreviousLevel | Self::Portal | Self::Knight => None,
        }
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Step(direction) => Self::Step(direction.opposite()),
            Self::Wrap(direction) => Self::Wrap(direction.opposite()),
            Self::NextLevel => Self::PreviousLevel,
            Self::PreviousLevel => Self::NextLevel,
            Self::Portal | Self::Knight => self,
        }
    }
}

/// One step of a [`Route`](crate::Route).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop {
    /// The cell that it leaves.
    pub from: Pos,
    /// The cell that it enters.
    pub entered: Pos,
    /// The cell where it ends. That is `entered`, unless a teleport there carries it on.
    pub to: Pos,
    /// How it gets from `from` to `entered`.
    pub kind: Move,
    /// Whether `entered` is a wall, or a thin wall stands in the way.
    pub breaks_wall: bool,
    /// The state after it.
    pub state: State,
}
