//! The shape of a window.

use crate::weighted::labels::TILE;

/// The rows, and the columns, of a window: a tile's, and one that it shares with the next.
pub(super) const SIDE: usize = TILE + 1;
pub(super) const LAST: usize = SIDE - 1;

pub(super) type Square<L> = [[L; SIDE]; SIDE];

/// The axes along which a window is to be swept. From the lowest bit: down and up, and across.
pub(super) type Axes = u8;
pub(super) const BOTH_AXES: Axes = 0b11;
