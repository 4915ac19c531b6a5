//! The maze as the user changes it.
//!
//! An editor addresses *blocks*, as `Grid::to_blocks` does. Without thin walls a block is a cell.
//! With them, the walls and posts between the cells are blocks too.

use std::sync::Arc;

use migong::{Direction, Grid, Pos};
use migong_formats::{Maze, OutputFormat};
use migong_words::Message;
use migong_words::catalogue::problem as words;

use crate::{ChosenEnds, Problem, Settings, saving};

/// What stands at a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A cell.
    Cell(Pos),
    /// The place for a thin wall, on this side of this cell.
    Side(Pos, Direction),
    /// A corner where thin walls meet.
    Post,
}

/// One start or one goal, by its place in their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A start.
    Start(usize),
    /// A goal.
    Goal(usize),
}

/// A maze whose ends are always open cells. It is addressed by the blocks of [`Grid::to_blocks`].
#[derive(Clone, Debug)]
pub struct Draft {
    grid: Grid,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    /// The maze as it was read, which has all that an edit leaves alone.
    source: Arc<Maze>,
    settings: Arc<Settings>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        (&self.starts, &self.goals, &self.grid) == (&other.starts, &other.goals, &other.grid)
    }
}

impl Draft {
    /// The grid that `problem` searches, with `ends`.
    pub fn new(problem: &Problem, ends: ChosenEnds) -> Self {
        let (grid, source) = (problem.grid().clone(), Arc::clone(problem.maze()));
        let mut settings = problem.settings().clone();
        // The grid and the ends already show what these do.
        ["radius", "clearance", "footprint", "inflate", "to"]
            .into_iter()
            .for_each(|name| settings.unset(name));
        Self { grid, starts: ends.starts, goals: ends.goals, source, settings: settings.into() }
    }

    /// The walls and costs.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The starts.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// The goals.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The same kind of maze as was read, with these walls and costs.
    pub fn to_maze(&self) -> Maze {
        self.source.edited(self.grid.clone())
    }

    /// Plain text if that can hold the maze and it has no rules, and otherwise a `.migong` file.
    pub fn plainest_format(&self) -> OutputFormat {
        let text = OutputFormat::text_for(&self.to_maze());
        let will_do = self.settings.first_rule().is_none() && self.to_file(text).is_ok();
        if will_do { text } else { OutputFormat::Migong }
    }

    /// The maze as a file, and what the user should know of that.
    ///
    /// # Errors
    ///
    /// If `format` would lose part of the maze.
    pub fn to_file(&self, format: OutputFormat) -> crate::Result<(Vec<u8>, Vec<Message>)> {
        let (maze, mut file) = (self.to_maze(), Vec::new());
        let conversion =
            saving::conversion(&maze, &self.settings, [&self.starts, &self.goals], format)?;
        let notes = conversion.notes().to_vec();
        conversion.write(&mut file)?;
        Ok((file, notes))
    }

    /// The rows and the columns of blocks.
    pub fn blocks(&self) -> [usize; 2] {
        let cells = [self.grid.rows(), self.grid.cols()];
        if self.grid.has_thin_walls() { cells.map(|count| 2 * count + 1) } else { cells }
    }

    /// What stands at `block`.
    pub fn spot(&self, block: Pos) -> Spot {
        let before = Pos::new(block.row.saturating_sub(1) / 2, block.col.saturating_sub(1) / 2);
        match (block.row % 2, block.col % 2) {
            _ if !self.grid.has_thin_walls() => Spot::Cell(block),
            (1, 1) => Spot::Cell(before),
            (0, 0) => Spot::Post,
            _ if block.row == 0 => Spot::Side(before, Direction::Up),
            _ if block.col == 0 => Spot::Side(before, Direction::Left),
            (0, _) => Spot::Side(before, Direction::Down),
            _ => Spot::Side(before, Direction::Right),
        }
    }

    /// Whether `block` is solid.
    pub fn is_wall(&self, block: Pos) -> bool {
        match self.spot(block) {
            Spot::Cell(cell) => !self.grid.is_open(cell),
            Spot::Side(cell, side) => self.grid.has_wall_beside(cell, side),
            Spot::Post => true,
        }
    }

    /// The end that stands at `block`, if any.
    pub fn end_at(&self, block: Pos) -> Option<End> {
        let find = |ends: &[Pos]| ends.iter().position(|&end| self.grid.block_of(end) == block);
        find(&self.starts).map(End::Start).or(find(&self.goals).map(End::Goal))
    }

    /// Builds or removes a wall.
    ///
    /// # Errors
    ///
    /// If no wall can stand there.
    pub fn set_wall(&mut self, block: Pos, wall: bool) -> Result<(), Message> {
        match self.spot(block) {
            Spot::Side(cell, side) => self.grid.set_wall_beside(cell, side, wall),
            _ if self.grid.has_thin_walls() => return Err(words::walls_stand_between_cells()),
            _ if wall && self.end_at(block).is_some() => return Err(words::wall_over_an_end()),
            _ => self.grid.set_wall(block, wall),
        }
        Ok(())
    }

    /// Moves `end`.
    ///
    /// # Errors
    ///
    /// If `block` is not an open cell.
    pub fn move_end(&mut self, end: End, block: Pos) -> Result<(), Message> {
        let cell = match self.spot(block) {
            Spot::Cell(cell) if self.grid.is_open(cell) => cell,
            _ => return Err(words::end_needs_an_open_cell()),
        };
        match end {
            End::Start(at) => self.starts[at] = cell,
            End::Goal(at) => self.goals[at] = cell,
        }
        Ok(())
    }

    /// Moves `end`, and removes the others of its kind.
    ///
    /// # Errors
    ///
    /// As [`Draft::move_end`].
    pub fn set_only_end(&mut self, end: End, block: Pos) -> Result<(), Message> {
        self.move_end(end, block)?;
        match end {
            End::Start(at) => self.starts = vec![self.starts[at]],
            End::Goal(at) => self.goals = vec![self.goals[at]],
        }
        Ok(())
    }
}
