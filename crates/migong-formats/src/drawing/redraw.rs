//! Keeps the user's own drawing, and draws a solution into it.

use std::mem;

use migong::{Direction, Grid, Path, Pos, Wall};

use super::code::{Packed, code_of, symbol_of};
use super::diagram::Diagram;
use super::glyph::{Glyph, box_glyph};
use super::lattice::{Lattice, Style};
use super::words::SOLID;
use crate::Maze;

/// A drawing's walls in its own characters, without its margins or marks.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    lines: Vec<Packed>,
    lattice: Lattice,
}

impl Drawing {
    pub(super) fn new(diagram: &Diagram, mut lattice: Lattice) -> Self {
        let (left, right) = (lattice.xs[0], lattice.xs[lattice.cols()]);
        let mut kept = Vec::new();
        let lines = diagram.lines.iter().enumerate().map(|(y, line)| {
            if !lattice.is_written(y, line) && line.len() > right {
                return Packed::new(line.codes(left..right + 1));
            }
            let inside = line.codes(left..right + 1).iter().zip(line.glyphs_in(left..right + 1));
            kept.clear();
            kept.extend(inside.map(|(&code, glyph)| if glyph.is_written() { b' ' } else { code }));
            kept.resize(right + 1 - left, b' ');
            if line.tally.posts > 0 && lattice.ys.binary_search(&y).is_ok() {
                for &x in lattice.xs.iter().filter(|&&x| line.glyph(x) == Glyph::Post) {
                    kept[x - left] = line.code(x);
                }
            }
            Packed::new(&kept)
        });
        let lines = lines.collect();
        lattice.xs.iter_mut().for_each(|x| *x -= left);
        Self { lines, lattice }
    }
}

impl Maze {
    /// The file's own drawing with an answer drawn in it, or `None` if the file is no drawing.
    ///
    /// The ends are `S` and `G`, and the path is `*`, or `•` in a box drawing. `blockage` is the
    /// reachable cell nearest the goal, `N`, and the walls to remove, `X`. Cells too small to hold
    /// a mark are stretched.
    ///
    /// ```
    /// use migong::{Pos, shortest_path};
    /// use migong_formats::{ReadOptions, read};
    ///
    /// let maze = read("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n".as_bytes(), &ReadOptions::new())?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 0));
    /// let path = shortest_path(maze.grid(), start, goal)?;
    /// let solved = maze.redraw(&[start], &[goal], path.as_ref(), None);
    /// assert_eq!(solved.as_deref(), Some("+-+-+\n|S**|\n+-+*+\n|G**|\n+-+-+\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If any of the cells is outside the maze.
    pub fn redraw(
        &self,
        starts: &[Pos],
        goals: &[Pos],
        path: Option<&Path>,
        blockage: Option<(Pos, &[Wall])>,
    ) -> Option<String> {
        let Drawing { lines, lattice } = self.drawing.as_deref()?;
        let lines = lines.iter().map(|line| line.unpack(lattice.xs[lattice.cols()] + 1)).collect();
        let mut canvas = Canvas { lines, lattice: lattice.clone(), grid: &self.grid };
        canvas.stretch();
        let solid = self.grid.cells().filter(|&cell| !self.grid.is_open(cell));
        solid.for_each(|cell| canvas.fill(cell));
        let has_star_posts = canvas.lines[0][0] == b'*';
        let trail =
            if canvas.lattice.style == Style::Boxes || has_star_posts { '•' } else { '*' };
        if let Some(path) = path {
            path.cells().for_each(|cell| canvas.mark(cell, trail));
            if canvas.lattice.style != Style::Underscores {
                let steps = path.cells().zip(path.cells().skip(1));
                steps.for_each(|(from, to)| canvas.mark_between(from, to, trail));
            }
        }
        if let Some((nearest, walls)) = blockage {
            canvas.mark(nearest, 'N');
            for &wall in walls {
                match wall {
                    Wall::Cell(cell) => canvas.mark(cell, 'X'),
                    Wall::Between(one, other) => canvas.mark_between(one, other, 'X'),
                }
            }
        }
        goals.iter().for_each(|&cell| canvas.mark(cell, 'G'));
        starts.iter().for_each(|&cell| canvas.mark(cell, 'S'));
        let mut text = String::new();
        for line in canvas.lines {
            let end = line.iter().rposition(|&code| code != b' ').map_or(0, |last| last + 1);
            text.extend(line[..end].iter().map(|&code| symbol_of(code)).chain(['\n']));
        }
        Some(text)
    }
}

