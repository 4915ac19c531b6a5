//! The cells where a shortest path may have to bend, and which of them see each other.
//!
//! A cell sees a subgoal if the parallelogram of all the shortest ways between them holds no wall
//! and no other subgoal. To look around, walk each diagonal and scan along the row and the column
//! from each of its cells. A scan must end sooner than the one before it to see anything new:
//!
//! ```text
//! S - - - - - - #
//!   \ - - - - o        seen
//!     \ - - - - . o    not seen: the way to it may as well pass through the first
//!       \ - o          seen
//! ```

use super::plane::Plane;
use crate::bits::ones;
use crate::pos::Cell;
use crate::{Diagonals, Grid, Pos};

#[derive(Clone, Debug)]
pub(super) struct Subgoals {
    diagonals: Diagonals,
    open: Plane,
    /// The open cells that are not subgoals.
    plain: Plane,
    plain_by_column: Plane,
    /// For each word of the planes: its subgoals, and the number of subgoals before it.
    ranks: Vec<(u64, u32)>,
    /// The subgoals, which are numbered in reading order.
    cells: Vec<Cell>,
}

/// A subgoal in sight, and the diagonal and straight steps that lead to it.
pub(super) struct Sighting {
    pub(super) subgoal: u32,
    pub(super) diagonal: usize,
    pub(super) straight: usize,
}

impl Subgoals {
    /// `None` if there are more than `most`.
    pub(super) fn new(grid: &Grid, diagonals: Diagonals, most: usize) -> Option<Self> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let mut open = Plane::zeros(rows, cols);
        for row in 0..rows {
            for (word, col) in grid.row_bits(row).zip((0..).step_by(64)) {
                *open.word_mut(open.at(row, col)) = word;
            }
        }
        let (mut plain, mut cells) = (open.clone(), Vec::new());
        let mut ranks = vec![(0, 0); open.at(rows, 0) / 64];
        for row in 0..rows {
            for col in (0..cols).step_by(64) {
                let at = open.at(row, col);
                let found = bends(&open, at, diagonals);
                *plain.word_mut(at) &= !found;
                ranks[at / 64] = (found, cells.len() as u32);
                cells.extend(ones(found).map(|bit| Cell::of(Pos::new(row, col + bit))));
            }
            if cells.len() > most {
                return None;
            }
        }
        Some(Self { diagonals, plain_by_column: plain.transposed(cols), open, plain, ranks, cells })
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(super) fn cell(&self, subgoal: u32) -> Pos {
        self.cells[subgoal as usize].pos()
    }

    /// Reports every subgoal in sight of `cell`, or only `cell` if it is one itself.
    pub(super) fn look_around(&self, cell: Pos, mut report: impl FnMut(Sighting)) {
        let at = self.open.at(cell.row, cell.col);
        if self.plain.get(at) {
            self.look::<true>(cell, &mut report);
            self.look::<false>(cell, &mut report);
        } else {
            report(self.sighting(at, 0, 0));
        }
    }

    /// Reports the subgoals in sight that come after `cell` in reading order if `DOWN`, or else
    /// before it. Returns roughly how many words it read.
    #[inline]
    pub(super) fn look<const DOWN: bool>(
        &self,
        cell: Pos,
        report: &mut impl FnMut(Sighting),
    ) -> usize {
        let at = self.open.at(cell.row, cell.col);
        let turned = self.plain_by_column.at(cell.col, cell.row);
        let [left, right] = [false, true].map(|right| self.plain.run(at, right, usize::MAX));
        let upright = self.plain_by_column.run(turned, DOWN, usize::MAX);
        let level = if DOWN { right } else { left };
        for (run, step) in [(level, signed(1, DOWN)), (upright, signed(self.open.stride(), DOWN))] {
            self.report_end(at, step, 0, run, report);
        }
        self.look_diagonally::<DOWN, false>((at, turned), (left, upright), report)
            + self.look_diagonally::<DOWN, true>((at, turned), (right, upright), report)
    }

    /// Walks one diagonal, and scans along the row and the column from each of its cells.
    #[inline(always)]
    fn look_diagonally<const DOWN: bool, const RIGHT: bool>(
        &self,
        (mut at, mut turned): (usize, usize),
        (mut width, mut height): (usize, usize),
        report: &mut impl FnMut(Sighting),
    ) -> usize {
        let (down, across) = (signed(self.open.stride(), DOWN), signed(1, RIGHT));
        let turned_step = signed(self.plain_by_column.stride(), RIGHT) + signed(1, DOWN);
        let (mut diagonal, mut work) = (0, 0);
        while self.allows_diagonal(at, down, across) {
            at = at.wrapping_add_signed(down + across);
            turned = turned.wrapping_add_signed(turned_step);
            diagonal += 1;
            if !self.plain.get(at) {
                report(self.sighting(at, diagonal, 0));
                break;
            }
            let run = self.plain.run(at, RIGHT, width);
            if run < width {
                width = run;
                self.report_end(at, across, diagonal, run, report);
            }
            let run = self.plain_by_column.run(turned, DOWN, height);
            if run < height {
                height = run;
                self.report_end(at, down, diagonal, run, report);
            }
            work += 1 + (width + height) / 64;
        }
        work
    }

    /// Reports the cell that ends a run of plain cells, unless it is a wall.
    #[inline(always)]
    fn report_end(
        &self,
        at: usize,
        step: isize,
        diagonal: usize,
        run: usize,
        report: &mut impl FnMut(Sighting),
    ) {
        let end = at.wrapping_add_signed(step * (run + 1) as isize);
        if self.open.get(end) {
            report(self.sighting(end, diagonal, run + 1));
        }
    }

    #[inline(always)]
    fn allows_diagonal(&self, at: usize, down: isize, across: isize) -> bool {
        let is_open = |step| self.open.get(at.wrapping_add_signed(step));
        is_open(down + across) & self.diagonals.may_pass(is_open(down), is_open(across))
    }

    #[inline(always)]
    fn sighting(&self, at: usize, diagonal: usize, straight: usize) -> Sighting {
        let (word, before) = self.ranks[at / 64];
        Sighting {
            subgoal: before + (word & !(u64::MAX << (at % 64))).count_ones(),
            diagonal,
            straight,
        }
    }
}

fn signed(step: usize, forwards: bool) -> isize {
    if forwards { step as isize } else { -(step as isize) }
}

/// The subgoals among the 64 cells from `at`.
///
/// With `Clear` a path turns diagonally off a wall's corner. With the other rules it cuts the
/// corner, and the two ends of that step are the subgoals.
fn bends(open: &Plane, at: usize, diagonals: Diagonals) -> u64 {
    let mut found = 0;
    for beside in [at - open.stride(), at + open.stride()] {
        for across in [-1, 1] {
            let (side, other_side) =
                (open.word_from(beside), open.word_from(at.wrapping_add_signed(across)));
            let corner = open.word_from(beside.wrapping_add_signed(across));
            found |= match diagonals {
                Diagonals::Clear => side & other_side & !corner,
                _ => corner & diagonals.may_pass(side, other_side) & !(side & other_side),
            };
        }
    }
    found & open.word_from(at)
}
