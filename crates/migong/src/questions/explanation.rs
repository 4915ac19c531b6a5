//! Why there is no path.

use std::collections::VecDeque;
use std::{iter, mem};

use crate::cell_map::CellMap;
use crate::{Diagonals, Direction, DistanceField, Error, FieldQuery, Grid, Pos, Query, Rules};

/// A wall that can be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Wall {
    /// A cell that is a wall.
    Cell(Pos),
    /// The thin wall that parts two cells, which are in reading order.
    Between(Pos, Pos),
}

/// How near the starts come to the goals, and what is in the way.
///
/// [`explain`] makes it for a plain maze, and [`Puzzle::explain`](crate::Puzzle::explain) for any.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    pub(crate) nearest: Pos,
    pub(crate) walls: Option<Vec<Wall>>,
}

impl Explanation {
    /// The reachable cell nearest a goal, by Manhattan distance and then by reading order.
    pub fn nearest(&self) -> Pos {
        self.nearest
    }

    /// A smallest set of walls whose removal opens a path, in the order that the path meets them.
    /// It is empty if there is a path already, or if none [can be opened](Self::can_be_opened).
    pub fn walls_to_remove(&self) -> &[Wall] {
        self.walls.as_deref().unwrap_or_default()
    }

    /// Whether any removal of walls opens a path. Only a puzzle's rules can make this false.
    pub fn can_be_opened(&self) -> bool {
        self.walls.is_some()
    }
}

/// Says why no path leads from `starts` to `goals`.
///
/// If one does, the nearest cell is a goal and there are no walls to remove.
///
/// ```
/// use migong::{Grid, Pos, Rules, Wall, explain};
///
/// let grid = Grid::from_rows(&[".##.", "..#."], |&symbol| symbol == b'#')?;
/// let why = explain(&grid, Rules::new(), &[Pos::new(0, 0)], &[Pos::new(1, 3)])?;
/// assert_eq!(why.nearest(), Pos::new(1, 1));
/// assert_eq!(why.walls_to_remove(), [Wall::Cell(Pos::new(1, 2))]);
/// # Ok::<(), migong::Error>(())
/// ```
///
/// # Errors
///
/// - [`Error::OutsideGrid`], [`Error::InWall`] or [`Error::NoEnds`], for a bad end.
/// - [`Error::Incompatible`], for diagonal steps on a grid with thin walls.
pub fn explain(
    grid: &Grid,
    rules: Rules,
    starts: &[Pos],
    goals: &[Pos],
) -> Result<Explanation, Error> {
    Query::between(starts, goals).rules(rules).check(grid)?;
    let mut flood = BlockFlood::new(grid, rules, starts);
    flood.spread();
    let nearest = nearest(grid, goals, |cell| grid.is_open(cell) && flood.has_reached(cell))?;
    Ok(Explanation { nearest, walls: Some(flood.walls_before(goals)) })
}

/// The cell nearest a goal that passes the test, as some cell must. It looks ever further out.
fn nearest(grid: &Grid, goals: &[Pos], passes: impl Fn(Pos) -> bool) -> Result<Pos, Error> {
    let no_walls = Grid::new(grid.rows(), grid.cols())?;
    let mut reach = 16.0;
    loop {
        let around = DistanceField::new(&no_walls, &FieldQuery::to_goals(goals).max_cost(reach))?;
        let passing = around.cells().filter(|&(cell, _)| passes(cell));
        if let Some((cell, _)) = passing.min_by_key(|&(cell, gap)| (gap, cell)) {
            return Ok(cell);
        }
        reach *= 2.0;
    }
}

/// A breadth-first search in which entering a wall costs 1 and any other step 0. Each round goes
/// through one wall more than the round before.
///
/// It works on [blocks](Grid::to_blocks), where a thin wall is a cell like any other.
struct BlockFlood<'a> {
    grid: &'a Grid,
    blocks: Grid,
    directions: &'static [Direction],
    entries: CellMap<Entry>,
    /// The blocks of this round that have not been left yet.
    queue: VecDeque<Pos>,
    /// The walls that this round has met. They may be most of a maze's, so each is one number.
    walls: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Entry {
    #[default]
    None,
    Start,
    Step(Direction),
}

impl<'a> BlockFlood<'a> {
    fn new(grid: &'a Grid, rules: Rules, starts: &[Pos]) -> Self {
        // A diagonal step that needs an open side cell could be made as two straight steps, so
        // only `Any` joins cells that straight steps do not.
        let directions: &[_] = match rules.diagonals() {
            Diagonals::Any => &Direction::ALL,
            Diagonals::None | Diagonals::Clear | Diagonals::Corner => &Direction::STRAIGHT,
        };
        let blocks = grid.to_blocks();
        let starts: Vec<Pos> = starts.iter().map(|&start| grid.block_of(start)).collect();
        let entries = CellMap::marking(&blocks, &starts, Entry::Start);
        Self { grid, blocks, directions, entries, queue: starts.into(), walls: Vec::new() }
    }

    /// Floods all that can be reached without entering another wall.
    fn spread(&mut self) {
        while let Some(block) = self.queue.pop_front() {
            for &direction in self.directions {
                let next = block.wrapping_step(direction);
                if self.may_enter(next) && self.entries.get(next) == Entry::None {
                    *self.entries.get_mut(next) = Entry::Step(direction);
                    if self.blocks.is_open(next) {
                        self.queue.push_back(next);
                    } else {
                        self.walls.push((next.row * self.blocks.cols() + next.col) as u32);
                    }
                }
            }
        }
    }

    fn may_enter(&self, block: Pos) -> bool {
        let is_post = self.grid.has_thin_walls() && (block.row | block.col).is_multiple_of(2);
        self.blocks.contains(block) && !is_post
    }

    fn has_reached(&self, cell: Pos) -> bool {
        self.entries.get(self.grid.block_of(cell)) != Entry::None
    }

    /// Goes on until a round reaches a goal, and lists the walls on the way to it.
    fn walls_before(mut self, goals: &[Pos]) -> Vec<Wall> {
        let goal = loop {
            if let Some(&goal) = goals.iter().filter(|&&goal| self.has_reached(goal)).min() {
                break self.grid.block_of(goal);
            }
            for wall in mem::take(&mut self.walls) {
                let (wall, cols) = (wall as usize, self.blocks.cols());
                self.queue.push_back(Pos::new(wall / cols, wall % cols));
                self.spread();
            }
        };
        let way_back = iter::successors(Some(goal), |&block| match self.entries.get(block) {
            Entry::Step(direction) => block.step(direction.opposite()),
            Entry::Start | Entry::None => None,
        });
        let closed = way_back.filter(|&block| !self.blocks.is_open(block));
        let mut walls: Vec<Wall> = closed.map(|block| self.wall_at(block)).collect();
        walls.reverse();
        walls
    }

    fn wall_at(&self, block: Pos) -> Wall {
        if !self.grid.has_thin_walls() {
            return Wall::Cell(block);
        }
        let before = Pos::new((block.row - 1) / 2, (block.col - 1) / 2);
        let after = Pos::new(block.row / 2, block.col / 2);
        if before == after { Wall::Cell(after) } else { Wall::Between(before, after) }
    }
}
