//! The shape of a window, and the operations on whole rows that a sweep is made of.

use crate::weighted::labels::TILE;
use crate::weighted::lane::{Lane, lanewise};

/// The rows, and the columns, of a window: a tile's, and one that it shares with the next.
pub(super) const SIDE: usize = TILE + 1;
pub(super) const LAST: usize = SIDE - 1;

pub(super) type Square<L> = [[L; SIDE]; SIDE];

/// The axes along which a window is to be swept. From the lowest bit: down and up, and across.
pub(super) type Axes = u8;
pub(super) const BOTH_AXES: Axes = 0b11;

/// A way to work on a row of lanes at once. Every way gives the same results.
pub(super) trait Vectors<L>: Copy {
    type Row: Copy;
    /// Remembers whether any pair of rows has differed.
    type Changes: Copy;

    fn load(self, lanes: &[L; SIDE]) -> Self::Row;
    fn store(self, row: Self::Row, lanes: &mut [L; SIDE]);
    fn add(self, one: Self::Row, other: Self::Row) -> Self::Row;
    fn min(self, one: Self::Row, other: Self::Row) -> Self::Row;
    fn max(self, one: Self::Row, other: Self::Row) -> Self::Row;
    /// For each lane, the lesser of the lanes on either side of it.
    fn min_beside(self, row: Self::Row) -> Self::Row;
    fn transpose(self, from: &Square<L>, to: &mut Square<L>);

    fn no_changes(self) -> Self::Changes;
    fn compare(self, so_far: Self::Changes, old: Self::Row, new: Self::Row) -> Self::Changes;
    fn any(self, changes: Self::Changes) -> bool;
}

/// Plain loops over arrays, which the compiler turns into the vectors that the target has.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl<L: Lane> Vectors<L> for Portable {
    type Row = [L; SIDE];
    type Changes = bool;

    #[inline(always)]
    fn load(self, lanes: &[L; SIDE]) -> Self::Row {
        *lanes
    }

    #[inline(always)]
    fn store(self, row: Self::Row, lanes: &mut [L; SIDE]) {
        *lanes = row;
    }

    #[inline(always)]
    fn add(self, one: Self::Row, other: Self::Row) -> Self::Row {
        lanewise(one, other, L::add)
    }

    #[inline(always)]
    fn min(self, one: Self::Row, other: Self::Row) -> Self::Row {
        lanewise(one, other, L::lesser)
    }

    #[inline(always)]
    fn max(self, one: Self::Row, other: Self::Row) -> Self::Row {
        lanewise(one, other, L::greater)
    }

    #[inline(always)]
    fn min_beside(self, row: Self::Row) -> Self::Row {
        let (mut left, mut right) = ([L::FAR; SIDE], [L::FAR; SIDE]);
        left[1..].copy_from_slice(&row[..SIDE - 1]);
        right[..SIDE - 1].copy_from_slice(&row[1..]);
        self.min(left, right)
    }

    #[inline(never)]
    fn transpose(self, from: &Square<L>, to: &mut Square<L>) {
        for (col, lanes) in to.iter_mut().enumerate() {
            for (row, lane) in lanes.iter_mut().enumerate() {
                *lane = from[row][col];
            }
        }
    }

    #[inline(always)]
    fn no_changes(self) -> bool {
        false
    }

    #[inline(always)]
    fn compare(self, so_far: bool, old: Self::Row, new: Self::Row) -> bool {
        (0..SIDE).fold(so_far, |so_far, at| so_far | (old[at] != new[at]))
    }

    #[inline(always)]
    fn any(self, changes: bool) -> bool {
        changes
    }
}
