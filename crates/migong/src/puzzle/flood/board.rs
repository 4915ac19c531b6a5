//! A puzzle as a table of steps, each of which adds a number to a cell's own.

use super::flags::Flags;
use crate::bits::ones;
use crate::puzzle::estimate::Spot;
use crate::puzzle::{Mark, Moves, Puzzle, Visits};
use crate::{Direction, Pos};

/// A set of steps, by their places in the puzzle's ways.
pub(super) type Steps = u32;

pub(super) struct Step {
    /// What it adds to a cell's number, and to its spot. Both wrap round.
    pub(super) offset: u32,
    pub(super) by: Spot,
    pub(super) direction: Option<Direction>,
}

pub(in crate::puzzle) struct Board<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    pub(super) steps: Vec<Step>,
    /// Their offsets, and then zeros.
    pub(super) offsets: [u32; 32],
    pub(super) open: Flags,
    /// The goals, and the cells whose moves are not simply the steps, so that the rules are asked.
    special: Flags,
    /// They lie between these.
    special_bounds: [u32; 2],
    /// For each row that steps lead into, its offset and the steps that its five bits stand for.
    rows: Vec<(u32, [Steps; 32])>,
    /// For each level, row and column, the steps that stay inside.
    inside: [Vec<Steps>; 3],
    /// The steps that a corner or a thin wall may bar.
    barrable: Steps,
    cols: u32,
    level_rows: u32,
    /// 2⁶⁴ over each of those two, since multiplying is quicker than dividing.
    reciprocals: [u64; 2],
}

