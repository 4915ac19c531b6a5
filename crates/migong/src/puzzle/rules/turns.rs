//! Turning has a cost. The state keeps the heading.

use crate::puzzle::{Mechanics, Puzzle};
use crate::{Cost, Direction};

impl Mechanics {
    /// Makes a quarter turn cost this much, and turning back twice as much. It may be any
    /// cost that [a cell](crate::Grid::set_real_cost) may have.
    ///
    /// A portal, a teleport or a change of level keeps the heading.
    pub fn with_turn_cost(self, turn_cost: impl Into<f64>) -> Self {
        Self { turn_cost: Cost::from(turn_cost.into()), ..self }
    }

    /// Starts with this straight heading. Without one, the first step turns for free.
    pub fn with_facing(self, facing: Direction) -> Self {
        Self { facing: Some(facing), ..self }
    }

    /// The cost of a quarter turn.
    pub fn turn_cost(&self) -> f64 {
        self.turn_cost.to_f64()
    }

    #[inline]
    pub(in crate::puzzle) fn minds_turns(&self) -> bool {
        self.turn_cost != Cost::ZERO
    }

    /// The heading at the start.
    pub fn facing(&self) -> Option<Direction> {
        self.facing
    }
}

/// Between two straight directions.
#[inline]
pub(in crate::puzzle) fn quarter_turns(from: Direction, to: Direction) -> u64 {
    [0, 1, 2, 1][(from as usize ^ to as usize) % 4]
}

impl Puzzle<'_> {
    pub(in crate::puzzle) fn first_heading(&self) -> Option<Direction> {
        self.mechanics.facing.filter(|_| self.mechanics.minds_turns())
    }

    /// The heading after a move, which may have no direction, and the cost of turning to it.
    #[inline]
    pub(in crate::puzzle) fn turn(
        &self,
        heading: Option<Direction>,
        direction: Option<Direction>,
    ) -> (Option<Direction>, Cost) {
        let Some(to) = direction.filter(|_| self.mechanics.minds_turns()) else {
            return (heading, Cost::ZERO);
        };
        let quarter = self.mechanics.turn_cost;
        let costs = [Cost::ZERO, quarter, quarter + quarter];
        (Some(to), costs[quarter_turns(heading.unwrap_or(to), to) as usize])
    }
}
