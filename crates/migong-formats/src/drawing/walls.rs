//! Reads a drawing's walls, once its posts are known.

use std::ops::Range;

use migong::{Direction, Grid};
use migong_words::catalogue::drawings as say;
use migong_words::catalogue::text::undecodable_text;

use super::diagram::Diagram;
use super::glyph::Glyph;
use super::lattice::{Lattice, Style};
use super::line::{Line, Tally};
use super::words::Meaning;
use crate::Error;

/// A post's line and column.
type Place = (usize, usize);

pub(super) fn read(diagram: &Diagram, lattice: &Lattice) -> Result<Grid, Error> {
    let has_line_ends = diagram.lines.iter().any(Line::has_line_end);
    let reader = Reader { diagram, lattice, has_line_ends };
    reader.check_encoding()?;
    reader.check_lengths()?;
    let (rows, cols) = (lattice.rows(), lattice.cols());
    Grid::check_size(rows, cols)?;
    let mut blocks = Grid::solid(2 * rows + 1, 2 * cols + 1)?;
    // The blocks of one row: a post or an upright wall at each even place, a cell or a level wall
    // at each odd one.
    let mut open = vec![0; (2 * cols + 1).div_ceil(64)];
    for row in 0..=rows {
        open.fill(0);
        reader.level_walls(row, &mut open)?;
        blocks.set_row_bits(2 * row, open.iter().copied());
        if row < rows {
            open.fill(0xaaaa_aaaa_aaaa_aaaa);
            reader.upright_walls(row, &mut open)?;
            blocks.set_row_bits(2 * row + 1, open.iter().copied());
        }
    }
    Ok(blocks.to_thin_walls().expect("the sides are odd, and no post was opened"))
}

#[inline]
fn set(open: &mut [u64], block: usize, is_open: bool) {
    open[block / 64] |= u64::from(is_open) << (block % 64);
}

struct Reader<'a> {
    diagram: &'a Diagram<'a>,
    lattice: &'a Lattice,
    /// Without `╷` and its kin, a drawing has to end its walls with whole strokes.
    has_line_ends: bool,
}

