//! A few steps may enter a wall. The state counts them.

use crate::IllegalStepKind::{self, BreaksTooMany, CrossesWall, EntersWall};
use crate::puzzle::{Mechanics, Puzzle, State};
use crate::{Direction, Pos};

impl Mechanics {
    /// Lets up to this many steps enter a wall, or pass through a thin one. A wall is not left
    /// broken: entering it again counts again. `u32::MAX` means any number, which is not counted.
    pub fn with_breaks(self, breaks: u32) -> Self {
        Self { breaks, ..self }
    }

    /// Makes a step that breaks a wall cost this much, in place of 1.
    pub fn with_break_cost(self, break_cost: u32) -> Self {
        Self { break_cost, ..self }
    }

    /// The most steps that may enter a wall.
    pub fn breaks(&self) -> u32 {
        self.breaks
    }

    pub(in crate::puzzle) fn counts_breaks(&self) -> bool {
        !matches!(self.breaks, 0 | u32::MAX)
    }
}

impl Puzzle<'_> {
    /// Whether a thin wall stands in the way of a step. Across joined edges there may be two.
    #[inline]
    pub(in crate::puzzle) fn is_barred(&self, from: Pos, to: Pos, way: Option<Direction>) -> bool {
        let has_wall = |cell, side| self.grid.has_wall_beside(cell, side);
        way.is_some_and(|way| has_wall(from, way) || has_wall(to, way.opposite()))
    }

    /// The count of broken walls after a step into `to`, and whether that step breaks one.
    #[inline]
    pub(in crate::puzzle) fn break_in(
        &self,
        from: &State,
        to: Pos,
        direction: Option<Direction>,
    ) -> Result<(u32, bool), IllegalStepKind> {
        let wall = match self.grid.is_open(to) {
            false => EntersWall,
            true if self.is_barred(from.cell(), to, direction) => CrossesWall,
            true => return Ok((from.broken, false)),
        };
        match self.mechanics.breaks {
            0 => Err(wall),
            most if from.broken == most => Err(BreaksTooMany),
            _ => Ok((from.broken + u32::from(self.mechanics.counts_breaks()), true)),
        }
    }
}
