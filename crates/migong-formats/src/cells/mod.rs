//! Cells that list their own walls: JSON objects, rows of a table, or a bit for each side.
//!
//! Every program names and orders these in its own way, so little is taken on trust. `json` and
//! `table` find the list, `fields` reads what each cell says, and `arrange` lays the cells out so
//! that neighbours agree on the walls between them. The outer wall then tells walls from doors.

mod arrange;
mod fields;
mod json;
pub(crate) mod names;
mod table;

use migong::{Direction, Grid, Pos};
use migong_words::Message;
use migong_words::catalogue::{common, drawings as say};

use crate::ends::End;
use crate::{Error, ErrorKind, Format, Maze};
use arrange::Arrangement;
use fields::{Cell, Listing, Sides};

/// Reads `text` as a list of cells, or gives `None` if it is something else.
pub(crate) fn read_cells(text: &str) -> Result<Option<Maze>, Error> {
    let mut mazes = Vec::new();
    for mut listing in json::listings(text)?.into_iter().chain(table::listing(text)?) {
        listing.take_single_bits_as_blocks();
        match listing.sort().and_then(|()| listing.maze()) {
            Ok(maze) => mazes.push(maze),
            Err(error) if listing.cells.iter().all(Cell::is_plainly_a_cell) => return Err(error),
            Err(_) => {}
        }
    }
    if mazes.len() > 1 {
        let error = Error::new(ErrorKind::Ambiguous, say::several_cell_lists(mazes.len()));
        return Err(error.with_fix(migong_words::catalogue::text::keep_one_maze()));
    }
    Ok(mazes.pop())
}

impl Listing {
    /// A `wall` that is only ever 0 or 1 is the cell itself, and not one of its sides.
    fn take_single_bits_as_blocks(&mut self) {
        let is_bit = |cell: &Cell| cell.speaks_of_walls && matches!(cell.sides, Sides::Bits(0 | 1));
        if self.cells.iter().all(is_bit) {
            for cell in &mut self.cells {
                (cell.is_solid, cell.sides) = (Some(cell.sides == Sides::Bits(1)), Sides::None);
            }
        }
    }

    fn maze(&self) -> Result<Maze, Error> {
        const MOST_SHOWN: usize = 8;
        let arrangement = Arrangement::find(self)?;
        let mut maze = self.walls(&arrangement)?;
        maze.notes.extend(self.notes.iter().cloned());
        self.mark_ends(&arrangement, &mut maze)?;
        if !self.names.unused.is_empty() {
            let names = self.names.unused.iter().take(MOST_SHOWN).map(|name| format!("'{name}'"));
            maze.notes.push(say::fields_unused(Message::joined(names, common::comma)));
        }
        Ok(maze)
    }

    fn walls(&self, arrangement: &Arrangement) -> Result<Maze, Error> {
        let (rows, cols) = arrangement.size();
        let is_solid = |at| arrangement.cell(at).is_solid == Some(true);
        if self.cells.iter().all(|cell| cell.sides == Sides::None) {
            let grid = Grid::from_fn(rows, cols, is_solid)?;
            return Ok(Maze::new(grid, Format::Cells, say::list_of_blocks()));
        }
        let wall = arrangement.flag_of_a_wall()?;
        let mut grid = Grid::with_thin_walls(rows, cols)?;
        for at in grid.cells() {
            for side in Direction::STRAIGHT {
                if arrangement.flag(at, side) == Some(!wall) {
                    grid.set_wall_beside(at, side, false);
                }
            }
            grid.set_wall(at, is_solid(at));
        }
        let read_as = if wall { say::list_of_walls() } else { say::list_of_doors() };
        Ok(Maze::new(grid, Format::Cells, read_as))
    }

    /// Ends that are named beside the list win over marks in it.
    fn mark_ends(&self, arrangement: &Arrangement, maze: &mut Maze) -> Result<(), Error> {
        for end in End::BOTH {
            let mut cells = Vec::new();
            for &(_, place) in self.ends.iter().filter(|&&(named, _)| named == end) {
                let outside =
                    || Error::new(ErrorKind::Ends, say::listed_end_outside(place.shown()));
                let cell = arrangement.locate(place).ok_or_else(outside)?;
                cells.push(cell);
                if arrangement.is_guessed(place) {
                    maze.notes.push(say::listed_end_guessed(place.shown(), cell.row, cell.col));
                }
            }
            if cells.is_empty() {
                let is_marked = |&at: &Pos| arrangement.cell(at).end == Some(end);
                cells.extend(maze.grid.cells().filter(is_marked));
            }
            *end.pick(&mut maze.starts, &mut maze.goals) = cells;
        }
        Ok(())
    }
}