impl Reader<'_> {
    /// Whoever decoded the file adds the fix.
    fn check_encoding(&self) -> Result<(), Error> {
        let xs = &self.lattice.xs;
        for line in &self.diagram.lines {
            if let Some(x) = line.undecodable(xs[0]..xs[xs.len() - 1] + 1) {
                return Err(self.diagram.fault(line, x, undecodable_text()));
            }
        }
        Ok(())
    }

    /// Names the first line that is too long or too short.
    fn check_lengths(&self) -> Result<(), Error> {
        let Lattice { xs, ys, style } = self.lattice;
        let (right, last_inner) = (xs[xs.len() - 1], xs[xs.len() - 2]);
        let has_posts = *style != Style::Underscores && self.diagram.lines[0].tally.corners() > 0;
        for (y, line) in self.diagram.lines.iter().enumerate() {
            self.check_margin(y, (xs[0].saturating_sub(xs[1] - xs[0])..xs[0]).rev())?;
            self.check_margin(y, right + 1..=2 * right - last_inner)?;
            let has_wall =
                |y: usize| self.diagram.lines.get(y).map(|line| line.glyph(right).is_ink());
            let needed = match (has_wall(y.wrapping_sub(1)), has_wall(y + 1)) {
                (Some(true), Some(true)) => right,
                _ => last_inner,
            };
            let is_post_line = ys.binary_search(&y).is_ok();
            let is_hidden = *style == Style::Boxes && needed < right && y < ys[ys.len() - 1];
            if has_posts && is_post_line && !is_hidden && line.len() <= needed {
                let error = self.diagram.fault(line, right, say::line_stops_short());
                return Err(error.with_fix(say::restore_rest_of_line()));
            }
        }
        // Reading takes time for each cell, so a few long lines must not stand for a vast maze.
        let lines = self.diagram.lines.iter();
        let text: usize = lines.clone().map(|line| line.len() + 1).sum();
        if self.lattice.rows().saturating_mul(self.lattice.cols()) > 16 * text
            && let Some(line) = lines.min_by_key(|line| line.len())
        {
            return Err(self.diagram.fault(line, right, say::most_lines_stop_short()));
        }
        Ok(())
    }

    /// Labels and comments may stand beside the maze, but pieces of wall may not.
    fn check_margin(&self, y: usize, outwards: impl Iterator<Item = usize>) -> Result<(), Error> {
        for (distance, x) in outwards.enumerate() {
            match self.diagram.glyph(y, x) {
                Glyph::Blank => {}
                Glyph::Bar | Glyph::Joint => return Err(self.diagram.misfit(y, x)),
                Glyph::Dash | Glyph::Post if distance == 0 => {
                    return Err(self.diagram.misfit(y, x));
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Reads the walls along the line of posts above `row`.
    fn level_walls(&self, row: usize, open: &mut [u64]) -> Result<(), Error> {
        let y = self.lattice.ys[row];
        let (line, on_rim) = (&self.diagram.lines[y], row == 0 || row == self.lattice.rows());
        for col in 0..self.lattice.cols() {
            let between = self.lattice.columns_in(col);
            let is_wall = if between.is_empty() {
                self.arms_meet((y, between.start - 1), Direction::Right, on_rim)?
            } else {
                // Nearly always it is all dashes or all blanks, and there is nothing to look into.
                let (first, code) = (line.glyph(between.start), line.code(between.start));
                let is_plain = matches!(first, Glyph::Dash | Glyph::Blank)
                    && between.clone().all(|x| line.code(x) == code);
                if is_plain {
                    first == Glyph::Dash
                } else {
                    self.has_level_wall(y, between, on_rim)?
                }
            };
            set(open, 2 * col + 1, !is_wall);
        }
        Ok(())
    }

    fn has_level_wall(&self, y: usize, between: Range<usize>, on_rim: bool) -> Result<bool, Error> {
        let glyph = |x: usize| self.diagram.glyph(y, x);
        let is_misplaced = |&x: &usize| match glyph(x) {
            Glyph::Post => self.diagram.symbol(y, x) == '+',
            glyph => matches!(glyph, Glyph::Bar | Glyph::Joint),
        };
        if let Some(x) = between.clone().find(is_misplaced) {
            return Err(self.diagram.misfit(y, x));
        }
        let dashes = between.clone().filter(|&x| glyph(x) == Glyph::Dash).count();
        let mut gaps = between.clone().filter(|&x| glyph(x) != Glyph::Dash);
        let Some(gap) = gaps.clone().next().filter(|_| dashes > 0) else { return Ok(dashes > 0) };

        let is_padded = dashes + 2 == between.len()
            && [between.start, between.end - 1].iter().all(|&x| glyph(x) == Glyph::Blank);
        let is_written_on = gaps.all(|x| glyph(x) == Glyph::Other);
        match self.lattice.style {
            // A mark in a cell has to take the place of part of its floor.
            Style::Underscores if is_written_on && y > 0 => Ok(true),
            Style::Posts | Style::Boxes if is_padded => Ok(true),
            _ if on_rim && Meaning::of_symbol(self.diagram.symbol(y, gap)).is_mark() => Ok(false),
            _ => Err(self.partly_drawn((y, gap))),
        }
    }

    /// Reads the walls beside the cells of `row`.
    fn upright_walls(&self, row: usize, open: &mut [u64]) -> Result<(), Error> {
        let between = self.lattice.lines_in(row);
        for y in between.clone().filter(|&y| y != self.lattice.ys[row + 1]) {
            self.check_line_of_cells(y)?;
        }
        for (col, &x) in self.lattice.xs.iter().enumerate() {
            let is_wall = if between.is_empty() {
                let on_rim = col == 0 || col == self.lattice.cols();
                self.arms_meet((between.start - 1, x), Direction::Down, on_rim)?
            } else {
                let is_bar = |y: usize| self.diagram.glyph(y, x) == Glyph::Bar;
                let is_wall = is_bar(between.start);
                if let Some(other) = between.clone().skip(1).find(|&y| is_bar(y) != is_wall) {
                    return Err(self.partly_drawn((if is_wall { other } else { between.start }, x)));
                }
                is_wall
            };
            set(open, 2 * col, !is_wall);
        }
        Ok(())
    }

    /// The only pieces of wall on a line of cells are bars, in the columns of the posts.
    fn check_line_of_cells(&self, y: usize) -> Result<(), Error> {
        let (xs, line) = (&self.lattice.xs, &self.diagram.lines[y]);
        let Tally { dashes, bars, joints, .. } = line.tally;
        if line.count_at(xs, Glyph::Bar) == dashes + bars + joints {
            return Ok(());
        }
        let mut posts = xs.iter().peekable();
        for x in xs[0]..=xs[xs.len() - 1] {
            let under_post = posts.next_if_eq(&&x).is_some();
            match line.glyph(x) {
                Glyph::Bar if under_post => {}
                Glyph::Bar | Glyph::Dash | Glyph::Joint => return Err(self.diagram.misfit(y, x)),
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether a wall joins two posts that touch, which only their own arms can tell.
    fn arms_meet(&self, first: Place, way: Direction, on_rim: bool) -> Result<bool, Error> {
        let second =
            if way == Direction::Down { (first.0 + 1, first.1) } else { (first.0, first.1 + 1) };
        let has_arm = |(y, x): Place, side| self.diagram.lines[y].has_arm(x, side);
        let (reach, gap) = match (has_arm(first, way), has_arm(second, way.opposite())) {
            (true, false) => (first, second),
            (false, true) => (second, first),
            (both, _) => return Ok(both),
        };
        let [ink, facing] = [reach, gap].map(|(y, x)| self.diagram.glyph(y, x));
        let is_plain_end = ink != Glyph::Joint && !self.has_line_ends && facing != Glyph::Other;
        let is_rubbed_out = on_rim && !facing.is_ink();
        if is_plain_end || is_rubbed_out { Ok(false) } else { Err(self.partly_drawn(gap)) }
    }

    fn partly_drawn(&self, (y, x): Place) -> Error {
        let error = self.diagram.fault(&self.diagram.lines[y], x, say::wall_partly_drawn());
        error.with_fix(say::draw_all_or_none())
    }
}
