//! A*'s estimate for a puzzle: the cost with no walls, doors or turns. It is never too high.

use super::rules::knight_gap;
use super::shortcuts::{MOST_CELLS, Shortcuts};
use super::{Moves, Puzzle, State, Visits};
use crate::{Cost, Pos};

impl Puzzle<'_> {
    pub(super) fn least_cost_to_finish(&self, state: &State) -> Cost {
        let Shortcuts { entrances, exits } = &self.shortcuts;
        if let Some(boxed) = &self.boxed_goals {
            return boxed.of(state.cell(), self.rules);
        } else if self.goals.len().max(entrances.len()) > MOST_CELLS {
            return Cost::ZERO;
        }
        let nearest = |cells: &[Pos], to| cells.iter().map(|&cell| self.gap(cell, to)).min();
        let to_entrance = nearest(entrances, state.cell());
        let to = |goal| {
            let direct = self.gap(state.cell(), goal);
            to_entrance.zip(nearest(exits, goal)).map_or(direct, |(to, on)| direct.min(to + on))
        };
        let to_goals = self.goals_left(state).map(to);
        let steps = match self.mechanics.visits {
            Visits::Any => to_goals.min(),
            Visits::All => to_goals.max(),
            Visits::AllAndReturn => to_goals.chain([to(self.starts[state.home as usize])]).max(),
        };
        let to_break = if self.mechanics.breaks > 0 { self.mechanics.break_cost } else { u32::MAX };
        let least = self.rules.least_price(&self.grid).min(Cost::new(to_break.into(), 0));
        steps.unwrap_or_default().times(least)
    }

    /// The length of the way between two cells over open ground.
    fn gap(&self, one: Pos, other: Pos) -> Cost {
        let ((level, one), (other_level, other)) = (self.level_of(one), self.level_of(other));
        let (rows, cols) = self.span(one, other);
        let across = match self.mechanics.moves {
            Moves::Knight => Cost::new(knight_gap(rows, cols) as u64, 0),
            Moves::Step | Moves::Slide => self.rules.open_ground_cost(rows, cols),
        };
        across + Cost::new(level.abs_diff(other_level) as u64, 0)
    }
}
