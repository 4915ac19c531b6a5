//! A grid as a space: its states are cells, and its moves are the steps that the rules allow.

use std::ops::Deref;
use std::sync::Arc;

use crate::cell_map::CellMap;
use crate::pos::{Bounds, Cell};
use crate::{Algorithm, Cost, Grid, Path, Pos, Query, Rules, Space};

/// A grid that is borrowed, or kept alive by its user.
#[derive(Clone, Debug)]
pub(crate) enum GridRef<'a> {
    Borrowed(&'a Grid),
    Shared(Arc<Grid>),
}

impl Deref for GridRef<'_> {
    type Target = Grid;

    #[inline]
    fn deref(&self) -> &Grid {
        match self {
            Self::Borrowed(grid) => grid,
            Self::Shared(grid) => grid,
        }
    }
}

/// A*'s estimate of the cost from a cell to the nearest goal. It is never too high.
#[derive(Clone, Debug, Default)]
pub(crate) struct Estimate {
    /// Between them they hold all the goals.
    boxes: Vec<Bounds>,
    least_cell_cost: Cost,
}

impl Estimate {
    /// With more goals than this, one box around them all stands in for them.
    pub(crate) const MOST_BOXES: usize = 16;

    pub(crate) fn reset(&mut self, grid: &Grid, rules: Rules, goals: &[Pos]) {
        self.least_cell_cost = if goals.is_empty() { Cost::ZERO } else { rules.least_price(grid) };
        self.boxes.clear();
        self.boxes.extend(Bounds::covering(goals, Self::MOST_BOXES));
    }

    #[inline]
    pub(crate) fn of(&self, cell: Pos, rules: Rules) -> Cost {
        let gaps = self.boxes.iter().map(|bounds| cell.gaps(bounds.nearest(cell)));
        let length = gaps.map(|[rows, cols]| rules.open_ground_cost(rows, cols)).min();
        length.map_or(Cost::ZERO, |length| length.times(self.least_cell_cost))
    }
}

/// What a search knows of its goals. The next search can use the memory again.
#[derive(Clone, Debug, Default)]
pub(super) struct Goals {
    cells: CellMap<bool>,
    estimate: Estimate,
}

#[derive(Clone, Debug)]
pub(super) struct GridSpace<'a> {
    pub(super) grid: GridRef<'a>,
    rules: Rules,
    pub(super) goals: Goals,
}

impl<'a> GridSpace<'a> {
    /// The space of a query that has been checked.
    pub(super) fn new(grid: GridRef<'a>, query: &Query, mut goals: Goals) -> Self {
        goals.cells.reset(&grid);
        query.goals().iter().for_each(|&goal| *goals.cells.get_mut(goal) = true);
        let is_guided = query.algorithm == Algorithm::AStar;
        goals.estimate.reset(&grid, query.rules, if is_guided { query.goals() } else { &[] });
        Self { grid, rules: query.rules, goals }
    }
}

impl Space for GridSpace<'_> {
    type State = Cell;

    #[inline]
    fn moves(&self, from: &Cell, mut add: impl FnMut(Cell, Cost)) {
        let grid = &*self.grid;
        for direction in self.rules.directions() {
            if let Some(to) = self.rules.step(grid, from.pos(), direction) {
                add(Cell::of(to), self.rules.price(grid, to, direction));
            }
        }
    }

    #[inline]
    fn is_goal(&self, cell: &Cell) -> bool {
        self.goals.cells.get(cell.pos())
    }

    #[inline]
    fn estimate(&self, cell: &Cell) -> Cost {
        self.goals.estimate.of(cell.pos(), self.rules)
    }

    #[inline]
    fn number(&self, cell: &Cell) -> Option<u32> {
        Some((cell.pos().row * self.grid.cols() + cell.pos().col) as u32)
    }
}

/// The path through `count` cells, which are given from the goal back to the start.
pub(super) fn path_back(
    cells: impl Iterator<Item = Cell>,
    count: usize,
    cost: Cost,
) -> Option<Path> {
    let mut cells = cells.map(Cell::pos);
    let goal = cells.next()?;
    let (mut start, mut moves) = (goal, Vec::with_capacity(count - 1));
    for cell in cells {
        moves.push(cell.direction_to(start)?);
        start = cell;
    }
    moves.reverse();
    Some(Path::new(start, goal, moves, cost))
}
