//! The steps that a cell allows, as bits.

use std::iter;

use crate::Direction;

/// A set of directions, with bit `direction as u8` for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ways(pub(super) u8);

/// The ways out of the middle of a 3 x 3 square, by the square's bits in reading order. There is a
/// table for each number of open side cells that a diagonal step may need, from 0 to 3.
pub(super) static WAYS_BY_SQUARE: [[Ways; 512]; 4] = {
    let mut tables = [[Ways(0); 512]; 4];
    let mut entry = 0;
    while entry < 4 * 512 * 8 {
        let (sides_needed, square, way) = (entry / (512 * 8), entry / 8 % 512, entry % 8);
        let (rows, cols) = Direction::ALL[way].offset();
        let open_sides = bit(square, rows, 0) + bit(square, 0, cols);
        if bit(square, rows, cols) == 1 && (way < 4 || open_sides >= sides_needed) {
            tables[sides_needed][square].0 |= 1 << way;
        }
        entry += 1;
    }
    tables
};

const fn bit(square: usize, rows: isize, cols: isize) -> usize {
    square >> (4 + 3 * rows + cols) & 1
}

impl Ways {
    #[inline(always)]
    pub(crate) fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    #[inline(always)]
    pub(super) fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The direction, if there is just one.
    #[inline(always)]
    pub(super) fn only(self) -> Option<Direction> {
        self.iter().next().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
    }

    #[inline(always)]
    pub(super) fn keep(self, test: impl Fn(Direction) -> bool) -> Self {
        Self(self.iter().fold(0, |kept, way| kept | u8::from(test(way)) << way as u8))
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = Direction> {
        let mut left = self.0;
        iter::from_fn(move || {
            let direction = Direction::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*direction)
        })
    }
}
