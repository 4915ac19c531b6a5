//! A cell with an arrow can be left only that way.

use crate::puzzle::{Mark, Puzzle, Way};
use crate::{IllegalStepKind, Pos};

impl Puzzle<'_> {
    #[inline]
    pub(in crate::puzzle) fn obey_arrow(&self, from: Pos, way: Way) -> Result<(), IllegalStepKind> {
        match self.mark(from) {
            Some(Mark::OneWay(arrow)) if way != Way::Step(arrow) => Err(IllegalStepKind::WrongWay),
            _ => Ok(()),
        }
    }
}
