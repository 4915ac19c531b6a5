//! Headings, and which of them a path may need after a jump.

use std::iter;

use crate::bits::Bits;
use crate::{Diagonals, Pos};

/// A number of rows down and of columns to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Heading(pub(super) i8, pub(super) i8);

impl Heading {
    pub(super) const NONE: Self = Self(0, 0);

    #[inline(always)]
    pub(super) fn applied_to(self, cell: Pos) -> Pos {
        Pos::new(
            cell.row.wrapping_add_signed(self.0.into()),
            cell.col.wrapping_add_signed(self.1.into()),
        )
    }

    #[inline(always)]
    fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    #[inline(always)]
    pub(super) fn is_diagonal(self) -> bool {
        self.0 != 0 && self.1 != 0
    }

    /// The two straight steps that make up a diagonal one.
    #[inline(always)]
    pub(super) fn parts(self) -> [Self; 2] {
        [Self(self.0, 0), Self(0, self.1)]
    }

    /// From 0 to 8, in the reading order of the cells that the headings lead to.
    #[inline(always)]
    pub(super) const fn number(self) -> usize {
        (3 * self.0 + self.1 + 4) as usize
    }

    #[inline(always)]
    pub(super) const fn numbered(number: usize) -> Self {
        Self(number as i8 / 3 - 1, number as i8 % 3 - 1)
    }

    #[inline(always)]
    pub(super) fn bit(self) -> u16 {
        1 << self.number()
    }
}

/// The grid and its rule for diagonal steps, read a cell at a time.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub(super) bits: &'a Bits,
    pub(super) diagonals: Diagonals,
}

impl Terrain<'_> {
    /// The headings that a path which entered `cell` with `heading` may need next: the natural
    /// ones, which open ground needs too, and those that a wall beside the path forces.
    #[inline(always)]
    pub(super) fn ways_on(
        &self,
        cell: Pos,
        heading: Heading,
    ) -> impl Iterator<Item = usize> + use<> {
        let mut ways = heading.bit();
        if heading == Heading::NONE {
            ways ^= 0b111_111_111;
        } else if heading.is_diagonal() {
            let [down, across] = heading.parts();
            for (part, other) in [(down, across), (across, down)] {
                ways |= part.bit();
                if self.cuts_corners() && !self.is_open(cell, part.reversed()) {
                    ways |= other.plus(part.reversed()).bit();
                }
            }
        } else {
            for side in [Heading(heading.1, heading.0), Heading(-heading.1, -heading.0)] {
                let (is_open, aslant) = (self.is_open(cell, side), heading.plus(side).bit());
                ways |= if self.cuts_corners() {
                    u16::from(!is_open) * aslant
                } else {
                    let was_open = self.is_open(cell, side.plus(heading.reversed()));
                    u16::from(is_open & !was_open) * (side.bit() | aslant)
                };
            }
        }
        iter::from_fn(move || {
            let number = ways.checked_ilog2()?;
            ways ^= 1 << number;
            Some(number as usize)
        })
    }

    #[inline(always)]
    pub(super) fn allows_diagonal(&self, cell: Pos, heading: Heading) -> bool {
        let [side, other_side] = heading.parts().map(|part| self.is_open(cell, part));
        self.is_open(cell, heading) & self.diagonals.may_pass(side, other_side)
    }

    #[inline(always)]
    pub(super) fn cuts_corners(&self) -> bool {
        self.diagonals != Diagonals::Clear
    }

    #[inline(always)]
    fn is_open(&self, cell: Pos, offset: Heading) -> bool {
        let Pos { row, col } = offset.applied_to(cell);
        self.bits.get(row, col)
    }
}
