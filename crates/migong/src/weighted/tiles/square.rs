//! The shape of a window.

use crate::weighted::labels::TILE;

/// The rows, and the columns, of a window: a tile's, and one that it shares with the next.
pub(super) const SIDE: usize = TILE + 1;
pub(super) const LAST: usize = SIDE - 1;

pub(super) type Square<L> = [[L; SIDE]; SIDE];

/// A set of a window's edges. From the lowest bit: top, bottom, left and right.
pub(super) type Sides = u8;
