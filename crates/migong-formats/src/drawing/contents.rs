//! Reads what stands in a drawing's cells and doorways, and outside its openings.

use std::collections::BTreeSet;
use std::ops::Range;

use migong::Direction::{self, Down, Left, Right, Up};
use migong::{Grid, Pos};
use migong_words::catalogue::drawings as say;

use super::beside;
use super::code::code_of;
use super::diagram::Diagram;
use super::glyph::Glyph;
use super::lattice::{Lattice, Style};
use super::line::Line;
use super::marks::Marks;
use super::words::{Meaning, SOLID, Word, labels, words};
use crate::Error;

/// Whether any cell is not filled in. If all are, the dashes and bars are the paths between blocks.
pub(super) fn has_floor(diagram: &Diagram, lattice: &Lattice) -> bool {
    let is_filled = |y: usize, x: usize| SOLID.contains(&diagram.symbol(y + 1, x + 1));
    let (ys, xs) = (&lattice.ys[..lattice.rows()], &lattice.xs[..lattice.cols()]);
    !ys.iter().all(|&y| xs.iter().all(|&x| is_filled(y, x)))
}

/// Finds the marks, and makes walls of the solid cells.
pub(super) fn read(diagram: &Diagram, lattice: &Lattice, grid: &mut Grid) -> Result<Marks, Error> {
    let whole = |line| labels(line, 0..usize::MAX);
    let outside = [&diagram.above, &diagram.below].map(|it| it.iter().flat_map(whole).collect());
    let (marks, in_cells) = Default::default();
    let mut reader = Reader { diagram, lattice, grid, outside, marks, in_cells };
    let (rows, cols) = (lattice.rows(), lattice.cols());
    // Most rows of most drawings have nothing written in them, and are passed over whole.
    let lines = diagram.lines.iter().enumerate();
    let is_written = Vec::from_iter(lines.map(|(y, line)| lattice.is_written(y, line)));
    for row in (0..rows).filter(|&row| is_written[lattice.lines_in(row)].contains(&true)) {
        (0..cols).try_for_each(|col| reader.read_cell(Pos::new(row, col)))?;
    }
    for row in 0..rows {
        let has_marks = is_written[lattice.ys[row + 1]]
            || lattice.lines_in(row).any(|y| is_written[y] && reader.is_written_under_posts(y));
        let only_the_ends = !has_marks && row > 0 && row + 1 < rows && cols > 1;
        for col in (0..cols).step_by(if only_the_ends { cols - 1 } else { 1 }) {
            reader.read_sides(Pos::new(row, col))?;
        }
    }
    reader.refuse_table()?;
    beside::read(diagram, lattice, reader.grid, &mut reader.marks);
    Ok(reader.marks)
}

struct Reader<'a> {
    diagram: &'a Diagram<'a>,
    lattice: &'a Lattice,
    grid: &'a mut Grid,
    /// The labels on the line above the drawing, and on the line below it.
    outside: [Vec<Word<'a>>; 2],
    marks: Marks,
    /// The first symbol of every word in a cell.
    in_cells: BTreeSet<char>,
}

impl<'a> Reader<'a> {
    fn is_written_under_posts(&self, y: usize) -> bool {
        let line = &self.diagram.lines[y];
        self.lattice.xs.iter().any(|&x| line.glyph(x).is_written())
    }

    fn neighbour(&self, cell: Pos, side: Direction) -> Option<Pos> {
        cell.step(side).filter(|&next| self.grid.contains(next))
    }

    fn is_shut(&self, cell: Pos) -> bool {
        Direction::STRAIGHT.into_iter().all(|side| self.grid.has_wall_beside(cell, side))
    }

    fn add(&mut self, word: Word, cell: Pos, opening: Option<Direction>) -> Result<(), Error> {
        let fault =
            |why| self.diagram.fault(word.line, word.x, why).with_fix(say::remove_a_drawn_mark());
        self.marks.add(word, cell, opening).map_err(fault)
    }

    fn read_cell(&mut self, cell: Pos) -> Result<(), Error> {
        let lines = &self.diagram.lines[self.lattice.lines_in(cell.row)];
        let columns = self.lattice.columns_in(cell.col);
        let is_written = |line: &Line| line.glyphs_in(columns.clone()).any(Glyph::is_written);
        if !lines.iter().any(is_written) {
            return Ok(());
        }
        let solid = SOLID.map(code_of);
        let is_filled = |line: &Line| columns.clone().all(|x| solid.contains(&line.code(x)));
        if lines.first().is_some_and(is_filled) && self.is_shut(cell) {
            self.grid.set_wall(cell, true);
            return Ok(());
        }
        let is_floor = self.lattice.style == Style::Underscores && lines.len() * columns.len() == 1;
        for word in lines.iter().flat_map(|line| words(line, columns.clone())) {
            let is_opening = |&side: &Direction| {
                self.neighbour(cell, side).is_none() && !self.grid.has_wall_beside(cell, side)
            };
            let opening = match word.meaning {
                Meaning::Arrow(way) => [way, way.opposite()].into_iter().find(is_opening),
                _ => None,
            };
            self.add(word, cell, opening)?;
            self.in_cells.insert(word.first);
            if is_floor && cell.row + 1 < self.grid.rows() {
                self.marks.note(say::mark_hides_floor());
            }
        }
        Ok(())
    }

