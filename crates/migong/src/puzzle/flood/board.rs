//! A puzzle's cells in one array, with a rim around every level so that no step needs a test.

use crate::puzzle::{Mark, Mechanics, Moves, Puzzle, Visits, Way};
use crate::{Direction, Pos};

/// Entering the cell adds one to the count of breaks.
pub(super) const WALL: u16 = 1;
pub(super) const GOAL: u16 = 2;
/// The moves from this cell are not simply the board's steps, so the puzzle must be asked.
pub(super) const ASK: u16 = 4;
/// Above the flags is the cell's quota: a state may enter only with fewer breaks than that. It is 0
/// on the rim.
pub(super) const QUOTA_SHIFT: u32 = 3;

const MOST_PLACES: usize = 1 << 29;

pub(super) struct Board {
    pub(super) cells: Vec<u16>,
    /// What each of the puzzle's steps adds to a place, and its direction unless it changes level.
    pub(super) steps: Vec<(u32, Option<Direction>)>,
    /// The most breaks that a state can have.
    pub(super) most_breaks: u32,
    first: usize,
    row_stride: usize,
    level_stride: usize,
    level_rows: usize,
}

impl Board {
    /// It is `None` unless costs are whole, and a state is a cell, a heading and a count of breaks.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        // Every field is named, so that a new rule does not compile until it is dealt with here.
        let &Mechanics {
            levels,
            marks: _,
            wraps,
            wraps_sides,
            breaks,
            break_cost: _,
            turn_cost: _,
            facing: _,
            visits: Visits::Any,
            moves,
        } = puzzle.mechanics()
        else {
            return None;
        };
        let (grid, rules, level_rows) = (puzzle.grid(), puzzle.rules, puzzle.level_rows);
        let needs_state = |mark| match mark {
            Mark::Key(_) | Mark::Door(_) => true,
            Mark::Portal(_) | Mark::Teleport(_) | Mark::OneWay(_) => false,
        };
        // A cheapest route enters no cell twice with one heading.
        let useful = (grid.rows() * grid.cols()).saturating_mul(5);
        let most_breaks = if breaks == u32::MAX { 0 } else { useful.min(breaks as usize) };
        let row_stride = grid.cols() + 1;
        let level_stride = (level_rows + 1).saturating_mul(row_stride);
        let first = if levels > 1 { level_stride } else { row_stride };
        let places = levels.saturating_mul(level_stride).saturating_add(first.saturating_mul(2));
        if puzzle.mechanics.has_mark(needs_state)
            || (rules.has_roots() || rules.has_real_costs(grid))
            || (most_breaks >= usize::from(u16::MAX >> QUOTA_SHIFT) || places > MOST_PLACES)
        {
            return None;
        }

        let step = |&way: &Way| match way {
            Way::Step(direction) if !direction.is_diagonal() => {
                let (rows, cols) = direction.offset();
                Some(((rows * row_stride as isize + cols) as u32, Some(direction)))
            }
            Way::NextLevel => Some((level_stride as u32, None)),
            Way::PreviousLevel => Some(((level_stride as u32).wrapping_neg(), None)),
            Way::Step(_) | Way::Knight(..) | Way::Portal => None,
        };
        let mut board = Self {
            cells: vec![0; places],
            steps: puzzle.ways.iter().filter_map(step).collect(),
            most_breaks: most_breaks as u32,
            first,
            row_stride,
            level_stride,
            level_rows,
        };
        let is_plain = moves == Moves::Step && !rules.allows_diagonals() && !grid.has_thin_walls();
        let floor = (most_breaks as u16 + 1) << QUOTA_SHIFT | if is_plain { 0 } else { ASK };
        board.fill(puzzle, floor, if breaks == u32::MAX { 0 } else { WALL });
        board.flag_marks(puzzle);
        if wraps || wraps_sides {
            board.flag_edges(puzzle);
        }
        Some(board)
    }

    fn fill(&mut self, puzzle: &Puzzle, floor: u16, wall: u16) {
        let grid = puzzle.grid();
        for row in 0..grid.rows() {
            let first = self.place(Pos::new(row, 0));
            let chunks = self.cells[first..first + grid.cols()].chunks_mut(64);
            for (chunk, open) in chunks.zip(grid.row_bits(row)) {
                for (bit, cell) in chunk.iter_mut().enumerate() {
                    *cell = floor | (!open >> bit) as u16 & wall;
                }
            }
        }
    }

    fn flag_marks(&mut self, puzzle: &Puzzle) {
        puzzle.goals.iter().for_each(|&goal| self.flag(goal, GOAL));
        for (cell, mark) in puzzle.mechanics.marks() {
            self.flag(cell, ASK);
            if let Mark::Teleport(_) = mark {
                // It acts on the step that enters it.
                let place = self.place(cell) as u32;
                for &(step, _) in &self.steps {
                    self.cells[place.wrapping_add(step) as usize] |= ASK;
                }
            }
        }
    }

    fn flag_edges(&mut self, puzzle: &Puzzle) {
        let (rows, cols) = (puzzle.grid.rows(), puzzle.grid.cols());
        for row in 0..rows {
            let is_edge = [0, self.level_rows - 1].contains(&(row % self.level_rows));
            let stride = if is_edge { 1 } else { (cols - 1).max(1) };
            (0..cols).step_by(stride).for_each(|col| self.flag(Pos::new(row, col), ASK));
        }
    }

    fn flag(&mut self, cell: Pos, flag: u16) {
        let place = self.place(cell);
        self.cells[place] |= flag;
    }

    #[inline]
    pub(super) fn place(&self, Pos { row, col }: Pos) -> usize {
        let rims_above = if row < self.level_rows { 0 } else { row / self.level_rows };
        self.first + (row + rims_above) * self.row_stride + col
    }

    #[inline]
    pub(super) fn cell(&self, place: u32) -> Pos {
        let place = place - self.first as u32;
        let (row, col) = (place / self.row_stride as u32, place % self.row_stride as u32);
        Pos::new((row - place / self.level_stride as u32) as usize, col as usize)
    }
}