impl<'a> Board<'a> {
    pub(super) fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let (grid, mechanics) = (puzzle.grid(), puzzle.mechanics());
        let sides = [mechanics.levels, puzzle.level_rows, grid.cols()].map(|side| side as u32);
        let [_, level_rows, cols] = sides;
        let steps = Vec::from_iter(puzzle.ways.iter().filter_map(|way| {
            let by = way.offset()?.map(|by| by as u32);
            let rows = by[0].wrapping_mul(level_rows).wrapping_add(by[1]);
            let offset = rows.wrapping_mul(cols).wrapping_add(by[2]);
            Some(Step { offset, by, direction: way.direction() })
        }));
        let those = |test: &dyn Fn(&Step) -> bool| -> Steps {
            (0..).zip(&steps).map(|(way, step)| Steps::from(test(step)) << way).sum()
        };
        let mut rows = Vec::<(u32, [Steps; 32])>::new();
        for (way, step) in steps.iter().enumerate() {
            let middle = step.offset.wrapping_sub(step.by[2]);
            let row = rows.iter().position(|row| row.0 == middle).unwrap_or(rows.len());
            rows.extend((row == rows.len()).then_some((middle, [0; 32])));
            for (five, set) in (0..).zip(&mut rows[row].1) {
                *set |= (five >> step.by[2].wrapping_add(2) & 1) << way;
            }
        }
        let inside = std::array::from_fn(|axis| {
            let side = sides[axis];
            let mut sets = vec![those(&|_| true); side as usize];
            for at in (0..side.min(2)).flat_map(|at| [at, side - 1 - at]) {
                sets[at as usize] = those(&|step| at.wrapping_add(step.by[axis]) < side);
            }
            sets
        });
        let minds_corners = puzzle.rules.diagonals().minds_corners();
        let may_bar = |way: Direction| grid.has_thin_walls() || minds_corners && way.is_diagonal();
        let barrable = those(&|step| step.direction.is_some_and(may_bar));
        let is_all_special =
            mechanics.moves == Moves::Slide || barrable != 0 && mechanics.breaks > 0;
        let (open, special) = (Flags::open_cells(grid), Flags::all(grid, is_all_special));
        let reciprocals = [cols, level_rows].map(|side| u64::MAX / u64::from(side));
        let special_bounds = if is_all_special { [0, u32::MAX] } else { [u32::MAX, 0] };
        let offsets = std::array::from_fn(|way| steps.get(way).map_or(0, |step| step.offset));
        let mut board = Self {
            puzzle,
            offsets,
            special_bounds,
            steps,
            open,
            special,
            rows,
            inside,
            barrable,
            cols,
            level_rows,
            reciprocals,
        };
        board.flag_marks_and_goals();
        board.flag_joined_edges();
        board
    }

    fn flag_marks_and_goals(&mut self) {
        let Puzzle { mechanics, starts, goals, .. } = self.puzzle;
        let marks = mechanics.marks().map(|(cell, mark)| (cell, !matches!(mark, Mark::Portal(_))));
        let goals = goals.iter().map(|&goal| (goal, mechanics.visits != Visits::Any));
        let homes = starts.iter().filter(|_| mechanics.visits == Visits::AllAndReturn);
        for (cell, acts_on_entry) in marks.chain(goals).chain(homes.map(|&home| (home, false))) {
            let cell = self.number(cell);
            self.flag(cell);
            // Each step has its opposite, so these are the cells from which it can be entered.
            let around = if acts_on_entry { self.steps_inside(self.spot(cell)) } else { 0 };
            for way in ones(around) {
                self.flag(cell.wrapping_add(self.steps[way].offset));
            }
        }
    }

    fn flag_joined_edges(&mut self) {
        let (mechanics, cols) = (self.puzzle.mechanics(), self.cols);
        let rows = if mechanics.wraps_sides() { self.puzzle.grid.rows() as u32 } else { 0 };
        let reach = if mechanics.moves == Moves::Knight { 2 } else { 1 };
        for row in 0..rows {
            let within = row % self.level_rows;
            let is_joined = mechanics.wraps && within.min(self.level_rows - 1 - within) < reach;
            for col in 0..if is_joined { cols } else { reach.min(cols) } {
                self.flag(row * cols + col);
                self.flag(row * cols + cols - 1 - col);
            }
        }
    }

    fn flag(&mut self, cell: u32) {
        self.special.set(cell);
        self.special_bounds = [self.special_bounds[0].min(cell), self.special_bounds[1].max(cell)];
    }

    #[inline(always)]
    pub(super) fn is_special(&self, cell: u32) -> bool {
        (self.special_bounds[0]..=self.special_bounds[1]).contains(&cell) && self.special.get(cell)
    }

    /// The steps from an ordinary cell that lead to a `free` node. `node` is the cell's own.
    #[inline(always)]
    pub(super) fn steps_from(&self, spot: Spot, node: u32, free: &Flags) -> Steps {
        let mut steps = 0;
        for (offset, sets) in &self.rows {
            steps |= sets[free.five(node.wrapping_add(*offset))];
        }
        steps &= self.steps_inside(spot);
        for way in ones(steps & self.barrable) {
            let (Puzzle { rules, grid, .. }, from) = (self.puzzle, self.pos(spot));
            let to = self.steps[way].direction.and_then(|way| rules.step(grid, from, way));
            steps ^= Steps::from(to.is_none()) << way;
        }
        steps
    }

    #[inline(always)]
    pub(super) fn steps_inside(&self, spot: Spot) -> Steps {
        (0..3).fold(Steps::MAX, |steps, axis| steps & self.inside[axis][spot[axis] as usize])
    }

    #[inline(always)]
    pub(super) fn number(&self, Pos { row, col }: Pos) -> u32 {
        row as u32 * self.cols + col as u32
    }

    #[inline(always)]
    pub(super) fn spot(&self, cell: u32) -> Spot {
        let over = |number: u32, reciprocal: u64| {
            (((u128::from(number) + 1) * u128::from(reciprocal)) >> 64) as u32
        };
        let row = over(cell, self.reciprocals[0]);
        let level = over(row, self.reciprocals[1]);
        [level, row - level * self.level_rows, cell - row * self.cols]
    }

    #[inline(always)]
    pub(super) fn pos(&self, [level, row, col]: Spot) -> Pos {
        Pos::new((level * self.level_rows + row) as usize, col as usize)
    }
}