    /// Reads the cell's openings, and its doors to the right and below.
    fn read_sides(&mut self, cell: Pos) -> Result<(), Error> {
        for side in Direction::STRAIGHT {
            match (side, self.neighbour(cell, side)) {
                (Down | Right, Some(next)) => self.read_door(cell, side, next)?,
                (_, None) if !self.grid.has_wall_beside(cell, side) => {
                    self.read_opening(cell, side)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The lines and columns where the wall on this side would be drawn.
    fn doorway(&self, cell: Pos, side: Direction) -> (&'a [Line<'a>], Range<usize>) {
        let Lattice { xs, ys, style } = self.lattice;
        let at = |place: usize| place..place + 1;
        let (lines, columns) = (self.lattice.lines_in(cell.row), self.lattice.columns_in(cell.col));
        // Where posts touch, an arrow in a side wall has to take the place of one.
        let is_on_post = lines.is_empty() && self.neighbour(cell, side).is_none();
        let lines = if is_on_post { at(ys[cell.row + 1]) } else { lines };
        let (lines, columns) = match side {
            Up => (at(ys[cell.row]), columns),
            Down if *style == Style::Underscores => (0..0, columns),
            Down => (at(ys[cell.row + 1]), columns),
            Left => (lines, at(xs[cell.col])),
            _ => (lines, at(xs[cell.col + 1])),
        };
        (&self.diagram.lines[lines], columns)
    }

    /// A strange symbol between two cells may be a mistyped wall, unless it is part of a trail.
    fn read_door(&mut self, cell: Pos, side: Direction, next: Pos) -> Result<(), Error> {
        let (lines, columns) = self.doorway(cell, side);
        let is_written = |line: &Line| line.glyphs_in(columns.clone()).any(Glyph::is_written);
        if !lines.iter().any(is_written) || self.grid.has_wall_beside(cell, side) {
            return Ok(());
        }
        for word in lines.iter().flat_map(|line| words(line, columns.clone())) {
            let symbol = word.first;
            let is_post =
                self.lattice.style == Style::Underscores && word.line.glyph(word.x) == Glyph::Post;
            match word.meaning {
                Meaning::Start | Meaning::Goal => {
                    let is_first_half = match side {
                        Down => 2 * next.row <= self.grid.rows(),
                        _ => 2 * next.col <= self.grid.cols(),
                    };
                    self.add(word, if is_first_half { cell } else { next }, None)?;
                    self.marks.note(say::mark_between_cells());
                }
                Meaning::Unknown if !is_post && !self.in_cells.contains(&symbol) => {
                    let error =
                        self.diagram.fault(word.line, word.x, say::symbol_in_doorway(symbol));
                    return Err(error.with_fix(say::draw_wall_or_space()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_opening(&mut self, cell: Pos, side: Direction) -> Result<(), Error> {
        let (lines, columns) = self.doorway(cell, side);
        let inside = lines.iter().flat_map(|line| words(line, columns.clone()));
        let mut found: Vec<Word> =
            inside.filter(|word| word.meaning.is_mark() && !word.is_cut()).collect();
        let (margin, outside) = match side {
            Left => (0..columns.end, &[][..]),
            Right => (columns.start..usize::MAX, &[][..]),
            _ => (0..0, &self.outside[usize::from(side == Down)][..]),
        };
        found.extend(lines.iter().flat_map(|line| labels(line, margin.clone())));
        let facing = &outside[outside.partition_point(|word| word.end() <= columns.start)..];
        found.extend(facing.iter().take_while(|word| word.x < columns.end));
        found.into_iter().try_for_each(|word| self.add(word, cell, Some(side)))
    }

    /// A ruled table of values looks like a maze without a single door.
    fn refuse_table(&self) -> Result<(), Error> {
        if self.marks.ignored.is_empty() || !self.grid.cells().all(|cell| self.is_shut(cell)) {
            return Ok(());
        }
        let error =
            self.diagram.fault(&self.diagram.lines[0], self.lattice.xs[0], say::ruled_table());
        Err(error.with_fix(say::remove_the_rules()))
    }
}
