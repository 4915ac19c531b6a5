//! A*'s estimate for a puzzle: the cost with no walls, doors or turns. It is never too high.

use super::rules::knight_gap;
use super::{Connectivity, Mechanics, Moves, Puzzle, State, Visits};
use crate::{Cost, Pos};

/// A cell's level, its row in that level, and its column.
pub(super) type Spot = [u32; 3];

/// With more goals or portals than this, an estimate would take longer than it saves.
const MOST_CELLS: usize = 64;

/// The portals and teleports, any of which is taken to lead to any other for free.
#[derive(Clone, Debug)]
pub(super) struct Shortcuts {
    pub(super) entrances: Vec<Pos>,
    exits: Vec<Pos>,
}

impl Shortcuts {
    pub(super) fn of(mechanics: &Mechanics) -> Self {
        let pairs = mechanics.marks().filter_map(|(cell, mark)| Some((cell, mark.twin()?)));
        let (entrances, exits) = pairs.take(MOST_CELLS + 1).unzip();
        Self { entrances, exits }
    }
}

impl Puzzle<'_> {
    /// No straight step costs less than this, which is exact and has no √2.
    pub(super) fn least_price(&self) -> Cost {
        *self.least_price.get_or_init(|| {
            let (mechanics, [down, across]) = (&self.mechanics, self.rules.spacing());
            let rules = self.rules.with_spacing(down.min(mechanics.level_spacing()), across);
            let to_break = if mechanics.breaks > 0 { mechanics.break_cost } else { u32::MAX };
            rules.least_price(&self.grid).min(Cost::new(to_break.into(), 0))
        })
    }

    pub(super) fn least_cost_to_finish(&self, state: &State) -> Cost {
        let Shortcuts { entrances, exits } = &self.shortcuts;
        if let Some(boxed) = &self.boxed_goals {
            return boxed.of(state.cell(), self.rules);
        } else if self.goals.len().max(entrances.len()) > MOST_CELLS {
            return Cost::ZERO;
        }
        let length = |one, other| self.least_cost_between(one, other);
        let nearest = |cells: &[Pos], to| cells.iter().map(|&cell| length(cell, to)).min();
        let to_entrance = nearest(entrances, state.cell());
        let to = |goal| {
            let direct = length(state.cell(), goal);
            to_entrance.zip(nearest(exits, goal)).map_or(direct, |(to, on)| direct.min(to + on))
        };
        let to_goals = self.goals_left(state).map(to);
        let steps = match self.mechanics.visits {
            Visits::Any => to_goals.min(),
            Visits::All => to_goals.max(),
            Visits::AllAndReturn => to_goals.chain([to(self.starts[state.home as usize])]).max(),
        };
        steps.unwrap_or_default()
    }

    /// The cost of the way between two cells over open ground.
    pub(super) fn least_cost_between(&self, one: Pos, other: Pos) -> Cost {
        let [straight, two, three] = self.gap(self.spot(one), self.spot(other)).map(u64::from);
        let length = match self.rules.has_roots() {
            true => Cost::new(straight, two + three),
            false => Cost::new(straight + two + three, 0),
        };
        length.times(self.least_price())
    }

    #[inline]
    pub(super) fn spot(&self, cell: Pos) -> Spot {
        let (level, Pos { row, col }) = self.level_of(cell);
        [level, row, col].map(|at| at as u32)
    }

    /// The steps along one axis, two and three that cross open ground between two cells.
    #[inline(always)]
    pub(super) fn gap(&self, one: Spot, other: Spot) -> [u32; 3] {
        let [levels, rows, cols] = self.span(one, other);
        let (short, long) = (rows.min(cols), rows.max(cols));
        if self.mechanics.moves == Moves::Knight {
            [knight_gap(rows, cols) + levels, 0, 0]
        } else if !self.rules.allows_diagonals() {
            [levels + rows + cols, 0, 0]
        } else if self.mechanics.connectivity == Connectivity::Faces {
            [levels + long - short, short, 0]
        } else {
            let middle = levels.clamp(short, long);
            [long.max(levels) - middle, middle - short.min(levels), short.min(levels)]
        }
    }
}