struct Canvas<'a> {
    /// The code in each column.
    lines: Vec<Vec<u8>>,
    lattice: Lattice,
    grid: &'a Grid,
}

impl Canvas<'_> {
    /// Gives every cell room for a mark that hides no wall.
    fn stretch(&mut self) {
        let is_underscores = self.lattice.style == Style::Underscores;
        if self.lattice.columns_in(0).len() < 1 + usize::from(is_underscores) {
            let dash = if is_underscores { '_' } else { self.first(Glyph::Dash).unwrap_or('─') };
            self.widen(dash);
        }
        if self.lattice.lines_in(0).is_empty() {
            self.heighten(self.first(Glyph::Bar).unwrap_or('│'));
        }
    }

    fn first(&self, glyph: Glyph) -> Option<char> {
        let mut symbols = self.lines.iter().flatten().map(|&code| symbol_of(code));
        symbols.find(|&symbol| box_glyph(symbol) == glyph)
    }

    /// Adds a column of text to the left of each post but the first.
    fn widen(&mut self, dash: char) {
        let Lattice { xs, ys, .. } = &mut self.lattice;
        for (y, line) in self.lines.iter_mut().enumerate() {
            let has_wall = |col| match ys.binary_search(&y) {
                Ok(0) => self.grid.has_wall_beside(Pos::new(0, col), Direction::Up),
                Ok(below) => self.grid.has_wall_beside(Pos::new(below - 1, col), Direction::Down),
                Err(_) => false,
            };
            let old = mem::take(line);
            for (col, pair) in xs.windows(2).enumerate() {
                line.extend(&old[pair[0]..pair[1]]);
                line.push(if has_wall(col) { code_of(dash) } else { b' ' });
            }
            line.extend(old.last());
        }
        xs.iter_mut().enumerate().for_each(|(col, x)| *x += col);
    }

    /// Adds a line of cells between each two lines of posts.
    fn heighten(&mut self, bar: char) {
        for (row, posts) in mem::take(&mut self.lines).into_iter().enumerate() {
            let mut cells = vec![b' '; posts.len()];
            self.lines.push(posts);
            for (col, &x) in self.lattice.xs.iter().enumerate() {
                let has_wall = match col.checked_sub(1) {
                    Some(left) => self.grid.has_wall_beside(Pos::new(row, left), Direction::Right),
                    None => self.grid.has_wall_beside(Pos::new(row, 0), Direction::Left),
                };
                cells[x] = if has_wall { code_of(bar) } else { b' ' };
            }
            self.lines.extend((row < self.lattice.rows()).then_some(cells));
        }
        self.lattice.ys.iter_mut().for_each(|y| *y *= 2);
    }

    fn middle(&self, cell: Pos) -> (usize, usize) {
        let (lines, columns) = (self.lattice.lines_in(cell.row), self.lattice.columns_in(cell.col));
        ((lines.start + lines.end - 1) / 2, (columns.start + columns.end - 1) / 2)
    }

    fn mark(&mut self, cell: Pos, symbol: char) {
        let (y, x) = self.middle(cell);
        self.lines[y][x] = code_of(symbol);
    }

    fn mark_between(&mut self, one: Pos, other: Pos, symbol: char) {
        let (first, second) = (one.min(other), one.max(other));
        let (y, x) = self.middle(first);
        if first.row == second.row {
            self.lines[y][self.lattice.xs[second.col]] = code_of(symbol);
        } else {
            // In an underscore drawing the cell's own mark is on this line too.
            let shift = usize::from(self.lattice.ys[second.row] == y);
            self.lines[self.lattice.ys[second.row]][x + shift] = code_of(symbol);
        }
    }

    fn fill(&mut self, cell: Pos) {
        for y in self.lattice.lines_in(cell.row) {
            self.lines[y][self.lattice.columns_in(cell.col)].fill(code_of(SOLID[0]));
        }
    }
}
